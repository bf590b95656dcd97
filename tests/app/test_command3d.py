"""The command on models and 3D scene files."""

import json
import math

from tests.app.models import YARD, YARD_PARTS, binary, model
from tests.app.support import read_pfm, read_png
from tests.app.test_failures import FailureTest

SIZE = "--size=64x48"
FROM_ABOVE = {"eye": [0, 9, 0], "target": [0, 0, 0], "up": [0, 0, -1], "height": 4.8}


def is_red(color):
    return color[0] > 1.5 * color[1]


class ModelTest(FailureTest):
    def setUp(self):
        super().setUp()
        self.write("yard.gltf", YARD)

    def scene(self, **keys):
        return self.write("yard.json", {"wick": 1, "model": "yard.gltf", "size": [64, 48]} | keys)


class Pictures(ModelTest):
    def test_a_bare_model_is_framed_and_lit_the_same_each_time(self):
        path = self.render("yard.gltf", "a.png", SIZE)
        picture = read_png(path)
        self.assertTrue(is_red(picture.at(32, 18)))
        self.assertGreater(picture.at(32, 18)[0], 150)
        for corner in [(0, 0), (63, 0), (0, 47), (63, 47)]:
            self.assertTrue(all(80 < value < 180 for value in picture.at(*corner)), picture.at(*corner))
        (self.folder / "yard.GLB").write_bytes(binary(YARD))
        self.assertEqual(self.render("yard.GLB", "b.png", SIZE).read_bytes(), path.read_bytes())

    def test_a_sun_lights_a_floor_and_casts_a_sharp_shadow(self):
        sun = {"toward": [-1, 1, 0], "irradiance": [4, 2, 1], "angle": 0}
        self.scene(camera=FROM_ABOVE, sun=sun, shading="diffuse", gi="off")
        picture = read_pfm(self.render("yard.json", "a.pfm", "--frames=1"))
        # Ten pixels to a unit. The shadow's sides are at z = -0.5 and 0.5.
        for value, irradiance in zip(picture.at(42, 17), [4, 2, 1], strict=True):
            self.assertAlmostEqual(value / (0.5 * irradiance * math.sqrt(0.5) / math.pi), 1, delta=0.02)
        self.assertEqual(picture.at(42, 20), (0, 0, 0))

        options = ["--frames=1", "--shadows=off", "--sky=0,0,2"]
        picture = read_pfm(self.render("yard.json", "a.pfm", *options))
        self.assertEqual(picture.at(0, 0), (0, 0, 2))
        self.assertAlmostEqual(picture.at(42, 20)[0], picture.at(42, 17)[0], delta=0.001)

    def test_every_kind_of_bounce_reddens_the_floor_beside_a_red_cube(self):
        self.scene(camera={"eye": [-4, 4, 0], "target": [0, 0, 0]}, sun={"toward": [-3, 1, 0]}, shading="diffuse")

        def redness(*options):
            red, green, _ = read_pfm(self.render("yard.json", "a.pfm", "--frames=16", *options)).at(32, 30)
            return red / green - 1

        truth = redness("--quality=reference", "--frames=64")
        self.assertGreater(truth, 0.1)
        self.assertAlmostEqual(redness("--gi=off"), 0, delta=0.001)
        for option in ["--quality=default", "--tracer=sdf", "--gi=screen", "--gi=prt"]:
            with self.subTest(option):
                self.assertAlmostEqual(redness(option) / truth, 1, delta=0.35)

    def test_a_sequence_plays_the_chosen_clip(self):
        slides = [("rest", [0, 0, 0], [0, 0, 0]), ("slide", [-1, 0, 0], [3, 0, 0])]
        self.write("yard.gltf", model(*YARD_PARTS, slides=slides))
        self.scene(camera=FROM_ABOVE)
        options = ["--animation=slide", "--range=0:1", "--fps=1", "--layer=albedo", "--no-antialiasing"]
        self.render("yard.json", "f%d.png", *options)
        for frame, expected in enumerate([[True, False], [False, True]]):
            picture = read_png(self.folder / f"f{frame}.png")
            self.assertEqual([is_red(picture.at(x, 24)) for x in (22, 42)], expected)

    def test_a_sequence_keeps_one_exposure_in_every_shard(self):
        self.write("yard.gltf", model(*YARD_PARTS, slides=[("rise", [0, 0, 0], [0, 4, 0])]))
        lamp = {"position": [0, 4, 0], "intensity": 9, "shadows": False}
        self.scene(camera=FROM_ABOVE, sky=0.01, lights=[lamp])
        self.render("yard.json", "f%d.png", "--range=0:1", "--fps=1", "--frames=1")
        self.render("yard.json", "g%d.png", "--range=1:1", "--fps=1", "--frames=1")
        self.assertEqual((self.folder / "f1.png").read_bytes(), (self.folder / "g1.png").read_bytes())
        first, second = (read_png(self.folder / f"f{frame}.png") for frame in range(2))
        self.assertNotEqual(first.at(32, 24), second.at(32, 24))
        # The cube bounces a little light onto the floor.
        self.assertAlmostEqual(first.at(12, 12)[0], second.at(12, 12)[0], delta=1)

    def test_bench_draws_shadows_in_every_frame(self):
        figures = json.loads(self.succeed("bench", "yard.gltf", SIZE, "--json", "--frames=3"))
        self.assertEqual((figures["size"], figures["frames"]), ([64, 48], 3))
        self.assertGreater(figures["gpu_ms"], 0)
        self.assertGreater(sum(entry["ms"] for entry in figures["passes"] if "shadow" in entry["name"]), 0)


class Failures(ModelTest):
    def test_options_for_the_other_kind_of_scene(self):
        for option in ["--shading=pbr", "--shadows=off", "--sky=1,1,1", "--camera=0", "--scene=0",
                       "--animation=0", "--vignette=1", "--no-antialiasing", "--layer=normals",
                       "--gi=off", "--tracer=sdf", "--layer=probes"]:
            self.refuse(["render", "lamp.json", "-o", "old.png", option], 2, option.split("=")[0], "only for 3D")
        for option in ["--light-depth=1", "--art-pixel=1"]:
            self.refuse(["bench", "yard.gltf", option], 2, option.split("=")[0], "only for 2D")

    def test_values(self):
        for option, values in {
            "--shading": ["phong"],
            "--shadows": ["soft"],
            "--gi": ["ssgi"],
            "--tracer": ["rtx"],
            "--sky": ["", "1,2", "1,2,3,4", "1,-2,3", "1,2,1e40"],
            "--camera": ["", "1,2,3", "1,2,3:4,5", "1,2,3:1,2,3"],
            "--vignette": ["2"],
        }.items():
            for value in values:
                self.refuse(["view", "yard.gltf", option, value], 2, f"{option} '{value}'", "must be")

    def test_what_the_model_lacks(self):
        render = ["render", "yard.gltf", "-o", "old.png"]
        self.refuse([*render, "--camera", "Top"], 1, "yard.gltf", "camera", '"Top"', "has none")
        self.refuse([*render, "--scene", "1"], 1, "yard.gltf", "scene", "only number 0")
        self.refuse([*render, "--sky", "lost.hdr"], 1, "lost.hdr", "No such file")

    def test_bad_models(self):
        (self.folder / "cut.glb").write_bytes(binary(YARD)[:-40])
        self.refuse(["render", "cut.glb", "-o", "old.png"], 1, "cut.glb")
        # With a driver, so that the device is opening while the model fails.
        self.write("yard.gltf", YARD | {"nodes": [{"mesh": 0}, {"mesh": 7}]})
        self.refuse(["render", self.scene(), "-o", "old.png"], 1, "yard.json: model", "nodes[1].mesh", env={})

    def test_the_sky_is_one_of_the_scenes_own_files(self):
        self.render("lamp.json", "sky.png", "--frames=1")
        self.refuse(["render", self.scene(sky="sky.png"), "-o", "sky.png"], 1, "own files")
