"""What cmake/mirror_layout.cmake refuses."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "cmake/mirror_layout.cmake"


def mirror(text):
    """The script's complaint, and the header or None."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "layout.wgsl").write_bytes(text.encode())
        command = [os.environ["CMAKE"], "-DINPUT=layout.wgsl", "-DOUTPUT=a/layout.h", "-P", str(SCRIPT)]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        header = Path(folder, "a/layout.h")
        assert header.exists() == (result.returncode == 0)
        return result.stderr, header.read_text() if header.exists() else None


class Layout(unittest.TestCase):
    def test_refusals_name_the_line_and_cause(self):
        for text, message in [
            ("\nfn f() {}", ":2: expected 'struct Name {'"),
            ("struct A { x: f32 }", ":1: expected 'struct Name {'"),
            ("struct A {\nx: f32, y: f32,\n}", ":2: expected one 'name: type,'"),
            ("struct A {\n@align(16) x: f32,\n}", ":2: expected one 'name: type,'"),
            ("struct A {\nx: vec2<f32>,\n}", ":2: expected one 'name: type,'"),
            ("struct A {\nx: bool,\n}", ":2: 'bool' has no C mirror"),
            ("struct A {\nx: array<f32>,\n}", ":2: 'array<f32>' has no C mirror"),
            ("struct A {\nx: A,\n}", ":2: 'A' has no C mirror"),
            ("struct A {\nx: array<f32, N>,\n}", ":2: the length of 'array<f32, N>' must be"),
            ("struct A {\n}", ":2: struct A has no members"),
            ("struct A {\nx: f32,", ":2: struct A is never closed"),
            ("const A = 1 + 2;", ":1: the value of a constant must be one number"),
        ]:
            with self.subTest(text):
                complaint, header = mirror(text)
                self.assertIn("layout.wgsl" + message, complaint)
                self.assertIsNone(header)

    def test_a_file_saved_on_windows_gives_the_same_header(self):
        text = "const N = 2u;\nstruct A {\n    x: array<f32, N>,\n}\n"
        self.assertIn("float x[2];", mirror(text)[1])
        self.assertEqual(mirror("\ufeff" + text.replace("\n", "\r\n").replace("    ", "\t")), mirror(text))
