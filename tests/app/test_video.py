"""Videos, decoded again by ffmpeg."""

import json
import shutil
import subprocess
import unittest

from tests.app.models import YARD_PARTS, model
from tests.app.support import SLIDE, UNLIT, CommandTest, Picture, box, read_png, scene

COLOURS = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0.8, 0.4, 0.1], [0.02, 0.02, 0.02], [1, 1, 1]]
BARS = scene([box(16 * i + 8, 8, 16, 32, emission=colour) for i, colour in enumerate(COLOURS)], [95, 15])


def probe(path):
    command = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", "-show_packets", "-show_format"]
    return json.loads(subprocess.check_output([*command, f"file:{path}"]))


def decode(path, pixel_format):
    """The first frame."""
    output = ["-frames:v", "1", "-f", "rawvideo", "-pix_fmt", pixel_format, "-"]
    return subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", "-i", f"file:{path}", *output])


def from_bt709(y, cb, cr):
    """By the standard's own formula, so that ffmpeg cannot undo a mistake of its own."""
    luma, blue, red = (y - 16) / 219, (cb - 128) / 224, (cr - 128) / 224
    return [255 * (luma + v) for v in (1.5748 * red, -0.1873 * blue - 0.4681 * red, 1.8556 * blue)]


@unittest.skipUnless(shutil.which("ffmpeg") and shutil.which("ffprobe"), "needs ffmpeg")
class Video(CommandTest):
    def assert_bars(self, colour_at, within):
        still = read_png(self.render("bars.json", "bars.png", UNLIT))
        for x, y in [*((16 * i + 8, 8) for i in range(len(COLOURS))), (95, 15)]:
            for found, wanted in zip(colour_at(x, y), still.at(min(x, 94), min(y, 14)), strict=True):
                self.assertAlmostEqual(found, wanted, delta=within, msg=(x, y))

    def test_an_odd_size_in_bt709(self):
        video = self.render(self.write("bars.json", BARS), "a.mp4", UNLIT, "--range=3:5", "--fps=24")
        wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "width": 96, "height": 16, "color_range": "tv"}
        wanted |= dict.fromkeys(["color_space", "color_primaries", "color_transfer"], "bt709")
        wanted |= {"r_frame_rate": "24/1", "nb_frames": "3"}
        stream = probe(video)["streams"][0]
        self.assertEqual({name: stream[name] for name in wanted}, wanted)
        self.assertLess(video.read_bytes().index(b"moov"), video.read_bytes().index(b"mdat"))

        planes = decode(video, "yuv420p")

        def colour_at(x, y):
            chroma = 96 * 16 + y // 2 * 48 + x // 2
            return from_bt709(planes[y * 96 + x], planes[chroma], planes[chroma + 48 * 8])

        self.assert_bars(colour_at, within=3)

    def test_a_gif_has_the_pictures_own_colours(self):
        gif = self.render(self.write("bars.json", BARS), "a.gif", UNLIT, "--range=0:1")
        picture = Picture(95, 15, decode(gif, "rgb24"))
        self.assert_bars(lambda x, y: picture.at(min(x, 94), min(y, 14)), within=1)

    def test_a_gif_plays_at_the_right_speed(self):
        for options, frames in [([], 25), (["--fps=30"], 15), (["--fps=120"], 25)]:
            gif = self.render("lamp.json", "a.gif", UNLIT, "--duration=0.5", *options)
            delays = [packet["duration"] for packet in probe(gif)["packets"]]
            self.assertEqual(len(delays), frames)
            self.assertGreaterEqual(min(delays), 2)
            self.assertAlmostEqual(sum(delays), 50, delta=1)

    def test_the_same_bytes_again(self):
        options = [UNLIT, "--replay", self.write("slide.json", SLIDE)]
        for name in ["a.mp4", "a.webm", "a.gif"]:
            first = self.render("lamp.json", name, *options).read_bytes()
            self.assertEqual(self.render("lamp.json", name, *options, "--threads=1").read_bytes(), first)

    def test_the_default_length(self):
        still = self.render("lamp.json", "a.mkv", UNLIT, "--fps=2")
        self.assertEqual(len(probe(still)["packets"]), 10)
        self.write("yard.gltf", model(*YARD_PARTS, slides=[("left", [0, 0, 0], [-1, 0, 0])]))
        options = ["--animation=left", "--size=16x16", "--layer=albedo", "--frames=1", "--fps=2"]
        self.assertEqual(len(probe(self.render("yard.gltf", "a.mov", *options))["packets"]), 4)

    def test_a_name_is_only_a_name(self):
        for name in ["-y %d $HOME.MP4", "pipe:1.gif"]:
            self.assertEqual(len(probe(self.render("lamp.json", name, UNLIT, "--range=0:1"))["packets"]), 2)

    def test_encoder_options_pass_through(self):
        options = """-crf 12 -vf scale=32:24 -metadata "title=$A 'b'" """
        video = self.render("lamp.json", "a.mp4", UNLIT, "--range=0:0", "--encoder-options", options)
        facts = probe(video)
        self.assertIn(b"crf=12.0", video.read_bytes())
        self.assertEqual(facts["format"]["tags"]["title"], "$A 'b'")
        self.assertEqual((facts["streams"][0]["width"], facts["streams"][0]["color_space"]), (32, "bt709"))

    def test_a_failure_is_one_line_and_loses_nothing(self):
        full_disk = self.wrap_ffmpeg("ulimit -f 1")
        for name, options, env, cause in [
            ("old.mp4", ["--encoder-options=-c:v abacus", "--duration=60"], {}, "abacus"),
            ("old.mp4", ["--encoder-options=-crf", "--range=0:0"], {}, "ffmpeg failed"),
            ("old.mp4", ["--range=0:3"], full_disk, "too large"),
            ("old.gif", ["--range=0:3"], full_disk, "too large"),
            ("old.mkv", ["--range=0:3"], full_disk, "too large"),
        ]:
            self.write(name, "an earlier video")
            before = self.contents()
            result = self.run_wick("render", "lamp.json", "-o", name, UNLIT, *options, env=env)
            self.assert_refused(result, 1, name, cause)
            self.assertEqual(self.contents(), before)
