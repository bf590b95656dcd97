"""What wick render writes."""

import json
import math

from tests.app.support import LAMP, CommandTest, box, circle, read_pfm, read_png, scene, walls

FURNACE = scene(walls(64, 48, albedo=[0.8] * 3, emission=[1] * 3))


def srgb(linear):
    return 255 * (1.055 * linear ** (1 / 2.4) - 0.055)


class Formats(CommandTest):
    def test_png_is_srgb_and_pfm_is_linear(self):
        self.write("sky.json", scene(sky=[0.5, 0.2, 0.05]))
        png = read_png(self.render("sky.json", "sky.png"))
        pfm = read_pfm(self.render("sky.json", "sky.pfm"))
        self.assertEqual((png.size, pfm.size), ((64, 48), (64, 48)))
        for channel, radiance in enumerate([0.5, 0.2, 0.05]):
            self.assertAlmostEqual(pfm.at(30, 20)[channel] / radiance, 1, delta=0.02)
            self.assertAlmostEqual(png.at(30, 20)[channel], srgb(pfm.at(30, 20)[channel]), delta=2)

    def test_extensions_are_of_any_case(self):
        for name, magic in [("a.PNG", b"\x89PNG"), ("a.Exr", b"v/1\x01"), ("a.pFm", b"PF\n")]:
            self.assertTrue(self.render("lamp.json", name).read_bytes().startswith(magic), name)

    def test_the_same_options_give_the_same_bytes(self):
        # Large and busy enough for a driver to share the work among threads in more than one way.
        posts = [circle(23 * i % 320, 41 * i % 180, 5, albedo=[0.7] * 3) for i in range(3, 30)]
        self.write("posts.json", scene(LAMP["shapes"] + posts, size=[320, 180]))
        for name in ["a.png", "a.exr"]:
            results = {self.render("posts.json", name).read_bytes() for _ in range(3)}
            self.assertEqual(len(results), 1, name)

    def test_raw_frames_hold_the_pixels_of_the_png(self):
        png = read_png(self.render("lamp.json", "a.png"))
        raw = bytearray(self.succeed("render", "lamp.json", "-o", "-", "--range", "2:4"))
        self.assertEqual(set(raw[3::4]), {255})
        del raw[3::4]
        self.assertEqual(raw, png.values * 3)

    def test_a_sequence_is_numbered_from_a_to_b(self):
        still = self.render("lamp.json", "still.png").read_bytes()
        self.render("lamp.json", "f%s%04d%n.png", "--range=9:11", "--fps=24", "--time=1.5")
        frames = sorted(self.folder.glob("f*"))
        names = ["f%s0009%n.png", "f%s0010%n.png", "f%s0011%n.png"]
        self.assertEqual([frame.name for frame in frames], names)
        self.assertEqual({frame.read_bytes() for frame in frames}, {still})

    def test_names_as_people_have_them(self):
        plain = self.render("lamp.json", "plain.png").read_bytes()
        (self.folder / "h\u00f6hle \u6d1e").mkdir()
        text = "\ufeff" + json.dumps(LAMP, indent=1).replace("\n", "\r\n")
        self.write("h\u00f6hle \u6d1e/L\u00c4MP.JSON", text)
        output = self.render("h\u00f6hle \u6d1e/L\u00c4MP.JSON", "h\u00f6hle \u6d1e/my%20den \u2764.png")
        self.assertEqual(output.read_bytes(), plain)

        self.write("-h", LAMP)
        self.succeed("render", "--output=dash.png", "--", "-h")
        self.assertEqual((self.folder / "dash.png").read_bytes(), plain)


class Options(CommandTest):
    def test_size_scales_the_scene_to_fit(self):
        options = ["--layer", "emission"]
        wide = read_pfm(self.render("lamp.json", "a.pfm", "--size", "201x96", *options))
        self.assertEqual(wide.size, (201, 96))
        # Twice the size, with 36 pixels to spare on the left: the lamp spans x = 58 to 78.
        self.assertEqual([wide.at(x, 24)[0] for x in (56, 60, 76, 80)], [0, 6, 6, 0])
        self.assertEqual(read_png(self.render("lamp.json", "a.png", "--size=1X1")).size, (1, 1))

    def test_layers(self):
        self.write("dim.json", scene(LAMP["shapes"][:1], background=[0.5, 0.5, 0.5]))
        light = read_pfm(self.render("dim.json", "a.pfm", "--layer", "light")).at(46, 12)[0]
        self.assertAlmostEqual(light / (6 * math.asin(5 / 30.5) / math.pi), 1, delta=0.1)
        colour = read_pfm(self.render("dim.json", "a.pfm", "--layer", "color")).at(46, 12)[0]
        self.assertAlmostEqual(colour / light, 0.5, delta=0.01)
        albedo = read_pfm(self.render("lamp.json", "a.pfm", "--layer", "albedo"))
        self.assertAlmostEqual(albedo.at(40, 30)[1], 0.7, delta=0.01)

    def test_exposure_and_tone_map_replace_the_scenes(self):
        self.write("sky.json", scene(sky=[0.25] * 3, exposure=2, tone_map="reinhard"))
        for options, shown in [
            ([], 0.5),
            (["--exposure", "0"], 0.2),
            (["--exposure", "-1", "--tone-map", "faithful"], 0.125),
        ]:
            picture = read_png(self.render("sky.json", "a.png", *options))
            self.assertAlmostEqual(picture.at(30, 20)[0], srgb(shown), delta=3, msg=options)

    def test_linear_files_ignore_exposure_and_tone_map(self):
        plain = self.render("lamp.json", "a.pfm").read_bytes()
        graded = self.render("lamp.json", "a.pfm", "--exposure=3", "--tone-map=filmic")
        self.assertEqual(graded.read_bytes(), plain)

    def test_bloom_and_art_pixel_replace_the_scenes(self):
        plain = self.render("lamp.json", "a.png").read_bytes()
        for key, option, value in [("bloom", "--bloom", 0.5), ("art_pixel", "--art-pixel", 8)]:
            self.write("look.json", LAMP | {key: value})
            by_key = self.render("look.json", "a.png").read_bytes()
            self.assertNotEqual(by_key, plain)
            self.assertEqual(self.render("lamp.json", "a.png", f"{option}={value}").read_bytes(), by_key)
            self.assertEqual(self.render("look.json", "a.png", f"{option}=0").read_bytes(), plain)

    def test_light_depth(self):
        self.write("slab.json", scene([box(32, 24, 40, 24, albedo=[0.8] * 3)], sky=[1] * 3))
        deep = read_pfm(self.render("slab.json", "a.pfm", "--light-depth", "40"))
        none = read_pfm(self.render("slab.json", "a.pfm", "--light-depth", "0"))
        self.assertGreater(deep.at(32, 18)[0], 0.1)
        self.assertLess(none.at(32, 18)[0], 0.001)


class Clock(CommandTest):
    def test_time_and_fps_drive_animated_tiles(self):
        source = self.write_animation()
        early = self.render(source, "early.png", "--size=8x8", "--time=0.999")
        late = self.render(source, "late.png", "--size=8x8", "--time=1")
        self.assertGreater(read_png(early).at(4, 4)[0], 200)
        self.assertGreater(read_png(late).at(4, 4)[2], 200)
        self.render(source, "f%d.png", "--size=8x8", "--time=0.5", "--fps=4", "--range=1:3")
        frames = [(self.folder / f"f{n}.png").read_bytes() for n in (1, 2, 3)]
        self.assertEqual(frames, [early.read_bytes(), late.read_bytes(), late.read_bytes()])


class Settling(CommandTest):
    def light(self, source, *options):
        return read_pfm(self.render(source, "light.pfm", "--layer", "light", *options))

    def test_frames_stops_early(self):
        self.write("furnace.json", FURNACE)
        self.assertAlmostEqual(self.light("furnace.json", "--frames", "1").at(32, 24)[0], 1, delta=0.05)
        self.assertAlmostEqual(self.light("furnace.json").at(32, 24)[0], 5, delta=0.25)

    def test_a_dim_room_is_waited_for(self):
        # Nearly all of the light is in the left room, whose black walls settle it at once.
        white = {"albedo": [0.8] * 3}
        shapes = [
            box(72, 2, 48, 4, **white),
            box(72, 46, 48, 4, **white),
            box(94, 24, 4, 48, **white),
            box(50, 18, 4, 36, **white),
            circle(30, 14, 6, emission=[40] * 3),
        ]
        self.write("rooms.json", scene(shapes, size=[96, 48]))

        def dim_room(*options):
            light = self.light("rooms.json", *options)
            return sum(light.at(x, y)[0] for x in range(54, 90) for y in range(6, 24))

        final = dim_room("--frames", "120")
        self.assertLess(dim_room("--frames", "8"), 0.95 * final)
        self.assertAlmostEqual(dim_room() / final, 1, delta=0.005)

    def test_it_stops_once_little_change_remains(self):
        self.write("furnace.json", FURNACE)
        settled = self.light("furnace.json").at(32, 24)[0]
        longer = self.light("furnace.json", "--frames", "60").at(32, 24)[0]
        self.assertAlmostEqual(settled / longer, 1, delta=0.005)

    def test_light_too_faint_to_see_is_not_waited_for(self):
        faint_room = walls(40, 48, albedo=[0.9] * 3, emission=[1e-5] * 3)
        self.write("faint.json", scene([*faint_room, box(52, 24, 24, 48)], [128, 48], sky=[1] * 3))
        settled = self.light("faint.json").at(20, 24)[0]
        self.assertLess(settled, 0.9 * self.light("faint.json", "--frames", "60").at(20, 24)[0])
