"""Skies, light, and what flies."""
import math
from collections.abc import Sequence
from random import Random

from palette import LAMP, WOOD, Tones
from pieces.placing import HEIGHT, WIDTH, Area, spots
from svg import WHITE, ColourStop, Point, along, band, circle, ellipse, fade, line, linear, path, polygon, radial, rect, stamp


def sky(horizon: float, *stops: ColourStop) -> str:
    return rect(0, 0, WIDTH, HEIGHT, 0, band(0, horizon, *stops))


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.8, squash: float = 1) -> str:
    stops = [(offset, fade(colour, strength * share)) for offset, share in ((0, 1), (0.3, 0.55), (0.65, 0.15), (1, 0))]
    return ellipse(x, y, radius, radius * squash, radial(*stops))


def rays(x: float, y: float, radius: float, count: int, colour: str, strength: float) -> str:
    edges = [(x + radius * math.cos(a), y + radius * math.sin(a))
             for a in ((i - 0.5) * math.pi / count for i in range(2 * count))]
    data = "".join(polygon([(x, y), *edges[i:i + 2]]) for i in range(0, 2 * count, 2))
    return path(data, radial(fade(colour, strength), fade(colour, strength * 0.5), fade(colour, 0)))


def sun(x: float, y: float, radius: float, colour: str) -> str:
    return (glow(x, y, radius * 9, colour, 0.75) + glow(x, y, radius * 2.8, "#fffbe0", 1)
            + circle(x, y, radius, "#fffdec"))


def moon() -> str:
    craters = ((-22, -20, 13), (20, 14, 17), (-14, 30, 8), (24, -28, 7), (-42, 8, 6))
    return (glow(0, 0, 400, "#ffd9b0", 0.42) + glow(0, 0, 150, "#fff1c4", 0.9)
            + circle(0, 0, 66, linear("#fffdea", "#ffe1a0", to=(1, 1)))
            + "".join(circle(x, y, r, "#eab9784d") for x, y, r in craters))


def sparkle(colour: str = WHITE) -> str:
    return glow(0, 0, 16, colour, 0.6) + path("M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14Z", colour)


def specks(area: Area, count: int, colour: str, size: float, seed: int) -> str:
    """Stars, snowflakes or pollen."""
    return "".join(circle(x, y, size * s, colour) for x, y, s in spots(area, count, 0.4, 1, seed))


def firefly(colour: str = LAMP) -> str:
    return glow(0, 0, 24, colour, 0.8) + circle(0, 0, 3, "#fffbe0")


def cloud(light: str, shade: str) -> str:
    body = ("M-170 0C-200 0-196-34-160-32C-160-62-122-74-100-56C-100-108-40-128-8-96C20-128 84-108 82-62"
            "C108-76 140-60 138-32C166-40 184-26 182-16C214-16 214 0 190 0Z")
    folds = ("M-150 0C-146-26-112-32-96-18C-86-54-30-58-16-26C4-44 40-38 46-16C66-34 104-26 108-6L150 0Z")
    return (path(body, linear((0.15, light), (1, shade)))
            + path(folds, linear(fade(light, 0.75), fade(light, 0))))


def aurora(points: Sequence[Point], colour: str, height: float, seed: int) -> str:
    dice = Random(seed)
    streak = ellipse(0, -height * 0.4, 34, height / 2,
                     radial(fade(colour, 0.4), fade(colour, 0.13), fade(colour, 0), focus=(0.5, 0.84)))
    return "".join(stamp(x, y, streak, dice.uniform(0.7, 1.15), 8) for x, y in along(points, 15))


def bird(colour: str) -> str:
    return path("M-30-4Q-14-20 0-2Q14-22 32-8Q14-10 0 6Q-14-9-30-4Z", colour)


def balloon(cloth: Tones, stripe: str) -> str:
    def gore(w: float) -> str:
        return f"M{-w * .22} 0C{-w * .5}-28 {-w}-48 {-w}-86C{-w}-160 {w}-160 {w}-86C{w}-48 {w * .5}-28 {w * .22} 0Z"
    return (line("M-11 0L-8 22M11 0L8 22", WOOD.dark, 2) + rect(-11, 20, 22, 16, 4, WOOD.across())
            + path(gore(58), cloth.mid) + path(gore(40), stripe) + path(gore(16), cloth.mid)
            + path(gore(58), linear("#ffffff55", "#ffffff00", fade(cloth.dark, 0.6), to=(1, 0.4)))
            + rect(-14, -3, 28, 6, 3, cloth.dark))


def vignette(colour: str, strength: float) -> str:
    return rect(0, HEIGHT - 240, WIDTH, 240, 0, linear(fade(colour, 0), fade(colour, strength)))
