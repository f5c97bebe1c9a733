"""What is built into a match-3 board: walls, belts, portals, dispensers and the arrows of gravity.

Each is drawn for pieces that go down, and the game turns it. What stands on the edge between two cells has that edge
across its middle.
"""
from collections.abc import Iterator

from board.gems import TIPS
from board.shapes import Picture, greyed, picture, shape
from board.tiles import TILES
from palette import AQUA, GOLD, INK, MINT, ORANGE, PINK, SILVER, VIOLET, YELLOW, Tones
from svg import WHITE, at, band, circle, ellipse, fade, line, linear, path, rect

BLACK = "#000000"
GREYS = Tones(WHITE, "#c8c8c8", BLACK)
BRICK = Tones("#fff0d2", "#e0ac6c", "#4a2a14")
PORTALS = (AQUA, ORANGE, MINT, PINK, YELLOW, VIOLET)
CHEVRON = "M-13-5L0 6L13-5"


def _wall(tones: Tones) -> str:
    return (rect(-1, 41, 102, 18, 0, tones.dark)
            + "".join(rect(x, 43.5, 26, 13, 2.5, linear(tones.light, tones.mid)) for x in (8.5, 37, 65.5)))


def _post(tones: Tones) -> str:
    return rect(39.5, 39.5, 21, 21, 5, linear(tones.light, tones.mid), stroke=tones.dark, stroke_width=3) + circle(50, 50, 3, tones.dark, opacity=0.5)


def _bed(rubber: str, slat: str) -> tuple[str, str]:
    """Straight, and the bend that joins the top to the right."""
    straight = rect(4, -1, 92, 102, 0, rubber) + line("".join(f"M8 {y}H92" for y in range(10, 100, 20)), slat, 4)
    spokes = "".join(at(100, 0, line("M0 14V92", slat, 4), turn=turn) for turn in range(7, 90, 15))
    return straight, path("M4-1V62Q4 96 38 96H101V4Q96 4 96-1Z", rubber) + spokes


def _rails(data: str, colour: str, stripe: str) -> str:
    def stroke(paint: str, width: float, **more: str) -> str:
        return path(data, "none", stroke=paint, stroke_width=width, **more)
    return stroke("#14162b", 9) + stroke(colour, 5.5) + stroke(stripe, 5.5, stroke_dasharray="10 10", stroke_dashoffset="5")


def _hood(tones: Tones) -> str:
    return (rect(2, 43, 96, 14, 7, linear(tones.light, tones.mid), stroke="#14162b", stroke_width=3)
            + "".join(circle(x, 50, 2.6, "#14162b") for x in (11, 89)))


def _entrance(tones: Tones) -> str:
    """A dark well that pieces sink into."""
    return (path("M8 44L14 14H86L92 44Z", band(14, 44, fade(tones.mid, 0), fade(tones.mid, 0.4)))
            + ellipse(50, 46, 45, 11.5, "#0c0d1c", stroke="#0c0d1c", stroke_width=8) + ellipse(50, 46, 45, 11.5, "none", stroke=tones.mid, stroke_width=5)
            + line("M14 42Q28 35.5 48 35", tones.light, 2) + at(50, 46, line(CHEVRON, tones.light, 5), 0.8))


def _exit(tones: Tones) -> str:
    """A bright mouth that light falls from."""
    return (path("M8 54L3 92H97L92 54Z", band(54, 92, fade(tones.light, 0.55), fade(tones.mid, 0)))
            + ellipse(50, 53, 45, 10, "none", stroke="#0c0d1c", stroke_width=8)
            + ellipse(50, 53, 45, 10, linear(WHITE, tones.light), stroke=tones.mid, stroke_width=5) + at(50, 53, line(CHEVRON, tones.dark, 5), 0.75))


def _dispenser(body: Tones, edge: str, window: str) -> str:
    """The window round 50, 43 shows its load."""
    return (shape("M20 54H80L73 66H27Z", SILVER.mid, 3, edge) + rect(5, 25, 90, 33, 11, linear(body.light, body.mid), stroke=edge, stroke_width=3.5)
            + line("M13 35H24M13 42H24M13 49H24M76 35H87M76 42H87M76 49H87", body.dark, 3)
            + circle(50, 43, 22.5, edge) + circle(50, 43, 19.5, window, stroke=GOLD.mid, stroke_width=3))


def _terrain(theme: str) -> Iterator[tuple[str, str]]:
    grey = theme == "grey"
    yield "barrier", _wall(GREYS if grey else BRICK)
    yield "barrier-post", _post(GREYS if grey else BRICK)
    stripes = (WHITE, BLACK) if grey else ("#ffcd38", "#4a3a1c")
    yield "belt-rails", _rails("M5 0V100M95 0V100", *stripes)
    yield "belt-bend-rails", _rails("M5 0V62Q5 95 38 95H100M95 0Q95 5 100 5", *stripes)
    yield "belt-arrow", at(50, 50, line(CHEVRON, "#14162b", 12) + line(CHEVRON, stripes[0], 6.5))
    yield "belt-end", _hood(GREYS if grey else SILVER)
    yield "dispenser", _dispenser(GREYS, BLACK, BLACK) if grey else _dispenser(Tones("#7fe6e0", "#1ea6ba", "#0a5c7c"), "#0b2a44", "#f4f0ff")
    for index, tones in enumerate(PORTALS):
        yield f"portal-in-{index}", _entrance(GREYS if grey else tones)
        yield f"portal-out-{index}", _exit(GREYS if grey else tones)
        yield f"portal-tag-{index}", circle(50, 50, 44, BLACK if grey else tones.dark, stroke=WHITE if grey else tones.light, stroke_width=10)


def _icons() -> Iterator[tuple[str, str]]:
    """For the editor's brushes, the help and the lessons."""
    cell = rect(3, 3, 94, 94, 14, "#38357f")
    arrow = shape("M-11-32H11V2H27L0 32L-27 2H-11Z", "#9fe8ff", 5, "#1a4aa8")
    yield "icon-barrier", cell + at(-3, -25, f'<g transform="scale(0.707 1)">{_wall(BRICK)}</g>', 1.5) + at(-43, -10, _post(BRICK), 1.2) + at(23, -10, _post(BRICK), 1.2)
    yield "icon-belt", (_bed("#23253a", "#3c405e")[0] + _rails("M7 0V100M93 0V100", "#ffcd38", "#4a3a1c")
                        + "".join(at(50, y, line(CHEVRON, "#ffcd38", 6), 1.7) for y in (32, 66)))
    yield "icon-gravity", cell + at(50, 50, arrow)
    yield "icon-portal-in", cell + at(0, 28, _entrance(AQUA)) + at(50, 33, arrow, 0.7)
    yield "icon-portal-out", cell + at(0, -30, _exit(AQUA)) + at(50, 66, arrow, 0.7)
    yield "icon-dispenser", at(0, -12, dict(_terrain("dark"))["dispenser"]) + at(50, 78, arrow, 0.55)
    bands = [stop for i, colour in enumerate((TILES[0].tones.mid, WHITE, TILES[3].tones.mid, WHITE, TILES[1].tones.mid))
             for stop in ((i / 5 + 0.005, colour), ((i + 1) / 5 - 0.005, colour))]
    yield "icon-striped", at(50, 50, shape(TIPS, INK, 6) + circle(0, 0, 36, linear(*bands), stroke=INK, stroke_width=7))
    yield "icon-gems", "".join(at(x, y, shape(TILES[i].outline, TILES[i].tones.dark, 14) + shape(TILES[i].outline, TILES[i].tones.mid, 5), 0.58)
                               for i, x, y in ((3, 50, 27), (0, 26, 72), (1, 74, 72)))
    piece = "M18 30H38C28 4 66 4 56 30H76V48C102 38 102 76 76 66V86H56C64 62 30 62 38 86H18Z"
    yield "icon-puzzle", at(-4, 0, line(piece, VIOLET.dark, 5, linear(VIOLET.light, VIOLET.mid)))


def pictures() -> Iterator[Picture]:
    yield from (picture(name, body) for name, body in _terrain("dark"))
    yield from (picture(name, greyed(body), theme="grey") for name, body in _terrain("grey"))
    for theme, rubber, slat, arrow, edge in (("dark", "#191a2c", "#3c405e", "#9fe8ff", "#14162b"), ("light", "#7d82a6", "#a3a8c8", "#2b5cd0", WHITE),
                                             ("grey", BLACK, "#505050", WHITE, BLACK)):
        straight, bend = _bed(rubber, slat)
        yield picture("belt", straight, theme=theme)
        yield picture("belt-bend", bend, theme=theme)
        yield picture("inlet", rect(12, 47, 76, 8, 4, BLACK, stroke=WHITE if theme == "grey" else arrow, stroke_width=2.5), theme=theme)
        head = "M-9-5H9L0 6Z"
        yield picture("gravity", at(50, 50, shape(head, edge, 6, opacity=0.7) + shape(head, arrow, 2.5)), theme=theme)
    yield from (picture(name, body) for name, body in _icons())
