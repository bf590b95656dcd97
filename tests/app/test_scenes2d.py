"""The default quality, against path-traced truth."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.app.support import CommandTest

SCORE = Path(os.environ["ROOT"]) / "tools" / "score.py"
SCENES = Path(os.environ["WICK_DATA"]) / "scenes2d"
LEAST_DECIBELS = {"lamps": 42, "sparks": 38, "slits": 30, "rooms": 35, "cornell": 35, "outdoors": 38}


class Scenes(CommandTest):
    def test_every_scene_meets_its_score(self):
        self.assertEqual({path.stem for path in SCENES.glob("*.json")}, set(LEAST_DECIBELS))
        for name, least in LEAST_DECIBELS.items():
            with self.subTest(name):
                options = ["--size", "1920x1080", "--layer", "light"]
                light = self.render(SCENES / f"{name}.json", "light.pfm", *options)
                truth = SCENES / f"{name}.truth.csv"
                line = subprocess.check_output([sys.executable, SCORE, light, truth], text=True)
                print(f"{name:9} {line}", end="", flush=True)
                decibels, _, energy = map(float, re.findall(r"-?[0-9.]+", line))
                self.assertGreaterEqual(decibels, least)
                self.assertAlmostEqual(energy, 1, delta=0.05)
