"""Recordings played with no window."""

import json

from tests.app.models import YARD_PARTS, model
from tests.app.support import LAMP, SLIDE, UNLIT, CommandTest, drag, read_png, recording, scene

YARD = {"wick": 1, "model": "yard.gltf", "camera": {"eye": [0, 1, 5], "target": [0, 1, 0]}, "gi": "off"}
FLAT = ["--layer=normals", "--no-antialiasing", "--size=48x40"]


class Replay(CommandTest):
    def replay(self, source, contents, *options):
        return self.succeed("render", source, "-o", "-", "--replay", self.write("take.json", contents), *options)

    def assert_ends_like(self, source, contents, expected, *options):
        found = read_png(self.render(source, "end.png", "--replay", self.write("take.json", contents), *options))
        wanted = read_png(self.render(self.write("expected.json", expected), "expected.png", *options))
        wrong = sum(abs(a - b) > 2 for a, b in zip(found.values, wanted.values, strict=True))
        self.assertLess(wrong, len(wanted.values) / 500)

    def write_yard(self):
        self.write("yard.gltf", model(*YARD_PARTS))
        return self.write("yard.json", YARD)

    def test_a_dragged_light_at_any_size(self):
        moved = scene([LAMP["shapes"][0] | {"center": [38, 12]}, LAMP["shapes"][1]])
        for size in ["64x48", "200x72", "32x50"]:
            self.assert_ends_like("lamp.json", SLIDE, moved, UNLIT, f"--size={size}")

    def test_panning_and_zooming(self):
        events = [*drag([(40, 40), (48, 44)], "middle"), (2, "wheel", {"at": [32, 24], "notches": 4})]
        seen = LAMP | {"camera": {"center": [24, 20], "zoom": 2}}
        self.assert_ends_like("lamp.json", recording(events, 3), seen, UNLIT, "--size=128x96")

    def test_orbiting(self):
        # Three eighths of the height is a quarter turn.
        turned = YARD | {"camera": {"eye": [5, 1, 0], "target": [0, 1, 0]}}
        take = recording(drag([(50, 40), (20, 40)]), 2, size=(96, 80))
        self.assert_ends_like(self.write_yard(), take, turned, *FLAT)

    def test_shards_and_other_rates_have_the_frames_of_one_run(self):
        keys = [(1, "key-down", {"key": "S"}), (3, "key-down", {"key": "Left Shift"}), (5, "key-up", {"key": "s"})]
        take = recording(keys, 6, fps=2)
        source = self.write_yard()
        whole = self.replay(source, take, *FLAT)
        size = 48 * 40 * 4
        frames = [whole[at : at + size] for at in range(0, len(whole), size)]
        self.assertEqual([frames.index(frame) for frame in frames], [0, 1, 2, 3, 4, 4])
        self.assertEqual(self.replay(source, take, *FLAT, "--range=3:5"), b"".join(frames[3:]))
        self.assertEqual(self.replay(source, take, *FLAT, "--fps=1"), b"".join(frames[::2]))

    def test_pausing_stops_the_clock(self):
        source = self.write_animation()
        for events, channel in [([], 2), ([(1, "key-down", {"key": "Space"})], 0)]:
            take = self.write("take.json", recording(events, 4, fps=2))
            end = read_png(self.render(source, "a.png", "--size=8x8", "--replay", take))
            self.assertGreater(end.at(4, 4)[channel], 200)

    def test_a_file_as_windows_saves_it(self):
        saved = "\ufeff" + json.dumps(SLIDE, indent=1).replace("\n", "\r\n")
        self.assertEqual(self.replay("lamp.json", saved, UNLIT), self.replay("lamp.json", SLIDE, UNLIT))

    def test_bad_recordings(self):
        move = (3, "move", {"at": [1, 2]})
        for contents, parts in [
            ('{"wick_recording": 1,\n"size": [', ["take.json:2"]),
            (LAMP, ["not a recording"]),
            ([], ["not a recording"]),
            (SLIDE | {"wick_recording": 2}, ["wick_recording", "version"]),
            (SLIDE | {"size": [0, 4]}, ["size", "1 to 8000"]),
            (SLIDE | {"frames": 1e9}, ["frames", "100000"]),
            (SLIDE | {"speed": 2}, ["speed", "does not belong"]),
            (SLIDE | {"events": [3]}, ["events[0]", "object"]),
            (recording([move, (2, "move", {"at": [1, 2]})], 4), ["events[1].frame", "in order"]),
            (recording([(0, "jump", {})], 4), ["events[0].type", "key-down"]),
            (recording([(0, "move", {"at": [1e300, 0]})], 4), ["events[0].at"]),
            (recording([move, (3, "press", {"at": [1, 2]})], 4), ["events[1].button", "missing"]),
            (recording([(0, "key-down", {"key": "Any"})], 4), ["events[0].key"]),
        ]:
            self.write("take.json", contents)
            result = self.run_wick("render", "lamp.json", "-o", "-", "--replay=take.json")
            self.assert_refused(result, 1, "take.json", *parts)
