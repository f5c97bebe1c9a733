"""What grows and lies under water."""
from palette import LAMP, RED, Tones
from pieces.heavens import glow
from pieces.land import shadow
from pieces.placing import puff
from svg import WHITE, at, band, circle, ellipse, fade, line, linear, mix, path, radial, stamp


def coral(tones: Tones) -> str:
    boughs = ("M0 0V-50Q0-76-12-100V-122M0-24Q-36-28-42-62L-58-84M-42-62L-34-92M0-38Q34-42 38-76L54-100M38-76L26-110M-4-76L8-96"
              "M20-42Q52-36 64-60")
    return shadow(64) + line(boughs, tones.dark, 18) + at(-2, -2, line(boughs, band(-120, 0, tones.light, tones.mid), 13))


def sea_fan(tones: Tones) -> str:
    rib = line("M0 0V-92M0-50L-9-84M0-50L9-84", fade(tones.dark, 0.6), 2.4)
    return (path(puff(0, -62, 66, 44, 14), linear(tones.light, tones.mid))
            + "".join(stamp(0, -4, rib, 1.02 - abs(turn) / 420, turn) for turn in (-48, -24, 0, 24, 48)) + line("M0 2V-22", tones.dark, 8))


def sponge(tones: Tones) -> str:
    tube = path("M-9 0Q-20-50-16-92H16Q20-50 9 0Z", tones.across()) + ellipse(0, -92, 15, 7, tones.dark, stroke=tones.light, stroke_width=4)
    return shadow(52) + "".join(stamp(x, 0, tube, size, turn) for x, size,
                                turn in ((0, 1.1, -2), (-18, 0.8, -16), (18, 0.7, 17), (2, 0.45, 4)))


def kelp(tones: Tones) -> str:
    blade = path("M-6 0C-34-50 10-80-14-130C-32-176 8-200 2-260C34-200-2-176 14-132C36-80-6-50 8 0Z", linear(*tones))
    return stamp(-16, 0, blade, 0.72, -10, True) + stamp(18, 0, blade, 0.82, 10, True) + stamp(0, 0, blade)


def starfish(tones: Tones) -> str:
    arm = path("M-11 0Q-8-22-3-32Q0-36 3-32Q8-22 11 0Z", tones.down()) + circle(0, -12, 2, WHITE) + circle(0, -22, 1.5, WHITE)
    return "".join(stamp(0, 0, arm, turn=14 + 72 * i) for i in range(5)) + circle(0, 0, 8, tones.mid)


def clam(shell: Tones) -> str:
    rib = line("M0 0L-13-62Q0-80 13-62Z", shell.dark, 2, shell.down())
    return (shadow(56) + "".join(stamp(0, -12, rib, 1 - abs(turn) / 380, turn) for turn in (-66, 66, -44, 44, -22, 22, 0))
            + line("M-52-18Q0-32 52-18Q44 6 0 6Q-44 6-52-18Z", shell.dark, 2.5, shell.down())
            + ellipse(0, -17, 42, 8, mix(shell.mid, shell.dark, 0.5))
            + glow(0, -30, 44, WHITE, 0.9) + circle(0, -29, 16, radial(WHITE, (0.6, "#f4f0ff"), "#b9b0e8", focus=(0.3, 0.3))))


def bubble() -> str:
    return (circle(0, 0, 20, radial("#ffffff08", (0.7, "#ffffff1c"), "#ffffff70"), stroke="#ffffffa6", stroke_width=1.6)
            + line("M-13-4Q-11-12-4-13", "#ffffffd9", 3))


def wreck(timber: Tones) -> str:
    ship = (line("M0-80V-280M-62-236H62M96-80V-170l8-12M150-104L214-140", timber.dark, 9)
            + path("M-58-232H58Q72-180 56-140L38-160L26-132L6-156L-16-128L-30-158L-52-140Q-42-186-58-232Z", linear("#f4fff4", "#9fdcd8"))
            + path("M0-282l44 10l-14 8l12 10l-42 4Z", RED.mid)
            + path("M-160-140H-84L-76-92H100L166-112C156-40 120 0 80 6H-110Q-152-40-160-140Z", linear(*timber))
            + line("M-148-66H152M-134-34H130", fade(timber.dark, 0.55), 3) + line("M-162-140H-84L-76-92H100L166-112", timber.light, 9)
            + "".join(circle(x, y, 11, LAMP, stroke=timber.dark, stroke_width=5) for x,
                      y in ((-120, -104), (-40, -62), (14, -62), (68, -62)))
            + path("M-92 4L-98-22L-80-18L-70-40L-58-20L-42-26L-46 4Z", timber.dark))
    return shadow(210) + at(0, 0, ship, turn=-7)
