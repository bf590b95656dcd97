"""The examples of embedding work, and show what they are meant to."""

import itertools
import os
import struct
import subprocess
from pathlib import Path

from tests.app.support import ENVIRONMENT, CommandTest, Picture, box, read_pfm, scene


def read_bmp(path):
    data = path.read_bytes()
    start, _, width, height, _, bits = struct.unpack_from("<IIiiHH", data, 10)
    step = bits // 8
    rows = [row for (row,) in struct.iter_unpack(f"{width * step}s", data[start:])]
    values = [row[x * step + channel] for row in reversed(rows) for x in range(width) for channel in (2, 1, 0)]
    return Picture(width, height, values)


class Embedding(CommandTest):
    def run_example(self, name, *words):
        environment = ENVIRONMENT | {"SDL_VIDEO_DRIVER": "dummy", "XDG_RUNTIME_DIR": str(self.folder)}
        command = [Path(os.environ["EXAMPLES"]) / name, *words]
        return subprocess.check_output(command, cwd=self.folder, env=environment, text=True, timeout=900)

    def test_the_hosts_textures_give_the_light_of_the_same_shapes(self):
        self.run_example("host_textures")
        light = read_pfm(self.folder / "host_textures.pfm")
        # As a box it would be a lamp, and take another path than texels do.
        lamp = {"type": "polygon", "points": [[90, 80], [110, 80], [110, 100], [90, 100]], "emission": [12, 10, 8]}
        shapes = [box(200, 90, 12, 90, albedo=[0.9, 0.1, 0.1]), lamp]
        self.write("level.json", scene(shapes, size=(320, 180)))
        expected = read_pfm(self.render("level.json", "level.pfm", "--layer", "light", "--frames", "4"))
        self.assertGreater(min(light.at(80, 90)), 1)
        self.assertLess(light.difference(expected), 0.05)

    def test_the_sdl_games_shadow_hangs_from_its_crate(self):
        self.run_example("sdl_renderer", "shot.bmp")
        picture = read_bmp(self.folder / "shot.bmp")
        # Only crates have no blue, and only the middle one comes straight under the lamp.
        row = [picture.at(x, 165) for x in range(picture.size[0])]
        is_crate = "".join("#" if blue < red / 4 else " " for red, _, blue in row)
        crate = is_crate.index(" " + "#" * 80 + " ") + 1

        lit, shaded = picture.at(crate - 12, 210)[0], picture.at(crate + 12, 210)[0]
        self.assertGreater(lit, 2.5 * shaded)
        halfway = ((lit**2.2 + shaded**2.2) / 2) ** (1 / 2.2)
        edge = next(x for x in range(crate - 12, crate + 12) if picture.at(x, 210)[0] < halfway)
        self.assertAlmostEqual(edge, crate, delta=2)

    def test_the_thief_hides_behind_the_pillar_and_in_the_distance(self):
        self.assertEqual(
            self.run_example("stealth").splitlines(),
            ["200: seen", "300: hidden", "400: seen", "600: seen", "780: hidden", "900: out of view"],
        )

    def test_the_corridors_tiles_meet(self):
        self.run_example("bake_level")
        tiles = [read_pfm(self.folder / f"light_{i}.pfm") for i in range(5)]
        self.assertEqual([tile.size for tile in tiles], [(2048, 64)] * 4 + [(808, 64)])
        for left, right in itertools.pairwise(tiles):
            carried_on = 2 * left.at(2047, 20)[0] - left.at(2046, 20)[0]
            self.assertGreater(carried_on, 0.1)
            self.assertAlmostEqual(right.at(0, 20)[0], carried_on, delta=0.02 * carried_on)
