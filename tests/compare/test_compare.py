"""`default` against the path tracer, on generated scenes.

COMPARE_KEEP names a folder that keeps each scene and its pictures. COMPARE_SEED chooses other scenes."""

import math
import os
import shutil
from pathlib import Path

from tests.app.support import CommandTest, read_pfm
from tests.compare import features as f
from tests.compare.generate import HEIGHT, IMAGES, WIDTH, Scene
from tools.score import shown

# The tracer lights points, not areas. On a canvas that is smaller by an odd factor, those are the
# centres of some of the solver's pixels. Lights' radii must exceed a quarter of its larger pixels.
STRIDE = 5
TRACED_SIZE = (WIDTH // STRIDE, HEIGHT // STRIDE)
TRACED_FRAMES = 8
SOLVED_FRAMES = 12

# The tracer's own noise, after so few frames, is part of the difference.
LEAST_DB = 32
ENERGY_TOLERANCE = 0.05


class Comparison(CommandTest):
    def picture(self, source, output, *options):
        return read_pfm(self.render(source, output, *options))

    def open_pixels(self, document):
        """Of the tracer's canvas. Actors are lit throughout, so they count as open."""
        shapes = [shape for shape in document["shapes"] if shape.get("layer") != "actor"]
        self.write("solids.json", document | {"shapes": shapes})
        size = "{}x{}".format(*TRACED_SIZE)
        field = self.picture("solids.json", "distance.pfm", "--layer", "distance", "--size", size, "--frames", "1")
        pixels = ((x, y) for y in range(TRACED_SIZE[1]) for x in range(TRACED_SIZE[0]))
        return [pixel for pixel in pixels if field.at(*pixel)[2] >= field.at(*pixel)[0]]

    def value_pairs(self, document, layer):
        for name, contents in IMAGES.items():
            (self.folder / name).write_bytes(contents)
        self.write("scene.json", document)
        solved = self.picture("scene.json", "default.pfm", "--layer", layer, "--frames", str(SOLVED_FRAMES))
        tracing = ("--quality", "reference", "--size", "{}x{}".format(*TRACED_SIZE), "--frames", str(TRACED_FRAMES))
        traced = self.picture("scene.json", "reference.pfm", "--layer", layer, *tracing)
        return [
            pair
            for x, y in self.open_pixels(document)
            for pair in zip(solved.at(STRIDE * x + STRIDE // 2, STRIDE * y + STRIDE // 2), traced.at(x, y), strict=True)
        ]

    def compare(self, *features, layer="light", **camera):
        name = self.id().rpartition(".test_")[2]
        scene = Scene(name + os.environ.get("COMPARE_SEED", ""), features)
        pairs = self.value_pairs(scene.document(**camera), layer)
        if "COMPARE_KEEP" in os.environ:
            shutil.copytree(self.folder, Path(os.environ["COMPARE_KEEP"], name), dirs_exist_ok=True)

        self.assertGreater(len(pairs), 3 * math.prod(TRACED_SIZE) / 2, "too few pixels are open")
        squared = sum((shown(got) - shown(want)) ** 2 for got, want in pairs) / len(pairs)
        decibels = -10 * math.log10(max(squared, 1e-12))
        energy = sum(got for got, _ in pairs) / sum(want for _, want in pairs)
        print(f"{name}: {decibels:.1f} dB, energy {energy:.3f}")
        self.assertGreater(decibels, LEAST_DB)
        self.assertAlmostEqual(energy, 1, delta=ENERGY_TOLERANCE)


class Lights(Comparison):
    def test_points(self):
        self.compare(f.walls, f.solids, f.points)

    def test_ranges(self):
        self.compare(f.walls, f.solids, f.ranges)

    def test_crowd_of_lights(self):
        self.compare(f.solids, f.crowd_of_lights)

    def test_spots(self):
        self.compare(f.walls, f.solids, f.spots)

    def test_sun(self):
        self.compare(f.solids, f.solids, f.sun)

    def test_ambient(self):
        self.compare(f.walls, f.solids, f.ambient, f.glowing_shapes)

    def test_carried_lights(self):
        self.compare(f.solids, f.carried_lights)


class Layers(Comparison):
    def test_actors(self):
        self.compare(f.actors, f.points)

    def test_actors_in_soft_light(self):
        self.compare(f.actors, f.glowing_shapes, f.sky)

    def test_glass(self):
        self.compare(f.walls, f.glass, f.points)

    def test_glass_in_soft_light(self):
        self.compare(f.glass, f.glowing_shapes, f.sky)

    def test_fog(self):
        self.compare(f.solids, f.fog)

    def test_normal_map(self):
        self.compare(f.normal_map, f.solids, f.points, layer="color")

    def test_normal_map_in_soft_light(self):
        self.compare(f.normal_map, f.solids, f.glow_off_screen, layer="color")


class Heights(Comparison):
    def test_raised_lights(self):
        self.compare(f.walls, f.low_solids, f.raised_lights)

    def test_raised_sun(self):
        self.compare(f.low_solids, f.solids, f.raised_sun)

    def test_overhead_sky(self):
        self.compare(f.walls, f.solids, f.roofs, f.overhead_sky)

    def test_sun_over_roofs(self):
        self.compare(f.low_solids, f.roofs, f.raised_sun)


class OffScreen(Comparison):
    def test_lights_off_screen(self):
        self.compare(f.solids, f.solids_off_screen, f.lights_off_screen)

    def test_glow_off_screen(self):
        self.compare(f.solids, f.glow_off_screen)

    def test_sun_and_sky_off_screen(self):
        self.compare(f.solids_off_screen, f.sun, f.sky)

    def test_glass_off_screen(self):
        self.compare(f.glass_off_screen, f.lights_off_screen, f.sky)


SIDE_VIEW = (f.solids, f.actors, f.glass, f.spots, f.sun, f.sky, f.solids_off_screen, f.lights_off_screen)
TOP_VIEW = (f.walls, f.low_solids, f.carried_lights, f.raised_lights, f.roofs, f.overhead_sky, f.fog, f.ambient)


class Mixed(Comparison):
    def test_side_view(self):
        self.compare(*SIDE_VIEW)

    def test_top_view(self):
        self.compare(f.normal_map, *TOP_VIEW, layer="color")

    def test_zoomed_in(self):
        self.compare(*TOP_VIEW, zoom=10, center=(-731.27, 410.63))

    def test_zoomed_out(self):
        self.compare(*SIDE_VIEW, zoom=0.1, center=(52003.7, -9001.2))
