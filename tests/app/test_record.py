"""Recording the real window. A replay must end on what the window showed."""

import json

from tests.app.support import UNLIT, WICK, read_png
from tests.app.x_server import WindowTest


class Record(WindowTest):
    def test_a_replay_ends_where_the_window_did(self):
        options = [UNLIT, "--size=128x96"]
        self.launch([WICK, "view", "lamp.json", *options, "--fps=25", "--record=take.json"], "recording.*at rest")
        self.xdotool("mousemove", 32, 24, "mousedown", 1, "mousemove", 80, 30, "mouseup", 1)
        self.xdotool("click", 4, "key", "shift+t", "key", "minus")
        self.wait_for("the keys", lambda: "-0.5 EV" in self.xdotool("getwindowname", self.window))
        shown = self.screenshot(128, 96)
        self.close()

        take = json.loads((self.folder / "take.json").read_text())
        self.assertEqual((take["wick_recording"], take["size"], take["fps"]), (1, [128, 96], 25))
        keys = [event["key"] for event in take["events"] if event["type"] == "key-down"]
        self.assertEqual(keys, ["Left Shift", "t", "-"])
        replayed = read_png(self.render("lamp.json", "end.png", *options, "--replay=take.json"))
        self.assertGreater(replayed.at(80, 30)[0], 200)
        self.assertEqual(replayed.difference(shown), 0)

    def test_frames_bound_a_recording(self):
        result = self.run_wick("view", "lamp.json", UNLIT, "--frames=7", "--record=take.json", env=self.display)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        raw = self.succeed("render", "lamp.json", "-o", "-", UNLIT, "--replay=take.json")
        self.assertEqual(len(raw), 7 * 64 * 48 * 4)
