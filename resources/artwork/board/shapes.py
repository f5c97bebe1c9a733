"""What the pictures of a board share."""
import itertools
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from svg import Value, line, polygon, tag

PUPIL = "#33263a"


class Picture(NamedTuple):
    theme: str
    name: str
    body: str


def picture(name: str, *parts: str, theme: str = "dark") -> Picture:
    return Picture(theme, name, "\n".join(parts))


def greyed(body: str) -> str:
    """The same drawing with its plain colours turned grey. Gradients stay as they are."""
    def grey(match: re.Match[str]) -> str:
        red, green, blue = bytes.fromhex(match[1])
        return '"#' + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3 + '"'
    return re.sub(r'"#(\w{6})"', grey, body)


def group(transform: str, *parts: str) -> str:
    return tag("g", "".join(parts), transform=transform)


def regular(radii: Sequence[float], corners: int, turn: float = -90, down: float = 0) -> str:
    """Path data for a polygon round the origin, or a star if its corners take several radii in turn."""
    angles = (math.radians(turn + 360 * i / corners) for i in range(corners))
    return polygon((round(r * math.cos(a), 1), round(r * math.sin(a) + down, 1)) for a, r in zip(angles, itertools.cycle(radii)))


def shape(data: str, fill: str, grow: float, edge: str = "", **more: Value) -> str:
    """A stroke rounds the corners of the path as it grows it."""
    return line(data, edge or fill, grow, fill, **more)
