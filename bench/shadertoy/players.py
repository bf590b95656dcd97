"""Draws a shader's last frame with Wick, or with WebGL 2 in Chromium."""
import base64
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.chromium import run, run_page

FRAMES = 11
PLAYER = Path(__file__).resolve().with_name("player.js")


@dataclass(frozen=True)
class Stage:
    width: int
    height: int
    seconds: float  # The longest that a player may take.
    scratch: Path


def read_passes(shader: Path) -> list[dict[str, Any]]:
    passes: list[dict[str, Any]] = json.loads(shader.read_bytes())["Shader"]["renderpass"]
    return passes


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
    answer = run_page(chromium, job, [PLAYER], stage.scratch, stage.seconds)
    pixels, row = base64.b64decode(answer["pixels"]), 4 * stage.width
    return to_rgb(b"".join(pixels[y * row:(y + 1) * row] for y in reversed(range(stage.height))))
