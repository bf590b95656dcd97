#!/usr/bin/env python3
"""Puts the costly features in a 1920x1080 scene: add_features.py SCENE.json OUT.json

It adds a normal-mapped floor, 12 panes of glass, and off the screen 200 boxes and 3 lights."""

import json
import random
import shutil
import sys
from pathlib import Path
from typing import Any

Thing = dict[str, Any]

RIPPLES = Path(__file__).with_name("ripples.png")
between = random.Random(1).uniform


def floor() -> Thing:
    images = {"image": RIPPLES.name, "normal_image": RIPPLES.name, "filter": "smooth"}
    return {"type": "sprite", "center": [960, 540], "size": [1920, 1920], "layer": "backdrop", **images}


def box(center: list[float], size: list[float], **material: object) -> Thing:
    return {"type": "box", "center": center, "size": size, "angle": between(0, 180), **material}


def pane() -> Thing:
    center = [between(100, 1800), between(100, 1000)]
    return box(center, [between(80, 200), between(10, 60)], albedo=[between(0.2, 1) for _ in "rgb"], layer="glass")


def box_off_screen(glows: bool) -> Thing:
    x = y = 0.0
    while -200 < x < 2120 and -200 < y < 1280:
        x, y = between(-5000, 7000), between(-3000, 4000)
    emission = [3, 2, 1] if glows else [0, 0, 0]
    return box([x, y], [between(80, 400), between(20, 100)], albedo=[between(0.2, 0.8)] * 3, emission=emission)


def main(source: Path, target: Path) -> None:
    scene = json.loads(source.read_text(encoding="utf-8"))
    scene["shapes"] = [floor(), *scene["shapes"], *(pane() for _ in range(12))]
    scene["shapes"] += [box_off_screen(glows=i % 20 == 0) for i in range(200)]
    places = ([-700, 300], [2600, 900], [900, -900])
    scene.setdefault("lights", []).extend({"center": place, "radius": 6, "intensity": 150} for place in places)
    target.write_text(json.dumps(scene), encoding="utf-8")
    shutil.copy(RIPPLES, target.parent)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
