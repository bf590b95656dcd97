"""A board in the real window."""

from tests.app.drawings import PAPER, RED, block, drawing
from tests.app.support import WICK
from tests.app.x_server import WindowTest


class Window(WindowTest):
    def save(self, *blocks: tuple[int, int, int, int]) -> None:
        self.write("a.excalidraw", drawing(*(block(*place) for place in blocks)))
        self.render("a.excalidraw", "a.wickboard")

    def expect(self, colors: dict[int, tuple[int, int, int]]) -> None:
        """Along the middle row."""
        self.wait_for(colors, lambda: all(self.screenshot(128, 64).at(x, 32) == colors[x] for x in colors))

    def test_it_follows_the_board_until_the_user_pans(self) -> None:
        self.save()
        self.launch([WICK, "view", "a.wickboard", "--size=128x64"], "at rest")
        self.expect({64: PAPER})
        self.save((0, 0, 100, 100))
        self.expect({20: PAPER, 40: RED, 90: RED})
        self.xdotool("mousemove", 64, 32, "mousedown", 1, "mousemove", 44, 32, "mouseup", 1)
        self.expect({20: RED, 70: RED, 90: PAPER})
        self.save((0, 0, 100, 100), (150, 0, 900, 100))
        self.expect({10: PAPER, 20: RED, 70: RED, 90: PAPER, 120: RED})
        self.xdotool("key", "l")
        self.wait_for("the lit view", lambda: self.screenshot(128, 64).at(90, 32)[0] < 128)
        self.close()
