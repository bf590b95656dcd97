"""tools/lint/check_layers.py, on one file at a time."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools/lint/check_layers.py"


def check(path, text):
    with tempfile.TemporaryDirectory() as root:
        for name, content in [("app/options.h", ""), ("src/api/context.h", ""), (path, text)]:
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(content)
        result = subprocess.run([sys.executable, SCRIPT, path], cwd=root, capture_output=True, text=True)
        return result.returncode, result.stderr.strip()


class Layers(unittest.TestCase):
    def test_allows_what_points_down(self):
        for path, text in [
            ("src/api/a.c", '#include "light2d/a.h"\n#include <webgpu.h>\n#include <math.h>'),
            ("src/board/a.c", '#include "light2d/a.h"\n// #include "api/a.h"'),
            ("src/io/a.c", '#include "base/a.h"\n#include <wick/io.h>\n#include <png.h>'),
            ("app/a.c", '#include "options.h"\n#include <wick/io.h>\n#include <SDL3/SDL.h>'),
            ("app/platform.c", "#include <unistd.h>"),
            ("src/base/parallel.c", "#include <pthread.h>"),
            ("app/view/a.c", '#include "options.h"'),
            ("src/light2d/a.wgsl", "import package::{shaders::{a, api}, raster2d::b};\nimport super::api::x;"),
        ]:
            with self.subTest(path):
                self.assertEqual(check(path, text), (0, ""))

    def test_refuses_what_points_up_or_across(self):
        for path, text, message in [
            ("src/gpu/a.c", '/*\n*/\n#include "graph/a.h"', "3: gpu may not use src/graph/a.h"),
            ("src/gpu/a.c", '#include "../api/context.h"', "1: gpu may not use src/api/context.h"),
            ("src/gpu/a.c", "#include <unistd.h>", "1: gpu may not use <unistd.h>"),
            ("src/base/a.c", "#include <stdatomic.h>", "1: base may not use <stdatomic.h>"),
            ("app/a.c", "#include <unistd.h>", "1: app may not use <unistd.h>"),
            ("src/api/a.c", "#include <wick/io.h>", "1: api may not use include/wick/io.h"),
            ("src/post/a.c", '#include "raster2d/a.h"', "1: post may not use src/raster2d/a.h"),
            ("src/board/a.c", '#include "render3d/a.h"', "1: board may not use src/render3d/a.h"),
            ("src/io/a.c", "#include <gpu/a.h>", "1: io may not use src/gpu/a.h"),
            ("src/io/a.c", "#include <webgpu.h>", "1: io may not use <webgpu.h>"),
            ("include/wick/a.h", '#include "base/a.h"', "1: include may not use src/base/a.h"),
            ("examples/a.c", '#include "base/a.h"', "1: examples may not use src/base/a.h"),
            ("src/post/a.wgsl", "\nimport package::{shaders::a, light2d::b};", "2: post may not use src/light2d"),
            ("src/shaders/a.wgsl", "const x = super::super::post::a::x;", "1: shaders may not use src/post"),
            ("src/new/a.c", "", "1: new belongs to no layer; add it to check_layers.py"),
        ]:
            with self.subTest(text):
                self.assertEqual(check(path, text), (1, f"{path}:{message}"))
