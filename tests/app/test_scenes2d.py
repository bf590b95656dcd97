"""Each real-time quality, against path-traced truth."""

import os
from pathlib import Path

from tests.app.support import CommandTest

SCENES = Path(os.environ["WICK_DATA"]) / "scenes2d"
LEAST_DECIBELS: dict[str, dict[str, float]] = {
    "low": {"sparks": 33.2, "rooms": 17.8, "cornell": 20.1},
    "default": {"lamps": 42, "sparks": 38, "slits": 30, "rooms": 35, "cornell": 35, "outdoors": 38},
    "high": {"lamps": 48, "sparks": 42, "slits": 34, "rooms": 40, "cornell": 40, "outdoors": 42},
}


class Scenes(CommandTest):
    def check(self, quality, name, least):
        options = ["--size", "1920x1080", "--layer", "light", "--quality", quality]
        light = self.render(SCENES / f"{name}.json", "light.pfm", *options)
        self.assert_scores(light, SCENES / f"{name}.truth.csv", least, 0.05)

    def test_every_scene_meets_its_score(self):
        self.assertEqual({path.stem for path in SCENES.glob("*.json")}, set(LEAST_DECIBELS["default"]))
        for quality, scores in LEAST_DECIBELS.items():
            for name, least in scores.items():
                with self.subTest(quality=quality, name=name):
                    self.check(quality, name, least)
