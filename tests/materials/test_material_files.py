"""Shapes with shaders, in scene files."""

from tests.app.support import UNLIT, CommandTest, box, read_pfm, scene

GLOW = """import wick::material::{Paint, ShapePoint};
import package::parts::right_half;

fn paint_shape(at: ShapePoint) -> Paint {
    return Paint(vec3f(0.0), vec3f(at.params[0], at.params[1], 0.0), right_half(at.position));
}
"""


class MaterialFiles(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("glow.wgsl", GLOW)
        self.write("parts.wgsl", "fn right_half(point: vec2f) -> f32 { return step(0.0, point.x); }")

    def test_shapes_share_a_shader_and_follow_the_clock(self) -> None:
        shapes = [
            box(16, 8, 32, 16, shader="glow.wgsl", params=[2, "time"]),
            box(16, 24, 32, 16, shader="glow.wgsl", params=[5]),
        ]
        source = self.write("a.json", scene(shapes, (32, 32)))
        picture = read_pfm(self.render(source, "a.pfm", UNLIT, "--time", "3"))
        self.assertEqual([picture.at(24, 8), picture.at(24, 24), picture.at(8, 8)], [(2, 3, 0), (5, 0, 0), (0, 0, 0)])

    def test_mistakes_are_named(self) -> None:
        self.write("wrong.wgsl", "\nfn paint_shape(point: vec2f) -> f32 { return 1.0; }")
        cases: list[tuple[dict[str, object], str]] = [
            ({"shader": "absent.wgsl"}, "absent.wgsl"),
            ({"shader": "toy.glsl"}, "shapes[0].shader: a shape's shader is a file whose name ends in .wgsl"),
            ({"params": [1]}, "shapes[0].params: these are for a shader"),
            ({"shader": "glow.wgsl", "params": [0] * 9}, "the limit is 8"),
            ({"shader": "glow.wgsl", "params": ["date"]}, "shapes[0].params[0]"),
            ({"shader": "parts.wgsl"}, "parts.wgsl:1: a material needs"),
            ({"shader": "wrong.wgsl"}, "wrong.wgsl:2: this must be"),
        ]
        for material, message in cases:
            with self.subTest(message):
                self.write("a.json", scene([box(8, 8, 8, 8, **material)]))
                result = self.run_wick("render", "a.json", "-o", "a.png")
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr.decode())
