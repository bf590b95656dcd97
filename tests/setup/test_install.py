"""Installs the build, and uses Wick in each of the ways that docs/building.md shows."""
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

CONSUMER = Path(__file__).parent / "consumer"
CMAKE = os.environ["CMAKE"]
VERSION = os.environ["VERSION"]


class Install(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="wick test ")))
        self.prefix = self.folder / "prefix"
        self.run_program(CMAKE, "--install", os.environ["BUILD"], "--prefix", self.prefix)

    def run_program(self, *command, **variables):
        result = subprocess.run(command, cwd=self.folder, env=os.environ | variables, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout.strip()

    def build_consumer(self, *options):
        self.run_program(CMAKE, "-S", CONSUMER, "-B.", f"-DCMAKE_MAKE_PROGRAM={os.environ['MAKE_PROGRAM']}", *options)
        self.run_program(CMAKE, "--build", ".")
        self.assertEqual(self.run_program("./version"), VERSION)

    def test_the_command_runs_and_takes_no_library_from_the_current_folder(self):
        (self.folder / "libc.so.6").write_text("not a library")
        for command in [self.prefix / "bin/wick", Path(os.environ["BUILD"], "wick")]:
            self.assertIn("adapter", self.run_program(command, "info").lower())

    def test_the_cmake_package(self):
        self.build_consumer(f"-DCMAKE_PREFIX_PATH={self.prefix}")
        scene = '{"wick": 1, "size": [8, 8], "shapes": [{"type": "circle", "center": [4, 4], "radius": 2}]}'
        (self.folder / "scene.json").write_text(scene)
        self.assertEqual(self.run_program("./load", "scene.json"), "1")

    def test_pkg_config(self):
        flags = self.run_program(os.environ["PKG_CONFIG"], "--cflags", "--libs", f"wick = {VERSION}",
                                 PKG_CONFIG_PATH=str(self.prefix / "lib/pkgconfig"))
        self.run_program(os.environ["CC"], CONSUMER / "version.c", "-o", "version", *shlex.split(flags))
        self.assertEqual(self.run_program("./version"), VERSION)

    def test_a_subproject_needs_only_webgpu_and_adds_no_tests(self):
        self.build_consumer(f"-DWICK_SOURCE={CONSUMER.parents[2]}",
                            *(f"-D{name}={os.environ[name]}" for name in ["WEBGPU_LIBRARY", "WEBGPU_INCLUDE_DIR"]))
        self.assertIn("Total Tests: 0", self.run_program(Path(CMAKE).with_name("ctest"), "--show-only"))
        self.assertNotIn("cmocka", (self.folder / "CMakeCache.txt").read_text())
