"""Skies, light, and what flies."""
import math
from collections.abc import Sequence
from random import Random

from palette import LAMP, WOOD, Tones
from pieces.placing import HEIGHT, WIDTH, Area, spots
from svg import WHITE, ColourStop, Point, along, band, circle, ellipse, fade, line, linear, path, polygon, radial, rect, stamp

SPECTRUM = ("#ff7d9c", "#ffb45e", "#ffec7a", "#86e89a", "#6cc8ff", "#b98aff")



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


def rainbow(x: float, y: float, radius: float, width: float) -> str:
    """An arch whose feet fade."""
    def arch(r: float, colour: str) -> str:
        return path(f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0", "none", stroke=band(y - radius, y, fade(colour, 0.85), fade(colour, 0)),
                    stroke_width=width)
    return "".join(arch(radius - i * width, colour) for i, colour in enumerate(SPECTRUM))


def cloud_bank(y: float, size: float, light: str, shade: str, seed: int) -> str:
    """Cloud from that height to the foot of the picture."""
    dice, x, data = Random(seed), -60.0, f"M-60 {y}"
    while x < WIDTH:
        step = size * dice.uniform(0.7, 1.6)
        x += step
        data += f"A{step * 0.56} {step * 0.56} 0 0 1 {x} {y + size * dice.uniform(-0.2, 0.2)}"
    return path(f"{data}V{HEIGHT}H-60Z", band(y - size * 0.5, y + size * 1.3, light, shade))


def shafts(x: float, colour: str, strength: float, lean: float, seed: int) -> str:
    """Beams of light from above."""
    dice = Random(seed)
    beams = [(x + 120 * i + dice.uniform(-30, 30), dice.uniform(16, 44), lean + 70 * i) for i in range(-3, 4)]
    return path("".join(polygon([(left, 0), (left + w, 0), (left + drift + w * 3, 900), (left + drift, 900)]) for left, w, drift in beams),
                linear(fade(colour, strength), fade(colour, 0)))


def firework(colour: str) -> str:
    streak = (path("M0-14L-2.6-60Q0-66 2.6-60Z", linear(WHITE, (0.3, colour), fade(colour, 0.2))) + circle(0, -74, 2.6, colour)
              + circle(9, -46, 2, WHITE))
    return glow(0, 0, 110, colour, 0.45) + "".join(stamp(0, 0, streak, turn=22.5 * i) for i in range(16))


def airship(cloth: Tones, stripe: str) -> str:
    return (line("M-80-14L-126-44L-118 0L-126 44L-80 14Z", cloth.dark, 5, cloth.mid)
            + line("M-40 36L-30 70M40 36L32 70M0 44V70", WOOD.dark, 2)
            + ellipse(0, 0, 104, 46, cloth.mid) + ellipse(0, 0, 104, 30, stripe) + ellipse(0, 0, 104, 11, cloth.mid)
            + ellipse(0, 0, 104, 46, linear("#ffffff70", "#ffffff00", fade(cloth.dark, 0.55)))
            + path("M-46 66H52Q40 92 20 92H-28Q-44 88-46 66Z", WOOD.down()) + line("M-46 66H52", WOOD.dark, 4)
            + "".join(circle(x, 78, 4, "#fff6bd") for x in (-20, 0, 20)) + ellipse(-54, 76, 4, 16, "#ffffffb3"))
