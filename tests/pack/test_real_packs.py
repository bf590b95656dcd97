"""Other people's files render to the same bytes from a pack."""

import os
from pathlib import Path

from tests.pack.exporting import ExportTest

DATA = Path(os.environ["WICK_DATA"])
MOVING = ["Fox", "AnimatedMorphCube", "InterpolationTest", "SimpleSkin"]
STILL = ["Cameras", "PunctualLights", "SimpleInstancing", "ClearCoatTest", "TextureTransformTest", "MultiUVTest",
         "MeshPrimitiveModes", "AlphaBlendModeTest", "SpecularTest", "VertexColorTest", "TextureSettingsTest"]


def model(name: str) -> Path:
    return min(path for path in (DATA / "gltf" / name).rglob("*") if path.suffix in (".gltf", ".glb"))


class RealPacks(ExportTest):
    def test_models(self) -> None:
        for name in MOVING + STILL:
            with self.subTest(name):
                self.assert_same(model(name), "--gi=off", times=(0, 0.6) if name in MOVING else (0,))

    def test_a_room_and_a_sky(self) -> None:
        self.assert_same(DATA / "scenes3d" / "cornell.json")
        self.assert_same(model("Fox"), "--animation=Run", f"--sky={DATA}/gltf/env/noon_grass_1k.hdr", times=(0.4,))

    def test_maps_and_drawings(self) -> None:
        maps = DATA / "maps"
        for source in [maps / "sticker-knight/map/sandbox.tmx", maps / "arcade/tiled_maps/map_with_ladders.json",
                       *sorted((DATA / "drawings").glob("*.excalidrawlib"))]:
            with self.subTest(source.name):
                self.assert_same(source, times=(0, 0.6))
