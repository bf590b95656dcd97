"""WGSL leaves open what a read outside a buffer or a texture gives. No picture may depend on it."""

import os
from pathlib import Path

from tests.app.drawings import block, drawing
from tests.app.models import YARD
from tests.app.support import CommandTest

EXAMPLES = Path(os.environ["ROOT"]) / "examples"
PEEK = """import wick::frame::previous;
@fragment fn f(@builtin(position) p: vec4f) -> @location(0) vec4f {
    return textureLoad(previous, vec2i(p.xy) + 99, 0) + 0.25;
}"""


class Clamping(CommandTest):
    def depends_on_it(self, source, *options):
        words = ["render", source, "-o", "-", "--size=61x37", "--frames=3", *options]
        with_zeros = self.succeed(*words)
        switch = self.write("clamps", "")
        with_clamps = self.succeed(*words)
        switch.unlink()
        return with_zeros != with_clamps

    def test_a_read_outside_shows(self):
        self.assertTrue(self.depends_on_it(self.write("peek.wgsl", PEEK)))

    def test_no_renderer_depends_on_it(self):
        cave = EXAMPLES / "levels" / "cave.tmx"
        yard = self.write("yard.gltf", YARD)
        cases: list[list[Path | str]] = [
            [cave, "--bloom=0.2"],
            [cave, "--quality=reference"],
            [self.write("a.excalidraw", drawing(block(0, 0, 40, 30)))],
            [EXAMPLES / "shaders" / "life.wgsl"],
            [yard],
            [yard, "--gi=screen", "--quality=low"],
            [yard, "--gi=prt", "--quality=low"],
            [yard, "--tracer=sdf", "--quality=low"],
            [yard, "--quality=reference"],
        ]
        for words in cases:
            with self.subTest(words=words):
                self.assertFalse(self.depends_on_it(*words))
