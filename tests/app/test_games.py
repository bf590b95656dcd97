"""The example games can be won, and show what they are meant to."""

from tests.app.games import CRYPT, KEEP, play, run_game
from tests.app.support import CommandTest

THROUGH_THE_KEEP = (
    "45dw 150dw 30aw 45dw 150d 150dw 10a 45aw 10a 60a 150as 90aw 90aw 150dw 30w 150dw 90dw 60a 60dw 90d 60dw 15w "
    "90dw 30d"
)
THROUGH_THE_CRYPT = (
    "20d 150w 10s 60d 150ds 90dw 60a 150s 30s 150as 45aw 150a 150as 10w 90dw 90w 20d 150ds 150ds 150d 15dw 30a"
)


class Games(CommandTest):
    def assert_mostly(self, channel, color):
        others = color[:channel] + color[channel + 1 :]
        self.assertGreater(color[channel], 1.2 * max(others), color)

    def test_every_gem_can_be_reached(self):
        self.assertEqual(play(self.folder, KEEP, THROUGH_THE_KEEP, "32x18")[0], "10 of 10 gems\n")
        self.assertEqual(play(self.folder, CRYPT, THROUGH_THE_CRYPT, "32x18")[0], "8 of 8 gems\n")

    def test_the_sun_shines_through_the_keeps_window(self):
        score, picture = play(self.folder, KEEP, "30")
        self.assertEqual(score, "0 of 10 gems\n")
        self.assert_mostly(0, picture.at(148, 53))
        self.assert_mostly(1, picture.at(101, 37))
        self.assertEqual(picture.at(4, 6), (255, 255, 255), "the writing is not tone-mapped")

    def test_the_crypt_has_firelight_and_moonlight(self):
        _, picture = play(self.folder, CRYPT, "30w 16a 60")
        self.assert_mostly(0, picture.at(34, 21))
        self.assert_mostly(2, picture.at(124, 30))
        self.assertGreater(sum(picture.at(128, 10)), 3 * sum(picture.at(56, 20)))

    def test_keys_change_the_look(self):
        # Close up in the coloured beams, and so narrow that the HUD does not show what is on.
        script = "45dw 110dw 130z 3"
        plain, *others = (play(self.folder, KEEP, script + key, "64x216")[1] for key in ["", "b", "p"])
        for other in others:
            self.assertGreater(plain.difference(other), 2)

    def test_bad_options_are_named(self):
        for option, values in {
            "--size": ["", "64", "64x", "0x48", "64x48x2", "9000x48"],
            "--script": ["", "d", "0d", "3d 4k", "3d -1", "9" * 30],
            "--frames": ["0", "many"],
            "--save": ["game.exr", "game"],
            "--fast": [""],
        }.items():
            for value in values:
                result = run_game(self.folder, KEEP, option, value)
                self.assertEqual(result.returncode, 2)
                self.assertIn(f"cannot use {option} '{value}'", result.stderr)
