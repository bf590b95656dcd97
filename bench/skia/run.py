"""Redraws the same strokes with Wick on lavapipe and with Skia in Chromium, both on the CPU."""
import argparse
import base64
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from bench.chromium import run_page

HERE = Path(__file__).resolve().parent
SCRIPTS = [HERE / "exports.js", HERE / "node_modules/perfect-freehand/dist/cjs/index.js", HERE / "redraw.js"]
BOARD = "build/wick-board"


def compare(options: argparse.Namespace, spread: float, scratch: Path) -> None:
    board = scratch / f"{spread:g}.wickboard"
    pictures = options.pictures or scratch
    subprocess.run([BOARD, "make", board, str(options.strokes), str(spread)], check=True)
    listed = subprocess.check_output([BOARD, "list", board]).splitlines()
    job = {"strokes": [json.loads(line) for line in listed], "width": 1920, "height": 1080, "frames": 9}
    skia = run_page(options.chromium, job, SCRIPTS, scratch, 600)
    (pictures / f"skia_{spread:g}.png").write_bytes(base64.b64decode(skia["picture"].split(",")[1]))
    wick = json.loads(subprocess.check_output([BOARD, "time", board, pictures / f"wick_{spread:g}.png", "llvmpipe"]))
    theirs, ours = statistics.median(skia["times"]), wick["redraw_ms"]
    print(f"spread {spread:g}: Skia {theirs:.0f} ms, Wick {ours:.0f} ms on {wick['adapter']}: {ours / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strokes", type=int, default=10000)
    parser.add_argument("--spreads", type=float, nargs="+", default=[1, 3, 10])
    parser.add_argument("--pictures", type=Path, help="a folder for what each draws")
    parser.add_argument("--chromium", default="chromium")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for spread in options.spreads:
            compare(options, spread, Path(scratch))


if __name__ == "__main__":
    main()
