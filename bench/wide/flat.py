"""Random 2D inputs. Each writer takes a path, a source of chance and how many things to put in."""
import json
import math
import struct
import zlib
from pathlib import Path
from random import Random
from typing import Any

WIDTH, HEIGHT = 1920, 1080
TILE, TILES_ACROSS = 16, 4
THINGS_A_LIGHT = 20


def hex_color(chance: Random) -> str:
    return f"#{chance.randbytes(3).hex()}"


def reach(count: int) -> float:
    """How large each of so many things may be, for light to find a way between them."""
    return 0.2 * math.sqrt(WIDTH * HEIGHT / count)


def write_scene(path: Path, chance: Random, count: int) -> None:
    def thing() -> dict[str, Any]:
        x, y, size = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), reach(count) * chance.uniform(0.3, 1)
        outlines: list[dict[str, Any]] = [
            {"type": "circle", "center": [x, y], "radius": size},
            {"type": "box", "center": [x, y], "size": [3 * size, size], "angle": chance.uniform(0, 180)},
            {"type": "segment", "from": [x, y], "to": [x + 2 * size, y - size], "width": size / 4},
            {"type": "polygon", "points": [[x, y], [x + 2 * size, y], [x + size, y + 2 * size]]},
        ]
        color = [chance.random() for _ in range(3)]
        glows = chance.randrange(THINGS_A_LIGHT) == 0
        return chance.choice(outlines) | ({"emission": [8 * part for part in color]} if glows else {"albedo": color})

    light = {"type": "point", "center": [WIDTH / 2, HEIGHT / 2], "radius": 4, "emission": [60, 50, 40]}
    shapes = [thing() for _ in range(count)]
    path.write_text(json.dumps({"wick": 1, "sky": [0.05, 0.06, 0.1], "shapes": shapes, "lights": [light]}))


def write_png(path: Path, chance: Random, count: int, clear_share: float = 0.85) -> None:
    """A square of so many tiles, each clear or speckled."""
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    def tile_row() -> bytes:
        if chance.random() < clear_share:
            return bytes(4 * TILE)
        shades = [chance.randbytes(3) + b"\xff" for _ in range(2)]
        return b"".join(chance.choices(shades, k=TILE))

    across = math.isqrt(count)
    rows = b"".join((b"\0" + b"".join(tile_row() for _ in range(across))) * TILE for _ in range(across))
    header = struct.pack(">IIBBBBB", across * TILE, across * TILE, 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def write_svg(path: Path, chance: Random, count: int) -> None:
    def blob() -> str:
        curve = " ".join(f"{chance.uniform(-3, 3) * reach(count):.1f}" for _ in range(12))
        start = f"{chance.uniform(0, WIDTH):.1f} {chance.uniform(0, HEIGHT):.1f}"
        return f'<path d="M{start} c{curve} z" fill="{hex_color(chance)}"/>'

    blobs = "\n".join(blob() for _ in range(count))
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{blobs}</svg>')


def make_level(path: Path, chance: Random, count: int) -> tuple[int, list[int]]:
    """Writes a tileset beside the level. Gives its cells across, and each cell's tile counted from 1."""
    write_png(path.with_name("tiles.png"), chance, TILES_ACROSS**2, clear_share=0)
    across = math.isqrt(count)
    return across, [chance.randint(1, TILES_ACROSS**2) if chance.random() < 0.2 else 0 for _ in range(across**2)]


def write_tiled(path: Path, chance: Random, count: int) -> None:
    across, cells = make_level(path, chance, count)
    lamps = "".join(
        f'<object id="{number + 1}" x="{chance.uniform(0, across * TILE)}" y="{chance.uniform(0, across * TILE)}">'
        f'<properties><property name="wick.light" type="color" value="{hex_color(chance)}"/></properties></object>'
        for number in range(across // 4))
    size, tile = f'width="{across}" height="{across}"', f'tilewidth="{TILE}" tileheight="{TILE}"'
    path.write_text(f"""<map version="1.10" orientation="orthogonal" {size} {tile}>
<tileset firstgid="1" name="tiles" {tile} tilecount="{TILES_ACROSS**2}" columns="{TILES_ACROSS}">
<image source="tiles.png"/></tileset>
<layer id="1" name="Walls" {size}><data encoding="csv">{",".join(map(str, cells))}</data></layer>
<objectgroup id="2" name="Lamps">{lamps}</objectgroup></map>""")


def write_ldtk(path: Path, chance: Random, count: int) -> None:
    def corner(index: int, across: int) -> list[int]:
        return [index % across * TILE, index // across * TILE]

    across, cells = make_level(path, chance, count)
    tiles = [{"px": corner(i, across), "src": corner(tile - 1, TILES_ACROSS)} for i, tile in enumerate(cells) if tile]
    layer = {"__type": "Tiles", "__identifier": "Walls", "layerDefUid": 1, "__gridSize": TILE, "__cWid": across,
             "__cHei": across, "__tilesetDefUid": 2, "gridTiles": tiles}
    tileset = {"uid": 2, "relPath": "tiles.png", "tileGridSize": TILE, "__cWid": TILES_ACROSS}
    level = {"identifier": "Level", "pxWid": across * TILE, "pxHei": across * TILE, "layerInstances": [layer]}
    definitions = {"tilesets": [tileset], "layers": [{"uid": 1}], "entities": []}
    path.write_text(json.dumps({"jsonVersion": "1.5.3", "defs": definitions, "levels": [level]}))


def write_excalidraw(path: Path, chance: Random, count: int) -> None:
    def element() -> dict[str, Any]:
        size, turn = 4 * reach(count), chance.uniform(0.1, 0.4)
        spiral = [[round(size * i / 50 * wave(turn * i), 2) for wave in (math.cos, math.sin)] for i in range(50)]
        kind = chance.choice(["freedraw", "freedraw", "rectangle", "ellipse"])
        place = {"x": chance.uniform(0, WIDTH), "y": chance.uniform(0, HEIGHT), "width": size, "height": size}
        look = {"type": kind, "strokeColor": hex_color(chance), "strokeWidth": 1}
        return place | look | ({"points": spiral} if kind == "freedraw" else {})

    path.write_text(json.dumps({"type": "excalidraw", "version": 2, "elements": [element() for _ in range(count)]}))
