"""Ground, stone and water."""
from collections.abc import Sequence
from random import Random

from palette import Tones
from pieces.heavens import glow, sparkle
from pieces.placing import HEIGHT, Area, spots
from svg import Point, along, at, band, ellipse, fade, line, linear, mix, path, polygon, radial, spline, stamp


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
