"""Sokoban's boxes."""
from collections.abc import Iterator

from board.shapes import Picture, group, picture
from svg import ellipse, line, linear, rect


def pictures() -> Iterator[Picture]:
    def box(name: str, light: str, body: str, dark: str, *face: str) -> Picture:
        return picture(name, rect(9, 14, 84, 83, 13, "#000", fill_opacity=0.2),
              rect(7, 9, 86, 84, 12, dark), rect(9.5, 7, 81, 78, 10, linear(light, body), stroke=dark, stroke_width=3),
              rect(20, 17, 60, 58, 4, dark, fill_opacity=0.3, stroke=dark, stroke_width=2.5), *face,
              *[ellipse(x, y, 1.8, 1.8, dark) for x in (15, 85) for y in (12.5, 80)])

    cross = "M28 25 L72 67 M72 25 L28 67"
    yield box("box", "#f2b768", "#cf8434", "#8a5119", line("M40 18 V74 M60 18 V74", "#8a5119", 1.5, opacity=0.5),
        line(cross, "#8a5119", 12), line(cross, "#fbd89c", 8))
    tick = "M33 47 L45 59 L68 33"
    yield box("box-placed", "#74e09b", "#27a75c", "#146b39", group("translate(0 2)", line(tick, "#146b39", 10)),
        line(tick, "#fff", 9))
