"""The grey theme's own pieces. Shades are given as lightness (CIE L*), in which equal steps look equal."""
import itertools
from collections.abc import Iterator

from board.gems import PALE_TILE, ROSETTE, TIPS, stripes, winged
from board.shapes import Picture, picture, regular, shape
from board.tiles import TILES
from svg import WHITE, at, circle, line, rect

BLACK = "#000000"
# One for each colour of tile, in steps of nine. Most boards use the first five, which are two steps apart.
SHADES = (64, 28, 82, 100, 46, 19, 73, 55, 91, 37)
# From this colour on a tile has an inner line, which its neighbours in shade lack.
FIRST_LINED = 5
CRESCENT_MIDDLE = (-7, 7)
CRATE_SHADES = (84, 58, 32)


def grey(lightness: float) -> str:
    luminance = ((lightness + 16) / 116) ** 3
    return "#" + f"{round(255 * (1.055 * luminance ** (1 / 2.4) - 0.055)):02x}" * 3


def ink_on(lightness: float) -> str:
    return BLACK if lightness > 50 else WHITE


def _tile(index: int) -> Iterator[tuple[str, str]]:
    outline, shade, ink = TILES[index].outline, grey(SHADES[index]), ink_on(SHADES[index])
    lined = index >= FIRST_LINED
    setting = shape(outline, BLACK, 16) + shape(outline, WHITE, 11)
    middle = CRESCENT_MIDDLE if TILES[index] is PALE_TILE else (0, 0)
    gem = setting + shape(outline, shade, 5) + (at(*middle, line(outline, ink, 5), 0.6) if lined else "")
    yield f"gem-{index}", at(50, 49, gem)
    for special, upright in (("row", False), ("column", True)):
        face = shape(outline, stripes(upright, shade, ink, 0.24), 5)
        yield f"gem-{index}-{special}", at(50, 49.5, at(0, 0, setting + face, 0.92) + at(0, 0, shape(TIPS, WHITE, 3), turn=90 * upright))
    yield f"gem-{index}-wrapped", at(50, 50, shape(ROSETTE, WHITE, 4) + circle(0, 0, 35, BLACK) + at(0, 0, gem, 0.72))
    yield f"gem-{index}-flyer", winged(gem, BLACK)
    yield f"block-{index}", (rect(5, 5, 90, 90, 18, shade, stroke=WHITE, stroke_width=3)
                             + at(50, 50, line(outline, ink, 9) if lined else shape(outline, ink, 7), 0.56))


def _blockers() -> Iterator[tuple[str, str]]:
    for hits, lightness in enumerate(CRATE_SHADES, 1):
        ink = ink_on(lightness)
        pips = "".join(circle(50 + 22 * (i - (hits - 1) / 2), 50, 8, ink) for i in range(hits))
        yield f"crate-{hits}", (rect(5, 5, 90, 90, 3, grey(lightness), stroke=WHITE, stroke_width=4)
                                + line("M9 27H91M9 73H91M27 9V27M73 9V27M50 73V91", ink, 3) + pips)
    tufts = regular([44, 36], 20)
    yield "moss", at(50, 50, shape(tufts, WHITE, 11) + shape(tufts, grey(12), 5)
                     + "".join(circle(x, 0, 10, WHITE) + circle(x * 0.85, 2, 4.5, BLACK) for x in (-13, 13)))
    yield "ice-1", rect(4, 4, 92, 92, 12, "none", stroke=WHITE, stroke_width=4, stroke_dasharray="11 8")
    yield "ice-2", (rect(5, 5, 90, 90, 12, "none", stroke=WHITE, stroke_width=8)
                    + line("M8 26L26 8M74 8L92 26M92 74L74 92M26 92L8 74", WHITE, 5))


def _warehouse() -> Iterator[tuple[str, str]]:
    yield "goal", circle(50, 52, 21, "none", stroke=WHITE, stroke_width=8) + circle(50, 52, 7, WHITE)
    yield "box", rect(9, 8, 82, 82, 10, grey(70), stroke=WHITE, stroke_width=4) + line("M29 28 L71 70 M71 28 L29 70", BLACK, 7)
    yield "box-placed", rect(7, 6, 86, 86, 12, WHITE) + line("M33 49 L45 61 L68 35", BLACK, 11)


def pictures() -> Iterator[Picture]:
    for name, body in itertools.chain(*map(_tile, range(len(TILES))), _blockers(), _warehouse()):
        yield picture(name, body, theme="grey")
