"""Rewards, and the coloured signs of the pages."""
import math

from board.tiles import STAR
from palette import BERRY, BLUE, GOLD, INK, PINK, PLASTER, PLUM, SILVER, TEAL, WOOD, YELLOW, Tones
from pieces.heavens import glow, sparkle
from svg import WHITE, at, circle, ellipse, fade, line, linear, mix, path, polygon, rect, stamp

BRONZE = Tones("#ffcf9c", "#d9853f", "#84421a")


def edged(data: str, tones: Tones, width: float = 3) -> str:
    """A shape of one material, lit from above, with a dark edge."""
    return line(data, tones.dark, width, tones.down())


def jewel(x: float, y: float, radius: float, tones: Tones) -> str:
    return (circle(x, y, radius, tones.down(), stroke=tones.dark, stroke_width=radius / 4)
            + circle(x - radius / 3, y - radius / 3, radius / 4, "#ffffffcc"))


def glint(data: str, width: float = 4) -> str:
    return line(data, "#ffffffa6", width)


def crown() -> str:
    return (edged("M-33 24L-41-18L-19-1L0-30L19-1L41-18L33 24Z", GOLD, 4) + edged("M-35 22H35V33H-35Z", GOLD, 4)
            + "".join(jewel(x, y, 6, GOLD) for x, y in ((-41, -20), (0, -32), (41, -20)))
            + jewel(0, 7, 8, BERRY) + jewel(-22, 12, 4.5, BLUE) + jewel(22, 12, 4.5, BLUE))


def _chest_body() -> str:
    return (ellipse(0, 36, 49, 8, "#10264a40") + line("M-42-2H42L38 34H-38Z", WOOD.dark, 4, linear(BERRY.dark, BERRY.mid))
            + edged("M-33 0h11V34h-10ZM33 0h-11V34h10Z", GOLD, 2) + rect(-46, -7, 92, 11, 4, GOLD.down(), stroke=GOLD.dark, stroke_width=2)
            + rect(-11, -9, 22, 26, 7, GOLD.down(), stroke=GOLD.dark, stroke_width=2) + circle(0, 1, 3.5, WOOD.dark)
            + line("M0 2V9", WOOD.dark, 3))


def chest() -> str:
    return at(0, 5, line("M-43-2C-45-46-28-38 0-38S45-46 43-2Z", WOOD.dark, 4, BERRY.down())
              + edged("M-33-37h11V0h-11ZM33-37h-11V0h11Z", GOLD, 2) + glint("M-15-30H12") + _chest_body())


def open_chest() -> str:
    coins = ((-30, -9), (30, -9), (-19, -14), (20, -15), (-7, -19), (8, -19), (-10, -9), (6, -9))
    return at(0, 5, line("M-38-6L-44-42Q0-60 44-42L38-6Z", WOOD.dark, 4, GOLD.down())
              + path("M-32-6L-36-38Q0-51 36-38L32-6Z", linear("#5c1238", BERRY.dark)) + glow(0, -16, 40, "#fff3b0", 1)
              + "".join(jewel(x, y, 8, GOLD) for x, y in coins) + jewel(-20, -10, 6, BLUE) + jewel(18, -11, 6, TEAL)
              + _chest_body() + stamp(-22, -32, sparkle(), 0.7) + stamp(20, -36, sparkle(), 0.9))


def flame() -> str:
    return at(0, 1, line("M2-40C6-22 28-12 28 10A28 28 0 0 1-28 10C-28-2-22-10-16-17Q-14-8-9-6C-12-20-6-32 2-40Z", "#b8321c", 3,
                         linear("#ffb02e", "#ff5a36"))
              + path("M1-8C4 2 16 7 16 19A16 15 0 0 1-16 19C-16 8-3 4 1-8Z", linear("#fffbd0", "#ffd43a")), 1.18)


def trophy() -> str:
    handles = "M-24-30H-40Q-42-2-16 2M24-30H40Q42-2 16 2"
    return (line(handles, GOLD.dark, 11) + line(handles, GOLD.mid, 5.5) + edged("M-5 8H5Q5 24 14 30H-14Q-5 24-5 8Z", GOLD)
            + edged("M-27-42H27V-18C27 22-27 22-27-18Z", GOLD) + edged("M-23 30H23L26 44H-26Z", PLUM)
            + at(0, -18, line(STAR, "#e8941a", 6, "#e8941a"), 0.32) + glint("M-19-34V-18"))


def podium() -> str:
    return (edged("M-45 6H-15V42H-45Z", BLUE) + edged("M15 18H45V42H15Z", PLUM) + edged("M-16-10H16V42H-16Z", BERRY)
            + line("M-5 9L2 4V28", WHITE, 6) + at(0, -31, edged(STAR, GOLD, 7), 0.42))


def dartboard() -> str:
    rings = (circle(0, 0, 39, BERRY.down(), stroke=BERRY.dark, stroke_width=3) + circle(0, 0, 29, WHITE)
             + circle(0, 0, 20, BERRY.down()) + circle(0, 0, 10, GOLD.down()))
    dart = line("M0 0L36-36", INK, 6) + edged("M24-24L25-38L37-50L38-38L50-37L38-25Z", BLUE)
    return at(-5, 5, rings + dart)


def books() -> str:
    def book(tones: Tones, height: float) -> str:
        return (rect(-12, -height, 24, height, 5, linear(tones.light, tones.mid, to=(1, 0)), stroke=tones.dark, stroke_width=3)
                + line(f"M-5 {14 - height}h10M-5 {23 - height}h10M-5-13h10", WHITE, 4))
    return at(-33, 41, book(BERRY, 68)) + at(-8, 41, book(BLUE, 82)) + at(33, 39, book(TEAL, 72), turn=-13)


def calendar() -> str:
    days = "".join(rect(x, y, 14, 12, 3, "#e3c79c") for x in (-28, -7, 14) for y in (-3, 17))
    return (rect(-41, -34, 82, 78, 13, PLASTER.down(), stroke="#a8744a", stroke_width=3)
            + edged("M-41-12V-21Q-41-34-28-34H28Q41-34 41-21V-12Z", BERRY) + days
            + line("M-20-42V-27M20-42V-27", SILVER.dark, 10) + line("M-20-42V-27M20-42V-27", WHITE, 5)
            + at(20, 21, edged(STAR, GOLD, 7), 0.42))


def pencil() -> str:
    return at(0, 0, edged("M-13-34V-46Q-13-54-5-54H5Q13-54 13-46V-34Z", PINK)
              + edged("M-13 28L0 56L13 28Z", Tones("#fff0d0", "#f3cf98", WOOD.dark))
              + line("M-4 47L0 56L4 47Z", INK, 3, INK) + rect(-13, -30, 26, 58, 0, YELLOW.across(), stroke=GOLD.dark, stroke_width=3)
              + line("M-4-26V25M5-26V25", fade(GOLD.dark, 0.4), 2) + edged("M-14-37H14V-27H-14Z", SILVER), turn=45)


def hand() -> str:
    """A glove whose fingertip is at 30% and 8% of the square."""
    glove = ("M-29-33A9 9 0 0 1-11-33V-12C-9-21 4-20 5-9C8-17 20-15 20-4C24-11 35-8 35 2V12Q35 24 26 32H-12"
             "Q-22 26-42 4C-48-5-38-12-29-2Z")
    return (at(2, 4, line(glove, "#12083a40", 4, "#12083a40")) + line(glove, INK, 3.5, linear(WHITE, (0.55, WHITE), "#d9d4f5"))
            + line("M-11-12V-2M5-9V0M20-4V3M-29-2V6", INK, 2.6) + rect(-17, 31, 48, 14, 6, BERRY.down(), stroke=INK, stroke_width=3.5))


def medal(metal: Tones) -> str:
    """Its face is empty within 27 units of the middle."""
    rosette = polygon((r * math.sin(i * math.pi / 16), r * math.cos(i * math.pi / 16)) for i, r in enumerate((46.5, 42) * 16))
    return (edged(rosette, metal, 4) + circle(0, 0, 36, linear(mix(metal.mid, metal.dark, 0.6), metal.light))
            + circle(0, 0, 32.5, linear(mix(metal.light, metal.mid, 0.25), metal.mid)) + glint("M-35-18A39 39 0 0 1-14-37", 3))


def pictures() -> dict[str, str]:
    return {
        "crown": crown(), "chest": chest(), "chest-open": open_chest(), "flame": flame(), "trophy": trophy(), "podium": podium(),
        "books": books(), "calendar": calendar(), "pencil": pencil(), "hand": hand(), "sparkle": at(0, 0, sparkle(), 3.1),
        "dartboard": dartboard(), "medal-bronze": medal(BRONZE), "medal-silver": medal(SILVER), "medal-gold": medal(GOLD),
        "star-outline": at(0, 0, line(STAR, WHITE, 14, WHITE), 1.08),
        "star-hollow": at(0, 0, line(STAR, "#c4a67a", 11) + line(STAR, "#dcc49e", 5, "#dcc49e"), 1.08),
        "star-solid": at(0, 0, line(STAR, "#000000", 11, "#000000"), 1.08),
    }
