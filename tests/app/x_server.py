"""Driving a real window, on an X server of the test's own."""

import shutil
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

from tests.app.support import ENVIRONMENT, CommandTest, Picture


def stop(process):
    process.kill()
    process.communicate()


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
class WindowTest(CommandTest):
    screen: Path
    headless: dict[str, str]
    display: dict[str, str]

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.screen = Path(folder.name) / "Xvfb_screen0"
        options = ["-displayfd", "1", "-screen", "0", "400x300x24", "-nolisten", "tcp", "-noreset"]
        server = subprocess.Popen(
            ["Xvfb", *options, "-nocursor", "-fbdir", folder.name],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        assert server.stdout
        # SDL would otherwise talk to the desktop of whoever runs the test.
        no_bus = f"unix:path={folder.name}/no-bus"
        cls.headless = {"DBUS_SESSION_BUS_ADDRESS": no_bus, "DBUS_SYSTEM_BUS_ADDRESS": no_bus}
        cls.display = cls.headless | {"DISPLAY": ":" + server.stdout.readline().strip()}

    def xdotool(self, *words):
        command = [str(word) for word in (shutil.which("xdotool"), *words)]
        return subprocess.run(
            command, env=self.display, capture_output=True, text=True, check=False
        ).stdout.strip()

    def wait_for(self, what, condition):
        deadline = time.monotonic() + 30
        while not (result := condition()):
            self.assertIsNone(self.process.poll(), self.errors.read_text())
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.05)
        return result

    def launch(self, command: list[Any], title: str) -> None:
        """Puts the command's window at the top left of the screen, and gives it the keyboard."""
        self.errors = self.folder / "errors.txt"
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=ENVIRONMENT | self.display, stdout=subprocess.PIPE, stderr=errors
            )
        self.addCleanup(stop, self.process)
        self.window = self.wait_for("a window", lambda: self.xdotool("search", "--name", title))
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def close(self, errors: str = r"\A\Z") -> None:
        self.xdotool("key", "Escape")
        self.assertEqual(self.process.wait(60), 0, self.errors.read_text())
        self.assertRegex(self.errors.read_text(), errors)

    def screenshot(self, width: int, height: int) -> Picture:
        """The top left of the screen, which the server keeps in a file, in XWD's format."""
        data = self.screen.read_bytes()
        header = struct.unpack_from(">20I", data)
        start, row_bytes = header[0] + 12 * header[19], header[12]
        bgrx = b"".join(data[start + y * row_bytes :][: 4 * width] for y in range(height))
        values = bytearray(3 * width * height)
        for channel in range(3):
            values[channel::3] = bgrx[2 - channel :: 4]
        return Picture(width, height, values)
