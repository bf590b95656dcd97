"""A failure is one line on stderr and the right exit status, and loses nothing."""

import os
import pty
import subprocess

from tests.app.support import CommandTest, circle, scene

RENDER = ("render", "lamp.json", "-o", "old.png")


class FailureTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("old.png", "an earlier picture")
        self.no_driver = {"VK_DRIVER_FILES": str(self.folder / "absent.json")}

    def refuse(self, words, status, *parts, **rest):
        """With no driver by default, so that a check that came after the GPU would not be reached."""
        before = self.contents()
        with self.subTest(words=words):
            result = self.run_wick(*words, **({"env": self.no_driver} | rest))
            self.assert_refused(result, status, *parts)
            self.assertFalse(result.stdout)
            self.assertEqual(self.contents(), before)


class Usage(FailureTest):
    def test_commands(self):
        self.refuse([], 2, "--help")
        self.refuse(["rendr"], 2, "'rendr'")
        self.refuse(["render"], 2, "input")
        self.refuse(["render", "lamp.json"], 2, "-o")
        self.refuse([*RENDER, "second.json"], 2, "second.json")
        self.refuse(["info", "lamp.json"], 2, "lamp.json")

    def test_options(self):
        self.refuse([*RENDER, "--sise", "4x4"], 2, "--sise")
        self.refuse([*RENDER, "--size"], 2, "--size", "needs a value")
        self.refuse([*RENDER, "--json"], 2, "--json", "render")
        self.refuse(["bench", "lamp.json", "--json=no"], 2, "--json")
        self.refuse(["view", "lamp.json", "-o", "a.png"], 2, "view")

    def test_values(self):
        for option, values in {
            "--size": ["", "64", "64x", "x48", "0x48", "-64x48", "64x-48", "64x48x2", "6.4x48"],
            "--frames": ["0", "-1", "1.5", "many", "100001", "4294967297", "9" * 30],
            "--quality": ["best", ""],
            "--layer": ["normal"],
            "--tone-map": ["aces"],
            "--exposure": ["nan", "inf", "33", "1,5", ""],
            "--light-depth": ["-1", "nan", "1e8"],
            "--bloom": ["-0.1", "1.5", "nan"],
            "--art-pixel": ["-1", "nan", "1e8"],
            "--time": ["-1", "inf"],
            "--fps": ["0", "nan"],
            "--duration": ["0", "-1", "nan", "2s"],
            "--supersample": ["0", "9", "1.5"],
            "--threads": ["0", "65"],
            "--range": ["3", "3:", "4:3", "-1:3", "0:4294967296"],
        }.items():
            for value in values:
                self.refuse([*RENDER, option, value], 2, f"{option} '{value}'", "must be")

    def test_output_names(self):
        self.refuse(["render", "lamp.json", "-o", "a.bmp"], 2, "a.bmp", ".png")
        self.refuse(["render", "lamp.json", "-o", "%d-%d.png"], 2, "only one")
        self.refuse([*RENDER, "--range", "0:3"], 2, "old.png", "f%04d.png")

    def test_options_that_do_not_suit_the_output(self):
        video = ["render", "lamp.json", "-o", "a.mp4"]
        self.refuse([*RENDER, "--duration", "2"], 2, "old.png", "--duration")
        self.refuse([*RENDER, "--encoder-options", "-crf 12"], 2, "only for video")
        self.refuse([*video, "--duration", "2", "--range", "0:3"], 2, "give one")
        self.refuse([*video, "--duration", "1e30"], 2, "100000 frames")
        self.refuse([*video, "--fps", "1e9"], 2, "--fps", "1000")
        self.refuse([*video, "--encoder-options", "-metadata 'title=a"], 2, "quote")
        self.refuse([*video, "--encoder-options", "-crf 12 old.png"], 2, "'old.png' follows no option")
        self.refuse([*video, "--encoder-options", "-an " * 129], 2, "128 words")
        self.refuse([*RENDER, "--size", "4001x2", "--supersample", "2"], 1, "--supersample 2", "8000")

    def test_export_needs_an_input_and_a_folder(self):
        self.refuse(["export"], 2, "needs an input")
        self.refuse(["export", "lamp.json"], 2, "-o site")
        self.refuse(["export", "lamp.json", "-o", "-"], 2, "-o site")


class Input(FailureTest):
    def test_bad_scenes(self):
        sprite = {"type": "sprite", "image": "lost.png"}
        for contents, parts in [
            ('{"wick": 1,\n"shapes": [', ["bad.json:2"]),
            ("[" * 100000, ["bad.json:1"]),
            ("", ["empty"]),
            (scene([circle(1, 1, "big")]), ["shapes[0].radius"]),
            (scene([circle(1, 1, -3)]), ["shapes[0].radius"]),
            (scene([circle(1, 1, 1e300)]), ["shapes[0].radius"]),
            (scene([circle(1, 1, 1, colour=1)]), ["shapes[0]", "colour"]),
            (scene([{"type": "star"}]), ["shapes[0].type", "star"]),
            (scene([sprite]), ["shapes[0].image", "lost.png"]),
            (scene(size=[8001, 10]), ["size[0]", "8000"]),
        ]:
            self.write("bad.json", contents)
            self.refuse(["render", "bad.json", "-o", "old.png"], 1, "bad.json", *parts)

    def test_every_command_checks_its_input_first(self):
        for words in [["render", "-o", "old.png"], ["bench"], ["view"]]:
            self.refuse([*words, "lost.json"], 1, "lost.json", "No such file")
            self.refuse([*words, "lamp.json", "--size", "8001x2"], 1, "8001x2", "8000")

    def test_a_name_cannot_break_the_line(self):
        self.refuse(["render", "a\nb\x1b%s.json", "-o", "old.png"], 1, "a b %s.json")

    def test_warnings_come_only_with_success(self):
        text = {"id": 1, "x": 0, "y": 0, "width": 9, "height": 9, "text": {"text": "Exit"}}
        layer = {"type": "objectgroup", "name": "signs", "objects": [text]}
        grid = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
        self.write("map.tmj", {"orientation": "orthogonal", "tilesets": [], "layers": [layer]} | grid)
        words = ["render", "map.tmj", "--size", "32x32", "-o"]
        self.refuse([*words, "old.png"], 1, "no GPU adapter")
        result = self.run_wick(*words, "-")
        self.assertEqual((result.returncode, len(result.stdout)), (0, 32 * 32 * 4))
        self.assertRegex(result.stderr.decode(), r"\Awick: warning: .*map.tmj.*text.*\n\Z")


class Output(FailureTest):
    def test_places_that_cannot_be_written(self):
        (self.folder / "folder.png").mkdir()
        (self.folder / "take0").mkdir()
        render = ["render", "lamp.json", "-o"]
        self.refuse([*render, "lost/a.png"], 1, "lost/a.png", "folder does not exist")
        self.refuse([*render, "lamp.json/a.png"], 1, "lamp.json/a.png", "Not a directory")
        self.refuse([*render, "folder.png"], 1, "folder.png", "is a folder")
        self.refuse([*render, "take%d/a.png", "--range", "0:1"], 1, "take1/a.png")
        self.refuse([*render, "a" * 5000 + ".png"], 1, "too long")

    def test_the_scenes_own_files_are_kept(self):
        self.render("lamp.json", "art1.png")
        self.write("art.json", scene([{"type": "sprite", "image": "art1.png"}]))
        (self.folder / "link.png").symlink_to("art1.png")
        for source in ["art1.png", "art.json"]:
            for output in ["art1.png", str(self.folder / "art1.png"), "link.png"]:
                self.refuse(["render", source, "-o", output], 1, output, "own files")
        self.refuse(["render", "art.json", "-o", "art%d.png", "--range", "0:2"], 1, "own files")

    def test_a_recording_has_its_place_checked_first(self):
        self.refuse(["view", "lamp.json", "--record", "lamp.json"], 1, "own files")
        self.refuse(["view", "lamp.json", "--record", "lost/a.json"], 1, "folder does not exist")

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for words in [["render", "lamp.json", "-o", "-"], ["--help"]]:
            self.refuse(words, 1, "standard output", "Broken pipe", env={}, stdout=writer)

    def test_a_closed_stdout(self):
        closed = {"stdout": subprocess.DEVNULL, "preexec_fn": lambda: os.close(1)}
        self.refuse(["render", "lamp.json", "-o", "-"], 1, "standard output", **closed)

    def test_raw_pixels_stay_off_a_terminal(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        self.refuse(["render", "lamp.json", "-o", "-"], 1, "terminal", stdout=ends[1])


class Machine(FailureTest):
    def test_no_adapter(self):
        self.refuse(RENDER, 1, "lamp.json", "no GPU adapter")
        self.refuse(["bench", "lamp.json", "--json"], 1, "no GPU adapter")
        self.assert_refused(self.run_wick("info", env=self.no_driver), 1, "no GPU adapter")

    def test_no_ffmpeg(self):
        no_ffmpeg = self.no_driver | {"PATH": str(self.folder)}
        self.refuse(["render", "lamp.json", "-o", "a.GIF"], 1, "a.GIF", "needs ffmpeg", env=no_ffmpeg)

    def test_no_adapter_of_that_name(self):
        self.refuse([*RENDER, "--adapter", "abacus"], 1, "abacus", env={})
