"""The real window of `wick paint`."""

import os
import signal

from tests.app.support import read_png
from tests.editor.painting import WHITE, PaintTest

UNDO_BUTTON = (187, 19)
DRAWING = {
    "type": "excalidraw",
    "elements": [{"type": "line", "x": 0, "y": 0, "points": [[0, 0], [90, 40]], "strokeColor": "#000000"}],
}


class Paint(PaintTest):
    def test_the_title_follows_a_board_whose_name_is_not_utf8(self) -> None:
        self.paint(os.fsdecode(b"caf\xe9.wickboard"))
        self.expect_title(".wickboard | 0 strokes")
        self.quit()

    def test_history_outlives_the_window(self) -> None:
        self.paint("a.wickboard")
        self.draw_line(80)
        self.draw_line(120)
        self.expect_ink(120)
        self.xdotool("key", "ctrl+z")
        self.expect_ink(120, False)
        self.xdotool("key", "ctrl+shift+z")
        self.expect_ink(120)
        self.assert_refused(self.run_wick("paint", "a.wickboard", env=self.display), 1, "a.wickboard")
        self.quit()

        self.paint("a.wickboard")
        self.expect_ink(120)
        self.xdotool("mousemove", *UNDO_BUTTON, "click", 1)
        self.expect_ink(120, False)
        self.expect_ink(80)
        self.xdotool("key", "question")
        self.wait_for("the help", lambda: self.pixel(4, 80) != WHITE)
        self.xdotool("key", "Escape", "mousemove", 150, 80, "mousedown", 2, "mousemove", 150, 150, "mouseup", 2)
        self.expect_ink(150)
        self.xdotool("keydown", "space", "mousedown", 1, "mousemove", 150, 100, "mouseup", 1, "keyup", "space")
        self.expect_ink(100)
        self.expect_ink(150, False)
        self.quit()

    def test_a_wall_shades_a_light_and_the_switch_is_remembered(self) -> None:
        self.paint("a.wickboard")
        self.xdotool("key", "w")
        self.draw_line(120)
        self.xdotool("key", "l")
        self.draw_line(80)
        self.xdotool("key", "d")
        self.wait_for("a shadow", lambda: self.pixel(160, 100)[0] > self.pixel(160, 135)[0] + 100)
        self.xdotool("key", "ctrl+e")
        self.wait_for("a picture", (self.folder / "a.png").exists)
        self.process.send_signal(signal.SIGTERM)
        self.assertEqual(self.process.wait(60), 0)
        picture = read_png(self.folder / "a.png")
        self.assertGreater(picture.at(160, 100)[0], picture.at(160, 135)[0] + 100)

        self.paint("a.wickboard")
        self.expect_title("2 strokes | 100%, lit")

    def test_an_unnamed_board_comes_back_and_is_kept(self) -> None:
        self.paint()
        self.draw_line(80)
        self.expect_title("1 stroke")
        self.process.kill()
        self.process.wait()

        self.write("board.svg", "mine")
        self.paint()
        self.expect_title("Unnamed board | 1 stroke")
        self.xdotool("key", "ctrl+shift+e", "ctrl+n")
        self.expect_title("Unnamed board | 0 strokes")
        self.quit()
        self.assertEqual((self.folder / "board.svg").read_text(), "mine")
        self.assertIn("<path", (self.folder / "board-2.svg").read_text())
        self.paint("board.wickboard")
        self.expect_title("board.wickboard | 1 stroke")

    def test_a_full_disk_shows_and_loses_nothing(self) -> None:
        self.let_disk_fill()
        self.paint("a.wickboard")
        full = self.write("full", "")
        self.draw_line(100)
        self.draw_line(120)
        self.expect_title("(not saved) | 2 strokes")
        self.wait_for("a red notice", lambda: (198, 40, 40) in (self.pixel(x, 201) for x in range(150, 170)))
        self.xdotool("key", "ctrl+q")
        self.wait_for("a warning", lambda: "close again" in self.errors.read_text())
        full.unlink()
        self.expect_title("a.wickboard | 2 strokes")
        self.quit(errors=r"\Awick: a.wickboard: .*No space.*\n.*\n.*saved now\n\Z")

        self.paint("a.wickboard")
        full.touch()
        self.draw_line(140)
        self.expect_title("(not saved) | 3 strokes")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(60), 1)
        self.assertIn("rescued.wickboard", self.errors.read_text())
        full.unlink()
        self.paint("rescued.wickboard")
        self.expect_title("| 3 strokes")

    def test_a_file_that_another_program_replaces_loses_nothing(self) -> None:
        board = self.folder / "a.wickboard"
        for way_out, kept in (("ctrl+s", "a-2.wickboard"), (None, "rescued.wickboard")):
            board.unlink(missing_ok=True)
            self.paint("a.wickboard")
            self.draw_line(80)
            self.expect_title("1 stroke")
            older = board.read_bytes()
            self.draw_line(120)
            self.expect_title("2 strokes")
            os.link(board, self.folder / f"{kept}~")
            (self.folder / "older").write_bytes(older)
            (self.folder / "older").replace(board)
            self.expect_title("(not saved)")
            if way_out:
                self.xdotool("key", way_out)
                self.expect_title(kept)
            self.process.send_signal(signal.SIGHUP)
            self.assertEqual(self.process.wait(60), 0 if way_out else 1)
            self.assertEqual(board.read_bytes(), older)
            self.paint(kept)
            self.expect_title("| 2 strokes")
            self.quit()

    def test_windows_that_were_not_drawn_in_hide_no_drawing(self) -> None:
        self.paint()
        self.draw_line(80)
        self.draw_line(120)
        self.expect_title("2 strokes")
        self.quit()
        self.paint(self.write("sketch.excalidraw", DRAWING).name)
        self.quit()
        (self.folder / "data" / "wick" / "unnamed-9.wickboard").touch()
        self.paint()
        self.expect_title("Unnamed board | 2 strokes")

    def test_an_excalidraw_file_is_only_read(self) -> None:
        source = self.write("sketch.excalidraw", DRAWING)
        before = source.read_bytes()
        self.paint("sketch.excalidraw")
        self.draw_line(60)
        self.xdotool("key", "ctrl+s")
        self.expect_title("sketch.wickboard | 2 strokes")
        self.quit()
        self.assertEqual(source.read_bytes(), before)

    def test_other_files_are_refused_and_left_alone(self) -> None:
        self.write("damaged.wickboard", "This is no board, and it is longer than a board's header.")
        before = self.contents()
        for name in ("damaged.wickboard", "lamp.json", "missing.excalidraw"):
            self.assert_refused(self.run_wick("paint", name, env=self.display), 1, name)
        self.assertEqual(self.contents(), before)
