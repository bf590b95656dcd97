"""A shader author's loop of work, in the real window."""

import os
import signal

from tests.app.support import WICK
from tests.app.test_shaders import RUNAWAY, children_of, glsl, wgsl
from tests.app.x_server import WindowTest

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


class Window(WindowTest):
    def open(self, name, text):
        self.write(name, text)
        self.launch([WICK, "view", name, "--size=64x48"], name)

    def color(self):
        return self.screenshot(8, 8).at(4, 4)

    def expect(self, color):
        self.wait_for(color, lambda: self.color() == color)

    def expect_error(self, words):
        self.wait_for(words, lambda: words in self.errors.read_text())

    def expect_title(self, words):
        self.wait_for(words, lambda: words in self.xdotool("getwindowname", self.window))

    def test_saves_broken_and_mended(self):
        self.write("lib.wgsl", "const TINT = vec3f(1, 0, 0);")
        self.open("a.wgsl", wgsl("package::lib::TINT"))
        self.expect(RED)
        self.write("lib.wgsl", "const TINT = vec3f(0, 1, 0);")
        self.expect(GREEN)
        self.write("lib.wgsl", "\nconst TINT = vec3f(0, 1, oops);")
        self.expect_error("lib.wgsl:2: ")
        self.expect_error("\n    const TINT = vec3f(0, 1, oops);\n")
        self.write("a.wgsl", wgsl("package::later::TINT"))
        self.expect_error("there is no module later.wgsl")
        self.assertEqual(self.color(), GREEN)
        self.write("later.wgsl", "const TINT = vec3f(0, 0, 1);")
        self.expect(BLUE)
        self.close(errors="oops")

    def test_a_compiler_that_hangs_or_crashes_leaves_the_window_up(self):
        self.open("a.wgsl", wgsl("1, 0, 0"))
        self.expect(RED)
        self.write("a.wgsl", RUNAWAY)
        self.expect_title("compiling")
        os.kill(children_of(self.process)[0], signal.SIGKILL)
        self.expect_error("crashed")
        self.write("a.wgsl", RUNAWAY + "\n")
        self.expect_title("compiling")
        self.assertEqual(self.color(), RED)
        self.write("a.wgsl", wgsl("0, 1, 0"))
        self.expect(GREEN)
        self.close(errors="crashed")

    def test_a_shader_that_is_broken_from_the_start_is_waited_for(self):
        unwritten = wgsl("textureLoad(t, vec2i(), 0).rgb", "var t: texture_2d<f32>;")
        for name, broken in (("a.glsl", glsl("oops")), ("a.wgsl", "fn {"), ("b.wgsl", unwritten)):
            self.open(name, broken)
            self.expect_error(f"{name}:")
            self.write(name, (glsl if name == "a.glsl" else wgsl)("0, 1, 0"))
            self.expect(GREEN)
            self.close(errors=name)

    def test_pause_step_and_rewind(self):
        self.open("a.wgsl", wgsl("textureLoad(previous, vec2i(p.xy), 0).r + 1.0 / 255, f32(frame.index) / 255, 1"))
        self.xdotool("key", "space", "BackSpace")
        self.expect((1, 0, 255))
        self.xdotool("key", "period", "F8", "period")
        self.expect((4, 3, 255))
        self.xdotool("windowsize", self.window, 80, 60)
        self.wait_for("the new size", lambda: self.screenshot(80, 60).at(79, 59)[2] == 255)
        self.assertEqual(self.color(), (4, 3, 255))
        self.expect_title("0.05 s, frame 3, paused")
        self.write("a.wgsl", wgsl("0, f32(frame.index) / 255, frame.pointer.x / 255"))
        self.xdotool("mousemove", 30, 5)
        self.expect((0, 3, 30))
        self.xdotool("key", "comma")
        self.expect((0, 2, 30))
        self.xdotool("key", "F6")
        self.wait_for("the clock", lambda: self.color()[1] > 3)
        self.close()
