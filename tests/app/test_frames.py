"""Many frames: their number and order, supersampling, and the progress bar."""

import os
import pty
import subprocess

from tests.app.support import (
    ENVIRONMENT,
    LAMP,
    SLIDE,
    UNLIT,
    WICK,
    CommandTest,
    box,
    read_pfm,
    read_png,
    scene,
)

FRAME_BYTES = 64 * 48 * 4


class Frames(CommandTest):
    def raw(self, *options):
        return self.succeed("render", "lamp.json", "-o", "-", UNLIT, *options)

    def test_a_duration_is_rounded_to_frames(self):
        self.assertEqual(len(self.raw("--duration=0.1", "--fps=29.97")), 3 * FRAME_BYTES)
        self.assertEqual(len(self.raw("--duration=0.001")), FRAME_BYTES)

    def test_threads_change_neither_bytes_nor_order(self):
        options = ["--replay", self.write("slide.json", SLIDE), "--supersample=2"]
        alone = self.raw(*options, "--threads=1")
        frames = [alone[at : at + FRAME_BYTES] for at in range(0, len(alone), FRAME_BYTES)]
        self.assertEqual(len(set(frames)), SLIDE["frames"])
        self.assertEqual(self.raw(*options, "--threads=5"), alone)

        self.render("lamp.json", "f%d.png", UNLIT, *options, "--threads=5")
        for number, frame in enumerate(frames):
            rgb = bytearray(frame)
            del rgb[3::4]
            self.assertEqual(read_png(self.folder / f"f{number}.png").values, rgb)

    def test_supersampling_averages_linear_light(self):
        # The box covers the left half of the third column of pixels.
        self.write("edge.json", scene([box(0, 2, 5, 8, emission=[1, 0.5, 0])], [4, 4]))
        picture = read_png(self.render("edge.json", "a.png", UNLIT, "--supersample=4"))
        self.assertEqual(picture.size, (4, 4))
        for x, wanted in [(0, (255, 188, 0)), (2, (188, 137, 0)), (3, (0, 0, 0))]:
            for found, value in zip(picture.at(x, 1), wanted, strict=True):
                self.assertAlmostEqual(found, value, delta=1)

    def test_supersampled_radiance_is_the_mean_of_a_larger_picture(self):
        large = read_pfm(self.render("lamp.json", "large.pfm", UNLIT, "--size=96x72"))
        small = read_pfm(self.render("lamp.json", "small.pfm", UNLIT, "--size=32x24", "--supersample=3"))
        self.assertEqual(small.at(8, 6), tuple(LAMP["shapes"][0]["emission"]))
        for x in range(32):
            square = [large.at(3 * x + i % 3, 12 + i // 3)[0] for i in range(9)]
            self.assertAlmostEqual(small.at(x, 4)[0], sum(square) / 9, places=5)

    def test_a_terminal_shows_a_bar_and_is_left_clean(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        command = [WICK, "render", "lamp.json", "-o", "f%d.png", UNLIT, "--range=2:5"]
        subprocess.run(command, cwd=self.folder, env=ENVIRONMENT, stderr=terminal, check=True)
        os.write(terminal, b"$")
        shown = b""
        while not shown.endswith(b"$"):
            shown += os.read(screen, 4096)
        self.assertRegex(shown.decode(), r"\A\r\[ {20}\] 0/4 frames.*\r\[#{20}\] 4/4 frames[^\r]*\r +\r\$\Z")
