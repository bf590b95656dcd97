"""Follows each page of the manual as its reader would: in a new folder, with an install, block by block."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from tests.app.support import ENVIRONMENT
from tests.app.x_server import WindowTest, stop
from tests.docs.inputs import PLAIN_PASS, TOY, write_inputs
from tests.docs.pages import MANUAL, ROOT, Block, blocks
from tests.docs.schema import SCHEMA, VALIDATOR

HERE, BUILD, DEPS = Path(__file__).parent, ROOT / "build", ROOT / ".deps"
PATIENCE_SECONDS = 900

# Its commands are benchmarks of other people's files, so only their syntax is checked.
BENCHMARKS = ROOT / "docs" / "performance.md"

PROJECT = "cmake_minimum_required(VERSION 3.21)\nproject(game C)\nadd_executable(game game.c)\n"
# What a bundler would do with the npm package.
IMPORT_MAP = {"imports": {"wick": "./wick/index.js", "wick/element": "./wick/element.js"}}
PAGE_START = f'<!doctype html><script type="importmap">{json.dumps(IMPORT_MAP)}</script>\n'


class Examples(WindowTest):
    prefix: Path

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.check_output([DEPS / "bin" / "cmake", "--install", BUILD, "--prefix", cls.prefix])

    def setUp(self):
        super().setUp()
        self.home, self.folder = self.folder, self.folder / "work"
        write_inputs(self.folder)
        (self.folder / "PREFIX").symlink_to(self.prefix)
        (self.folder / "build").mkdir()
        for program in BUILD.iterdir():
            (self.folder / "build" / program.name).symlink_to(program)
        for name in ("wick", "make"):
            (self.home / name).symlink_to(HERE / "shims" / f"{name}.sh")
        (self.folder / "build" / "wick").unlink()
        (self.folder / "build" / "wick").symlink_to(self.home / "wick")

    def environment(self):
        return ENVIRONMENT | self.display | {
            "PATH": f"{self.home}:{os.environ['PATH']}:{DEPS}/envs/docs/bin:{DEPS}/bin",
            "PKG_CONFIG_PATH": f"{self.prefix}/lib/pkgconfig:{DEPS}/lib/pkgconfig",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "SLURM_ARRAY_TASK_ID": "0",
            "SLURM_CPUS_PER_TASK": "2",
            "WICK_PREFIX": str(self.prefix),
            "WICK_ROOT": str(ROOT),
            "WICK_MAKE": shutil.which("make"),
        }

    def close_a_window_that_shows_something(self):
        for window in self.xdotool("search", "--onlyvisible", "--name", ".").split():
            self.xdotool("windowmove", window, 0, 0)
            if any(self.screenshot(320, 180).values):
                self.xdotool("windowfocus", window, "key", "Escape", "ctrl+q")

    def shell(self, commands: str) -> None:
        """They must succeed, and Wick must have nothing to warn of."""
        log = self.home / "log.txt"
        with log.open("w") as output:
            process = subprocess.Popen(
                ["bash", "-euo", "pipefail", "-c", commands],
                cwd=self.folder, env=self.environment(), stdin=subprocess.DEVNULL, stdout=output, stderr=output,
            )
        self.addCleanup(stop, process)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while process.poll() is None:
            self.assertLess(time.monotonic(), deadline, log.read_text())
            if "ffplay -autoexit" not in commands:
                self.close_a_window_that_shows_something()
            time.sleep(0.2)
        self.assertEqual(process.returncode, 0, log.read_text())
        self.assertNotIn("wick: ", log.read_text())

    def draw(self, name: str, text: str) -> None:
        self.write(name, text)
        self.shell(f"wick render {name} -o example.png")

    def check_sh(self, block: Block) -> None:
        self.shell(("set -o noexec\n" if self.page == BENCHMARKS else "") + block.text)

    def check_c(self, block: Block) -> None:
        text = block.text
        if "int main(" not in text:
            text = f'#include "surroundings.h"\nint example(void) {{\n{{\n{text}}}\nreturn 0;\n}}\n'
        self.write("example.c", text)
        folders = [self.prefix / "include", DEPS / "include", HERE, ROOT / "src", BUILD / "generated"]
        options = shlex.join([f"-DPAGE_{name_of(self.page)}", *(f"-I{folder}" for folder in folders)])
        self.shell(f"cc -std=c11 -Wall -Wno-unused-variable -Werror -c example.c {options}")

    def check_cmake(self, block: Block) -> None:
        self.write("CMakeLists.txt", PROJECT + block.text)
        options = shlex.join([f"-DCMAKE_PREFIX_PATH={self.prefix}", f"-DFETCHCONTENT_SOURCE_DIR_WICK={ROOT}"])
        self.shell(f"cmake -G Ninja -B project --fresh {options}")

    def check_json(self, block: Block) -> None:
        contents = json.loads(block.text)
        if "wick_recording" in contents:
            self.write("example.json", contents)
            self.shell("wick render scene.json --replay example.json -o example.png")
        else:
            VALIDATOR.validate(contents)
            self.draw("example.json", block.text)

    def check_wgsl(self, block: Block) -> None:
        self.draw("example.wgsl", block.text + ("" if "@fragment" in block.text else PLAIN_PASS))

    def check_glsl(self, block: Block) -> None:
        self.draw("example.glsl", block.text + ("" if "mainImage" in block.text else TOY))

    def check_xml(self, block: Block) -> None:
        self.draw("example.svg", block.text)

    def check_html(self, block: Block) -> None:
        """One that is not saved under a name of its own goes in the export of a level."""
        page = block.file or "example/example.html"
        if not block.file:
            self.shell("wick export level.tmx -o example")
            self.write(page, PAGE_START + block.text)
        self.shell(shlex.join([f"{DEPS}/envs/web/bin/node", f"{ROOT}/web/tests/doc_page.mjs", page]))

    def check_js(self, block: Block) -> None:
        self.check_html(Block(block.line, f'<canvas></canvas><script type="module">{block.text}</script>', "html"))

    def follow(self, page: Path) -> None:
        self.page = page
        for block in blocks(page):
            with self.subTest(f"{page.relative_to(ROOT)}:{block.line}"):
                if block.file:
                    self.write(block.file, block.text)
                if block.skip:
                    self.skipTest(block.skip)
                # One with no language is a message or a synopsis.
                if block.language:
                    getattr(self, f"check_{block.language}")(block)

    def test_the_install_has_the_schema(self):
        self.assertEqual(json.loads((self.prefix / "share/doc/wick/docs/scene.schema.json").read_text()), SCHEMA)


def name_of(page: Path) -> str:
    return str(page.relative_to(ROOT).with_suffix("")).removeprefix("docs/").replace("/", "_").replace("-", "_")


for manual_page in MANUAL:
    setattr(Examples, f"test_{name_of(manual_page)}", lambda self, page=manual_page: self.follow(page))
