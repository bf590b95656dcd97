"""An example game in its real window, played from the keyboard."""

from tests.app.games import KEEP, play, run_game
from tests.app.x_server import WindowTest

UNDER_A_GEM = "40d 6dw 20 10d 20"


def writing(picture):
    """Which pixels of the HUD are lit, on its first line and its last."""
    width, height = picture.size
    rows = [*range(4, 9), *range(height - 9, height - 4)]
    return [picture.at(x, y) == (255, 255, 255) for y in rows for x in range(width)]


class GameWindow(WindowTest):
    def expect(self, script, width, height):
        wanted = writing(play(self.folder, KEEP, f"{UNDER_A_GEM} {script}", f"{width}x{height}")[1])
        self.wait_for(f"the writing after {script}", lambda: writing(self.screenshot(width, height)) == wanted)

    def test_jumping_resizing_and_changing_quality(self):
        # Without this folder, a library that the driver loads complains.
        self.display = self.display | {"XDG_RUNTIME_DIR": str(self.folder)}
        self.launch([KEEP, "--size", "96x54", "--script", UNDER_A_GEM], "keep")
        self.expect("2", 96, 54)
        self.xdotool("keydown", "space")
        self.expect("20w", 96, 54)
        self.xdotool("keyup", "space", "key", "q", "windowsize", self.window, 160, 60)
        self.expect("20w 2q", 160, 60)
        self.close()
        assert self.process.stdout
        self.assertEqual(self.process.stdout.read(), b"1 of 10 gems\n")

    def test_no_display(self):
        result = run_game(self.folder, KEEP, env=self.headless)
        self.assertEqual(result.returncode, 1)
        self.assertIn("keep: there is no display", result.stderr)
