"""The programs and levels in examples/ work, and show what they are meant to."""

import os
import subprocess
from pathlib import Path

from tests.app.support import ENVIRONMENT, CommandTest, read_pfm, read_png

ROOT = Path(os.environ["ROOT"])
LEVELS = ROOT / "examples" / "levels"


class Examples(CommandTest):
    def test_first_light_bounces_colour_into_shadows(self):
        subprocess.run([os.environ["FIRST_LIGHT"]], cwd=self.folder, env=ENVIRONMENT, check=True)
        picture = read_png(self.folder / "first_light.png")
        self.assertEqual(picture.size, (960, 540))
        self.assertGreater(min(picture.at(390, 250)), 200)
        # Both lie in the shadow of a red disc: one faces the red wall, the other the blue one.
        red, green, _ = picture.at(508, 52)
        self.assertGreater(red, 1.2 * green)
        red, green, _ = picture.at(640, 303)
        self.assertGreater(green, 1.2 * red)

    def save_demo(self, name, size):
        command = [os.environ[name], "--size", size, "--frames", "4", "--save", "demo.png"]
        subprocess.run(command, cwd=self.folder, env=ENVIRONMENT, check=True)
        return read_png(self.folder / "demo.png")

    def test_the_cube_has_a_sunlit_top_and_a_lamplit_side(self):
        picture = self.save_demo("SPINNING_CUBE", "96x54")
        top, side = picture.at(48, 16), picture.at(54, 23)
        self.assertGreater(top[2], top[0] + 10)
        self.assertGreater(side[0], side[2] + 10)

    def test_only_pcss_blurs_the_far_shadow(self):
        picture = self.save_demo("SOFT_SHADOWS", "240x135")
        # A row through the ball's shadow, in each pane.
        rows = [[picture.at(start + x, 100)[0] for x in range(38, 72)] for start in (0, 80, 160)]
        pcss, pcf, hard = (sum(min(row) + 12 < value < max(row) - 12 for value in row) for row in rows)
        self.assertGreater(pcss, pcf + 2)
        self.assertLessEqual(hard, min(pcf, 2))

    def test_the_readme_shows_first_light(self):
        _, program = (ROOT / "examples" / "first_light.c").read_text().split("\n", 1)
        self.assertIn(f"```c\n{program}```", (ROOT / "README.md").read_text())

    def test_the_cave_is_lit_by_its_properties(self):
        options = ["--size", "320x176", "--layer", "light"]
        light = read_pfm(self.render(LEVELS / "cave.tmx", "cave.pfm", *options))
        by_lava, by_crystals = light.at(180, 145), light.at(55, 145)
        self.assertGreater(by_lava[0], 3 * by_lava[2])
        self.assertGreater(by_crystals[2], 3 * by_crystals[0])
        in_shaft, beside_shaft = light.at(85, 80), light.at(50, 80)
        self.assertGreater(sum(in_shaft), 2 * sum(beside_shaft))
