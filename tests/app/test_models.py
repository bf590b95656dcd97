"""With no options, each of other people's models gives a picture that is framed and well lit."""

import json
import os
import struct
from pathlib import Path

from tests.app.support import CommandTest, read_pfm, read_png

DATA = Path(os.environ["WICK_DATA"])
WIDTH, HEIGHT = 160, 90
PIXELS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


def document_of(path):
    data = path.read_bytes()
    if data.startswith(b"glTF"):
        data = data[20 : 20 + struct.unpack_from("<I", data, 12)[0]]
    return json.loads(data)


class Models(CommandTest):
    def draw(self, source, output, *options):
        result = self.run_wick("render", source, "-o", output, f"--size={WIDTH}x{HEIGHT}", "--frames=2", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.folder / output

    def covered_pixels(self, path):
        """At four moments, out of step with clips that last whole seconds. Only diffuse shading shows backs, and
        only the other shows lines."""
        moments: list[set[tuple[int, int]]] = [set() for _ in range(4)]
        for shading in ["--shading=diffuse", "--shading=pbr"]:
            self.draw(path, "%d.pfm", "--range=0:3", "--fps=1.4", "--layer=depth", shading, "--no-antialiasing")
            for frame, covered in enumerate(moments):
                depth = read_pfm(self.folder / f"{frame}.pfm")
                covered.update(place for place in PIXELS if depth.at(*place)[0] > 0)
        return moments

    def check(self, path):
        moments = self.covered_pixels(path)
        covered = moments[0]
        self.assertGreater(len(covered), len(PIXELS) / 100)
        columns, rows = zip(*(place for moment in moments for place in moment), strict=True)
        document = document_of(path)
        if "cameras" not in document:
            self.assertTrue(min(columns) > 0 and max(columns) < WIDTH - 1, "cut off at a side")
            self.assertTrue(min(rows) > 0 and max(rows) < HEIGHT - 1, "cut off above or below")
            span = max((max(columns) - min(columns)) / WIDTH, (max(rows) - min(rows)) / HEIGHT)
            self.assertGreater(span, 0.5 if "animations" in document else 0.8)

        picture = read_png(self.draw(path, "picture.png"))
        colors = [picture.at(*place) for place in covered]
        self.assertGreater(sum(max(color) > 40 for color in colors), len(colors) / 4, "too dark")
        self.assertLess(sum(min(color) > 252 for color in colors), len(colors) / 2, "blown out")

    def test_every_model(self):
        paths = sorted(path for path in (DATA / "gltf").rglob("*") if path.suffix in (".gltf", ".glb"))
        self.assertGreater(len(paths), 0)
        for path in paths:
            with self.subTest(model=str(path.relative_to(DATA))):
                self.check(path)
