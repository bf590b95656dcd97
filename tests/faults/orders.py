"""Orders for driver.c."""

from pathlib import Path

OUT_OF_MEMORY, DEVICE_LOST = -2, -4
SURFACE_LOST, OUT_OF_DATE = -1000000000, -1000001004


def order_fault(folder: Path, function: str, result: int, spared: int = 0, failures: int = 1) -> Path:
    """Returns the file, which goes with the last failure."""
    draft = folder / "fault~"
    draft.write_text(f"{function} {result} {spared} {failures}\n")
    return draft.replace(folder / "fault")
