"""Every kind of frame passes the validation of Dawn, which is stricter than wgpu-native's. Run by `make test-web`."""

import inspect
import itertools
import os
import subprocess
from pathlib import Path

from tests.app import drawings, models
from tests.app.support import CommandTest, box, scene
from tests.compare import features
from tests.compare.generate import IMAGES, Scene
from tests.materials.test_material_files import GLOW

ROOT = Path(__file__).parents[2]
FEATURES = [feature for _, feature in inspect.getmembers(features, inspect.isfunction)]
COPY = """import wick::frame::color;
@fragment fn copy(@builtin(position) place: vec4f) -> @location(0) vec4f {
    return textureLoad(color, vec2i(place.xy), 0);
}"""
UNEVEN = """@fragment fn f(@location(0) uv: vec2f) -> @location(0) vec4f {
    if uv.x > 0.5 { return vec4f(dpdx(uv.y)); }
    return vec4f();
}"""
MAP = {"index": 0}
MATERIALS = [
    {"pbrMetallicRoughness": {"baseColorTexture": MAP}, "alphaMode": "MASK", "doubleSided": True},
    {"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5]}, "alphaMode": "BLEND"},
    {"pbrMetallicRoughness": {"roughnessFactor": 0.1}, "normalTexture": MAP, "emissiveFactor": [1, 1, 1]},
    {"extensions": {"KHR_materials_clearcoat": {"clearcoatFactor": 1}}},
]
LIGHTS = [{"type": kind, "position": [0, 3, 0], "intensity": 1} for kind in ("point", "spot")]


class Frames(CommandTest):
    maxDiff = None

    def setUp(self) -> None:
        super().setUp()
        self.packs: list[Path] = []
        for name, contents in IMAGES.items():
            (self.folder / name).write_bytes(contents)
        self.write("copy.wgsl", COPY)

    def add(self, source: object, *options: str) -> None:
        path = source if isinstance(source, Path) else self.write("scene.json", source)
        site = self.folder / f"site{len(self.packs)}"
        self.succeed("export", path, "-o", site, *options)
        self.packs.append(site / "scene.wickpack")

    def refusals(self) -> str:
        command = [os.environ["NODE"], str(ROOT / "tools/lint/check_frames.mjs"), *map(str, self.packs)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        return result.stderr if result.returncode != 0 else ""

    def test_what_only_dawn_refuses_is_noticed(self) -> None:
        self.add(self.write("uneven.wgsl", UNEVEN))
        self.assertIn("uneven.wgsl:2: ", self.refusals())

    def test_a_shader_may_waive_uniformity(self) -> None:
        self.add(self.write("waived.wgsl", "diagnostic(off, derivative_uniformity);\n" + UNEVEN))
        self.assertEqual(self.refusals(), "")

    def test_2d(self) -> None:
        for feature in FEATURES:
            self.add(Scene(feature.__name__, [features.solids, features.points, feature]).document())
        passes = [{"shader": "copy.wgsl", "stage": stage} for stage in ("light", "radiance", "picture")]
        self.add(Scene("all", FEATURES).document() | {"passes": passes}, "--bloom=0.1", "--art-pixel=4")
        self.write("glow.wgsl", GLOW)
        self.write("parts.wgsl", "fn right_half(point: vec2f) -> f32 { return step(0.0, point.x); }")
        self.add(scene([box(8, 8, 8, 8, shader="glow.wgsl", params=["time"])]))
        self.add(ROOT / "examples/levels/cave.tmx")
        board = self.write("a.excalidraw", drawings.drawing(drawings.block(0, 0, 20, 10)))
        self.add(board)
        self.add(board, "--lit")
        self.assertEqual(self.refusals(), "")

    def test_3d(self) -> None:
        parts = [(models.cube(0.2, i), material) for i, material in enumerate(MATERIALS)]
        model = models.model(*models.YARD_PARTS, *parts, slides=[("slide", [0, 0, 0], [1, 0, 0])])
        for mesh in model["meshes"]:
            model["accessors"].append(model["accessors"][mesh["primitives"][0]["attributes"]["POSITION"]].copy())
            model["accessors"][-1] |= {"type": "VEC2", "min": [-9, -9], "max": [9, 9]}
            mesh["primitives"][0]["attributes"]["TEXCOORD_0"] = len(model["accessors"]) - 1
        self.write("a.gltf", model | {"textures": [{"source": 0}], "images": [{"uri": "cross.png"}]})
        lit = {"wick": 1, "model": "a.gltf", "sun": {"toward": [1, 2, 1]}, "lights": LIGHTS, "sky": "studio"}
        bounces = [["--gi", gi] for gi in ("world", "screen", "prt", "off")] + [["--tracer=sdf"]]
        for options, shading in itertools.product(bounces, ("pbr", "diffuse", "blinn-phong")):
            self.add(lit, *options, "--shading", shading)
        for shadows in ("variance", "pcf", "hard", "off"):
            self.add(lit, "--shadows", shadows, "--animation=none")
        self.add(lit | {"sky": 0.5, "lights": 40 * LIGHTS}, "--no-antialiasing", "--bloom=0.1", "--vignette=0.5")
        self.add(lit | {"passes": [{"shader": "copy.wgsl", "stage": stage} for stage in ("radiance", "picture")]})
        self.assertEqual(self.refusals(), "")

    def test_shaders(self) -> None:
        for name in ("life.wgsl", "light2d.wgsl", "recursive_cube.wgsl", "soft_shadows.wgsl", "old_screen.json"):
            self.add(ROOT / "examples/shaders" / name)
        self.assertEqual(self.refusals(), "")
