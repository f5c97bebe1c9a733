"""Trees, leaves and flowers."""
from collections.abc import Iterable, Sequence
from random import Random

from palette import PLASTER, WOOD, Tones
from pieces.land import shadow
from pieces.placing import HEIGHT, WIDTH, puff, scatter
from svg import WHITE, Point, along, circle, ellipse, fade, line, linear, mix, path, rect, stamp


def _clump(x: float, y: float, size: float, leaves: Tones, seed: int) -> str:
    return (path(puff(x, y, size, size * 0.8, 10, seed), linear(leaves.mid, (0.45, leaves.mid), leaves.dark, to=(0.4, 1)))
            + path(puff(x - size * 0.2, y - size * 0.26, size * 0.66, size * 0.46, 8, seed + 1),
                   linear(leaves.light, fade(leaves.light, 0.1), to=(0.4, 1))))


def _berries(places: Iterable[Point], colour: str, size: float) -> str:
    return "".join(circle(x, y, size, colour) + circle(x - size / 3, y - size / 3, size / 3, "#ffffffaa")
                   for x, y in places) if colour else ""


def tree(leaves: Tones, fruit: str = "", bark: Tones = WOOD) -> str:
    clumps = ((0, -176, 48), (-46, -138, 44), (48, -136, 44), (-52, -100, 34), (54, -98, 34), (2, -116, 46))
    return (shadow(88) + path("M-24 2Q-9-8-10-44L-34-90H-18L0-62L18-92H32L11-44Q10-8 26 2Q0 8-24 2Z", bark.across())
            + path(puff(0, -122, 84, 52, 12), leaves.dark)
            + "".join(_clump(x, y, size, leaves, i) for i, (x, y, size) in enumerate(clumps))
            + _berries(((-58, -128), (-10, -170), (28, -188), (56, -140), (14, -108), (-40, -90), (62, -94)), fruit, 7))


def poplar(leaves: Tones) -> str:
    return (shadow(36) + rect(-4, -24, 8, 25, 2, WOOD.dark)
            + path("M0-170C22-140 34-84 30-50C27-8-27-8-30-50C-34-84-22-140 0-170Z", leaves.across())
            + line("M-14-104q6 8 13 2M-20-70q7 9 15 2M2-52q7 8 14 0M2-124q4 6 9 1", fade(leaves.dark, 0.35), 3))


def bush(leaves: Tones, berry: str = "") -> str:
    return (shadow(80) + _clump(0, -44, 38, leaves, 3) + _clump(-38, -24, 29, leaves, 5) + _clump(36, -24, 30, leaves, 8)
            + _berries(((-44, -30), (-8, -58), (18, -46), (44, -24), (-22, -16)), berry, 5))


def pine(needles: Tones, snow: Tones | None = None) -> str:
    def tier(top: float, w: float, h: float, sag: float) -> str:
        y = top + h
        return (f"M0 {top}Q{-w * .35} {top + h * .62} {-w} {y}Q{-w * .8} {y + sag} {-w * .52} {y + 1}"
                f"Q{-w * .3} {y + sag * 1.7} 0 {y + 4}Q{w * .3} {y + sag * 1.7} {w * .52} {y + 1}"
                f"Q{w * .8} {y + sag} {w} {y}Q{w * .35} {top + h * .62} 0 {top}Z")

    body = shadow(76, 0.22) + rect(-8, -30, 16, 32, 3, needles.dark)
    for top, width, height in ((-128, 76, 98), (-162, 62, 86), (-194, 47, 74), (-226, 31, 62)):
        body += path(tier(top, width, height, 8), needles.across())
        if snow:
            body += path(tier(top - 1, width * 0.78, height * 0.8, 9), snow.across())
    return body


def treeline(points: Sequence[Point], piece: str, steps: int, scale: float, seed: int, flip: bool = False) -> str:
    dice = Random(seed)
    return scatter(piece, [(round(x + dice.uniform(-9, 9)), round(y + dice.uniform(4, 20)), scale * dice.uniform(0.7, 1.2))
                           for x, y in along(points, steps)], flip)


def leaf(leaves: Tones) -> str:
    veins = "".join(f"M0 {y}q-14-8-24-26M0 {y}q14-8 24-26" for y in (-36, -70, -104))
    return (path("M0 0C-58-40-50-130 0-190C50-130 58-40 0 0Z", linear(leaves.mid, leaves.dark))
            + path("M0 0C-58-40-50-130 0-190Z", linear(fade(leaves.light, 0.75), fade(leaves.light, 0)))
            + line("M0 0V-168" + veins, fade(leaves.light, 0.35), 2.4))


def fan(leaves: Tones) -> str:
    """A spray of large leaves for a corner of the foreground."""
    blades = ((-72, 0.85), (70, 0.9), (-42, 1.1), (40, 1.12), (-10, 1.3), (16, 0.9), (-28, 0.7), (52, 0.62))
    return "".join(stamp(0, 0, leaf(leaves), size, turn) for turn, size in blades)


def blossom(petal: str, heart: str = "#ffc531") -> str:
    blade = path("M0 0C-15-8-14-28 0-28C14-28 15-8 0 0Z", linear(mix(petal, WHITE, 0.45), petal, mix(petal, "#7a2a70", 0.3)))
    return ("".join(stamp(0, 0, blade, turn=72 * i) for i in range(5)) + circle(0, 0, 7.5, heart)
            + circle(-2, -2, 3, "#ffffff99"))


def tulip(petal: Tones, stem: str) -> str:
    return (line("M0 0Q3-26 0-50", stem, 4) + path("M0 0Q-24-12-22-42Q-4-26 0 0Q22-10 22-34Q6-22 0 0Z", stem)
            + path("M-11-70L0-84L11-70V-54H-11Z", petal.dark)
            + path("M-15-80Q-2-74 0-64Q3-75 15-80C22-40-22-40-15-80Z", petal.across()))


def tuft(colour: str) -> str:
    return path("M-12 0Q-12-10-20-18Q-8-14-4-5Q-4-18 1-28Q6-16 5-5Q10-14 20-16Q12-8 12 0Z", colour)


def mushroom(cap: Tones) -> str:
    return (path("M-10 0Q-5-18-7-34H7Q6-16 12 0Q0 5-10 0Z", PLASTER.across())
            + path("M-36-30C-34-72 34-72 36-30Q0-20-36-30Z", linear(*cap, to=(0.6, 1)))
            + "".join(ellipse(x, y, r, r * 0.75, "#ffffffd9") for x, y, r in ((-17, -42, 6), (4, -52, 5), (19, -37, 5))))


def lily_pad(leaves: Tones) -> str:
    return path("M0 0L26-7C14-20-34-16-32 0C-30 18 34 16 31 1Z", linear(leaves.light, leaves.mid))


def flower_corners(leaves: Tones, petals: tuple[str, str]) -> str:
    corner = (stamp(190, 50, fan(leaves), 0.62, 14) + stamp(10, 30, fan(leaves), 1, 28)
              + scatter(blossom(petals[0]), [(70, -86, 1.45), (214, -30, 1.05)])
              + scatter(blossom(petals[1]), [(142, -44, 1.1), (26, -26, 0.9)]))
    return stamp(0, HEIGHT, corner) + stamp(WIDTH, HEIGHT, corner, flip=True)
