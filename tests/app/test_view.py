"""The real window, on an X server of the test's own. What it shows must match wick render."""

import os
import time
from pathlib import Path

from tests.app.support import WICK, box, circle, read_png, scene
from tests.app.x_server import WindowTest

WIDTH, HEIGHT = 128, 96
DITHER = 2
LAMP = circle(30, 30, 8, emission=[4, 2, 1])
WALL = box(70, 50, 10, 30, albedo=[0.2, 0.6, 0.3])


def room(shapes=(LAMP, WALL), light=(100, 70), center=(64, 48), zoom=1):
    lights = [{"type": "point", "center": light, "radius": 4, "emission": [1, 2, 6]}]
    camera = {"center": center, "zoom": zoom}
    return scene(shapes, size=[WIDTH, HEIGHT], lights=lights, camera=camera)


class Window(WindowTest):
    def open(self, contents):
        self.write("room.json", contents)
        self.launch([WICK, "view", "room.json", f"--size={WIDTH}x{HEIGHT}"], "at rest")
        self.expect(contents)

    def expect(self, contents, *options):
        self.write("expected.json", contents)
        wanted = read_png(self.render("expected.json", "expected.png", *options))
        self.wait_for(
            f"the picture of {contents} {options}",
            lambda: self.screenshot(*wanted.size).difference(wanted) <= DITHER,
        )

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def drag(self, start, end, button=1):
        self.xdotool("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button)

    def save(self, contents):
        self.write("room.json~", contents).replace(self.folder / "room.json")

    def test_pan_zoom_and_reset(self):
        self.open(room())
        self.drag((60, 10), (76, 18))
        self.expect(room(center=(48, 40)))
        # The world's (16, 24) is under the pointer, and stays there.
        self.xdotool("mousemove", 32, 32, "click", "--repeat", 4, "--delay", 20, 4)
        self.expect(room(center=(32, 32), zoom=2))
        self.xdotool("key", "r")
        self.expect(room())
        self.drag((30, 30), (38, 30), button=2)
        self.expect(room(center=(56, 48)))
        self.close()

    def test_dragging_lights(self):
        glow = {"emission": [1, 1, 1]}
        bar = {"type": "segment", "from": [10, 80], "to": [40, 80], "width": 4, **glow}
        shard = {"type": "polygon", "points": [[90, 4], [124, 4], [124, 38]], **glow}
        plank = box(60, 16, 30, 4, angle=90, **glow)
        self.open(room([LAMP, WALL, bar, shard, plank]))
        self.drag((101, 71), (91, 81))
        self.drag((33, 28), (23, 38))
        self.drag((35, 80), (45, 85))
        self.drag((114, 14), (110, 20))
        self.drag((60, 28), (50, 30))
        moved = [
            LAMP | {"center": [20, 40]},
            WALL,
            bar | {"from": [20, 85], "to": [50, 85]},
            shard | {"points": [[86, 10], [120, 10], [120, 44]]},
            plank | {"center": [50, 18]},
        ]
        self.expect(room(moved, light=(90, 80)))
        self.drag((70, 55), (78, 55))
        self.expect(room(moved, light=(90, 80), center=(56, 48)))
        self.close()

    def test_resizing_and_hiding(self):
        self.open(room())
        for size in [(1, 1), (300, 7), (33, 200), (161, 97)]:
            self.xdotool("windowsize", self.window, *size)
        self.expect(room(), "--size=161x97")
        self.xdotool("windowunmap", "--sync", self.window)
        self.save(room([LAMP]))
        self.xdotool("windowmap", "--sync", self.window, "windowmove", self.window, 0, 0)
        self.expect(room([LAMP]), "--size=161x97")
        self.xdotool("windowfocus", "--sync", self.window)
        self.close()

    def test_keys(self):
        self.open(room())
        self.xdotool("key", "t", "plus", "plus", "plus", "minus")
        self.expect(room(), "--tone-map=reinhard", "--exposure=1")
        self.xdotool("key", "2", "q")
        self.expect(room(), "--tone-map=reinhard", "--exposure=1", "--layer=light", "--quality=low")
        self.wait_for("rest", lambda: "at rest" in self.title())
        self.assertRegex(self.title(), r"^room.json \| [0-9.]+ ms.* light, reinhard, \+1.0 EV, low")
        self.close()

    def test_reloading(self):
        self.open(room())
        self.drag((60, 10), (76, 18))
        self.save(room([WALL]))
        self.expect(room([WALL], center=(48, 40)))

        self.save('{"wick": 1,\n"shapes": [')
        self.wait_for("the error", lambda: "cannot reload" in self.title())
        self.xdotool("key", "r")
        self.expect(room([WALL]))

        # The image is missing at first, and later is the only file that changes.
        with_art = room([{"type": "sprite", "image": "art.png", "size": [32, 24]}])
        self.save(with_art)
        self.wait_for("the error", lambda: "art.png" in self.errors.read_text())
        for layer in ["albedo", "emission"]:
            self.render("lamp.json", "art.png", "--layer", layer)
            self.expect(with_art)
        self.close(errors=r"\Awick: room.json:2.*\nwick: room.json.*art.png.*\n\Z")

    def test_tiles_are_animated(self):
        self.write_animation()
        level = scene(size=[WIDTH, HEIGHT], map={"path": "animated.tmx"})
        self.open(room())
        self.xdotool("key", "space")
        self.save(level)
        self.expect(level)
        time.sleep(1.2)
        self.expect(level)
        self.xdotool("key", "space")
        self.expect(level, "--time=1")
        self.close()

    def test_it_rests(self):
        def ticks_used():
            fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
            return int(fields[13]) + int(fields[14])

        self.open(room())
        before = ticks_used()
        time.sleep(1)
        self.assertLess(ticks_used() - before, 0.1 * os.sysconf("SC_CLK_TCK"))
        self.close()

    def test_frames_closes_the_window(self):
        result = self.run_wick("view", "lamp.json", "--frames=5", env=self.display)
        self.assertEqual((result.returncode, result.stderr), (0, b""))

    def test_no_display(self):
        self.assert_refused(self.run_wick("view", "lamp.json", env=self.headless), 1, "no display")
