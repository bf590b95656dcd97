"""Seeded scenes. Each feature adds its own shapes and lights to a scene, so any of them can be mixed."""

import math
import random
import struct
import zlib

WIDTH, HEIGHT = 400, 300
ART_SIDE = 16

LENGTHS = ("radius", "width", "corner_radius", "thickness", "height", "range")
POINTS = ("center", "from", "to")


def png(texel):
    """`texel` gives RGBA for a place from -1 to 1 on each axis."""
    places = [(2 * i + 1) / ART_SIDE - 1 for i in range(ART_SIDE)]
    rows = b"".join(b"\0" + bytes(round(c) for x in places for c in texel(x, y)) for y in places)
    header = struct.pack(">IIBBBBB", ART_SIDE, ART_SIDE, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


IMAGES = {
    "white.png": png(lambda *_: (255, 255, 255, 255)),
    "cross.png": png(lambda x, y: (200, 150 + 90 * x, 150 + 90 * y, 255 * (min(abs(x), abs(y)) < 0.4))),
    "stained.png": png(lambda x, y: (250 if x < 0 else 90, 250 if y < 0 else 120, 170, 255 - 120 * (x * y > 0.3))),
    "ripples.png": png(lambda x, y: (128 + 80 * math.sin(9 * x), 128 + 80 * math.sin(9 * y), 200, 255)),
}


class Scene:
    """In pixels of a WIDTH by HEIGHT picture."""

    def __init__(self, seed, features):
        self.between = random.Random(seed).uniform
        self.shapes, self.lights, self.settings = [], [], {}
        self.taken = []
        for feature in features:
            feature(self)

    def color(self, low, high):
        return [self.between(low, high) for _ in range(3)]

    def free_place(self, radius):
        """Clear of the places given so far, so that no light is buried; or else as clear as it can find."""
        tries = ([self.between(20, WIDTH - 20), self.between(20, HEIGHT - 20)] for _ in range(200))

        def clearance(place):
            return min([radius] + [math.dist(place, other) - size for other, size in self.taken])

        place = max(tries, key=clearance)
        self.taken.append((place, radius))
        return place

    def place_off_screen(self, nearest, farthest):
        turn = self.between(0, math.tau)
        away = math.hypot(WIDTH, HEIGHT) / 2 + self.between(nearest, farthest)
        return [WIDTH / 2 + away * math.cos(turn), HEIGHT / 2 + away * math.sin(turn)]

    def add_shape(self, radius, center=None, image="cross.png", **material):
        """Each type takes its turn."""
        x, y = center = center or self.free_place(radius + 4)
        turn = self.between(0, math.tau)

        def around(angle, share):
            return [x + share * radius * math.cos(turn + angle), y + share * radius * math.sin(turn + angle)]

        outlines = (
            {"type": "box", "center": center, "size": [1.8 * radius, 0.7 * radius], "angle": math.degrees(turn)},
            {"type": "circle", "center": center, "radius": 0.7 * radius},
            {"type": "polygon", "points": [around(i * math.tau / 6, 0.5 if i % 2 else 1) for i in range(6)]},
            {"type": "segment", "from": around(0, 0.8), "to": around(math.pi, 0.8), "width": 0.4 * radius},
            {"type": "sprite", "center": center, "size": [1.5 * radius] * 2, "image": image, "angle": 60 * turn},
        )
        shape = outlines[len(self.shapes) % len(outlines)] | material
        if shape["type"] == "sprite":
            shape.pop("albedo", None)
        self.shapes.append(shape)

    def add_box(self, x, y, width, height, **material):
        self.shapes.append({"type": "box", "center": [x, y], "size": [width, height], **material})

    def add_lamp(self, center=None, **rest):
        lamp = {"radius": self.between(1.5, 7), "intensity": self.between(15, 35), "color": self.color(0.5, 1)}
        self.lights.append(lamp | {"center": center or self.free_place(12)} | rest)

    def add_sun(self, **rest):
        sun = {"angle": self.between(0, 360), "spread": self.between(1, 12), "color": self.color(0.7, 1)}
        self.lights.append({"type": "sun", "intensity": 0.5} | sun | rest)

    def document(self, zoom=1, center=(WIDTH / 2, HEIGHT / 2)):
        """A scene file in which this camera shows the same picture as any other."""

        def to_world(point):
            return [center[0] + (point[0] - WIDTH / 2) / zoom, center[1] + (point[1] - HEIGHT / 2) / zoom]

        def moved(thing):
            result = thing | {key: thing[key] / zoom for key in LENGTHS if key in thing}
            result |= {key: to_world(thing[key]) for key in POINTS if key in thing}
            if "size" in thing:
                result["size"] = [side / zoom for side in thing["size"]]
            if "points" in thing:
                result["points"] = [to_world(point) for point in thing["points"]]
            if "intensity" in thing and "center" in thing:
                result["intensity"] /= zoom
            return result

        return self.settings | {
            "wick": 1,
            "size": [WIDTH, HEIGHT],
            "camera": {"center": center, "zoom": zoom},
            "shapes": [moved(shape) for shape in self.shapes],
            "lights": [moved(light) for light in self.lights],
        }
