"""What marks a cell: the cursor, a selection, a hint."""
from collections.abc import Iterator

from board.shapes import Picture, picture
from svg import ellipse, line, rect


def pictures() -> Iterator[Picture]:
    corners = "M5 27 V16 Q5 5 16 5 H27 M73 5 H84 Q95 5 95 16 V27 M95 73 V84 Q95 95 84 95 H73 M27 95 H16 Q5 95 5 84 V73"
    yield picture("mark-cursor", line(corners, "#14162b", 10), line(corners, "#fff", 6))
    yield picture("mark-selected", rect(4, 4, 92, 92, 17, "#fff", fill_opacity=0.14, stroke="#fff", stroke_width=5.5))
    yield picture("mark-selected", rect(4, 4, 92, 92, 17, "#ffffff99", stroke="#4438c8", stroke_width=6), theme="light")
    yield picture("mark-hint", rect(4, 4, 92, 92, 17, "#ffe98aa6", stroke="#e8820c", stroke_width=6), theme="light")
    yield picture("mark-hover", rect(3, 3, 94, 94, 17, "#ffffff73"), theme="light")
    yield picture("mark-hint", rect(4, 4, 92, 92, 17, "#fbc520", fill_opacity=0.16, stroke="#fbc520", stroke_width=5.5))
    yield picture("mark-advised", rect(5, 4, 90, 91, 19, "#fff", fill_opacity=0.28, stroke="#14162b", stroke_width=10),
          rect(5, 4, 90, 91, 19, "none", stroke="#ffe14d", stroke_width=6.5))
    yield picture("mark-dimmed", rect(2, 2, 96, 96, 20, "#14162b", fill_opacity=0.36))
    yield picture("mark-trail", ellipse(50, 52, 12, 12, "#ffe14d", stroke="#14162b", stroke_width=4))
    yield picture("mark-destination", rect(13, 13, 74, 74, 13, "#ffe14d", fill_opacity=0.45, stroke="#14162b", stroke_width=10),
          rect(13, 13, 74, 74, 13, "none", stroke="#ffe14d", stroke_width=6))
    yield picture("mark-area", rect(0, 0, 100, 100, 0, "#8793ff", fill_opacity=0.4))
    yield picture("mark-hover", rect(3, 3, 94, 94, 17, "#fff", fill_opacity=0.12))
    yield picture("mark-group", rect(5, 4, 90, 91, 19, "#fff", fill_opacity=0.2, stroke="#fff", stroke_width=6.5))
    yield picture("mark-group", rect(8, 8, 84, 84, 16, "none", stroke="#000", stroke_width=15),
                  rect(4, 4, 92, 92, 19, "none", stroke="#fff", stroke_width=10), theme="grey")
    for theme, colour in (("dark", "#e5203f"), ("grey", "#000")):
        yield picture("mark-blocked", ellipse(50, 50, 43, 43, colour, stroke="#fff", stroke_width=8), line("M34 34 L66 66 M66 34 L34 66", "#fff", 12), theme=theme)
    yield picture("mark-box", rect(4.5, 4, 91, 91, 15, "none", stroke="#5a6bff", stroke_width=7))
    yield picture("mark-reach", ellipse(50, 52, 10, 10, "#5a6bff"))
    yield picture("mark-drop", rect(11, 11, 78, 78, 12, "#5a6bff", fill_opacity=0.3, stroke="#5a6bff", stroke_width=4))
    yield picture("mark-deadlock", rect(5, 4.5, 90, 90, 14, "#f5405a", fill_opacity=0.3, stroke="#e5203f", stroke_width=6),
          ellipse(78, 22, 18, 18, "#e5203f", stroke="#fff", stroke_width=3), line("M78 13 V23 M78 31 V31.2", "#fff", 5.5))
