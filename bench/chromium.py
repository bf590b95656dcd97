"""Runs a page in headless Chromium, and reads the JSON that it leaves in its body."""
import html
import json
import os
import re
import signal
import subprocess
from pathlib import Path
from typing import Any

CHROMIUM_FLAGS = [
    "--headless",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-watchdog",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-first-run",
    "--dump-dom",
]


class PlayerError(Exception):
    """A program did not draw what it was asked to."""


def run(command: list[str], seconds: float, environment: dict[str, str]) -> bytes:
    """Wick and Chromium start processes of their own, which must not outlive a time-out."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
                          env=os.environ | environment) as child:
        try:
            output, errors = child.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise PlayerError(f"not done in {seconds:g} s") from None
        finally:
            if child.returncode is None:
                os.killpg(child.pid, signal.SIGKILL)
    if child.returncode != 0:
        raise PlayerError(errors.decode(errors="replace").strip() or f"ended with {child.returncode}")
    return output


def run_page(chromium: str, job: object, scripts: list[Path], scratch: Path, seconds: float) -> dict[str, Any]:
    """The scripts find the job in the element of that id."""
    text = json.dumps(job).replace("<", "\\u003c")
    page = scratch / "page.html"
    page.write_text(f'<!doctype html><body><script id="job" type="application/json">{text}</script>'
                    + "".join(f'<script src="{script.as_uri()}"></script>' for script in scripts))
    # Chromium's sandbox refuses to start for root, as in a container.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    profile = f"--user-data-dir={scratch / 'profile'}"
    output = run([chromium, *CHROMIUM_FLAGS, *as_root, profile, page.as_uri()], seconds, {})

    body = re.search(r"<body>(\{.*\})", output.decode())
    answer: dict[str, Any] = json.loads(html.unescape(body[1])) if body else {"error": "the page gave no answer"}
    if "error" in answer:
        raise PlayerError(answer["error"])
    return answer
