"""Running the example games from a script."""

import os
import subprocess

from tests.app.support import ENVIRONMENT, read_png

KEEP, CRYPT = os.environ["KEEP"], os.environ["CRYPT"]


def run_game(folder, *words, env=None):
    # Without it, a system's own Mesa complains on stderr.
    environment = ENVIRONMENT | {"XDG_RUNTIME_DIR": str(folder)} | (env or {})
    return subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True, timeout=900, check=False)


def play(folder, game, script, size="160x90"):
    """Returns the score and the last picture."""
    result = run_game(folder, game, "--size", size, "--script", script, "--frames", "2", "--save", "game.png")
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout, read_png(folder / "game.png")
