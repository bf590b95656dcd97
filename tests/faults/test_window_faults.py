"""`view` and `paint` go on after most failures of the GPU, and lose no file after any."""

import json
import signal
from pathlib import Path

from tests.app.support import UNLIT, WICK, read_png
from tests.app.test_shaders import wgsl
from tests.app.x_server import WindowTest
from tests.editor.painting import PaintTest
from tests.faults.orders import DEVICE_LOST, OUT_OF_DATE, OUT_OF_MEMORY, SURFACE_LOST, order_fault

RED, GREEN = (255, 0, 0), (0, 255, 0)
# It is red until the pointer comes in, and then never ends.
TRAP = wgsl(
    "stall(frame.pointer.x > 20), 0, 0",
    "fn stall(stays: bool) -> f32 { var x = 1.0; while stays && x < 2 { x = sin(x); } return x; }",
)


class View(WindowTest):
    def open(self, *options):
        self.launch([WICK, "view", "lamp.json", UNLIT, "--size=64x48", *options], "at rest")

    def expect_error(self, words, count=1):
        self.wait_for(words, lambda: self.errors.read_text().count(words) == count)

    def expect_size(self, width, height):
        wanted = read_png(self.render("lamp.json", "wanted.png", UNLIT, f"--size={width}x{height}"))
        self.wait_for("the picture", lambda: self.screenshot(width, height).difference(wanted) <= 2)

    def resize_with(self, width, *fault):
        order = order_fault(self.folder, *fault)
        self.xdotool("windowsize", self.window, width, 48)
        self.wait_for("the fault", lambda: not order.exists())

    def find_new_window(self, title):
        self.expect_error("starting again")
        self.wait_for("a new run", lambda: "--paused" in Path(f"/proc/{self.process.pid}/cmdline").read_text())
        self.window = self.wait_for("a window", lambda: self.xdotool("search", "--name", title))
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def test_it_takes_a_new_device_unless_they_keep_being_lost(self):
        self.open()
        faults = [("vkCreateImage", DEVICE_LOST), ("upload", OUT_OF_MEMORY), ("vkAcquireNextImageKHR", SURFACE_LOST)]
        for count, fault in enumerate(faults, 1):
            self.resize_with(64 + 8 * count, *fault)
            self.expect_error("going on with a new GPU device", count)
            self.expect_size(64 + 8 * count, 48)
        order_fault(self.folder, "upload", DEVICE_LOST)
        self.xdotool("key", "t")
        self.assertEqual(self.process.wait(60), 1)
        self.assertIn("keeps being lost", self.errors.read_text())

    def test_it_takes_a_new_device_if_a_picture_cannot_be_shown(self):
        self.open()
        self.resize_with(72, "vkQueuePresentKHR", DEVICE_LOST)
        self.expect_size(72, 48)
        self.close(errors="going on with a new GPU device")

    def test_it_outlasts_a_lack_of_memory_and_an_outdated_surface(self):
        self.open()
        self.resize_with(72, "vkCreateImage", OUT_OF_MEMORY, 0, 24)
        self.expect_size(72, 48)
        self.resize_with(80, "vkAcquireNextImageKHR", OUT_OF_DATE)
        self.expect_size(80, 48)
        self.resize_with(88, "vkQueuePresentKHR", OUT_OF_DATE)
        self.xdotool("windowsize", self.window, 96, 48)  # That is what outdates a surface.
        self.expect_size(96, 48)
        self.close(errors=r"\Awick: warning: lamp.json: out of GPU memory\n\Z")

    def test_it_outlasts_a_lack_of_memory_for_reading_back(self):
        self.open()
        self.resize_with(400, "vkCreateBuffer", OUT_OF_MEMORY, 0, 12)
        self.expect_size(400, 48)
        self.close(errors="out of GPU memory")

    def test_it_starts_again_after_an_abort_but_not_for_ever(self):
        self.open()
        self.resize_with(72, "vkQueueSubmit", DEVICE_LOST)
        self.find_new_window("at rest")
        self.expect_size(64, 48)
        order_fault(self.folder, "vkQueueSubmit", DEVICE_LOST)
        self.xdotool("windowsize", self.window, 80, 48)
        self.assertEqual(self.process.wait(60), -signal.SIGABRT)

    def test_a_recording_outlives_an_abort(self):
        self.open("--record=take.json")
        order_fault(self.folder, "vkQueueSubmit", DEVICE_LOST)
        self.xdotool("key", "t")
        self.assertEqual(self.process.wait(60), -signal.SIGABRT)
        take = json.loads((self.folder / "take.json").read_text())
        self.assertIn("t", [event.get("key") for event in take["events"]])

    def test_a_loop_that_turns_endless_can_be_mended(self):
        self.xdotool("mousemove", 399, 299)
        self.launch([WICK, "view", self.write("a.wgsl", TRAP).name, "--size=64x48"], "a.wgsl")
        self.wait_for("red", lambda: self.screenshot(8, 8).at(4, 4) == RED)
        self.xdotool("mousemove", 30, 5, "sleep", 1, "mousemove", 399, 299)
        self.find_new_window("paused")
        self.write("a.wgsl", wgsl("0, 1, 0"))
        self.wait_for("green", lambda: self.screenshot(8, 8).at(4, 4) == GREEN)
        self.close(errors="a frame did not end")


class Paint(PaintTest):
    def start_board(self):
        self.paint("a.wickboard")
        self.draw_line(80)
        self.expect_ink(80)
        self.expect_title("1 stroke")

    def expect_strokes_in(self, name, count):
        self.paint(name)
        self.expect_title(f"| {count} stroke")
        self.quit()

    def abort(self, *fault):
        order_fault(self.folder, *fault)
        self.xdotool("windowsize", self.window, 330, 240)
        self.assertEqual(self.process.wait(60), -signal.SIGABRT)

    def test_a_stroke_goes_on_over_a_lost_device(self):
        self.start_board()
        self.xdotool("mousemove", 100, 120, "mousedown", 1, "mousemove", 140, 120)
        order_fault(self.folder, "upload", DEVICE_LOST)
        self.xdotool("mousemove", 180, 120)
        self.wait_for("a new device", lambda: "going on" in self.errors.read_text())
        self.xdotool("mousemove", 220, 120, "mouseup", 1)
        self.expect_ink(120)
        self.expect_ink(80)
        self.quit(errors="was lost")
        self.expect_strokes_in("a.wickboard", 2)

    def test_the_picture_comes_back_with_the_memory(self):
        self.start_board()
        order = order_fault(self.folder, "vkCreateImage", OUT_OF_MEMORY, 0, 3)
        self.xdotool("windowsize", self.window, 360, 240)
        self.wait_for("the faults", lambda: not order.exists())
        self.wait_for("paper", lambda: self.pixel(350, 80) == self.pixel(4, 80) != self.pixel(170, 80))
        self.quit(errors=r"\Awick: out of GPU memory\n\Z")

    def test_the_board_survives_each_abort(self):
        for function in ["vkQueueSubmit", "vkWaitSemaphores", "vkCreateSwapchainKHR", "vkAcquireNextImageKHR"]:
            with self.subTest(function=function):
                (self.folder / "a.wickboard").unlink(missing_ok=True)
                self.start_board()
                self.abort(function, DEVICE_LOST)
                self.assertIn("a.wickboard: every finished stroke is saved", self.errors.read_text())
                self.expect_strokes_in("a.wickboard", 1)

    def test_an_abort_on_a_full_disk_rescues_the_board(self):
        self.let_disk_fill()
        self.start_board()
        full = self.write("full", "")
        self.draw_line(120)
        self.expect_title("(not saved) | 2 strokes")
        self.abort("vkQueueSubmit", DEVICE_LOST)
        full.unlink()
        self.expect_strokes_in("rescued.wickboard", 2)

    def test_a_hidden_window_leaves_the_gpu_alone(self):
        self.start_board()
        self.xdotool("mousemove", 399, 299, "windowunmap", "--sync", self.window, "sleep", 1)
        order = order_fault(self.folder, "vkAcquireNextImageKHR", DEVICE_LOST)
        self.xdotool("windowsize", self.window, 360, 240, "sleep", 1)
        order.unlink()
        self.xdotool("windowmap", "--sync", self.window, "windowmove", self.window, 0, 0)
        self.expect_ink(80)
        self.xdotool("windowfocus", "--sync", self.window)
        self.quit()

    def test_messages_go_nowhere_when_the_streams_are_closed(self):
        self.let_disk_fill()
        closed = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
        self.launch([*closed, WICK, "paint", "a.wickboard", "--size=320x240"], r"\| Wick")
        full = self.write("full", "")
        self.draw_line(80)
        self.expect_title("(not saved) | 1 stroke")
        full.unlink()
        self.expect_title("a.wickboard | 1 stroke")
        self.quit()
        self.expect_strokes_in("a.wickboard", 1)
