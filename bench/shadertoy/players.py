"""Draws a shader's last frame with Wick, or with WebGL 2 in Chromium."""
import base64
import html
import json
import os
import re
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FRAMES = 11
PLAYER = Path(__file__).resolve().with_name("player.js")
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
    """A player did not draw the shader."""


@dataclass(frozen=True)
class Stage:
    width: int
    height: int
    seconds: float  # The longest that a player may take.
    scratch: Path


def read_passes(shader: Path) -> list[dict[str, Any]]:
    passes: list[dict[str, Any]] = json.loads(shader.read_bytes())["Shader"]["renderpass"]
    return passes


def run(command: list[str], seconds: float, environment: dict[str, str]) -> bytes:
    """Both players start processes of their own, which must not outlive a time-out."""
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


def to_rgb(rgba: bytes) -> bytes:
    rgb = bytearray(rgba)
    del rgb[3::4]
    return bytes(rgb)


def draw_with_wick(wick: str, shader: Path, stage: Stage, driver: Path | None = None) -> bytes:
    """RGB, from the top row down. `driver` is a Vulkan driver's manifest."""
    command = [wick, "render", str(shader), "-o", "-", "--frames", str(FRAMES),
               "--size", f"{stage.width}x{stage.height}"]
    frames = run(command, stage.seconds, {"VK_DRIVER_FILES": str(driver)} if driver else {})
    return to_rgb(frames[-4 * stage.width * stage.height:])


def draw_with_webgl(chromium: str, shader: Path, stage: Stage) -> bytes:
    """RGB, from the top row down."""
    job = {"passes": read_passes(shader), "width": stage.width, "height": stage.height, "frames": FRAMES}
    text = json.dumps(job).replace("<", "\\u003c")
    page = stage.scratch / "page.html"
    page.write_text(f'<!doctype html><body><script id="job" type="application/json">{text}</script>'
                    f'<script src="{PLAYER.as_uri()}"></script>')
    # Chromium's sandbox refuses to start for root, as in a container.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    profile = f"--user-data-dir={stage.scratch / 'profile'}"
    output = run([chromium, *CHROMIUM_FLAGS, *as_root, profile, page.as_uri()], stage.seconds, {})

    body = re.search(r"<body>(\{.*\})", output.decode())
    answer = json.loads(html.unescape(body[1])) if body else {"error": "the page gave no answer"}
    if "error" in answer:
        raise PlayerError(answer["error"])
    pixels, row = base64.b64decode(answer["pixels"]), 4 * stage.width
    return to_rgb(b"".join(pixels[y * row:(y + 1) * row] for y in reversed(range(stage.height))))
