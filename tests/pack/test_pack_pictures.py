"""For every kind of input, the pack renders to the same bytes as the original."""

from pathlib import Path

from tests.app.drawings import block, drawing
from tests.app.models import YARD_PARTS, model
from tests.app.support import ANIMATED_MAP, LAMP, circle, scene
from tests.pack.exporting import ExportTest

EXAMPLES = Path(__file__).parents[2] / "examples"
PULSE = """import wick::material::{Paint, ShapePoint};
fn paint_shape(at: ShapePoint) -> Paint { return Paint(at.paint.albedo, vec3f(at.params[0], at.params[1], 0), 1); }"""


class PackPictures(ExportTest):
    def assert_shows(self, source: str | Path, *baked: str) -> None:
        self.assertGreater(len(set(self.assert_same(source, *baked)[0])), 2)

    def assert_moves(self, source: str | Path, *baked: str) -> None:
        first, later = self.assert_same(source, *baked, times=(0, 1.5))
        self.assertNotEqual(first, later)

    def test_a_scene_with_its_look(self) -> None:
        self.assert_shows("lamp.json")
        self.assert_shows("lamp.json", "--exposure=1", "--tone-map=filmic", "--bloom=0.2", "--art-pixel=2",
                          "--light-depth=3")

    def test_a_pack(self) -> None:
        self.assert_shows((self.export("lamp.json") / "scene.wickpack").rename(self.folder / "lamp.wickpack"))

    def test_an_image(self) -> None:
        self.assert_shows(self.render("lamp.json", "lamp.png", "--frames=1"))

    def test_tiled_maps(self) -> None:
        self.assert_moves(self.write_animation())
        self.write("far.tmx", ANIMATED_MAP.replace("<layer", '<layer parallaxx="0.5"'))
        self.assert_moves(self.write("far.json", LAMP | {"map": {"path": "far.tmx"}}))
        self.assert_shows(EXAMPLES / "levels" / "cave.tmx")

    def test_an_ldtk_project(self) -> None:
        self.write_animation()
        layer = {"__type": "Tiles", "__identifier": "Floor", "layerDefUid": 1, "__gridSize": 8, "__cWid": 2,
                 "__cHei": 1, "__tilesetDefUid": 9, "gridTiles": [{"px": [8, 0], "src": [8, 0], "f": 1}]}
        self.assert_shows(self.write("a.ldtk", {
            "jsonVersion": "1.5.3",
            "defs": {"tilesets": [{"uid": 9, "relPath": "tiles.png", "tileGridSize": 8, "__cWid": 2}],
                     "layers": [{"uid": 1, "parallaxFactorX": 0.5}], "entities": []},
            "levels": [{"identifier": "One", "pxWid": 16, "pxHei": 8, "layerInstances": [layer]}],
        }))

    def test_an_svg(self) -> None:
        self.assert_shows(self.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 12">'
                                     '<circle cx="6" cy="6" r="4" fill="orange"/></svg>'))

    def test_drawings(self) -> None:
        source = self.write("a.excalidraw", drawing(block(0, 0, 40, 30), block(60, 20, 10, 50)))
        self.assert_shows(source)
        self.assert_shows(self.render(source, "a.wickboard"), "--lit")

    def test_a_model_with_its_choices(self) -> None:
        slides = [("Left", [0, 0, 0], [-1, 0, 0]), ("Up", [0, 0, 0], [0, 1, 0])]
        source = self.write("yard.gltf", model(*YARD_PARTS, slides=slides))
        self.assert_shows(source)
        self.assert_moves(source, "--animation=Up", "--camera=3,2,5:0,1,0", "--sky=0.4,0.5,0.8", "--gi=off",
                          "--shading=diffuse", "--shadows=hard", "--exposure=0.5", "--vignette=0.5",
                          "--no-antialiasing")

    def test_a_shader_with_imports_inputs_and_uniforms(self) -> None:
        self.assert_moves(self.write_shader(), "--set=tint=1,0.5,0", "--input=art=tiles.png")

    def test_passes_and_materials(self) -> None:
        self.assert_shows(EXAMPLES / "shaders" / "old_screen.json")
        self.write("pulse.wgsl", PULSE)
        self.assert_moves(self.write("pulse.json", scene([circle(32, 24, 9, shader="pulse.wgsl", params=[1, "time"])])))
