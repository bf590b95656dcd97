"""Running `wick export` from a copy of the command that lies beside a stand-in runtime."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from tests.app.support import ENVIRONMENT, WICK, CommandTest

RUNTIME = {"element.js": b"// element\n", "wick.wasm": b"\0asm\1\0\0\0"}
GLOW = """import package::lib::shade::shade;
import wick::frame::frame;
var<uniform> tint: vec3f = vec3f(1.0);
var art: texture_2d<f32>;
@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
    return vec4f(tint * shade(frame.time) + textureLoad(art, vec2u(at.xy) % 8u, 0).rgb, 1.0);
}"""


class ExportTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.bin = Path(home.name) / "bin"
        self.runtime = self.bin / "web" / "dist"
        self.runtime.mkdir(parents=True)
        shutil.copy(WICK, self.bin / "wick")
        for name, contents in RUNTIME.items():
            (self.runtime / name).write_bytes(contents)

    def try_export(self, *words: str | Path, **rest: Any) -> subprocess.CompletedProcess[bytes]:
        """There is no driver, since it must need none."""
        environment = ENVIRONMENT | {"VK_DRIVER_FILES": "/none", "VK_ICD_FILENAMES": "/none"}
        command = [self.bin / "wick", "export", *words]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, check=False, **rest)

    def export(self, source: str | Path, *options: str) -> Path:
        result = self.try_export(source, "-o", "site", *options)
        self.assertEqual((result.returncode, result.stdout), (0, b""), result.stderr)
        return self.folder / "site"

    def write_shader(self) -> Path:
        self.write_animation()
        (self.folder / "lib").mkdir()
        self.write("lib/shade.wgsl", "fn shade(time: f32) -> f32 { return 0.25 + 0.25 * time; }")
        return self.write("glow.wgsl", GLOW)

    def picture(self, source: str | Path, *options: str) -> bytes:
        result = self.run_wick("render", source, "-o", "-", "--size=64x48", "--frames=2", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return bytes(result.stdout)

    def assert_same(self, source: str | Path, *baked: str, times: tuple[float, ...] = (0,)) -> list[bytes]:
        """The pack, with no options, looks as the source does with them. Returns the pictures."""
        pack = self.export(source, "--size=64x48", *baked) / "scene.wickpack"
        pictures = [self.picture(source, f"--time={time}", *baked) for time in times]
        for time, expected in zip(times, pictures, strict=True):
            self.assertTrue(self.picture(pack, f"--time={time}") == expected, f"{source} differs at {time} s")
        return pictures
