"""Every link within the project leads somewhere, and the README leads to every page."""

import unittest
from urllib.parse import unquote, urlsplit

from tests.docs.pages import MANUAL, ROOT, anchors, links


def destinations(page):
    """The file and the anchor of each link that stays in the project."""
    parts = [urlsplit(link) for link in links(page)]
    return [((page.parent / unquote(to.path or page.name)).resolve(), to.fragment) for to in parts if not to.scheme]


class Links(unittest.TestCase):
    def test_each_link_finds_its_file_and_heading(self):
        for page in {*MANUAL, *ROOT.glob("*.md"), *ROOT.glob("bench/*/README.md")}:
            for path, anchor in destinations(page):
                with self.subTest(f"{page.relative_to(ROOT)} to {path}#{anchor}"):
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(path))

    def test_the_readme_links_to_each_page(self):
        linked = {path for path, _ in destinations(ROOT / "README.md")}
        self.assertEqual(set(ROOT.glob("docs/*.md")) - linked, set())

    def test_each_picture_is_shown(self):
        linked = {path for page in MANUAL for path, _ in destinations(page)}
        self.assertEqual(set(ROOT.glob("docs/images/*")) - linked, set())
