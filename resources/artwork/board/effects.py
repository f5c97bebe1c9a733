"""What flashes and flies over a board."""
import math
from collections.abc import Iterator

from board.shapes import Picture, picture, shape
from board.tiles import TILES
from palette import INK
from svg import WHITE, at, circle, fade, line, linear, mix, path, polygon, radial, ramp, rect

GOLD, ROSE = "#ffe98a", "#ff9ee0"
SPARKLE = "M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14Z"


def _centred(name: str, *parts: str, theme: str = "dark") -> Picture:
    return picture(name, at(50, 50, "".join(parts)), theme=theme)


def _glow(colour: str, strength: float) -> str:
    profile = ((0, 1), (0.3, 0.6), (0.65, 0.18), (1, 0))
    return circle(0, 0, 50, radial(*((offset, fade(colour, strength * share)) for offset, share in profile)))


def _ring(radius: float, colour: str, width: float) -> str:
    return circle(0, 0, radius, "none", stroke=colour, stroke_width=width)


def _sparkle(colour: str, scale: float) -> str:
    return at(0, 0, path(SPARKLE, colour), scale)


def _rays(count: int) -> str:
    half_width = 50 * math.tan(math.pi / count / 2)
    ray = path(polygon([(0, 0), (50, -half_width), (50, half_width)]), ramp((0, 0), (50, 0), GOLD, fade(GOLD, 0.75), fade(GOLD, 0)))
    return "".join(at(0, 0, ray, turn=360 * i / count) for i in range(count))


def _for_pale_wells() -> Iterator[Picture]:
    """White light alone would not show on the light theme."""
    violet, orange = "#8a3ff0", "#fb8324"
    edges = (0.25, fade(violet, 0.75)), (0.42, WHITE), (0.58, WHITE), (0.75, fade(violet, 0.75))
    yield picture("beam", rect(0, 0, 100, 100, 0, linear(fade(violet, 0), *edges, fade(violet, 0))), theme="light")
    wave = radial(fade(GOLD, 0.3), (0.6, fade(orange, 0.3)), (0.8, fade(orange, 0.9)), (0.87, WHITE), (0.92, orange), fade(orange, 0))
    yield _centred("shockwave", circle(0, 0, 50, wave), theme="light")
    yield _centred("ring", _ring(44, fade(orange, 0.85), 6.5), _ring(44, WHITE, 2.2), theme="light")


def pictures() -> Iterator[Picture]:
    yield from _for_pale_wells()
    for index, tile in enumerate(TILES):
        yield _centred(f"shard-{index}", shape("M-34-24L38-12L-6 38Z", tile.tones.mid, 9, mix(tile.tones.light, WHITE, 0.45)))
        yield _centred(f"burst-{index}", _glow(tile.tones.mid, 1), _ring(28, fade(WHITE, 0.7), 2.6), _sparkle(WHITE, 1.9))
    yield _centred("twinkle", _glow(GOLD, 0.7), _sparkle("#ffd84a", 3.4), _sparkle(WHITE, 2.2))
    yield _centred("ring", circle(0, 0, 50, radial(fade(GOLD, 0.05), (0.6, fade(GOLD, 0.14)), (0.88, fade(GOLD, 0.55)), fade(GOLD, 0))),
                   _ring(44, fade(WHITE, 0.9), 2.8))
    yield _centred("halo", _rays(10), _glow(WHITE, 0.9))
    yield _centred("target", _ring(34, fade(INK, 0.6), 11), _ring(34, WHITE, 6), line("M0-46V-24M0 46V24M-46 0H-24M46 0H24", WHITE, 6))
    # The head of a striped gem's beam, flying to the right.
    yield _centred("bolt", _glow(ROSE, 0.9), path("M-50 0L22-15C46-15 46 15 22 15Z", "#ffe3f6"), path("M-36 0L23-8C37-8 37 8 23 8Z", WHITE))
    # For a goal that counts tiles of any colour.
    corners = ((-45, -45), (3, -45), (-45, 3), (3, 3))
    yield _centred("blocks", *(rect(x, y, 42, 42, 11, tile.tones.mid, stroke=tile.tones.light, stroke_width=3)
                               for tile, (x, y) in zip(TILES, corners)))
