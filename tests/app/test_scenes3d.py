"""Each kind of 3D global illumination, against Cycles."""

import os
from pathlib import Path

from tests.app.support import CommandTest

SCENES = Path(os.environ["WICK_DATA"]) / "scenes3d"
NAMES = ["cornell", "hotel", "apartment", "pavilion"]


class Scenes(CommandTest):
    def check(self, options, least_decibels, energy_within=0.05):
        for name, least in zip(NAMES, least_decibels, strict=True):
            with self.subTest(name):
                picture = self.render(SCENES / f"{name}.json", "picture.pfm", "--size=512x288", *options)
                self.assert_scores(picture, SCENES / f"{name}.truth.pfm", least, energy_within)

    def test_the_default_has_half_the_error_of_the_best_peer(self):
        self.check(["--frames=40"], [34, 33, 38, 37])

    def test_low_is_above_the_best_peer(self):
        self.check(["--quality=low", "--frames=16"], [21.7, 27, 32.2, 31.2])

    def test_screen_space_is_above_its_peer(self):
        self.check(["--gi=screen", "--frames=12"], [10.1, 13.4, 23.7, 18.9], energy_within=1)

    # In apartment, doors that overlap in one plane are black in the truth, which keeps it under 40 dB.
    def test_the_path_tracer_agrees(self):
        self.check(["--quality=reference", "--frames=28"], [40, 40, 39, 40], energy_within=0.01)
