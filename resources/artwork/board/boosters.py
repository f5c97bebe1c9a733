"""The boosters, and the signs of two goals."""
from collections.abc import Iterator

from board.shapes import Picture, group, picture, shape
from svg import ellipse, line, rect


def pictures() -> Iterator[Picture]:
    yield picture("booster-hammer", group("rotate(-38 50 50)", rect(44, 32, 13, 66, 5, "#e2a45c", stroke="#7d4a21", stroke_width=3),
                                  rect(20, 10, 61, 31, 8, "#d5dbee", stroke="#5a6391", stroke_width=3.5),
                                          rect(44, 10, 13, 31, 0, "#f5405a")))
    yield picture("booster-swap", line("M14 32 H82 M64 14 L84 32 L64 50", "#fbc520", 11),
                  line("M86 70 H18 M36 52 L16 70 L36 88", "#22cfcb", 11))
    yield picture("booster-shuffle", line("M8 72 C48 72 44 28 86 28 M73 13 L89 28 L73 43", "#fb7ccb", 10),
          line("M8 28 C48 28 44 72 86 72 M73 57 L89 72 L73 87", "#94d0ff", 10))
    yield picture("booster-moves", ellipse(50, 50, 46, 46, "#31bd68"), line("M17 51 H41 M29 39 V63", "#fff", 8),
          line("M75 30 H56 L54 48 C80 38 86 76 53 69", "#fff", 8))
    yield picture("icon-flag", line("M24 90 V12", "#8d93bb", 8), shape("M28 16 H82 L68 35 L82 54 H28 Z", "#f5405a", 6))
    yield picture("icon-score", ellipse(50, 50, 43, 43, "#f5405a"), ellipse(50, 50, 29, 29, "#fff"), ellipse(50, 50, 15, 15, "#f5405a"))
