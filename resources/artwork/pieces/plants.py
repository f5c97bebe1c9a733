"""Trees, leaves and flowers."""
from collections.abc import Iterable, Sequence
from random import Random

from palette import LEAVES, ORANGE, PLASTER, WOOD, Tones
from pieces.heavens import glow
from pieces.land import shadow
from pieces.placing import HEIGHT, WIDTH, puff, scatter
from svg import WHITE, Point, along, at, circle, ellipse, fade, line, linear, mix, path, polygon, radial, rect, stamp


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


def palm(leaves: Tones) -> str:
    frond = (path("M0 0C24-44 84-42 116 18L96 2L94 14L76-6L70 8L54-10L46 4L32-8Z", linear(leaves.light, leaves.mid, leaves.dark))
             + line("M2-2C30-32 80-32 112 13", fade(leaves.light, 0.7), 2))
    crown = "".join(stamp(0, 0, frond, size, -turn if flip else turn, flip)
                    for size, turn in ((0.75, -58), (1, -18), (0.85, 24)) for flip in (False, True))
    return (shadow(60) + path("M-14 2Q-14-100 20-186L33-182Q8-100 14 2Q0 8-14 2Z", WOOD.across())
            + line("M-12-26q12 7 24 1M-9-58q11 7 22 2M-4-90q10 7 19 3M3-120q8 7 17 4M11-150q7 6 14 4", fade(WOOD.dark, 0.5), 3)
            + at(26, -186, crown + _berries(((-9, 9), (9, 11), (0, 20)), WOOD.dark, 9)))


def cactus(flesh: Tones) -> str:
    def limb(data: str, width: float) -> str:
        return line(data, flesh.dark, width) + at(-2, -1, line(data, flesh.mid, width - 7)) + at(-5, -2, line(data, flesh.light, 3.5))
    return (shadow(52) + limb("M0-46H-22Q-40-46-40-66V-88M0-64H22Q38-64 38-82V-108", 23) + limb("M0-12V-128", 32)
            + line("M6-30v-10M7-70v-10M6-108v-10", flesh.dark, 2.5) + stamp(6, -144, blossom("#ff7ab4"), 0.46))


def birch(leaves: Tones) -> str:
    return (shadow(54) + path("M-10 2L-5-170H5L10 2Z", PLASTER.across()) + line("M-8-20h8M2-44h6M-7-68h7M1-92h5", "#5a3a3a", 3)
            + _clump(0, -216, 34, leaves, 1) + _clump(-24, -176, 36, leaves, 2) + _clump(26, -168, 34, leaves, 3)
            + _clump(-22, -130, 32, leaves, 4) + _clump(22, -124, 30, leaves, 5))


def maple_leaf(leaves: Tones) -> str:
    half = ((7, -28), (16, -32), (13, -9), (25, -20), (28, -12), (40, -14), (35, 0), (41, 5), (20, 19), (22, 27))
    outline = polygon([(0, -43), *half, (0, 23), *((-x, y) for x, y in half[::-1])])
    return line(outline, leaves.mid, 3, leaves.down()) + line("M0 43V-24M0 18L26-3M0 18L-26-3", leaves.dark, 2.6)


def pumpkin() -> str:
    rind = radial(ORANGE.light, (0.6, ORANGE.mid), ORANGE.dark, focus=(0.35, 0.25))
    return (shadow(54) + line("M0-54Q0-68 10-72", "#5c7a2a", 9)
            + "".join(ellipse(x, -28, rx, ry, rind) for x, rx,
                      ry in ((-26, 20, 26), (26, 20, 26), (-13, 19, 29), (13, 19, 29), (0, 15, 30)))
            + path("M2-58Q20-74 34-58Q18-50 2-58Z", LEAVES.mid))


def reeds(stems: Tones) -> str:
    return (path("M-6 0Q-12-40-34-62Q-4-44 0-8Q8-50 34-70Q14-40 8 0Z", stems.down())
            + line("M-2 0Q-4-50-12-92M3 0Q6-44 12-76", stems.mid, 3)
            + line("M-9-74L-12-92M10-62L12-78", WOOD.mid, 9))


def lotus(petal: Tones) -> str:
    blade = path("M0 0C-18-10-14-32 0-44C14-32 18-10 0 0Z", petal.down())
    return glow(0, -14, 64, petal.light, 0.5) + "".join(stamp(0, 0, blade, turn=turn) for turn in (-72, 72, -38, 38, 0))


def topiary(leaves: Tones) -> str:
    ball = radial(leaves.light, (0.55, leaves.mid), leaves.dark, focus=(0.3, 0.25))
    return (shadow(36) + rect(-3, -110, 6, 90, 0, WOOD.dark) + path(puff(0, -66, 28, 24, 12), ball) + path(puff(0, -116, 19, 17, 10), ball)
            + path("M-14 0L-19-26H19L14 0Z", PLASTER.across()) + rect(-22, -31, 44, 8, 3, PLASTER.light))


def hedge(length: float, leaves: Tones, rose: str) -> str:
    """It runs to the right of its origin."""
    return (rect(-4, -10, length + 14, 18, 9, "#10264a38") + rect(0, -46, length, 48, 14, linear(leaves.mid, leaves.dark))
            + rect(0, -50, length, 22, 11, leaves.down())
            + "".join(stamp(x, -20 + 7 * (i % 2), blossom(rose), 0.3) for i, x in enumerate(range(20, round(length) - 10, 32))))
