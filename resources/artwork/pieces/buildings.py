"""Houses and towers."""
from palette import GOLD, INK, LAMP, PLASTER, RED, TEAL, WOOD, Tones
from pieces.heavens import firefly, glow, sparkle
from pieces.land import rock, shadow
from pieces.placing import puff, scatter
from pieces.props import lantern
from svg import WHITE, at, circle, ellipse, fade, line, linear, mix, path, radial, rect, stamp


def window(x: float, y: float, width: float, height: float, frame: str) -> str:
    r = width / 2
    return (line(f"M{x - r} {y}v{r - height}a{r} {r} 0 0 1 {width} 0v{height - r}Z", frame, width / 7,
                 linear("#fff6bd", "#ffb83d"))
            + (line(f"M{x} {y}v{-height}M{x - r} {y - height * .45}h{width}", frame, 2) if width > 14 else ""))


def cottage(wall: Tones, roof: Tones, snow: Tones | None = None) -> str:
    body = (shadow(150) + path("M10 2V-74H112V-6Z", linear(wall.dark, wall.mid))
            + path("M-90-2V-78L-40-140L12-78V2Z", linear(wall.light, wall.mid))
            + line("M-88-74H10M-40-136V-118", fade(WOOD.dark, 0.55), 4)
            + rect(52, -178, 22, 50, 2, roof.dark) + rect(48, -184, 30, 10, 3, snow.light if snow else roof.mid)
            + line("M-40-148L74-144Q92-96 126-70L20-62Q-18-96-40-148Z", roof.dark, 6, linear(roof.light, roof.mid))
            + line("M-22-120L86-120M-2-92L104-94", fade(roof.dark, 0.35), 3)
            + line("M-102-66Q-62-98-40-148Q-18-96 20-62", roof.dark, 11))
    if snow:
        body += line("M-104-76Q-64-106-42-156L76-152Q94-104 126-80Q106-68 90-80Q70-62 54-76Q34-60 18-74Q-20-104-40-148Z",
                     snow.light, 11, linear(snow.light, snow.mid))
    return (body + line("M-72-1V-38a15 15 0 0 1 30 0V0Z", WOOD.dark, 3, WOOD.mid) + circle(-49, -22, 2.5, LAMP)
            + window(-14, -24, 22, 32, WOOD.dark) + window(-40, -86, 18, 24, WOOD.dark)
            + window(42, -22, 20, 28, WOOD.dark) + window(84, -25, 20, 28, WOOD.dark))


def house(wall: Tones, roof: Tones) -> str:
    """A narrow town house, for rows in the distance."""
    return (rect(-30, -84, 60, 84, 0, linear(wall.light, wall.mid)) + rect(14, -84, 16, 84, 0, fade(wall.dark, 0.6))
            + line("M-36-82L-16-116H16L36-82Z", roof.mid, 4, roof.across())
            + "".join(window(x, y, 10, 17, wall.dark) for x in (-18, 2) for y in (-52, -20)))


def tower(x: float, y: float, width: float, height: float, wall: Tones, roof: Tones) -> str:
    r, top = width / 2, -height
    tip = top - width * 1.45
    return at(x, y, rect(-r, top, width, height, 0, wall.across()) + rect(-r - 4, top, width + 8, 14, 4, wall.across())
              + rect(-r, top + 14, width, 5, 0, fade(wall.dark, 0.6))
              + line(f"M0 {tip}v-22", roof.dark, 2) + path(f"M0 {tip - 23}q12-2 24 6q-12 2-24 7Z", LAMP)
              + path(f"M{-r - 10} {top + 2}Q{-r * .35} {top - width * .55} 0 {tip}Q{r * .35} {top - width * .55} "
                     f"{r + 10} {top + 2}Q0 {top + 10} {-r - 10} {top + 2}Z", roof.across())
              + window(0, top + 52, 12, 22, wall.dark))


def castle(wall: Tones, roof: Tones) -> str:
    return (tower(-38, 0, 38, 168, wall, roof) + tower(46, 0, 36, 150, wall, roof) + tower(4, 0, 54, 214, wall, roof)
            + rect(-80, -76, 160, 76, 0, linear(wall.light, wall.mid))
            + "".join(rect(x, -88, 13, 14, 2, wall.light) for x in range(-62, 60, 22))
            + tower(-84, 0, 42, 106, wall, roof) + tower(84, 0, 42, 106, wall, roof) + window(0, 0, 38, 54, wall.dark))


def windmill(wall: Tones, roof: Tones) -> str:
    sail = (line("M2-28H30L36-126H2Z", WOOD.mid, 3, "#fffaeaee") + line("M0 0V-130", WOOD.dark, 5)
            + line("M2-52H31M2-76H33M2-100H34M17-28L19-126", WOOD.mid, 1.6))
    return (shadow(86) + path("M-54 0L-34-150H34L54 0Q0 12-54 0Z", wall.across())
            + path("M-44-146Q-36-196 0-208Q36-196 44-146Q0-136-44-146Z", roof.across())
            + line("M-14 4V-26a14 14 0 0 1 28 0V4Z", WOOD.dark, 3, WOOD.mid) + window(0, -70, 18, 26, WOOD.dark)
            + "".join(stamp(-4, -160, sail, turn=32 + 90 * i) for i in range(4)) + circle(-4, -160, 9, WOOD.dark))


def lighthouse() -> str:
    def ring(low: float, high: float, tones: Tones) -> str:
        a, b = 50 - low * 0.075, 50 - high * 0.075
        return path(f"M{-a} {-low}L{-b} {-high}H{b}L{a} {-low}Q0 {14 - low} {-a} {-low}Z", tones.across())

    iron = "#23405f"
    return ("".join(ring(i * 54, i * 54 + 54, PLASTER if i % 2 else RED) for i in range(5))
            + window(0, -66, 14, 26, iron) + window(0, -174, 13, 24, iron) + line("M-11 6V-20a11 11 0 0 1 22 0V6Z", iron, 2, iron)
            + glow(0, -304, 170, LAMP, 0.85) + rect(-22, -328, 44, 52, 3, linear("#fffde8", "#ffd04d"))
            + line("M-22-328V-278M22-328V-278M-42-296H42M-42-296V-278M42-296V-278M-32-296V-278M32-296V-278", iron, 3)
            + rect(-46, -280, 92, 12, 5, iron) + path("M-33-326Q-24-356 0-362Q24-356 33-326Z", RED.across())
            + circle(0, -366, 6, iron) + glow(0, -308, 36, WHITE, 1))


def pyramid(stone: Tones) -> str:
    courses = "".join(f"M{-200 * s} {-230 * (1 - s) - 6 * s}L{50 * s} {-230 + 244 * s}L{190 * s} {-230 + 216 * s}"
                      for s in (i / 9 for i in range(2, 9)))
    return (path("M50 14L190-14L330 6Z", fade(stone.dark, 0.35)) + path("M0-230L-200-6L50 14Z", stone.down())
            + path("M0-230L50 14L190-14Z", linear(mix(stone.mid, stone.dark, 0.6), stone.dark)) + line(courses, fade(stone.dark, 0.45), 2)
            + path("M0-232L-40-186L10-181Z", GOLD.light) + path("M0-232L10-181L38-187Z", GOLD.mid)
            + line("M-84 2L-78-46L-46-44L-40 6Z", stone.light, 5, "#6b3420") + stamp(0, -230, sparkle(), 1.3))


def obelisk(stone: Tones) -> str:
    return (shadow(50) + path("M-19-12L-13-150L0-174L13-150L19-12Z", stone.across()) + path("M-13-150L0-174L13-150Z", GOLD.down())
            + rect(-28, -16, 56, 18, 3, stone.across()) + circle(0, -126, 5, TEAL.mid)
            + line("M-6-106h12M0-106v16M-7-74l5-5l4 5l5-5M-6-58h12l-6 12ZM-7-32h14", TEAL.mid, 2.6))


def tent(cloth: Tones) -> str:
    def roof(w: float) -> str:
        return f"M0-128Q{-w * .4}-84 {-w}-66H{w}Q{w * .4}-84 0-128Z"
    scallops = "".join(path(f"M{x}-67h32v6a16 12 0 0 1-32 0Z", PLASTER.light if i % 2 else cloth.mid) for i,
                       x in enumerate(range(-80, 80, 32)))
    return (shadow(112) + path("M-72-66L-80 0Q0 12 80 0L72-66Z", PLASTER.across()) + path("M0-62Q-8-20-32 5H32Q8-20 0-62Z", cloth.dark)
            + glow(0, -10, 30, LAMP, 0.9) + line("M0-126V-152", WOOD.dark, 3) + path("M0-154l26 7l-26 8Z", GOLD.mid)
            + path(roof(80), cloth.down()) + path(roof(48), PLASTER.light) + path(roof(16), cloth.down()) + scallops)


def pagoda(wall: Tones, roof: Tones) -> str:
    body = glow(0, -120, 230, LAMP, 0.35) + rect(-84, -12, 168, 16, 4, roof.down())
    for floor, w in enumerate((62, 50, 38)):
        y = -12 - 76 * floor
        body += (rect(-w, y - 56, 2 * w, 56, 0, wall.across())
                 + "".join(window(x * w, y - 6, w * 0.34, 34, wall.dark) for x in (-0.58, 0, 0.58))
                 + line(f"M{-w - 38} {y - 62}Q{-w} {y - 56} {-w * .6} {y - 86}H{w * .6}Q{w} {y - 56} {w + 38} {y - 62}"
                        f"Q{w + 26} {y - 46} {w} {y - 48}H{-w}Q{-w - 26} {y - 46} {-w - 38} {y - 62}Z", roof.light, 2.5,
                        linear(roof.mid, roof.dark))
                 + scatter(firefly(), [(side * (w + 32), y - 44, 1.2) for side in (-1, 1)]))
    return body + path("M-22-250Q-4-258 0-296Q4-258 22-250Z", GOLD.down())


def igloo(snow: Tones) -> str:
    return (shadow(100) + path("M-76 0C-80-112 80-112 76 0Q0 16-76 0Z", radial(snow.light, (0.6, snow.mid), snow.dark, focus=(0.3, 0.2)))
            + line("M-70-28Q0-12 70-28M-52-58Q0-46 52-58M-44-24V2M-20-52V-22M24-52V-22M54-24V2M0-82V-54", snow.dark, 2.5)
            + line("M-24 12V-12a30 30 0 0 1 60 0V12Z", snow.dark, 2.5, snow.light)
            + path("M-11 12V-10a17 17 0 0 1 34 0V12Z", linear("#fff6bd", "#ffa63d"))
            + glow(6, 14, 60, LAMP, 0.6, 0.4))


def watermill(wall: Tones, roof: Tones) -> str:
    spoke = line("M0 0V-50", WOOD.dark, 5) + rect(-9, -60, 18, 12, 2, WOOD.mid)
    wheel = ("".join(stamp(0, 0, spoke, turn=36 * i) for i in range(10)) + circle(0, 0, 44, "none", stroke=WOOD.dark, stroke_width=12)
             + circle(0, 0, 44, "none", stroke=WOOD.light, stroke_width=6) + circle(0, 0, 9, WOOD.light))
    return cottage(wall, roof) + at(112, -26, wheel) + path(puff(112, 32, 44, 7, 9), "#ffffffd9")


def mine_gate(stone: Tones) -> str:
    return (scatter(rock(stone), [(0, -70, 1.7), (-84, -20, 1.5), (88, -16, 1.6), (-120, 10, 0.8), (128, 12, 0.7)])
            + rect(-54, -108, 108, 118, 8, linear("#2a1048", "#c4602c", LAMP))
            + glow(0, -10, 130, LAMP, 0.6) + rect(-66, -112, 19, 126, 3, WOOD.across()) + rect(47, -112, 19, 126, 3, WOOD.across())
            + line("M-52-78L-26-106M52-78L26-106", WOOD.mid, 10) + rect(-80, -124, 160, 22, 4, linear(*WOOD))
            + stamp(0, -78, lantern(INK), 0.5))


def gazebo(wall: Tones, roof: Tones) -> str:
    return (shadow(90) + ellipse(0, -2, 70, 15, wall.dark) + ellipse(0, -9, 66, 14, wall.light) + glow(0, -50, 80, LAMP, 0.75)
            + "".join(rect(x - 5, -98, 10, 92 - abs(x) / 8 + 4, 2, wall.across()) for x in (-50, -19, 19, 50))
            + path("M-60-100C-58-150-10-146 0-170C10-146 58-150 60-100Z", roof.across()) + rect(-66, -106, 132, 13, 6, wall.across())
            + circle(0, -172, 6, GOLD.mid))


def rampart(length: float, wall: Tones) -> str:
    """It runs to the right of its origin."""
    merlons = "".join(f"M{x}-62v-14h16v14Z" for x in range(4, round(length) - 14, 28))
    bricks = "".join(f"M{x} {-40 + 20 * (i % 2)}h18" for i, x in enumerate(range(14, round(length) - 24, 38)))
    return (path(merlons, wall.light) + rect(0, -64, length, 64, 0, linear(*wall)) + rect(0, -56, length, 4, 0, fade(wall.dark, 0.5))
            + line(bricks, fade(wall.dark, 0.5), 5))


def column(stone: Tones, height: float) -> str:
    return (shadow(46) + rect(-18, -height, 36, height, 0, stone.across())
            + line(f"M-9-14V{8 - height}M0-14V{8 - height}M9-14V{8 - height}", fade(stone.dark, 0.5), 2.5)
            + rect(-27, -12, 54, 14, 4, stone.across()) + rect(-27, -height - 10, 54, 14, 5, stone.across()))
