"""Counts how many of a random sample of Shadertoy shaders Wick runs, and how many match WebGL 2."""
import argparse
import math
import random
import shutil
import sys
import tempfile
from pathlib import Path

from bench.chromium import PlayerError
from bench.shadertoy.players import Stage, draw_with_webgl, draw_with_wick, read_passes

MATCHING_DB = 30


def count_buffers(shader: Path) -> int | None:
    """None if the shader draws no image, or needs media or a cubemap."""
    try:
        passes = read_passes(shader)
    except (KeyError, TypeError, ValueError):
        return None
    types = [each["type"] for each in passes]
    inputs = {channel["ctype"] for each in passes for channel in each["inputs"]}
    is_plain = "image" in types and "cubemap" not in types and inputs <= {"buffer", "keyboard"}
    return types.count("buffer") if is_plain else None


def draw_sample(folder: Path, count: int, seed: int) -> list[Path]:
    """Every third has buffers, so the start of a sample is as fair as the whole."""
    files = sorted(folder.glob("*.json"))
    random.Random(seed).shuffle(files)
    single = (shader for shader in files if count_buffers(shader) == 0)
    multiple = (shader for shader in files if count_buffers(shader))
    try:
        return [next(multiple if i % 3 == 2 else single) for i in range(count)]
    except StopIteration:
        sys.exit(f"bench-shadertoy: {folder} has too few suitable shaders for a sample of {count}")


def psnr(a: bytes, b: bytes) -> float:
    error = sum((x - y) ** 2 for x, y in zip(a, b, strict=True)) / len(a)
    return 10 * math.log10(255**2 / error) if error else math.inf


def report(shader: Path, outcome: object) -> None:
    print(f"{shader.stem}: {str(outcome).splitlines()[0]}", flush=True)


def runs(options: argparse.Namespace, shader: Path, stage: Stage) -> bool:
    try:
        draw_with_wick(options.wick, shader, stage)
    except PlayerError as failure:
        report(shader, failure)
        return False
    return True


def matches(options: argparse.Namespace, shader: Path, stage: Stage) -> bool | None:
    """None if the browser cannot draw it."""
    try:
        theirs = draw_with_webgl(options.chromium, shader, stage)
    except PlayerError as failure:
        report(shader, f"left out, since WebGL fails: {failure}")
        return None
    try:
        ours = draw_with_wick(options.wick, shader, stage, options.swiftshader)
    except PlayerError as failure:
        report(shader, failure)
        return False
    decibels = psnr(ours, theirs)
    if decibels < MATCHING_DB:
        report(shader, f"{decibels:.1f} dB")
    if options.pictures:
        header = f"P6 {stage.width} {2 * stage.height} 255\n".encode()
        (options.pictures / f"{shader.stem}.ppm").write_bytes(header + ours + theirs)
    return decibels >= MATCHING_DB


def count_matches(options: argparse.Namespace, sample: list[Path], stage: Stage) -> None:
    outcomes: list[bool] = []
    for shader in sample:
        if len(outcomes) < options.match and (outcome := matches(options, shader, stage)) is not None:
            outcomes.append(outcome)
    print(f"{sum(outcomes)} of {len(outcomes)} match WebGL 2 to {MATCHING_DB} dB")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench-shadertoy", description=__doc__)
    parser.add_argument("folder", type=Path, help="JSON files, as Shadertoy's API gives them")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--run", type=int, default=500, help="how many to run")
    parser.add_argument("--match", type=int, default=100, help="how many to compare")
    parser.add_argument("--size", type=int, nargs=2, default=[128, 72], metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--seconds", type=float, default=120, help="the longest that one shader may take")
    parser.add_argument("--pictures", type=Path, help="a folder for each comparison, with Wick's on top")
    parser.add_argument("--wick", default="build/wick")
    parser.add_argument("--chromium", default="chromium")
    parser.add_argument("--swiftshader", type=Path, default=Path("/usr/lib/chromium/vk_swiftshader_icd.json"))
    options = parser.parse_args()
    for program in [options.wick, options.chromium] if options.match else [options.wick]:
        if not shutil.which(program):
            parser.error(f"cannot find the program {program}")
    if options.match and not options.swiftshader.is_file():
        parser.error(f"there is no {options.swiftshader}: give Chromium's copy with --swiftshader")
    return options


def main() -> None:
    options = read_options()
    # With spares for those that the browser cannot draw.
    sample = draw_sample(options.folder, max(options.run, options.match * 6 // 5), options.seed)
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(options.size[0], options.size[1], options.seconds, Path(scratch))
        if options.run:
            print(f"{sum(runs(options, shader, stage) for shader in sample[:options.run])} of {options.run} run")
        if options.match:
            count_matches(options, sample, stage)


if __name__ == "__main__":
    main()
