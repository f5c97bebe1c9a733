"""The lane of a map, and the places along it."""
import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from palette import Tones
from pieces.placing import Place
from svg import Point, along, at, fade, line, path, spline

STOP_COUNT = 10
# Windows of other shapes crop a map, but always show this much of it.
SAFE_AREA = (170, 270, 1430, 800)
# Room for a level's stars and name.
LEAST_GAP = 150
POINTS_PER_BEND = 10


class Stop(NamedTuple):
    """A bend of the lane at which a level stands."""
    x: float
    y: float


@dataclass(frozen=True)
class Route:
    bends: Sequence[Point]
    chest: Point

    def __post_init__(self) -> None:
        places = [self.bends[i] for i in self._stops()] + [self.chest]
        left, top, right, bottom = SAFE_AREA
        assert len(places) == STOP_COUNT + 1, f"{len(places) - 1} stops"
        for x, y in places:
            assert left <= x <= right and top <= y <= bottom, f"{x}, {y} may be cropped"
        for first, second in itertools.combinations(places, 2):
            assert math.dist(first, second) >= LEAST_GAP, f"{first} is too near {second}"

    def _stops(self) -> list[int]:
        return [i for i, bend in enumerate(self.bends) if isinstance(bend, Stop)]

    def lane(self) -> list[Point]:
        return [(round(x), round(y)) for x, y in along(self.bends, POINTS_PER_BEND)]

    def beside(self, places: Iterable[Place], gap: float = 70, avoid: Sequence[Point] = ()) -> list[Place]:
        """Those of the places that are clear of the lane, the chest and what else there is to avoid."""
        taken = [*self.lane(), self.chest, *avoid]
        return [place for place in places if all(math.dist(place[:2], point) > gap for point in taken)]

    def paved(self, ground: str, surface: Tones) -> str:
        """The lane as a trodden way, with a shadow in the colour of the ground."""
        way = spline(self.bends)
        return (at(0, 7, line(way, fade(ground, 0.44), 84)) + at(0, 3, line(way, surface.dark, 74))
                + line(way, surface.mid, 68) + line(way, surface.light, 44))

    def marked(self, colour: str, width: float, length: float, gap: float) -> str:
        """Bars across the lane: planks, sleepers or paving."""
        return path(spline(self.bends), "none", stroke=colour, stroke_width=width, stroke_dasharray=f"{length} {gap}")

    def parallel(self, offset: float) -> list[Point]:
        """A line beside the middle of the lane: to the walker's right, or left if the offset is negative."""
        points = along(self.bends, POINTS_PER_BEND)
        turns = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in zip(points[:1] + points, points[1:] + points[-1:])]
        return [(x - offset * math.sin(turn), y + offset * math.cos(turn)) for (x, y), turn in zip(points, turns)]

    def manifest(self) -> dict[str, object]:
        return {"lane": self.lane(), "stops": [i * POINTS_PER_BEND for i in self._stops()], "chest": self.chest}
