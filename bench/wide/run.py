"""Times every kind of input, small and large, through C, the command and the browser.

The inputs are made afresh from a seed, so that nothing can be tuned to them. docs/performance.md has the method.
"""
import argparse
import json
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bench.wide import flat, shaders, solid

Row = dict[str, float]
Writer = Callable[[Path, random.Random, int], None]

INTERFACES = ["c", "command", "browser"]


@dataclass(frozen=True)
class Kind:
    extension: str
    write: Writer
    things: str
    counts: tuple[int, int]
    runs_in_browser: bool = True


def list_kinds(build: Path) -> dict[str, Kind]:
    def write_board(path: Path, _: random.Random, count: int) -> None:
        subprocess.run([build / "wick-board", "make", path, str(count), str(count**0.5 / 30)], check=True)

    return {
        "scene": Kind("json", flat.write_scene, "shapes", (30, 20_000)),
        "image": Kind("png", flat.write_png, "tiles", (256, 65_536)),
        "svg": Kind("svg", flat.write_svg, "paths", (30, 10_000)),
        "tiled": Kind("tmx", flat.write_tiled, "cells", (900, 1_000_000)),
        "ldtk": Kind("ldtk", flat.write_ldtk, "cells", (900, 250_000)),
        "excalidraw": Kind("excalidraw", flat.write_excalidraw, "elements", (30, 10_000)),
        "board": Kind("wickboard", write_board, "strokes", (100, 100_000)),
        "gltf": Kind("glb", solid.write_glb, "triangles", (2000, 1_000_000)),
        "wgsl": Kind("wgsl", shaders.write_wgsl, "functions", (3, 300)),
        "glsl": Kind("glsl", shaders.write_glsl, "functions", (3, 300), runs_in_browser=False),
        "shadertoy": Kind("json", shaders.write_shadertoy, "functions", (3, 300), runs_in_browser=False),
    }


def wall_ms(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (time.perf_counter() - start)


def medians(rounds: int, measure: Callable[[], Row]) -> Row:
    rows = [measure() for _ in range(rounds)]
    return {name: statistics.median(row[name] for row in rows) for name in rows[0]}


def time_c(options: argparse.Namespace, path: Path) -> Row:
    def measure() -> Row:
        command = [options.build / "wick-stages", path, f"{path}.c.png", *options.size.split("x"), str(options.frames)]
        row: Row = json.loads(subprocess.check_output(command))
        return row

    # A driver keeps what it has compiled, so only the first run of new shaders pays for that.
    first = measure()
    return {"first frame, first run": first["first frame"]} | medians(options.rounds, measure)


def time_command(options: argparse.Namespace, path: Path) -> Row:
    wick, size = options.build / "wick", f"--size={options.size}"

    def measure() -> Row:
        return {
            "only opening": wall_ms(options.build / "wick-stages", "--open"),
            "one frame": wall_ms(wick, "render", path, size, "--frames=1", "-o", f"{path}.one.png"),
            "settled": wall_ms(wick, "render", path, size, "-o", f"{path}.settled.png"),
        }

    steady = json.loads(subprocess.check_output([wick, "bench", path, size, f"--frames={options.frames}", "--json"]))
    return medians(options.rounds, measure) | {name: steady[name] for name in ("gpu_ms", "cpu_ms", "gpu_mib")}


def time_browser(options: argparse.Namespace, paths: list[Path]) -> list[Row]:
    command = [options.node, "web/bench/run.mjs", "--json", f"--wick={options.build / 'wick'}",
               f"--size={options.size}", f"--frames={options.frames}", f"--rounds={options.rounds}", *paths]
    if options.swiftshader:
        command.append(f"--swiftshader={options.swiftshader}")
    rows: list[Row] = json.loads(subprocess.check_output(command))
    return rows


def print_table(title: str, rows: dict[str, Row]) -> None:
    def line(*cells: str) -> None:
        print("| " + " | ".join(cells) + " |", flush=True)

    columns = list(next(iter(rows.values())))
    print()
    line(title, *columns)
    print("|---" * (1 + len(columns)) + "|")
    for name, row in rows.items():
        line(name, *(f"{float(f'{row[column]:.3g}'):g}" for column in columns))


def run(options: argparse.Namespace, folder: Path) -> None:
    inputs: dict[str, Path] = {}
    for_browser: dict[str, Path] = {}
    for name, kind in list_kinds(options.build).items():
        for count in kind.counts if name in options.kinds else ():
            path = folder / f"{name}-{count}" / f"{name}.{kind.extension}"
            path.parent.mkdir(parents=True, exist_ok=True)
            kind.write(path, random.Random(f"{options.seed} {name} {count}"), count)
            label = f"{name}, {count:,} {kind.things}"
            inputs[label] = path
            if kind.runs_in_browser:
                for_browser[label] = path

    info = subprocess.check_output([options.build / "wick", "info"], text=True)
    print(f"Seed {options.seed}, {options.size}, in ms, on {info.split('In use:')[1].strip().splitlines()[0]}")
    if "c" in options.through:
        print_table("C", {label: time_c(options, path) for label, path in inputs.items()})
    if "command" in options.through:
        print_table("the command", {label: time_command(options, path) for label, path in inputs.items()})
    if "browser" in options.through and for_browser:
        rows = time_browser(options, list(for_browser.values()))
        print_table("the browser", dict(zip(for_browser, rows, strict=True)))


def main() -> None:
    kinds = list(list_kinds(Path()))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kinds", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--through", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frames", type=int, default=30, help="how many steady frames to time")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of so many runs")
    parser.add_argument("--keep", type=Path, help="a folder for the inputs and their pictures")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--node", default=".deps/envs/web/bin/node")
    parser.add_argument("--swiftshader", help="Chromium's vk_swiftshader_icd.json, for a machine with no GPU")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(options, options.keep or Path(scratch))


if __name__ == "__main__":
    main()
