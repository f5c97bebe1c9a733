"""Stars, ticks and the application's icon."""
from collections.abc import Iterator

from board.shapes import Picture, group, picture, shape
from board.tiles import STAR, TILES
from svg import ellipse, line, linear, rect


def pictures() -> Iterator[Picture]:
    def star(fill: str, edge: str) -> str:
        return group("translate(50 50) scale(1.08)", shape(STAR, edge, 11), shape(STAR, fill, 5))

    yield picture("star", star(linear("#fff2a8", "#fbc520", "#f5ad14"), "#c98d08"))
    yield picture("star-empty", star("#3b4069", "#3b4069"))
    yield picture("tick", ellipse(50, 50, 45, 45, "#31bd68"), line("M29 52 L44 66 L72 36", "#fff", 11))
    yield picture("warning", group("translate(50 52) scale(1.1)", shape("M0 -33 L36 30 L-36 30 Z", "#fb8324", 12)),
          line("M50 38 V60 M50 76 V76.2", "#fff", 10))
    yield picture("star-empty", star("#c9cee6", "#c9cee6"), theme="light")
    yield picture("star-empty", star("#000", "#aaa"), theme="grey")
    for theme, colour in [("dark", "#fff"), ("grey", "#000")]:
        yield picture("icon-check", line("M22 52 L42 72 L78 30", colour, 13), theme=theme)
    yield picture("icon-app", rect(2, 2, 96, 96, 22, linear("#3a4178", "#1b1e38")),
          *[group(f"translate({x} {y}) scale(0.47)", shape(TILES[i].outline, TILES[i].tones.dark, 12),
                  shape(TILES[i].outline, TILES[i].tones.mid, 4))
            for i, x, y in [(3, 50, 30), (0, 29, 68), (1, 71, 68)]])
