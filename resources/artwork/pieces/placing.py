"""Where pieces go."""
import math
from collections.abc import Iterable
from random import Random

from svg import polyline, stamp

WIDTH, HEIGHT = 1600, 1000

# Left, top, right and bottom.
Area = tuple[float, float, float, float]
# Where a piece stands, and its scale.
Place = tuple[float, float, float]


def scatter(piece: str, places: Iterable[Place], flip: bool = False) -> str:
    """The piece at each (x, y, scale), the nearest last."""
    return "".join(stamp(x, y, piece, scale, flip=flip) for x, y, scale in sorted(places, key=lambda p: p[1]))


def spots(area: Area, count: int, small: float, large: float, seed: int) -> list[Place]:
    """Random places in the area."""
    dice = Random(seed)
    return [(round(dice.uniform(area[0], area[2])), round(dice.uniform(area[1], area[3])),
             round(dice.uniform(small, large), 2)) for _ in range(count)]


def puff(x: float, y: float, rx: float, ry: float, lobes: int, seed: int = 0) -> str:
    """Path data for a scalloped oval."""
    dice = Random(seed)
    angles = [(i + dice.uniform(-0.22, 0.22)) * math.tau / lobes for i in range(lobes)]
    points = [(round(x + rx * math.cos(a)), round(y + ry * math.sin(a))) for a in angles]
    data = polyline(points[-1:])
    for before, after in zip(points[-1:] + points, points):
        radius = round(math.dist(before, after) * 0.6)
        data += f"A{radius} {radius} 0 0 1 {after[0]} {after[1]}"
    return data + "Z"
