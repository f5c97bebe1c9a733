"""Small things that were made: boats, fences, lamps and bridges."""
import math
from collections.abc import Sequence

from palette import AQUA, GOLD, LAMP, PINK, PLASTER, RED, TEAL, WOOD, YELLOW, Tones
from pieces.heavens import glow
from pieces.land import crystals, shadow
from svg import WHITE, Point, along, at, circle, ellipse, fade, line, linear, path, radial, rect, spline, stamp


def sailboat(hull: Tones, pennant: str) -> str:
    return (ellipse(0, 8, 90, 9, "#0a3d6640") + line("M0-20V-180", WOOD.dark, 4)
            + path("M6-170Q70-110 72-36H6Z", linear("#fffaea", "#f2c9a0", to=(1, 0.3)))
            + path("M-6-152Q-52-100-70-34Q-36-44-6-34Z", linear("#fffdf4", "#ffe2b8", to=(1, 0)))
            + path("M6-88H62L68-68H6Z", pennant) + path("M0-182l28 7l-28 8Z", pennant)
            + path("M-86-28Q0-18 80-26Q70 4 48 6H-50Q-72-2-86-28Z", linear(hull.mid, hull.dark))
            + line("M-84-27Q0-17 79-25", PLASTER.light, 5) + line("M-70 7q18-7 34 0t34 0t34 0t34 0", "#ffffffb3", 3))


def fence(posts: int, paint: Tones) -> str:
    return (line(f"M-8-14H{posts * 24 - 16}M-8-32H{posts * 24 - 16}", paint.dark, 5)
            + "".join(stamp(i * 24, 0, path("M-7 0V-42L0-52L7-42V0Z", linear(paint.light, paint.mid))) for i in range(posts)))


def lantern(iron: str) -> str:
    return (glow(0, 0, 120, LAMP, 0.7) + line("M-17-20H17L12 20H-12Z", iron, 4, linear("#fffbd8", "#ffb83d"))
            + path("M-25-19L0-40L25-19Z", iron) + circle(0, -42, 4, iron) + glow(0, 2, 16, WHITE, 1))


def lamp_post(iron: str) -> str:
    return (glow(0, 0, 110, LAMP, 0.45, 0.25) + path("M-13 0L-5-30L-3-150H3L5-30L13 0Z", iron) + stamp(0, -168, lantern(iron)))


def paper_lantern(paper: Tones) -> str:
    return (glow(0, 30, 92, paper.mid, 0.6) + ellipse(0, 30, 26, 24, radial("#fff8cf", (0.45, paper.light), paper.mid))
            + ellipse(0, 30, 13, 24, "none", stroke=fade(paper.dark, 0.3), stroke_width=1.5)
            + rect(-10, 2, 20, 7, 2, paper.dark) + rect(-10, 51, 20, 6, 2, paper.dark))


def pennant(colour: str) -> str:
    return path("M-20 0H20L0 48Z", colour) + path("M4 0H20L0 48Z", "#2a124a22")


def garland(points: Sequence[Point], pieces: Sequence[str], steps: int, cord: str, lean: bool = True) -> str:
    """A cord from which the pieces hang in turn."""
    places = along(points, steps)
    body = line(spline(points), cord, 3)
    for i, (a, b, c) in enumerate(zip(places, places[1:], places[2:])):
        turn = math.degrees(math.atan2(c[1] - a[1], c[0] - a[0])) if lean else 0
        body += stamp(*b, pieces[i % len(pieces)], turn=turn)
    return body


def barrel() -> str:
    return (shadow(60, 0.4) + path("M-34-92Q-52-46-34-2Q0 10 34-2Q52-46 34-92Z", WOOD.across())
            + line("M-14-86Q-22-44-14 2M14-86Q22-44 14 2", fade(WOOD.dark, 0.5), 2)
            + line("M-40-70Q0-56 40-70M-40-24Q0-10 40-24", "#3a5170", 7)
            + ellipse(0, -92, 34, 10, WOOD.light, stroke=WOOD.dark, stroke_width=3))


def lifebuoy() -> str:
    return (circle(2, 4, 30, "none", stroke="#10264a55", stroke_width=19)
            + circle(0, 0, 30, "none", stroke=PLASTER.light, stroke_width=18)
            + "".join(stamp(0, 0, path("M-11-28A30 30 0 0 1 11-28", "none", stroke=RED.mid, stroke_width=18), turn=45 + 90 * i)
                      for i in range(4))
            + circle(0, 0, 23, "none", stroke="#74401f33", stroke_width=4))


def mooring_post() -> str:
    return (rect(-24, -130, 48, 134, 9, WOOD.across()) + ellipse(0, -126, 24, 9, WOOD.light)
            + "".join(line(f"M-25 {y}Q0 {y + 11} 25 {y}", "#a87c48", 11) + line(f"M-25 {y - 1}Q0 {y + 10} 25 {y - 1}", "#f8dfa8", 7)
                      for y in (-80, -90, -100)))


def snowman(snow: Tones) -> str:
    ball = radial(snow.light, (0.55, snow.mid), snow.dark, focus=(0.3, 0.25))
    return (shadow(60) + line("M-26-62L-62-86m12 8l-4-16M26-62L60-80m-12 6l6-16", WOOD.dark, 4)
            + circle(0, -36, 42, ball) + circle(0, -94, 29, ball) + line("M-22-72Q0-60 22-72M14-66L20-42", RED.mid, 11)
            + path("M-27-108C-24-144 24-144 27-108Z", RED.across()) + line("M-26-109Q0-116 26-109", WHITE, 8)
            + circle(0, -138, 8, WHITE) + path("M-2-93L-26-86L-2-84Z", "#ff9433")
            + "".join(circle(x, y, 3.2, "#26305e") for x, y in ((-12, -97), (8, -97), (-4, -44), (-4, -28))))


def footbridge() -> str:
    rail = line("M-78 0V-30M-40-13V-44M0-17V-49M40-13V-44M78 0V-30", WOOD.dark, 8) + line("M-82-28Q0-66 82-28", RED.mid, 9)
    return (path("M-86 34Q0 0 86 34V48Q0 14-86 48Z", WOOD.dark)
            + path("M-86-28Q0-62 86-28V36Q0 2-86 36Z", linear(WOOD.light, "#d3934f"))
            + line("".join(f"M{x} {-44 + x * x / 440}v62" for x in range(-66, 70, 22)), fade(WOOD.dark, 0.4), 2)
            + stamp(0, -26, rail) + stamp(0, 40, rail))


def jar(clay: Tones) -> str:
    return (shadow(40) + path("M-14 0C-44-26-34-54-12-62L-16-76H16L12-62C34-54 44-26 14 0Z", clay.across())
            + line("M-31-38Q0-28 31-38", TEAL.mid, 7) + line("M-27-22Q0-13 27-22", PLASTER.light, 3) + ellipse(0, -76, 17, 5, clay.dark))


def haystack() -> str:
    return (shadow(70) + line("M0-90V-112", WOOD.dark, 4) + path("M-56 0C-62-50-30-92 0-96C30-92 62-50 56 0Q0 12-56 0Z", YELLOW.across())
            + line("M-34-14l4-20M-12-8l1-22M14-10l-2-20M36-14l-4-18M-22-52l6-16M2-50v-18M24-50l-6-16", fade(WOOD.mid, 0.6), 3))


def log() -> str:
    return (shadow(90) + rect(-70, -40, 130, 42, 18, linear(WOOD.mid, WOOD.dark)) + line("M-52-28h44M-24-14h56", fade(WOOD.light, 0.5), 3)
            + ellipse(54, -19, 17, 21, "#f8dfa8", stroke=WOOD.dark, stroke_width=3)
            + ellipse(54, -19, 8, 11, "none", stroke=WOOD.light, stroke_width=3))


def mine_cart() -> str:
    iron = Tones("#b4b0d8", "#7a76ac", "#443e78")
    load = "".join(stamp(x, -56, crystals(stone), size, turn) for x, stone, size,
                   turn in ((-26, AQUA, 0.42, -14), (28, YELLOW, 0.42, 16), (0, PINK, 0.55, 0)))
    return (shadow(86) + load + path("M-60-66H60L48-14H-48Z", linear(*WOOD)) + line("M-55-48H55M-51-31H51", fade(WOOD.dark, 0.5), 2)
            + line("M-38-64L-32-16M38-64L32-16", iron.mid, 9) + rect(-66, -73, 132, 13, 5, iron.down())
            + "".join(circle(x, -12, 15, iron.dark, stroke=iron.light, stroke_width=4) + circle(x, -12, 4, GOLD.mid) for x in (-30, 30)))


def floating_lantern() -> str:
    return (glow(0, 10, 46, LAMP, 0.6, 0.45) + glow(0, -16, 56, LAMP, 0.55) + path("M-15-32H15L12-2H-12Z", linear("#fffbd8", "#ffa63d"))
            + rect(-18, -4, 36, 6, 3, "#8f3a3a"))


def fountain(stone: Tones) -> str:
    jets = "M0-96C-6-150-46-140-54-34M0-96C6-150 46-140 54-34M0-96V-146"
    return (shadow(120) + path("M-96-28V-6C-90 22 90 22 96-6V-28Z", stone.across()) + ellipse(0, -28, 98, 25, stone.light)
            + ellipse(0, -28, 84, 18, linear(AQUA.dark, AQUA.mid)) + path("M-16-26Q-4-44-7-70H7Q4-44 16-26Z", stone.across())
            + path("M-42-88Q-34-64 0-64Q34-64 42-88Z", stone.across())
            + ellipse(0, -88, 42, 8, AQUA.mid, stroke=stone.light, stroke_width=4)
            + glow(0, -90, 90, AQUA.light, 0.4) + line(jets, fade(AQUA.light, 0.55), 8) + line(jets, WHITE, 3, stroke_dasharray="14 9"))


def standard(cloth: Tones) -> str:
    """A banner that hangs from its origin."""
    return (line("M-30 0H30V112L0 90L-30 112Z", GOLD.mid, 4, linear(cloth.mid, cloth.dark)) + line("M-38 0H38", GOLD.mid, 7)
            + path("M-15 56L-19 32L-8 42L0 26L8 42L19 32L15 56Z", GOLD.down()))


def flagpole(cloth: Tones) -> str:
    return shadow(30) + line("M0 0V-176", WOOD.dark, 6) + stamp(0, -160, standard(cloth), 0.8) + circle(0, -180, 7, GOLD.mid)


def anchor(iron: Tones) -> str:
    shape = "M0-92V-6M-22-76H22M-42-38Q-34-4 0-4Q34-4 42-38M-50-28L-42-42L-29-33M50-28L42-42L29-33M0-92a11 11 0 1 1 .1 0"
    return line(shape, iron.dark, 13) + at(-1, -1, line(shape, iron.mid, 8)) + line("M-2-68V-20", iron.light, 2.5)


def buoy() -> str:
    return (ellipse(0, 2, 34, 8, "#ffffff80") + line("M0-24V-62", WOOD.dark, 3) + path("M1-63l24 8l-24 9Z", YELLOW.mid)
            + path("M-22 0C-28-38 28-38 22 0Q0 8-22 0Z", RED.across()) + line("M-20-12Q0-5 20-12", PLASTER.light, 7))
