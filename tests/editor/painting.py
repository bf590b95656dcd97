"""Driving the real window of `wick paint`."""

import os

from tests.app.support import WICK
from tests.app.x_server import WindowTest

WIDTH, HEIGHT = 320, 240
WHITE = (255, 255, 255)


class PaintTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.display = self.display | {"XDG_DATA_HOME": str(self.folder / "data"), "TMPDIR": str(self.folder)}

    def paint(self, *words: str) -> None:
        self.launch([WICK, "paint", *words, f"--size={WIDTH}x{HEIGHT}", "--quality=low"], r"\| Wick")

    def expect_title(self, part: str) -> None:
        self.wait_for(f"'{part}' in the title", lambda: part in self.xdotool("getwindowname", self.window))

    def pixel(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(self.screenshot(x + 1, y + 1).at(x, y))

    def expect_ink(self, y: int, is_there: bool = True) -> None:
        def shows() -> bool:
            return (self.pixel(150, y) != WHITE) == is_there and self.pixel(4, y) == WHITE

        self.wait_for(f"ink at {y}: {is_there}", shows)

    def draw_line(self, y: int) -> None:
        moves = [word for x in range(120, 221, 20) for word in ("mousemove", x, y)]
        self.xdotool("mousemove", 100, y, "mousedown", 1, *moves, "mouseup", 1)

    def quit(self, errors: str = r"\A\Z") -> None:
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.process.wait(60), 0, self.errors.read_text())
        self.assertRegex(self.errors.read_text(), errors)

    def let_disk_fill(self) -> None:
        """In later runs, it is full while there is a file called "full"."""
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        self.display |= {"LD_PRELOAD": os.environ["FULL_DISK"], "ASAN_OPTIONS": sanitizer}
