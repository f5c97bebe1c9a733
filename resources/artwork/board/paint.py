"""Paint on the floor. A cell is put together from four quarters, which the game turns and chooses by the cell's neighbours."""
from collections.abc import Iterator

from board.shapes import Picture, picture
from svg import WHITE, at, circle, ellipse, line, path

# The top left quarter: what is painted, and the edge of that. Each reaches a little past the middle, so that no seam shows.
QUARTERS = {
    "corner": ("M52 4C40 4 36 1 24 2C9 3 3 9 2 24C1 36 4 40 4 52", "H52Z"),
    "top": ("M52 4C36 4 36 1 26 1C14 1 14 4-1 4", "V52H52Z"),
    "left": ("M4-1C4 14 1 14 1 26C1 36 4 36 4 52", "H52V-1Z"),
    "notch": ("M4-1Q4 4-1 4", "V52H52V-1Z"),
    "full": ("", "M-1-1H52V52H-1Z"),
}
SPLAT = ("M0-30C8-30 7-44 16-42C26-39 15-26 23-20C29-15 41-24 44-14C46-5 31-4 31 4C31 12 44 17 38 26C32 33 23 21 15 27C9 32 12 45 1 45"
         "C-10 45-6 31-14 27C-22 23-31 35-38 27C-44 18-30 13-31 4C-32-4-46-6-43-16C-40-25-28-16-22-22C-17-27-24-39-15-41C-7-42-8-30 0-30Z")


def pictures() -> Iterator[Picture]:
    for theme, fill, edge, gloss in (("dark", "#c42f8c", "#ff9ad5", "#e65cb0"), ("light", "#ff9bd2", "#d6368f", "#ffd0ea"),
                                     ("grey", "#585858", WHITE, WHITE)):
        for name, (outline, closing) in QUARTERS.items():
            yield picture(f"paint-{name}", path(outline + closing, fill), line(outline, edge, 3) if outline else "",
                          circle(13, 14, 3.2, gloss), circle(21, 9, 1.8, gloss), theme=theme)
    yield picture("icon-paint", at(50, 50, line(SPLAT, "#8c1560", 4, "#ee4aa8") + at(-9, -11, ellipse(0, 0, 11, 5.5, "#ffffffaa"), turn=-35)))
    yield picture("paint-drop", circle(50, 50, 36, "#ee4aa8"), circle(39, 38, 10, "#ffd0ea"))
