"""Ground, stone and water."""
import math
from collections.abc import Sequence
from random import Random

from palette import Tones
from pieces.heavens import glow, sparkle
from pieces.placing import HEIGHT, Area, spots
from svg import Point, along, at, band, ellipse, fade, line, linear, mix, path, polygon, polyline, radial, rect, spline, stamp


def hill(points: Sequence[Point], tones: Tones, depth: float = 260) -> str:
    """Everything below a skyline, with light on its edge."""
    top = min(y for _, y in points)
    shape = spline(points) + f"V{HEIGHT + 20}H{points[0][0]}Z"
    return path(shape, tones.light) + at(0, 6, path(shape, band(top, top + depth, mix(tones.light, tones.mid, 0.55),
                                                                (0.35, tones.mid), tones.dark)))


def mountain(x: float, base: float, width: float, height: float, rock: Tones, air: str, seed: int,
             snow: str = "", light_right: bool = False) -> str:
    dice = Random(seed)

    def ridge(side: float, wander: float) -> list[Point]:
        return [(round(side * width / 2 * (i / 6) ** 1.12 + (-1) ** i * dice.uniform(0.3, 1) * wander * width),
                 round(-height * (1 - i / 6))) for i in range(1, 7)]

    peak, left, right, spine = (0, -height), ridge(-1, 0.016), ridge(1, 0.016), ridge(0.16, 0.045)
    body = path(polygon([*left[::-1], peak, *right]), band(-height, 0, rock.light, rock.mid, air))
    if snow:
        hem = [(right[1][0] + (left[1][0] - right[1][0]) * i / 8,
                -height * (dice.uniform(0.48, 0.6) if i % 2 else 0.68)) for i in range(1, 8)]
        body += path(polygon([*left[1::-1], peak, *right[:2], *hem]), snow)
    body += path(polygon([*spine[::-1], peak, *right]), band(-height, 0, fade(rock.dark, 0.55), fade(rock.dark, 0.4),
                                                             fade(rock.dark, 0)))
    return at(x, base, body, flip=light_right)


def ribbon(points: Sequence[Point], far: float, near: float) -> str:
    """Path data for a river or a lane that widens towards the viewer."""
    middle = along(points, 3)
    widths = [far + (near - far) * (i / len(middle)) ** 1.6 for i in range(len(middle))]
    left = [(round(x - w), round(y)) for (x, y), w in zip(middle, widths)]
    right = [(round(x + w), round(y)) for (x, y), w in zip(middle, widths)]
    return spline(left) + "L" + spline(right[::-1])[1:] + "Z"


def ripples(area: Area, count: int, colour: str, length: float, seed: int) -> str:
    return path("".join(f"M{x - length * s} {y}q{length * s} -{6 * s} {2 * length * s} 0q-{length * s} {4 * s} "
                        f"-{2 * length * s} 0Z" for x, y, s in spots(area, count, 0.4, 1.3, seed)), colour)


def shadow(rx: float, strength: float = 0.3) -> str:
    return ellipse(rx * 0.15, 0, rx, rx * 0.24, radial(fade("#10264a", strength), (0.7, fade("#10264a", strength * 0.7)),
                                                       "#10264a00"))


def rock(stone: Tones) -> str:
    return (line("M-56 0L-46-38L-14-62L30-54L56-22L60 0Z", stone.dark, 8, stone.dark)
            + line("M-56 0L-46-38L-14-62L30-54L18-26L24 0Z", stone.mid, 8, stone.mid)
            + line("M-45-38L-14-61L28-54L14-36L-18-30Z", stone.light, 7, stone.light))


def crystals(stone: Tones) -> str:
    prism = (path("M-14 0L-22-86L0-120L22-86L14 0Z", linear(stone.mid, stone.dark))
             + path("M-14 0L-22-86L0-120L3-80L2 0Z", linear(stone.light, stone.mid))
             + path("M-22-86L0-120L3-80Z", "#ffffffb3") + path("M22-86L0-120L3-80Z", fade(stone.light, 0.8))
             + line("M-14-72L-10-30", "#ffffff99", 2.5))
    shards = ((-24, 0.72, -30), (26, 0.8, 26), (0, 1.1, -3), (-16, 0.42, -52), (20, 0.46, 48))
    return (glow(0, -50, 130, stone.light, 0.5) + "".join(stamp(x, 0, prism, s, turn) for x, s, turn in shards)
            + stamp(-6, -126, sparkle(), 0.9))


def blob(x: float, y: float, rx: float, ry: float, seed: int, wander: float = 0.12) -> str:
    """Path data for an uneven oval."""
    dice = Random(seed)
    reaches = [1 + dice.uniform(-wander, wander) for _ in range(10)]
    ring = [(x + rx * r * math.cos(i * math.tau / 10), y + ry * r * math.sin(i * math.tau / 10)) for i, r in enumerate(reaches)]
    halves = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(ring, ring[1:] + ring[:1])]
    return polyline(halves[-1:]) + "".join(f"Q{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in zip(ring, halves)) + "Z"


def pond(x: float, y: float, rx: float, ry: float, water: Tones, bank: str, seed: int) -> str:
    shore = blob(x, y, rx, ry, seed)
    return (line(shore, fade(bank, 0.45), 34) + line(shore, bank, 16, water.dark)
            + path(blob(x, y + 4, rx - 6, ry - 9, seed), linear(water.mid, water.light))
            + ripples((x - rx * 0.55, y - ry * 0.45, x + rx * 0.55, y + ry * 0.55), round(rx / 18), "#ffffff99", 16 + rx / 22, seed))


def islet(x: float, y: float, rx: float, ry: float, grass: Tones, beach: Tones, surf: str, seed: int) -> str:
    shore = blob(x, y, rx, ry, seed)
    return (at(0, 10, line(shore, fade(surf, 0.2), 66) + line(shore, fade(surf, 0.75), 20)) + at(0, 9, path(shore, beach.dark))
            + path(shore, beach.down()) + path(blob(x, y - 4, rx * 0.84, ry * 0.76, seed), grass.dark)
            + path(blob(x, y - 10, rx * 0.84, ry * 0.76, seed), grass.down()))


def dune(x: float, base: float, width: float, height: float, sand: Tones) -> str:
    w, h = width / 2, height
    slope = f"C{w * .25} {-h} {w * .5} {-h * .25} {w} 0"
    return at(x, base, path(f"M{-w} 0C{-w * .5} {-h * .2} {-w * .3} {-h} 0 {-h}{slope}Z", linear(sand.light, fade(sand.light, 0)))
              + path(f"M0 {-h}{slope}H{-w * .1}C{w * .35} {-h * .35} {-w * .12} {-h * .6} 0 {-h}Z",
                     linear(fade(sand.dark, 0.8), fade(sand.dark, 0))))


def spire(stone: Tones) -> str:
    """A stalagmite, or turned over a stalactite."""
    return (path("M-46 0Q-28-30-25-70Q-14-96-12-140Q-2-214 8-150Q14-104 24-78Q28-34 48 0Q0 12-46 0Z", stone.across())
            + line("M-23-68Q0-58 22-72M-12-128Q0-122 10-130M-31-28Q0-16 32-30", fade(stone.dark, 0.4), 3))


def waterfall(width: float, height: float, water: Tones) -> str:
    """It hangs from its origin, and ends in mist."""
    r = width / 2
    streaks = "".join(f"M{r * x} {height * y}v{height * 0.24}" for x,
                      y in ((-0.6, 0.06), (-0.15, 0.3), (0.3, 0.1), (0.65, 0.38), (-0.55, 0.48)))
    return (rect(-r, 0, width, height, 8, linear(water.light, (0.3, water.mid), (0.75, fade(water.light, 0.8)), fade(water.light, 0)))
            + line(streaks, "#ffffffb3", 3))


def floating_island(grass: Tones, stone: Tones) -> str:
    """Its lawn is 240 wide, round the origin."""
    hem = "M-122 2Q-124 28-102 28Q-92 46-68 38Q-52 56-28 44Q-4 60 18 45Q44 56 62 39Q88 46 100 28Q124 26 122 2Z"
    return (line("M-114 14L-92 72L-62 84L-40 130L-18 122L6 168L34 116L58 110L74 72L96 62L114 14Z", stone.mid, 6,
                 linear(stone.mid, stone.dark))
            + path("M-116 14L-94 74L-62 86L-52 40ZM-40 44L-40 132L-18 122L6 170L2 50Z", linear(stone.light, fade(stone.light, 0.25)))
            + path("M52 40L34 118L60 112L76 74L98 64L117 14Z", fade(stone.dark, 0.6))
            + at(0, 6, path(hem, grass.dark)) + path(hem, grass.mid) + ellipse(0, 0, 122, 34, grass.down()))
