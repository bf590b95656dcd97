"""Shaders through wick render and bench: the clock, options, shards, and what no shader may do."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

from tests.app.support import ENVIRONMENT, WICK, CommandTest, read_pfm, read_png, recording, scene

EXAMPLES = Path(os.environ["ROOT"]) / "examples" / "shaders"
SMALL = "--size=8x4"


def glsl(color, before=""):
    return f"{before}\nvoid mainImage(out vec4 c, in vec2 p) {{ c = vec4({color}, 1); }}\n"


def wgsl(color, before=""):
    return (
        f"import wick::frame::{{frame, color, previous}};{before}\n"
        f"@fragment fn f(@builtin(position) p: vec4f) -> @location(0) vec4f {{ return vec4f({color}, 1); }}\n"
    )


# Red counts the frames, and green adds up their times.
COUNTER = wgsl("textureLoad(previous, vec2i(p.xy), 0).rgb + vec3f(1, frame.time, 0)")

# Each function calls the one before twice, so inlining them all never ends.
RUNAWAY = wgsl(
    "vec3f(g40(p.x))",
    "fn g0(x: f32) -> f32 { return sin(x); }"
    + "".join(f"fn g{i + 1}(x: f32) -> f32 {{ return g{i}(x) + g{i}(x + 1); }}" for i in range(40)),
)
NESTED = "(" * 200_000 + "1.0" + ")" * 200_000


def children_of(process):
    return [int(pid) for pid in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()]


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class Shaders(CommandTest):
    def pixel(self, source, *options):
        return read_pfm(self.render(source, "o.pfm", SMALL, *options)).at(1, 1)

    def test_the_clock(self):
        self.write("a.glsl", glsl("iTime, iFrame, iTimeDelta"))
        self.assertEqual(self.pixel("a.glsl", "--time=2", "--fps=4"), (2, 0, 0.25))
        self.assertEqual(self.pixel("a.glsl", "--frames=11", "--fps=4"), (2.5, 10, 0.25))
        self.assertEqual(self.pixel("a.glsl", "--range=6:6", "--fps=2", "--time=1"), (4, 6, 0.5))
        self.write("date.glsl", glsl("iDate.xzw"))
        self.assertEqual(self.pixel("date.glsl", "--time=7"), (2000, 1, 7))
        self.assert_refused(self.run_wick("render", "a.glsl", "-o", "o.png", "--frames=3", "--range=1:1"), 2, "--range")

    def test_a_variable_starts_at_zero_on_each_turn_of_a_loop(self):
        count = "fn count() -> f32 { var n = 0.0; while n < 4 { var x: f32; x += 1; n += x; } return n; }"
        self.assertEqual(self.pixel(self.write("a.wgsl", wgsl("count(), 0, 0", count))), (4, 0, 0))

    def test_a_still_of_a_shader_that_remembers_settles_at_its_time(self):
        self.write("a.wgsl", wgsl("mix(textureLoad(previous, vec2i(p.xy), 0).rgb, vec3f(frame.time), 0.25)"))
        self.assertAlmostEqual(self.pixel("a.wgsl", "--time=3")[0], 3, delta=0.015)

    def test_shards_warm_their_feedback(self):
        self.write("count.wgsl", COUNTER)
        self.write("lit.json", scene(size=[8, 4], sky=[1, 1, 1], passes=[{"shader": "count.wgsl"}]))
        for source in ("count.wgsl", "lit.json"):
            self.render(source, "whole%d.pfm", SMALL, "--range=0:5", "--fps=2")
            self.render(source, "part%d.pfm", SMALL, "--range=4:5", "--fps=2")
            self.assertEqual(read_pfm(self.folder / "whole5.pfm").at(0, 0), (6, 7.5, 0))
            for name in ("4.pfm", "5.pfm"):
                part, whole = (self.folder / f"{run}{name}" for run in ("part", "whole"))
                self.assertEqual(part.read_bytes(), whole.read_bytes())

    def test_uniforms_and_inputs_from_options(self):
        self.write("a.glsl", glsl("on ? tint : vec3(0)", "uniform vec3 tint = vec3(1); uniform bool on;"))
        self.write("a.wgsl", wgsl("tint * f32(on)", "var<uniform> tint: vec3f = vec3f(1); var<uniform> on: u32;"))
        for source in ("a.glsl", "a.wgsl"):
            self.assertEqual(self.pixel(source, "--set", "on=true"), (1, 1, 1))
            self.assertEqual(self.pixel(source, "--set=on=1", "--set=tint=0.5,-2,3e2"), (0.5, -2, 300))
        self.render("a.wgsl", "green.png", SMALL, "--set=on=1", "--set=tint=0,1,0")
        self.write("b.glsl", glsl("texture(iChannel2, p).rgb"))
        self.assertEqual(self.pixel("b.glsl", "--input", "iChannel2=green.png"), (0, 1, 0))
        statuses = {"tint": 2, "tint=": 2, "tint=1,,2": 2, "tint=nan": 2, "tnit=1": 1, "tint=1": 1}
        for word, status in statuses.items():
            self.assert_refused(self.run_wick("render", "a.wgsl", "-o", "o.png", "--set", word), status, word[:4])

    def test_a_replay_gives_the_mouse_and_keys(self):
        self.write("mouse.glsl", glsl("iMouse.x, iMouse.zw"))
        self.write("keys.glsl", glsl("key(0), key(1), key(2)", """#iChannel0 "keyboard"
float key(int row) { return texelFetch(iChannel0, ivec2(65, row), 0).x; }"""))
        events = [
            (1, "press", {"at": [4, 2], "button": "left"}),
            (1, "key-down", {"key": "A"}),
            (2, "move", {"at": [12, 2]}),
            (3, "release", {"at": [12, 2], "button": "left"}),
            (3, "key-up", {"key": "A"}),
            (3, "move", {"at": [0, 0]}),
        ]
        self.write("take.json", recording(events, 4, size=(16, 8)))
        expected = {
            "mouse.glsl": [(0, 0, 0), (2, 2, 3), (6, 2, -3), (6, -2, -3)],
            "keys.glsl": [(0, 0, 0), (1, 1, 1), (1, 0, 1), (0, 0, 1)],
        }
        for source, frames in expected.items():
            self.render(source, "f%d.pfm", SMALL, "--replay=take.json")
            self.assertEqual([read_pfm(self.folder / f"f{i}.pfm").at(0, 0) for i in range(4)], frames)

    def test_a_pipe_is_opaque_as_a_png_is(self):
        self.write("a.wgsl", "@fragment fn f() -> @location(0) vec4f { return vec4f(1, 0, 1, 0); }")
        self.assertEqual(self.succeed("render", "a.wgsl", "-o", "-", "--size=2x1"), bytes([255, 0, 255, 255] * 2))

    def test_a_fault_shows_its_line(self):
        self.write("lib.wgsl", "\nfn g() -> f32 { return oops; }\n")
        cases = {
            "a.wgsl": (wgsl("vec3f(package::lib::g())"), r"a\.wgsl: lib\.wgsl:2: [^\n]*oops[^\n]*\n    fn g\(\)"),
            "b.glsl": (glsl("oops, 0, 0"), r"b\.glsl:2: [^\n]*oops[^\n]*\n    void mainImage"),
            "c.wgsl": ("import package::gone::g;", r"c\.wgsl:1: there is no module gone\.wgsl\n"),
            "e.wgsl": ("\n@fragment fn f() -> @location(0) vec3f { return vec3f(); }", r"e\.wgsl:2: .*\n    @fragment"),
            "f.wgsl": ("import wick::nope::x;", r"f\.wgsl:1: there is no module wick::nope\n"),
            "d.wgsl": (" " * 2_000_000, r"d\.wgsl.*the limit is 1048576"),
        }
        for name, (text, message) in cases.items():
            result = self.run_wick("render", self.write(name, text).name, "-o", "o.png")
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr.decode(), r"\Awick: " + message)
            self.assertFalse((self.folder / "o.png").exists())

    def test_text_that_overflows_compilers_is_only_an_error(self):
        texts = {"a.glsl": glsl(f"vec3({NESTED})"), "a.wgsl": wgsl("vec3f(p.x" + " + p.x" * 100_000 + ")")}
        for name, text in texts.items():
            result = self.run_wick("render", self.write(name, text).name, "-o", "o.png", SMALL)
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertTrue(result.stderr.startswith(f"wick: {name}".encode()), result.stderr)

    def start_runaway(self):
        command = [WICK, "render", self.write("a.wgsl", RUNAWAY).name, "-o", "o.png"]
        process = subprocess.Popen(command, cwd=self.folder, env=ENVIRONMENT, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        # Only the shader keeps a child busy this long. One that dies before it is asked is just replaced.
        while not children_of(process) or cpu_seconds(children_of(process)[0]) < 0.7:
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        return process, children_of(process)[0]

    def test_a_crash_in_the_child_is_a_message(self):
        process, child = self.start_runaway()
        os.kill(child, signal.SIGKILL)
        self.assertEqual(process.wait(30), 1)
        self.assertEqual(process.stderr.read(), b"wick: a.wgsl: the compiler or the driver crashed on this shader\n")

    def test_the_child_does_not_outlive_the_command(self):
        process, child = self.start_runaway()
        process.kill()
        status = Path(f"/proc/{child}/stat")
        deadline = time.monotonic() + 30
        while status.exists() and ") Z " not in status.read_text():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_bench_times_each_pass(self):
        report = json.loads(self.succeed("bench", EXAMPLES / "life.wgsl", SMALL, "--frames=3", "--json"))
        self.assertEqual([entry["name"] for entry in report["passes"]], ["breed", "show"])


class Examples(CommandTest):
    def show(self, name, *options):
        return read_png(self.render(EXAMPLES / name, "o.png", *options))

    def test_the_cube_shows_itself_one_level_deeper_each_frame(self):
        frames = [self.show("recursive_cube.wgsl", "--size=96x96", "--set=speed=0", f"--frames={n}") for n in (1, 2, 3)]
        dark = [sum(max(frame.values[i : i + 3]) == 0 for i in range(0, 96 * 96 * 3, 3)) for frame in frames]
        self.assertGreater(dark[0], 2 * dark[1])
        self.assertGreater(dark[1], 2 * dark[2])

    def test_a_larger_sun_has_more_penumbra(self):
        sharp, soft = (self.show("soft_shadows.wgsl", "--size=96x54", f"--set=softness={s}") for s in (0.005, 0.2))
        self.assertLess(sum(soft.values), sum(sharp.values))
        self.assertGreater(soft.difference(sharp), 30)

    def test_life_follows_its_rule(self):
        self.render(EXAMPLES / "life.wgsl", "f%d.pfm", "--size=320x180", "--range=0:1")
        before, after = (read_pfm(self.folder / f"f{i}.pfm") for i in range(2))
        for x in range(320):
            near = [before.at((x + i) % 320, j % 180)[0] == 1 for i in (-1, 0, 1) for j in (-1, 0, 1)]
            self.assertEqual(after.at(x, 0)[0] == 1, sum(near) == 3 or (near[4] and sum(near) == 4))

    def test_light_in_the_plane_agrees_with_the_path_tracer(self):
        shapes = [
            {"type": "circle", "center": [14, 10.8], "radius": 2.16, "emission": [5, 4.4, 3.6]},
            {"type": "box", "center": [21.2, 25.92], "size": [14.4, 1.44]},
        ]
        self.write("same.json", scene(shapes, size=[64, 36]))
        truth = read_pfm(self.render("same.json", "truth.pfm", "--layer=light", "--quality=reference", "--frames=16"))
        options = ("--size=64x36", "--frames=128", "--set=bounces=0")
        shown = read_pfm(self.render(EXAMPLES / "light2d.wgsl", "o.pfm", *options))
        for x, y in ((4, 4), (22, 14), (10, 20)):
            red = ((shown.at(x, y)[0] + 0.055) / 1.055) ** 2.4
            self.assertAlmostEqual(red / truth.at(x, y)[0], 1, delta=0.06)

    def test_the_old_screen_rounds_a_lit_picture_off(self):
        picture = self.show("old_screen.json", "--size=64x36", "--frames=2")
        self.assertEqual(picture.at(0, 0), (0, 0, 0))
        self.assertGreater(picture.at(17, 13)[0], 200)
