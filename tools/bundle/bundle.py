"""Copies the libraries that an installed Wick needs from a conda environment, with their licences.

A process holds one library of each name. So that ours never stand in for a game's or a driver's, nor theirs for ours,
libz.so.1 becomes wk_z.so.1, and so on. Every edit keeps a string's length, and so moves nothing in a file.
"""
import argparse
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from tools.bundle.licences import copy_licences

LOADER = "libvulkan.so.1"
DRIVER = "libvulkan_lvp.so"
# Every system has it, and two unwinders in a process abort it.
FROM_THE_SYSTEM = {"libgcc_s.so.1"}
# These are meant to be shared: a host calls the same WebGPU, and a window and its driver the same X connection.
# Jansson's name is also the version of its symbols, whose hash a new name would not match.
KEEPS_ITS_NAME = re.compile(r"libwgpu_native|libvulkan_lvp|libxcb|libX|libjansson")


def needed_by(binaries: Iterable[Path], libraries: Path) -> set[str]:
    """The names of the files in `libraries` that these load, directly or not."""
    listing = subprocess.run(["ldd", *binaries], env={"LD_LIBRARY_PATH": str(libraries), "PATH": "/usr/bin:/bin"},
                             check=True, capture_output=True, text=True).stdout
    # What an earlier install left has been renamed already.
    names = {f"lib{name}" for name in re.findall(r"^\t(?:lib|wk_)(\S+) =>", listing, re.MULTILINE)}
    return {name for name in names - FROM_THE_SYSTEM if (libraries / name).exists()}


def private_name(name: str) -> str:
    return name if KEEPS_ITS_NAME.match(name) else "wk_" + name.removeprefix("lib")


def rename(contents: bytes, names: Iterable[str]) -> bytes:
    pattern = b"|".join(re.escape(name.removeprefix("lib").encode()) for name in names)
    return re.sub(b"lib(?:" + pattern + b")\0", lambda found: private_name(found[0].decode()).encode(), contents)


def forget_folder(contents: bytes, folder: str) -> bytes:
    """Conda writes the environment's path into some libraries, as where to look for drivers and settings."""
    old = folder.encode()
    return re.sub(re.escape(old) + b"[^\0]*", lambda found: found[0].replace(old, b"/usr").ljust(len(found[0]), b"\0"),
                  contents)


def replace_file(path: Path, contents: bytes) -> None:
    """Never in place, since a running program may have it mapped."""
    draft = path.with_name(path.name + ".partial")
    draft.write_bytes(contents)
    draft.chmod(0o755)
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", nargs="+", type=Path, help="Wick's own, as installed")
    parser.add_argument("--io", type=Path, help="the installed libwick-io.so")
    for option in "--environment", "--into", "--licences":
        parser.add_argument(option, type=Path, required=True)
    given = parser.parse_args()
    environment = given.environment.resolve()
    libraries = environment / "lib"
    ours = [*given.binaries, *filter(None, [given.io])]

    names = needed_by([*ours, libraries / DRIVER], libraries) | {DRIVER}
    if given.io:
        inputs = " ".join(sorted(map(private_name, needed_by([given.io], libraries))))
        (given.into / "libwick-io-dependencies.so").write_text(f"INPUT(AS_NEEDED({inputs}))\n")
    for name in sorted(names):
        contents = forget_folder((libraries / name).read_bytes(), str(environment))
        replace_file(given.into / private_name(name), rename(contents, names))
    for binary in ours:
        replace_file(binary, rename(binary.read_bytes(), names))

    # Whatever asks for the loader gets vulkan.c, which stands in front of it.
    loader = forget_folder((libraries / LOADER).read_bytes(), str(environment))
    loader = loader.replace(b"\0secure_getenv\0", b"\0wk_own_getenv\0")
    replace_file(given.into / private_name(LOADER), rename(loader, [LOADER]))
    replace_file(given.into / LOADER, rename((given.into / LOADER).read_bytes(), [LOADER]))

    copy_licences(environment, {f"lib/{name}" for name in [*names, LOADER]} | {"include/webgpu.h"}, given.licences)


if __name__ == "__main__":
    main()
