"""Drawings as the command's input and output."""

import json
from xml.etree import ElementTree

from tests.app.drawings import PAPER, RED, block, drawing
from tests.app.support import CommandTest, Picture, circle, read_pfm, read_png, scene

NO_GPU = {"VK_DRIVER_FILES": "none.json", "VK_ICD_FILENAMES": "none.json"}


class Drawings(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("a.excalidraw", drawing(block(0, 0, 100, 100)))

    def picture(self, source: str, *options: str) -> Picture:
        picture: Picture = read_png(self.render(source, "out.png", "--size=64x32", *options))
        return picture

    def test_it_is_framed_on_its_paper_wherever_it_lies(self) -> None:
        near = self.picture("a.excalidraw")
        self.assertEqual([near.at(x, 16) for x in (15, 18, 45, 48)], [PAPER, RED, RED, PAPER])
        self.write("far.excalidraw", drawing(block(9e6, -9e6, 100, 100)))
        self.assertEqual(self.picture("far.excalidraw").difference(near), 0)
        self.assertEqual(self.picture("a.excalidraw", "--frames=9", "--quality=reference").difference(near), 0)
        self.assertEqual(self.picture("a.excalidraw", "--supersample=2").at(32, 16), RED)

    def test_an_empty_board_is_plain_paper(self) -> None:
        self.write("empty.excalidraw", drawing())
        self.render("empty.excalidraw", "empty.wickboard")
        self.assertEqual(bytes(self.picture("empty.wickboard").values), bytes(PAPER) * 64 * 32)

    def test_lit_it_lies_under_a_dim_sky(self) -> None:
        self.assertTrue(20 < self.picture("a.excalidraw", "--lit").at(2, 2)[0] < 128)
        light = read_pfm(self.render("a.excalidraw", "light.pfm", "--size=32x32", "--layer=light"))
        self.assertAlmostEqual(light.at(16, 16)[0], 0.07, delta=0.005)

    def test_conversions_need_no_gpu(self) -> None:
        for output in ("a.WICKBOARD", "a.svg"):
            result = self.run_wick("render", "a.excalidraw", "-o", output, "--size=64x32", env=NO_GPU)
            self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertEqual(self.picture("a.WICKBOARD").difference(self.picture("a.excalidraw")), 0)
        self.assertEqual(ElementTree.parse(self.folder / "a.svg").getroot().get("width"), "64")

    def test_what_is_left_out_is_one_warning(self) -> None:
        self.write("a.excalidraw", drawing({"type": "text"}, {"type": "image"}))
        result = self.run_wick("render", "a.excalidraw", "-o", "a.svg")
        self.assert_refused(result, 0, "warning: a.excalidraw: left out 1 text, 1 image")

    def test_a_refusal_changes_nothing(self) -> None:
        self.render("a.excalidraw", "a.wickboard")
        self.write("bad.excalidraw", drawing(block(1e99, 0, 1, 1)))
        self.write("damaged.wickboard", "not a board")
        self.write("a.svg", "old")
        before = self.contents()
        for status, message, words in [
            (1, "elements[0].x", ["bad.excalidraw", "-o", "a.svg"]),
            (1, "damaged.wickboard", ["damaged.wickboard", "-o", "a.svg"]),
            (1, "damaged.wickboard", ["a.excalidraw", "-o", "damaged.wickboard"]),
            (1, "will not overwrite", ["a.wickboard", "-o", "a.wickboard"]),
            (2, "only a .wickboard", ["lamp.json", "-o", "a.svg"]),
            (2, "--lit needs a picture", ["a.wickboard", "-o", "a.svg", "--lit"]),
        ]:
            self.assert_refused(self.run_wick("render", *words), status, message)
        self.assertEqual(self.contents(), before)

    def test_a_level_casts_shadows_if_its_ink_is_wall(self) -> None:
        def light_behind(is_wall: bool) -> float:
            level = {"path": "a.excalidraw", "position": [24, 14], "scale": 0.2, "ink_is_wall": is_wall}
            lamp = circle(8, 24, 3, emission=[9, 9, 9])
            self.write("s.json", scene([lamp], map=level, sky=[0, 0, 0], camera={"center": [32, 24], "zoom": 1}))
            return float(read_pfm(self.render("s.json", "s.pfm", "--layer=light", "--frames=1")).at(54, 24)[0])

        self.assertLess(light_behind(True), light_behind(False) / 10)

    def test_bench_redraws_the_ink(self) -> None:
        figures = json.loads(self.succeed("bench", "a.excalidraw", "--size=64x32", "--frames=3", "--json"))
        self.assertTrue(any("ink" in one["name"] for one in figures["passes"]), figures)
