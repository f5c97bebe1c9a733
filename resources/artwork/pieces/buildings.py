"""Houses and towers."""
from palette import LAMP, PLASTER, RED, WOOD, Tones
from pieces.heavens import glow
from pieces.land import shadow
from svg import WHITE, at, circle, fade, line, linear, path, rect, stamp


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
