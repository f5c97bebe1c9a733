"""The icons of tool bars, in the colour of the text."""
from collections.abc import Iterator

from board.shapes import Picture, group, picture, shape
from svg import ellipse, line, rect


def pictures() -> Iterator[Picture]:
    for theme, ink in [("dark", "#eef0ff"), ("light", "#23274a")]:
        def pen(data: str, width: float = 8) -> str:
            return line(data, ink, width)

        def mirrored(part: str) -> str:
            return group("translate(100 0) scale(-1 1)", part)

        forward = shape("M26 29 L58 50 L26 71 Z", ink, 8) + rect(67, 24, 11, 52, 4, ink)
        undo = pen("M34 18 L14 38 L34 58 M16 38 H60 C92 38 92 82 60 82 H42")
        for name, icon in {
            "play": shape("M32 22 L80 50 L32 78 Z", ink, 10), "pause": rect(24, 18, 18, 64, 6, ink) + rect(58, 18, 18, 64, 6, ink),
            "forward": forward, "back": mirrored(forward), "close": pen("M28 28 L72 72 M72 28 L28 72", 10),
            "up": pen("M24 62 L50 36 L76 62", 12), "down": pen("M24 38 L50 64 L76 38", 12), "tick": pen("M22 52 L42 72 L78 30", 13),
            "add": pen("M50 18 V82 M18 50 H82", 10), "copy": pen("M38 38 H86 V86 H38 Z M16 62 V16 H62"),
            "dice": rect(14, 14, 72, 72, 14, "none", stroke=ink, stroke_width=8)
                           + "".join(ellipse(c, c, 6.5, 6.5, ink) for c in (34, 50, 66)),
            "delete": pen("M16 28 H84 M38 26 V14 H62 V26 M25 30 L30 87 H70 L75 30 M43 46 V70 M57 46 V70"),
            "pencil": pen("M14 86 L19 64 L68 15 L85 32 L36 81 Z M58 26 L74 42"), "line": pen("M18 82 L82 18", 10),
            "rectangle": pen("M15 22 H85 V78 H15 Z"),
            "block": shape("M15 22 H85 V78 H15 Z", ink, 8), "rows": pen("M12 14 H88 M12 86 H88 M12 50 H26 M74 50 H88 M50 34 V66 M36 50 H64", 9),
            "symmetry": pen("M50 8 V92 M8 50 H92", 5) + "".join(ellipse(x, y, 11, 11, ink) for x in (26, 74) for y in (26, 74)),
            "heat": pen("M50 8 C56 30 80 40 80 62 A30 30 0 0 1 20 62 C20 50 26 42 34 36 C35 44 38 48 42 50 C40 34 42 20 50 8 Z"),
            "fill": pen("M32 10 L72 50 L42 80 L12 50 L42 20")
                           + shape("M16 52 H68 L42 78 Z M85 62 C96 80 92 87 85 87 C78 87 74 80 85 62 Z", ink, 3),
            "select": pen("M15 30 V15 H30 M44 15 H56 M70 15 H85 V30 M85 44 V56 M85 70 V85 H70 M56 85 H44 M30 85 H15 V70 M15 56 V44"),
            "rotate": pen("M82 62 C74 92 16 94 16 50 C16 14 64 6 83 36 M85 13 V38 H60"),
            "mirror": pen("M50 10 V90", 5) + pen("M36 28 V76 H10 Z", 7) + shape("M64 28 V76 H90 Z", ink, 7), "undo": undo,
                           "redo": mirrored(undo),
        }.items():
            yield picture(f"icon-{name}", icon, theme=theme)
