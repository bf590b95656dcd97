"""An export that is cut short leaves whole files, or none."""

import os
import resource
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from tests.app.support import ENVIRONMENT, UNLIT, WICK, CommandTest
from tests.app.x_server import stop

SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def has_nameless_files(folder):
    try:
        os.close(os.open(folder, os.O_TMPFILE | os.O_WRONLY))
    except OSError:
        return False
    return True


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def default_signals():
    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL)


@unittest.skipUnless(shutil.which("ffmpeg") and Path("/proc/self").exists(), "needs ffmpeg and /proc")
class Interrupts(CommandTest):
    def signals(self):
        return SIGNALS + [signal.SIGKILL] * has_nameless_files(self.folder)

    def start(self, output, env=None):
        process = subprocess.Popen(
            [WICK, "render", "lamp.json", "-o", output, UNLIT, "--size=640x480", "--range=0:9999", "--threads=4"],
            cwd=self.folder,
            env=ENVIRONMENT | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=default_signals,
        )
        self.addCleanup(stop, process)
        return process

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def interrupt(self, process, number):
        process.send_signal(number)
        self.assertEqual(process.wait(60), -number)
        self.assertEqual(process.stderr.read(), b"")

    def test_a_sequence(self):
        whole = self.render("lamp.json", "still.png", UNLIT, "--size=640x480").read_bytes()
        for number in self.signals():
            folder = self.folder / number.name
            folder.mkdir()
            process = self.start(folder / "f%d.png")
            self.wait_for((folder / "f4.png").exists)
            self.interrupt(process, number)
            self.assertEqual({path.read_bytes() for path in folder.iterdir()}, {whole})
            self.assertEqual(list(folder.glob(".*")), [])

    def test_a_video(self):
        # This ffmpeg tells its process id once the first frame is on its way.
        env = self.wrap_ffmpeg(f"head -c {640 * 480 * 4} >/dev/null; echo $$ >id; mv id pid")
        self.write("old.mp4", "an earlier video")
        before = self.contents()
        for number in self.signals():
            process = self.start("old.mp4", env)
            note = self.folder / "pid"
            self.wait_for(note.exists)
            pid = int(note.read_text())
            note.unlink()
            self.interrupt(process, number)
            if number == signal.SIGKILL:
                self.wait_for(lambda pid=pid: not is_running(pid))
            self.assertFalse(is_running(pid))
            self.assertEqual(self.contents(), before)

    def test_a_pipe_that_no_one_reads(self):
        process = self.start("-")
        process.stdout.read(1)
        self.interrupt(process, signal.SIGTERM)

    def test_a_full_disk(self):
        # The limit comes late, since a software driver keeps its memory in a file too.
        process = self.start("f%d.png")
        self.wait_for((self.folder / "f9.png").exists)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (200, 200))
        errors = process.communicate(timeout=60)[1]
        self.assert_refused(subprocess.CompletedProcess([], process.returncode, b"", errors), 1, ".png", "too large")
        self.assertEqual(len(set(self.contents().values()) - {(self.folder / "lamp.json").read_bytes()}), 1)
