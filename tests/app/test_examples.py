"""The programs and levels in examples/ work, and show what they are meant to."""

import os
import subprocess
import time
from pathlib import Path

from tests.app.support import ENVIRONMENT, CommandTest, read_pfm, read_png
from tests.app.x_server import WindowTest

ROOT = Path(os.environ["ROOT"])
LEVELS = ROOT / "examples" / "levels"


class Examples(CommandTest):
    def test_first_light_bounces_colour_into_shadows(self):
        subprocess.run([os.environ["FIRST_LIGHT"]], cwd=self.folder, env=ENVIRONMENT, check=True)
        picture = read_png(self.folder / "first_light.png")
        self.assertEqual(picture.size, (960, 540))
        self.assertGreater(min(picture.at(390, 250)), 200)
        # Both lie in shadow: one faces the red wall, the other the blue one.
        red, green, _ = picture.at(310, 470)
        self.assertGreater(red, 1.2 * green)
        red, green, _ = picture.at(590, 182)
        self.assertGreater(green, 1.2 * red)

    def save_demo(self, name, size, *options):
        command = [os.environ[name], "--size", size, "--frames", "4", "--save", "demo.png", *options]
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

    def test_each_sphere_bleeds_its_colour_onto_the_floor(self):
        lit, plain = (self.save_demo("BLEEDING_SPHERES", "96x54", "--mode", mode) for mode in ("world", "off"))
        # Before each sphere: a channel that it reflects, and one that it does not.
        for x, more, less in [(14, 0, 1), (31, 1, 2), (48, 1, 0), (65, 2, 0), (82, 2, 1)]:
            with self.subTest(x):
                self.assertGreater(lit.at(x, 31)[more], lit.at(x, 31)[less] + 10)
                self.assertLessEqual(max(plain.at(x, 31)) - min(plain.at(x, 31)), 2)

    def test_the_room_is_dark_until_its_door_opens(self):
        closed, opened = (self.save_demo("OPENING_DOOR", "96x54", "--time", at) for at in ("0", "3.5"))
        # The sun reaches neither this wall nor the ceiling.
        for place in [(10, 20), (48, 2)]:
            self.assertLess(max(closed.at(*place)), 20)
            self.assertGreater(max(opened.at(*place)), 100)

    def test_a_bad_mode_or_time_is_bad_usage(self):
        for options in [("--mode", "voxels"), ("--mode",), ("--time", "-1"), ("--time", "2s"), ("--time", "1e99")]:
            with self.subTest(options):
                command = [os.environ["OPENING_DOOR"], "--save", "demo.png", *options]
                result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
                self.assertEqual(result.returncode, 2)
                self.assertIn("usage:", result.stderr)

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


class DemoWindow(WindowTest):
    def step_to(self, mode):
        self.xdotool("key", "g")
        self.wait_for(mode, lambda: f"| {mode} |" in self.xdotool("getwindowname", self.window))

    def red_spheres_side(self):
        return self.screenshot(96, 54).at(13, 21)[0]

    def test_a_key_steps_through_the_modes_and_transfer_pauses(self):
        # Without this folder, a library that the driver loads complains.
        self.display = self.display | {"XDG_RUNTIME_DIR": str(self.folder)}
        command = [os.environ["BLEEDING_SPHERES"], "--size", "96x54", "--mode", "prt", "--time", "1.5"]
        self.launch(command, "Bleeding spheres . precomputed transfer, paused")
        # Were the lamp moving, the next sphere would shade this one within a second.
        paused = self.wait_for("a picture", self.red_spheres_side)
        time.sleep(1.5)
        self.assertAlmostEqual(self.red_spheres_side(), paused, delta=8)

        self.step_to("no GI")
        self.wait_for("the lamp to move", lambda: self.red_spheres_side() < paused / 3)
        self.step_to("the probes")
        self.step_to("the distance field")
        self.step_to("world-space GI through the BVH")
        self.step_to("world-space GI through the distance field")
        self.step_to("screen-space GI")
        self.step_to("precomputed transfer, paused")
        self.close()
