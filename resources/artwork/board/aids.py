"""What the Sokoban expert's tools put on the board, and their button."""
from collections.abc import Iterator

from board.shapes import Picture, picture
from svg import circle, ellipse, line, path, rect

GHOST = "#8a3fe0"


def pictures() -> Iterator[Picture]:
    # Each has a shape of its own, so that the grey theme tells them apart too.
    yield picture("mark-walk", ellipse(50, 52, 13, 13, "#17855a", stroke="#fff", stroke_width=4))
    yield picture("mark-through", path("M50 33 L69 52 L50 71 L31 52 Z", "#fff", stroke="#d9620a", stroke_width=7, stroke_linejoin="round"))
    cross = "M39 41 L61 63 M61 41 L39 63"
    yield picture("mark-dead", line(cross, "#fff", 13), line(cross, "#e5203f", 8))
    dashes = "M6 30 V18 Q6 6 18 6 H30 M70 6 H82 Q94 6 94 18 V30 M94 70 V82 Q94 94 82 94 H70 M30 94 H18 Q6 94 6 82 V70 M44 6 H56 M94 44 V56 M44 94 H56 M6 44 V56"
    frame = line(dashes, "#fff", 10) + line(dashes, GHOST, 6)
    yield picture("mark-ghost-box", rect(6, 6, 88, 88, 12, GHOST, fill_opacity=0.3), frame)
    yield picture("mark-ghost-frame", frame)
    outline = {"fill_opacity": 0.35, "stroke": GHOST, "stroke_width": 5, "stroke_linejoin": "round"}
    yield picture("mark-ghost-keeper", circle(50, 33, 14, GHOST, **outline), path("M27 80 Q27 53 50 53 Q73 53 73 80 Z", GHOST, **outline))
    yield picture("glyph-tools", line("M17 83 L52 48", "#fff", 17), line("M67 13 A21 21 0 1 0 87 33", "#fff", 15))
