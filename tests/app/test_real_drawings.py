"""Other people's Excalidraw libraries."""

import os
from collections import Counter
from pathlib import Path

from tests.app.support import CommandTest, read_png

DRAWINGS = Path(os.environ["WICK_DATA"]) / "drawings"
# Fills that Excalidraw shows large.
COLORS = {
    "biology": ["ffc0cb", "0f446f", "228be6", "fa5252", "fab005", "000000"],
    "despair": ["ffd77a", "f3d3c4", "98768f", "80c4ff", "fa5252", "222222"],
}


class RealDrawings(CommandTest):
    def test_they_show_their_fills_and_survive_conversion(self) -> None:
        for name, colors in COLORS.items():
            with self.subTest(name):
                source = DRAWINGS / f"{name}.excalidrawlib"
                picture = read_png(self.render(source, "a.png", "--size=800x600"))
                counts = Counter(picture.values[at : at + 3].hex() for at in range(0, len(picture.values), 3))
                self.assertEqual(counts.most_common(1)[0][0], "ffffff")
                for color in colors:
                    self.assertGreater(counts[color], 100, color)

                board = self.render(source, f"{name}.wickboard")
                self.assertEqual(read_png(self.render(board, "b.png", "--size=800x600")).difference(picture), 0)
                self.assertLess(self.render(board, "a.svg").stat().st_size, source.stat().st_size / 3)
