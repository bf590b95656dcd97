"""Running the real command, and reading what it writes."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import Any

WICK = os.environ["WICK"]
SCORE = Path(__file__).parents[2] / "tools" / "score.py"

# The command needs no environment, so it gets only what chooses a driver, finds ffmpeg or sets up a sanitizer.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name == "PATH" or name.startswith("VK_") or name.endswith("SAN_OPTIONS")
}


def scene(shapes=(), size=(64, 48), **rest):
    return {"wick": 1, "size": size, "shapes": shapes, **rest}


def circle(x, y, radius, **material):
    return {"type": "circle", "center": [x, y], "radius": radius, **material}


def box(x, y, width, height, **material):
    return {"type": "box", "center": [x, y], "size": [width, height], **material}


def walls(width, height, **material):
    return [
        box(width / 2, 2, width, 4, **material),
        box(width / 2, height - 2, width, 4, **material),
        box(2, height / 2, 4, height, **material),
        box(width - 2, height / 2, 4, height, **material),
    ]


LAMP = scene([circle(16, 12, 5, emission=[6, 3, 1]), box(40, 30, 16, 6, albedo=[0.2, 0.7, 0.2])])


# A tile that shows tiles.png's left half for a second, and then its right half for an hour.
TILES = scene([box(4, 4, 8, 8, emission=[1, 0, 0]), box(12, 4, 8, 8, emission=[0, 0, 1])], [16, 8])
ANIMATED_MAP = """<map width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/><tile id="0">
<animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="3600000"/></animation>
</tile></tileset><layer width="1" height="1"><data encoding="csv">1</data></layer></map>"""


def recording(events, frames, size=(64, 48), fps=60):
    """Each event is its frame, its type, and the rest of its members."""
    listed = [{"frame": frame, "type": kind, **rest} for frame, kind, rest in events]
    return {"wick_recording": 1, "size": size, "fps": fps, "frames": frames, "events": listed}


def drag(places, button="left"):
    """Events that press at the first place on frame 0, and reach the next place on each frame."""
    moves = [(frame, "move", {"at": place}) for frame, place in enumerate(places)]
    return [(0, "press", {"at": places[0], "button": button}), *moves[1:]]


# In each of its frames, LAMP's lamp is two pixels further to the right.
SLIDE = recording(drag([(16 + 2 * frame, 12) for frame in range(12)]), 12)

# It draws a 2D scene with no light to solve, in one frame.
UNLIT = "--layer=emission"


class Picture:
    """RGB values, top row first."""

    def __init__(self, width, height, values):
        assert len(values) == width * height * 3
        self.size = (width, height)
        self.values = values

    def at(self, x: int, y: int) -> tuple[Any, ...]:
        start = 3 * (y * self.size[0] + x)
        return tuple(self.values[start : start + 3])

    def difference(self, other):
        assert self.size == other.size
        return max(abs(a - b) for a, b in zip(self.values, other.values, strict=True))


def read_pfm(path):
    magic, size, scale, data = path.read_bytes().split(b"\n", 3)
    assert (magic, float(scale)) == (b"PF", -1)
    width, height = map(int, size.split())
    rows = list(struct.iter_unpack(f"<{3 * width}f", data))
    return Picture(width, height, [value for row in reversed(rows) for value in row])


def predict(kind, left, up, corner):
    if kind == 4:
        return min(left, up, corner, key=lambda value: abs(left + up - corner - value))
    return (0, left, up, (left + up) // 2)[kind]


def read_png(path):
    """Reads 8-bit RGB, which is all that the command writes."""
    data = path.read_bytes()
    width, height, depth, colour_type = struct.unpack_from(">IIBB", data, 16)
    assert (data[1:4], depth, colour_type) == (b"PNG", 8, 2)
    packed, at = b"", 8
    while at < len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name == b"IDAT":
            packed += data[at + 8 : at + 8 + length]
        at += length + 12

    values, above = bytearray(), bytes(3 * width + 3)
    for kind, filtered in struct.iter_unpack(f"B{3 * width}s", zlib.decompress(packed)):
        row = bytearray(3) + filtered
        for i in range(3, len(row) if kind else 0):
            row[i] = (row[i] + predict(kind, row[i - 3], above[i], above[i - 3])) % 256
        values += row[3:]
        above = row
    return Picture(width, height, values)


class CommandTest(unittest.TestCase):
    """Each test runs in a folder of its own, which starts with lamp.json."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("lamp.json", LAMP)

    def write(self, name: str, contents: object) -> Path:
        path = self.folder / name
        path.write_text(contents if isinstance(contents, str) else json.dumps(contents), "utf-8")
        return path

    def run_wick(self, *words, env=None, stdout=subprocess.PIPE, **rest):
        return subprocess.run(
            [WICK, *words],
            cwd=self.folder,
            env=ENVIRONMENT | (env or {}),
            stdout=stdout,
            stderr=subprocess.PIPE,
            timeout=900,
            check=False,
            **rest,
        )

    def succeed(self, *words):
        """Returns what the command printed, having checked that it said nothing on stderr."""
        result = self.run_wick(*words)
        self.assertEqual((result.returncode, result.stderr.decode()), (0, ""))
        return result.stdout

    def render(self, source, output, *options):
        self.assertEqual(self.succeed("render", source, "-o", output, *options), b"")
        return self.folder / output

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def wrap_ffmpeg(self, commands):
        """Returns an environment in which these shell commands run ahead of ffmpeg."""
        self.write("ffmpeg", f'#!/bin/sh\n{commands}\nexec "{shutil.which("ffmpeg")}" "$@"\n').chmod(0o755)
        return {"PATH": f"{self.folder}:{ENVIRONMENT['PATH']}"}

    def write_animation(self):
        self.render(self.write("tiles.json", TILES), "tiles.png")
        return self.write("animated.tmx", ANIMATED_MAP)

    def assert_scores(self, picture, truth, least_decibels, energy_within):
        line = subprocess.check_output([sys.executable, SCORE, picture, truth], text=True)
        print(f"{self._testMethodName} {truth.name}: {line}", end="", flush=True)
        decibels, _, energy = map(float, re.findall(r"-?[0-9.]+", line))
        self.assertGreaterEqual(decibels, least_decibels)
        self.assertAlmostEqual(energy, 1, delta=energy_within)

    def assert_refused(self, result, status, *parts):
        message = result.stderr.decode()
        self.assertEqual(result.returncode, status, message)
        self.assertRegex(message, r"\Awick: [^\n]+\n\Z")
        for part in parts:
            self.assertIn(part, message)
