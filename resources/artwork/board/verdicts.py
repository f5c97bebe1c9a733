"""What the solver has found, in the editor: the heat map's marks, and the badges of the levels."""
from collections.abc import Iterator

from board.shapes import Picture, picture
from svg import at, circle, line, rect


def badge(colour: str, sign: str, scale: float = 1) -> str:
    return at(50, 50, circle(0, 0, 44, colour, stroke="#fff", stroke_width=8) + line(sign, "#fff", 12), scale)


def pictures() -> Iterator[Picture]:
    good, bad = ("#11a070", "M-20 2 L-5 16 L20 -14"), ("#e5203f", "M-15 -15 L15 15 M15 -15 L-15 15")
    yield picture("proof-proved", badge(*good))
    yield picture("proof-impossible", badge(*bad))
    yield picture("proof-unproved", badge("#6c6a94", "M-13 -12 C-13 -28 14 -28 14 -11 C14 -1 0 -2 0 7 M0 24 V24.5"))
    yield picture("mark-keeps", badge(*good, 0.45))
    yield picture("mark-loses", badge(*bad, 0.45))
    yield picture("mark-slips", badge("#e07a14", "M0 -22 V2 M0 22 V22.5", 0.45))
    yield picture("mark-unused", rect(0, 0, 100, 100, 0, "#2b84ec", fill_opacity=0.5),
                  line("M3 47 L47 3 M3 97 L97 3 M53 97 L97 53", "#fff", 5, stroke_opacity=0.6))
