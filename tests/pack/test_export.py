"""The folder that `wick export` writes, and what it leaves alone."""

import os
import resource
import shutil
from html.parser import HTMLParser
from pathlib import Path

from tests.app.drawings import block, drawing
from tests.pack.exporting import RUNTIME, ExportTest


class Page(HTMLParser):
    def __init__(self, site: Path) -> None:
        super().__init__()
        self.tags: list[tuple[str, dict[str, str | None]]] = []
        self.texts: dict[str, str] = {}
        self.feed((site / "index.html").read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data: str) -> None:
        if self.tags:
            self.texts.setdefault(self.tags[-1][0], data)


class Export(ExportTest):
    def refuse(self, words: list[str], status: int, *parts: str) -> None:
        before = self.contents(), set(self.folder.rglob("*"))
        self.assert_refused(self.try_export(*words), status, *parts)
        self.assertEqual((self.contents(), set(self.folder.rglob("*"))), before)

    def test_it_writes_a_page_a_pack_and_the_runtime(self) -> None:
        site = self.export(self.folder / "lamp.json")
        self.assertEqual(sorted(path.name for path in site.iterdir()), ["index.html", "scene.wickpack", "wick"])
        self.assertEqual({path.name: path.read_bytes() for path in (site / "wick").iterdir()}, RUNTIME)
        page = Page(site)
        self.assertIn(("script", {"type": "module", "src": "wick/element.js"}), page.tags)
        self.assertIn(("wick-view", {"src": "scene.wickpack", "controls": None, "aria-label": "lamp.json"}), page.tags)
        self.assertEqual(page.texts["title"], "lamp.json")
        self.assertIn("HTTPS or from localhost", page.texts["wick-view"])
        self.assertEqual(dict(Page(self.export("lamp.json", "--quality=HIGH")).tags)["wick-view"]["quality"], "high")

    def test_names_stay_text(self) -> None:
        plain = [tag for tag, _ in Page(self.export("lamp.json")).tags]
        name = '"><img src=x onerror=\'a\'>&amp;é'
        source = (self.folder / "lamp.json").rename(self.folder / (name + os.fsdecode(b"\xff\n\xf7\xbf\xbf\xbf.json")))
        page = Page(self.export(source))
        self.assertEqual([tag for tag, _ in page.tags], plain)
        self.assertEqual(page.texts["title"].replace("\ufffd", ""), name + ".json")
        self.assertEqual(dict(page.tags)["wick-view"]["aria-label"], page.texts["title"])

    def test_it_replaces_only_its_own_files(self) -> None:
        site = self.export("lamp.json")
        others = [self.write("site/notes.txt", "mine"), self.write("site/wick/extra.js", "mine")]
        before = (site / "scene.wickpack").read_bytes()
        self.assertEqual((self.export("lamp.json") / "scene.wickpack").read_bytes(), before)
        self.assertNotEqual((self.export("lamp.json", "--bloom=1") / "scene.wickpack").read_bytes(), before)
        self.assertEqual([path.read_text() for path in others], ["mine", "mine"])

        self.refuse(["site/scene.wickpack", "-o", "site"], 1, "scene's own files")
        (site / "wick" / "element.js").unlink()
        (site / "wick" / "element.js").symlink_to(others[0])
        self.refuse(["lamp.json", "-o", "site"], 1, "element.js", "did not write")
        self.write("site/index.html", "<p>mine")
        self.refuse(["lamp.json", "-o", "site"], 1, "index.html", "did not write")
        (site / "index.html").unlink()
        self.refuse(["lamp.json", "-o", "site"], 1, "scene.wickpack", "did not write")

    def test_a_failed_write_changes_nothing(self) -> None:
        def limit_files() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))

        self.export("lamp.json")
        picture = self.render("lamp.json", "lamp.png", "--frames=1")
        before = self.contents()
        for folder in ("site", "new"):
            result = self.try_export(picture, "-o", folder, preexec_fn=limit_files)
            self.assert_refused(result, 1, "scene.wickpack: cannot write")
        (self.runtime / "wick.wasm").write_bytes(bytes(2000))
        result = self.try_export("lamp.json", "-o", "site", "--bloom=1", preexec_fn=limit_files)
        self.assert_refused(result, 1, "wick.wasm: cannot write")
        self.assertEqual(self.contents(), before)
        self.assertFalse((self.folder / "new").exists())

    def test_it_refuses_before_it_writes(self) -> None:
        self.write("a.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(1); }")
        self.write_shader()
        self.refuse(["a.glsl", "-o", "site"], 1, "a.glsl", "GLSL", "only WGSL")
        self.refuse(["glow.wgsl", "-o", "site", "--set=hue=1"], 1, 'uniform called "hue"')
        self.refuse(["glow.wgsl", "-o", "site", "--set=tint=1"], 1, "takes 3 numbers")
        self.refuse(["none.json", "-o", "site"], 1, "none.json")
        self.refuse(["lamp.json", "-o", "lamp.json"], 1, "not a folder")
        self.refuse(["lamp.json", "-o", "a/b"], 1, "does not exist")
        for option in ("--frames=2", "--time=1", "--layer=light", "--adapter=a", "--supersample=2", "--gi=off"):
            self.refuse(["lamp.json", "-o", "site", option], 2, option.split("=")[0])

    def test_a_packs_choices_are_made(self) -> None:
        pack = self.export(self.write_shader()) / "scene.wickpack"
        self.assert_refused(self.run_wick("render", pack, "-o", "a.png", "--set=tint=1,1,1"), 1, "when it is made")

    def test_it_prints_warnings(self) -> None:
        self.write("a.excalidraw", drawing(block(0, 0, 9, 9), block(0, 0, 9, 9) | {"type": "image"}))
        self.assert_refused(self.try_export("a.excalidraw", "-o", "site"), 0, "warning: a.excalidraw")

    def test_it_finds_an_installed_runtime_or_asks_for_one(self) -> None:
        installed = self.bin.parent / "share" / "wick" / "web"
        installed.parent.mkdir(parents=True)
        self.runtime.rename(installed)
        self.assertTrue((self.export("lamp.json") / "wick" / "wick.wasm").exists())
        shutil.rmtree(installed)
        self.refuse(["lamp.json", "-o", "other"], 1, "make web")
