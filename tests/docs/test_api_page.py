"""docs/api.md lists what the headers declare, each thing under its own header, and nothing else."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
HEADERS = ROOT / "include" / "wick"
PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")


def declared_in(header: str) -> set[str]:
    """Its functions and types."""
    code = re.sub(r"/\*.*?\*/", "", (HEADERS / header).read_text("utf-8"), flags=re.DOTALL)
    return set(re.findall(r"\b(wick_\w+)\(", code) + re.findall(r"^(?:typedef .*|}) (wick_\w+);", code, re.MULTILINE))


def sections() -> dict[tuple[str, ...], set[str]]:
    """The names in each table, by the headers that its heading links to."""
    tables = re.findall(r"^### (.*)\n\n((?:\|.*\n)+)", PAGE, re.MULTILINE)
    return {
        tuple(re.findall(r"\[(\w+\.h)\]", heading)): set(re.findall(r"`(wick_\w+)`", rows)) for heading, rows in tables
    }


class ApiPage(unittest.TestCase):
    def test_each_header_has_a_section(self):
        listed = [header for headers in sections() for header in headers]
        self.assertCountEqual([*listed, "wick.h"], [path.name for path in HEADERS.glob("*.h")])

    def test_each_section_names_just_what_its_headers_declare(self):
        for headers, names in sections().items():
            with self.subTest(headers):
                self.assertEqual(names, {name for header in headers for name in declared_in(header)})
