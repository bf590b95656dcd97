"""Small stand-ins for the files that the manual's examples expect their reader to have."""

import json
import shutil
from pathlib import Path

from tests.app import drawings, models
from tests.app.support import LAMP
from tests.compare.generate import IMAGES
from tests.docs.pages import ROOT

# The clip stands still, so that a video of it draws one frame.
MODEL = models.binary(models.model(*models.YARD_PARTS, slides=[("Run", [0, 0, 0], [0, 0, 0])]))
DRAWING = drawings.drawing(drawings.block(0, 0, 80, 40))
SKY = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n" + bytes([100, 120, 200, 128]) * 8
TOY = "void mainImage(out vec4 color, vec2 place) { color = vec4(place / iResolution.xy, 1, 1); }\n"
SITE_TOY = {"info": {"name": "Toy"}, "renderpass": [{"type": "image", "code": TOY, "inputs": [], "outputs": []}]}
PLAIN_PASS = "@fragment fn plain() -> @location(0) vec4f { return vec4f(1); }\n"

MAP = """<map width="1" height="1" tilewidth="16" tileheight="16">
<objectgroup name="Ladders"/><group name="Hazards"><objectgroup name="Lava"/></group></map>"""


def ldtk_layer(kind: str, name: str, **rest: object) -> dict[str, object]:
    return {"__type": kind, "__identifier": name, "layerDefUid": 1, "__gridSize": 16, "__cWid": 2, "__cHei": 1, **rest}


TORCH = {"__identifier": "Torch", "defUid": 2, "px": [16, 0], "width": 16, "height": 16}
LAYERS = [
    ldtk_layer("Entities", "Entities", entityInstances=[TORCH]),
    ldtk_layer("IntGrid", "Collisions", intGridCsv=[1, 0]),
    ldtk_layer("IntGrid", "Pillars", intGridCsv=[0, 0]),
]
PROJECT = {
    "jsonVersion": "1.5.3",
    "defs": {
        "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "lava", "color": "#ff4000"}]}],
        "entities": [{"uid": 2}],
        "tilesets": [],
    },
    "levels": [{"identifier": "Entrance", "pxWid": 32, "pxHei": 16, "layerInstances": LAYERS}],
}

FILES: dict[str, object] = {
    **dict.fromkeys(["scene.json", "level.json"], LAMP),
    **dict.fromkeys(["model.glb", "models/house.glb"], MODEL),
    **dict.fromkeys(["plan.excalidraw", "maze.excalidraw"], DRAWING),
    **dict.fromkeys(["wood.png", "cave.png", "lamps.png"], IMAGES["cross.png"]),
    **dict.fromkeys(["toy.glsl", "trail.glsl"], TOY),
    "toy.json": [SITE_TOY],
    "meadow.hdr": SKY,
    "levels/cave.tmx": MAP,
    "game.ldtk": PROJECT,
    "drawing.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="2"/></svg>',
    "crt.glsl": "uniform float speed;\nuniform vec3 tint;\nuniform bool on;\n" + TOY,
    "haze.wgsl": "var wood: texture_2d<f32>;\n" + PLAIN_PASS,
    "lib/noise.glsl": "float noise(vec2 place) { return 0.5; }\n",
    "lib/noise.wgsl": "fn fbm() {}\nfn warp() {}\n",
    "../common.wgsl": "fn palette() {}\n",
}
COPIES = {
    "level.tmx": "examples/levels/cave.tmx",
    "cave.tmx": "examples/levels/cave.tmx",
    "cave-tiles.png": "examples/levels/cave-tiles.png",
    "notes.wickboard": "tests/board/version1.wickboard",
    "game.c": "tests/install/game/game.c",
}


def write_inputs(folder: Path) -> None:
    """One of them goes in the folder above."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    for name, source in COPIES.items():
        shutil.copy(ROOT / source, folder / name)
    for name, contents in FILES.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(contents, bytes):
            path.write_bytes(contents)
        else:
            path.write_text(contents if isinstance(contents, str) else json.dumps(contents))
