"""Small glTF files, made in code."""

import base64
import json
import struct

FLOAT, CLIP_SECONDS = 5126, 2


def quad(center, across, up):
    """Two triangles, which face the side from which `up` is anticlockwise of `across`."""
    signs = [(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)]
    return [[c + s * a + t * u for c, a, u in zip(center, across, up, strict=True)] for s, t in signs]


def cube(half, height=0):
    points = []
    for axis in range(3):
        for sign in (half, -half):
            out, across, up = ([size * (i == (axis + turn) % 3) for i in range(3)] for turn, size in
                               enumerate((sign, sign, half)))
            points += quad([out[0], out[1] + height, out[2]], across, up)
    return points


def matte(*color):
    return {
        "pbrMetallicRoughness": {"baseColorFactor": [*color, 1], "metallicFactor": 0},
        "extensions": {"KHR_materials_specular": {"specularFactor": 0}},
    }


def model(*parts, slides=()):
    """Each part is a list of points and a material. Each slide is a named clip that moves the last."""
    data = bytearray()
    views, accessors = [], []

    def add(rows):
        columns = list(zip(*rows, strict=True))
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": 4 * len(rows) * len(columns)})
        data.extend(b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows))
        accessors.append({
            "bufferView": len(views) - 1, "componentType": FLOAT, "count": len(rows),
            "type": "VEC3" if len(columns) == 3 else "SCALAR",
            "min": [min(column) for column in columns], "max": [max(column) for column in columns],
        })
        return len(accessors) - 1

    meshes = [
        {"primitives": [{"attributes": {"POSITION": add(points)}, "material": i}]}
        for i, (points, _) in enumerate(parts)
    ]
    clips = [
        {
            "name": name,
            "samplers": [{"input": add([[0], [CLIP_SECONDS]]), "output": add([start, end])}],
            "channels": [{"sampler": 0, "target": {"node": len(parts) - 1, "path": "translation"}}],
        }
        for name, start, end in slides
    ]
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    return {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_materials_specular"],
        "scenes": [{"nodes": list(range(len(parts)))}],
        "nodes": [{"mesh": i} for i in range(len(parts))],
        "meshes": meshes,
        "materials": [material for _, material in parts],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data), "uri": uri}],
    } | ({"animations": clips} if clips else {})


def binary(document):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text), len(text), b"JSON") + text


# A red cube above a grey floor.
YARD_PARTS = [(quad([0, 0, 0], [2, 0, 0], [0, 0, -2]), matte(0.5, 0.5, 0.5)), (cube(0.5, 1), matte(0.8, 0.05, 0.05))]
YARD = model(*YARD_PARTS)
