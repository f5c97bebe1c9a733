"""What the goals of collapse bring: the chick, and blocks that sleep until the other colours have gone."""
from collections.abc import Iterator

from board.grey import BLACK, SHADES, grey, ink_on
from board.shapes import PUPIL, Picture, picture, shape
from board.tiles import TILES
from svg import WHITE, at, circle, ellipse, line, linear, radial, rect


def _chick(down: str, edge: str, beak: str, flying: bool) -> str:
    """Round the origin."""
    wing = "M22 4 C34 -18 46 -18 46 -12 C45 4 36 16 24 18 Z" if flying else "M24 2 C35 4 36 16 33 21 C26 21 22 14 24 2 Z"
    wings = line(wing, edge, 3, down) + at(0, 0, line(wing, edge, 3, down), flip=True)
    # The grey theme's chick is outlined in black, and its eyes have no hue either.
    pupil = BLACK if edge == BLACK else PUPIL
    eyes = "".join(line(f"M{x - 5} -5 Q{x} -13 {x + 5} -5", pupil, 3.5) if flying
                   else ellipse(x, -7, 4.2, 5.2, pupil) + circle(x - 1.2, -9, 1.6, WHITE) for x in (-11, 11))
    return (line("M-10 27 V35 M-15 36 H-5 M10 27 V35 M5 36 H15", beak, 4) + line("M0 -26 Q-2 -35 -8 -36 M1 -26 Q4 -35 9 -34", edge, 4)
            + wings + ellipse(0, 2, 29, 28, down, stroke=edge, stroke_width=3) + eyes + shape("M-6 2 H6 L0 10 Z", beak, 3))


def _in_bubble(chick: str, glass: str, rim: str) -> str:
    return (circle(50, 50, 46, glass, stroke=rim, stroke_width=4) + at(50, 51, chick, 0.98)
            + line("M15 38 Q19 22 33 15", WHITE, 4, opacity=0.85))


def _sleeping_face(ink: str) -> str:
    return (line("M21 49 Q31 61 41 49 M59 49 Q69 61 79 49", ink, 6.5) + ellipse(50, 71, 5.5, 4.5, ink)
            + line("M68 16 H81 L68 30 H81", ink, 4.5))


def pictures() -> Iterator[Picture]:
    down = linear("#fff8c4", "#ffd93b", "#f7b718")
    chick = _chick(down, "#a86a05", "#f26a1b", flying=False)
    yield picture("chick", _in_bubble(chick, radial("#d9f3ff26", (0.75, "#d9f3ff40"), "#d9f3ffa6"), "#e6f7ff"))
    yield picture("chick", _in_bubble(chick, radial("#ffffff", (0.7, "#dcf1ff"), "#a9d8fa"), "#2f7fc4"), theme="light")
    yield picture("chick", _in_bubble(_chick(WHITE, BLACK, grey(50), flying=False), BLACK, WHITE), theme="grey")
    yield picture("chick-free", at(50, 50, _chick(down, "#a86a05", "#f26a1b", flying=True)))
    yield picture("chick-free", at(50, 50, _chick(WHITE, BLACK, grey(50), flying=True)), theme="grey")
    for index, tile in enumerate(TILES):
        light, mid, dark = tile.tones
        yield picture(f"block-{index}-asleep", rect(3, 6, 94, 92, 20, dark), rect(3, 2, 94, 89, 20, linear(light, mid, mid)),
                      _sleeping_face(PUPIL))
        yield picture(f"block-{index}-asleep", rect(5, 5, 90, 90, 18, grey(SHADES[index]), stroke=WHITE, stroke_width=3),
                      _sleeping_face(ink_on(SHADES[index])), theme="grey")
