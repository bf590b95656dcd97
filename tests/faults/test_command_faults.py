"""When the GPU, memory or the output fails, `render` and `bench` say why and leave every file as it was."""

import itertools
import os
import signal
from pathlib import Path

from tests.app.support import UNLIT, CommandTest
from tests.faults.orders import DEVICE_LOST, OUT_OF_MEMORY, order_fault

COMMANDS = [
    ["render", "lamp.json", UNLIT, "-o", "old.png"],
    ["render", "lamp.json", UNLIT, "-o", "old.mp4", "--range=0:3"],
    ["bench", "lamp.json", UNLIT, "--json"],
]


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("old.png", "an earlier picture")
        self.write("old.mp4", "an earlier video")

    def suffer(self, words, *fault):
        before = self.contents()
        order_fault(self.folder, *fault)
        result = self.run_wick(*words)
        self.assertEqual((self.contents(), result.stdout), (before, b""))
        return result

    def test_failures_that_come_back(self):
        for words in COMMANDS:
            for *fault, cause in [
                ("vkAllocateMemory", OUT_OF_MEMORY, 0, "out of GPU memory"),
                ("vkCreateImage", OUT_OF_MEMORY, 0, "lamp.json: out of GPU memory"),
                ("upload", OUT_OF_MEMORY, 1, "was lost: out of GPU memory"),
                ("vkCreateComputePipelines", DEVICE_LOST, 3, "the GPU device was lost"),
            ]:
                with self.subTest(words=words, fault=fault):
                    self.assert_refused(self.suffer(words, *fault), 1, "lamp.json", cause)

    def test_failures_at_which_wgpu_aborts(self):
        for words in COMMANDS:
            for fault in [("vkQueueSubmit", DEVICE_LOST), ("vkBeginCommandBuffer", OUT_OF_MEMORY)]:
                with self.subTest(words=words, fault=fault):
                    result = self.suffer(words, *fault)
                    self.assertEqual(result.returncode, -signal.SIGABRT)
                    self.assertRegex(result.stderr.decode(), r"wick: lamp.json: aborted; .*GPU.*\n\Z")

    def test_a_sequence_keeps_its_whole_frames(self):
        whole = self.render("lamp.json", "still.png", UNLIT).read_bytes()
        (self.folder / "frames").mkdir()
        order_fault(self.folder, "vkQueueSubmit", DEVICE_LOST, 40)
        result = self.run_wick("render", "lamp.json", UNLIT, "-o", "frames/%d.png", "--range=0:99")
        self.assertEqual(result.returncode, -signal.SIGABRT)
        self.assertEqual({path.read_bytes() for path in (self.folder / "frames").iterdir()}, {whole})

    def test_each_place_that_allocates_may_fail(self):
        for words in [*COMMANDS[:2], ["bench", "lamp.json", UNLIT, "--json", "--frames=1"]]:
            for spared in itertools.count():
                before = self.contents()
                order = self.write("fault", "")
                result = self.run_wick(*words, env={"LD_PRELOAD": os.environ["SCARCE_MEMORY"], "SPARED": str(spared)})
                if order.exists():
                    order.unlink()
                    self.assertEqual((result.returncode, spared > 0), (0, True))
                    break
                with self.subTest(words=words, spared=spared):
                    self.assert_refused(result, 1, "memory")
                    self.assertEqual((self.contents(), result.stdout), (before, b""))

    def test_figures_that_cannot_be_printed(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        with Path("/dev/full").open("wb") as full:
            for output, cause in [(writer, "Broken pipe"), (full, "No space left")]:
                for words in [["bench", "lamp.json", UNLIT, "--frames=1"], ["info"]]:
                    self.assert_refused(self.run_wick(*words, stdout=output), 1, "standard output", cause)
