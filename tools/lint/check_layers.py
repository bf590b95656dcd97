#!/usr/bin/env python3
"""Checks that includes and WGSL imports only point down the layers: check_layers.py FILE...

Paths are relative to the root of the repository."""
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The folders of libwick under src/, from the bottom. Each may use those in earlier rows.
LAYERS = [
    ["base"],
    ["wgsl"],
    ["gpu"],
    ["graph"],
    ["shaders"],
    ["raster2d", "post"],
    ["light2d", "render3d", "player"],
    ["board", "gi3d"],
    ["api"],
    ["scene"],
]
MAY_USE = {folder: {lower for row in LAYERS[:i] for lower in row} for i, layer in enumerate(LAYERS) for folder in layer}
MAY_USE["board"] -= {"render3d", "player"}
MAY_USE["gi3d"] -= {"light2d", "player"}
MAY_USE["scene"] = {"base", "board"}
MAY_USE["io"] = {"base", "wgsl", "player", "scene"}
MAY_USE["bench"] = MAY_USE["examples"] = {"app"}

IO_HEADERS = {f"include/wick/{name}.h" for name in ("board_file", "drawing", "io", "model", "output")}
PLATFORM_FILES = {"app/platform.c", "src/base/parallel.c"}
# Not stdatomic.h, which MSVC has only as an experiment.
C11_HEADERS = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std(align|arg|bool|def|int|io|lib)|string|time)\.h"
)
APP_HEADERS = re.compile(r"SDL3/.*|(jansson|plutovg|stdatomic)\.h")
WEBGPU_HEADERS = re.compile(r"(webgpu/)?(webgpu|wgpu)\.h")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])(.+?)[>"]', re.MULTILINE)
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
WGSL_PATH = re.compile(r"\b(?:package|super)(?:\s*::\s*super\b)*\s*::")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def first_segments(text: str) -> Iterator[str]:
    """What can follow a `::`: one name, or the first name of each path in a list."""
    depth = 0
    starts_path = True
    for match in re.finditer(r"\w+|::|\S", text):
        token = match[0]
        depth += (token == "{") - (token == "}")
        if starts_path and token.isidentifier():
            yield token
        if depth == 0:
            return
        starts_path = depth == 1 and token in ("{", ",")


def wgsl_uses(path: str, text: str) -> Iterator[tuple[int, str]]:
    for match in WGSL_PATH.finditer(text):
        start = "src" if match[0].startswith("package") else path
        base = posixpath.normpath(start + "/.." * match[0].count("super"))
        for segment in first_segments(text[match.end():]):
            yield line_at(text, match.start()), f"{base}/{segment}"


def c_uses(path: str, text: str) -> Iterator[tuple[int, str]]:
    """Each header as a path in the repository, or as <name> if it is someone else's."""
    for match in INCLUDE.finditer(text):
        bracket, name = match.groups()
        nearby = [posixpath.normpath(f"{folder}/{name}") for folder in (posixpath.dirname(path), path.split("/")[0])]
        if bracket == '"' and (existing := [each for each in nearby if Path(each).exists()]):
            header = existing[0]
        elif name.startswith("wick/"):
            header = f"include/{name}"
        elif bracket == '"' or name.split("/")[0] in MAY_USE:
            header = posixpath.normpath(f"src/{name}")
        else:
            header = f"<{name}>"
        yield line_at(text, match.start()), header


def part_of(path: str) -> str:
    """A folder under src/, or else a top-level folder."""
    top, *rest = path.split("/")
    return rest[0] if top == "src" and rest else top


def may_use(path: str, used: str) -> bool:
    part = part_of(path)
    is_program = part in ("app", "bench", "examples", "web")
    if used.startswith("<"):
        if WEBGPU_HEADERS.fullmatch(used[1:-1]):
            return is_program or part == "gpu" or "gpu" in MAY_USE.get(part, ())
        if used.startswith("<emscripten"):
            return part in ("gpu", "web")
        if path in PLATFORM_FILES:
            return True
        if part == "app":
            return bool(C11_HEADERS.fullmatch(used[1:-1]) or APP_HEADERS.fullmatch(used[1:-1]))
        return is_program or part == "io" or bool(C11_HEADERS.fullmatch(used[1:-1]))
    if used in IO_HEADERS:
        return is_program or part == "io"
    return part_of(used) in {part, "include", *MAY_USE.get(part, ())}


def faults(path: str) -> Iterator[str]:
    if path.startswith(("tests/", "tools/")):
        return
    part = part_of(path)
    if path.startswith("src/") and part not in MAY_USE:
        yield f"{path}:1: {part} belongs to no layer; add it to {Path(__file__).name}"
        return
    text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), Path(path).read_text("utf-8-sig"))
    for line, used in (wgsl_uses if path.endswith(".wgsl") else c_uses)(path, text):
        if not may_use(path, used) and not {path, used} <= IO_HEADERS:
            yield f"{path}:{line}: {part} may not use {used}"


if __name__ == "__main__":
    found = [fault for path in sys.argv[1:] for fault in faults(path)]
    sys.exit("\n".join(found) or None)
