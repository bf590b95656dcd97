"""A 3D scene in the real window. Once at rest, what it shows must match wick render."""

import time

from tests.app.models import YARD_PARTS, cube, matte, model
from tests.app.support import WICK, read_png
from tests.app.x_server import WindowTest

WIDTH, HEIGHT = 96, 80
SIZE = f"--size={WIDTH}x{HEIGHT}"
SCENE = {
    "wick": 1,
    "model": "yard.gltf",
    "camera": {"eye": [0, 1, 5], "target": [0, 1, 0]},
    "sky": [0.3, 0.4, 0.6],
    "sun": {"toward": [1, 2, 3]},
    "exposure": 0,
    "antialiasing": False,
    "shadows": "hard",
    "gi": "off",
}


class Window3d(WindowTest):
    def expect(self, *options):
        wanted = read_png(self.render("yard.json", "expected.png", SIZE, *options)).values

        def matches():
            shown = self.screenshot(WIDTH, HEIGHT).values
            # Rounding in the camera may move a few pixels across an edge.
            return sum(abs(a - b) > 3 for a, b in zip(shown, wanted, strict=True)) < len(wanted) / 100

        self.wait_for(f"the picture of {options}", matches)

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, words):
        self.wait_for(words, lambda: words in self.title())

    def test_orbiting_zooming_reloading_and_keys(self):
        self.write("yard.gltf", model(*YARD_PARTS))
        self.write("yard.json", SCENE)
        self.launch([WICK, "view", "yard.json", SIZE], "at rest")
        # Three eighths of the height is a quarter turn, and four notches halve the distance.
        self.xdotool("mousemove", 50, 40, "mousedown", 1, "mousemove", 20, 40, "mouseup", 1)
        self.xdotool("click", "--repeat", 4, "--delay", 20, 4)
        self.expect("--camera=2.5,1,0:0,1,0")

        self.write("yard.gltf", model(YARD_PARTS[0], (cube(0.7, 1), matte(0, 1, 0))))
        self.xdotool("key", "6", "f", "m", "g")
        self.expect("--camera=2.5,1,0:0,1,0", "--layer=normals")
        self.wait_for_title("normals, faithful, +0.0 EV, default quality | diffuse, off shadows, GI world")

        self.xdotool("key", "r", "4")
        self.expect("--layer=albedo")
        self.xdotool("keydown", "s")
        self.wait_for("the cube to shrink", lambda: self.screenshot(WIDTH, HEIGHT).at(56, 40)[1] < 250)
        self.xdotool("keyup", "s")
        self.wait_for_title("at rest")
        self.close()

    def test_it_rests_once_nothing_spins_or_plays(self):
        slides = [("left", [0, 0, 0], [-1, 0, 0]), ("right", [0, 0, 0], [1, 0, 0])]
        self.write("yard.gltf", model(*YARD_PARTS, slides=slides))
        self.launch([WICK, "view", "yard.gltf", SIZE, "--animation=left"], "clip 0 left")
        self.xdotool("key", "space", "n")
        self.wait_for_title("clip 1 right")
        time.sleep(0.5)
        self.assertNotIn("at rest", self.title())
        self.xdotool("mousemove", 50, 40, "click", 1)
        self.wait_for_title("at rest")
        self.xdotool("key", "space")
        self.wait_for("playing", lambda: "at rest" not in self.title())
        self.close()
