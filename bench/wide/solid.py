"""A random glTF model."""
import json
import math
import struct
from array import array
from pathlib import Path
from random import Random
from typing import Any

FLOAT, UNSIGNED_INT = 5126, 5125
MESHES = 8


def make_rock(chance: Random, triangles: int) -> tuple[list[float], list[int]]:
    """A bumpy sphere."""
    rings = max(math.isqrt(triangles // 2), 3)
    waves_around, waves_down = chance.randint(2, 9), chance.randint(2, 9)
    positions: list[float] = []
    indices: list[int] = []
    for ring in range(rings + 1):
        down = math.pi * ring / rings
        for step in range(rings):
            around = math.tau * step / rings
            radius = 1 + 0.15 * math.sin(waves_around * around) * math.sin(waves_down * down)
            width = radius * math.sin(down)
            positions += [width * math.cos(around), radius * math.cos(down), width * math.sin(around)]
            here, beside = ring * rings + step, ring * rings + (step + 1) % rings
            if ring < rings:
                indices += [here, beside, here + rings, beside, beside + rings, here + rings]
    return positions, indices


def write_glb(path: Path, chance: Random, triangles: int) -> None:
    """Rocks on a floor. The file holds so many triangles, and each mesh is drawn twice."""
    data = bytearray()
    views: list[dict[str, int]] = []
    accessors: list[dict[str, Any]] = []

    def add(block: bytes, accessor: dict[str, Any]) -> int:
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(block)})
        data.extend(block)
        accessors.append(accessor | {"bufferView": len(views) - 1})
        return len(accessors) - 1

    def mesh(positions: list[float], indices: list[int], material: int) -> dict[str, Any]:
        axes = [positions[axis::3] for axis in range(3)]
        points = {"componentType": FLOAT, "type": "VEC3", "count": len(axes[0]),
                  "min": [min(axis) for axis in axes], "max": [max(axis) for axis in axes]}
        corners = {"componentType": UNSIGNED_INT, "type": "SCALAR", "count": len(indices)}
        return {"primitives": [{"attributes": {"POSITION": add(array("f", positions).tobytes(), points)},
                                "indices": add(array("I", indices).tobytes(), corners), "material": material}]}

    floor = ([-8.0, -1, -8, -8, -1, 8, 8, -1, 8, 8, -1, -8], [0, 1, 2, 0, 2, 3])
    shapes = [floor, *(make_rock(chance, triangles // MESHES) for _ in range(MESHES))]
    meshes = [mesh(*shape, number) for number, shape in enumerate(shapes)]
    rocks = [{"mesh": 1 + number % MESHES, "translation": [chance.uniform(-7, 7), 0, chance.uniform(-7, 7)]}
             for number in range(2 * MESHES)]
    materials = [{"pbrMetallicRoughness": {"baseColorFactor": [*(chance.random() for _ in range(3)), 1],
                                           "metallicFactor": 0, "roughnessFactor": chance.random()}} for _ in shapes]
    text = json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": list(range(1 + len(rocks)))}], "nodes": [{"mesh": 0}, *rocks],
        "meshes": meshes, "materials": materials, "accessors": accessors, "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
