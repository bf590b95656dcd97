"""The manual's pages, parsed."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
MANUAL = [ROOT / "README.md", ROOT / "web" / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MARKDOWN = MarkdownIt("commonmark").enable("table")


@dataclass
class Block:
    """A fenced block. Its first line may go on after the language, as docs/building.md tells."""

    line: int
    text: str
    language: str
    file: str = ""
    skip: str = ""


def blocks(page: Path) -> list[Block]:
    found = []
    for token in MARKDOWN.parse(page.read_text("utf-8")):
        if token.type == "fence":
            language, *marks = shlex.split(token.info) or [""]
            found.append(Block(token.map[0] + 1, token.content, language, **dict(m.split("=", 1) for m in marks)))
    return found


def links(page: Path) -> list[str]:
    """Where its links and pictures point."""
    targets = []
    for token in MARKDOWN.parse(page.read_text("utf-8")):
        for part in [token, *(token.children or [])]:
            if part.type.startswith("html"):
                targets += re.findall(r'(?:src|href)="([^"]*)"', part.content)
            targets += [part.attrs[name] for name in ("href", "src") if name in part.attrs]
    return targets


def anchors(page: Path) -> set[str]:
    """Those of its headings, as GitHub spells them."""
    tokens = MARKDOWN.parse(page.read_text("utf-8"))
    titles = [tokens[i + 1] for i, token in enumerate(tokens) if token.type == "heading_open"]
    texts = ["".join(part.content for part in title.children) for title in titles]
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}
