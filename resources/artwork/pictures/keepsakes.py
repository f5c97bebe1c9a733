"""The souvenir of each world, which a chapter's chest holds."""
from board.tiles import STAR
from palette import BERRY, BLUE, CHERRY, GOLD, ICE, LAMP, LEAVES, MINT, PINK, RED, RUSSET, SNOW, TEAL, VIOLET, WOOD, YELLOW, Tones
from pictures.emblems import crown, edged, glint, jewel
from pieces.heavens import balloon, cloud, glow, sparkle, specks
from pieces.plants import blossom, maple_leaf, pine, tulip
from pieces.props import sailboat, snowman
from pieces.seabed import bubble, clam
from svg import WHITE, at, circle, ellipse, fade, line, linear, path, radial, stamp


def _plinth(width: float, tones: Tones) -> str:
    return edged(f"M{-width + 5} 30H{width - 5}L{width} 45H{-width}Z", tones) + line(f"M{-width + 8} 37H{width - 8}", GOLD.light, 2.5)


def watering_can() -> str:
    handle, spout = "M-22-2C-52-10-50 32-22 30", "M16 28L37 0"
    return (stamp(-16, 0, tulip(RED, LEAVES.dark), 0.5, -16) + stamp(6, 0, tulip(YELLOW, LEAVES.dark), 0.48, 18)
            + stamp(-4, 0, tulip(PINK, LEAVES.dark), 0.56)
            + line(handle + spout, TEAL.dark, 11) + line(handle + spout, TEAL.light, 6)
            + at(39, -3, edged("M-9-4H9L4 5H-4Z", GOLD, 2.5), turn=36)
            + edged("M-26-6H18L22 40Q-4 47-30 40Z", TEAL) + edged("M-28-9H20V-2H-28Z", GOLD, 2.5) + stamp(-4, 20, blossom(WHITE), 0.48)
            + glint("M-21 6L-23 28", 3))


def snow_globe() -> str:
    return (circle(0, -7, 39, linear("#2553c0", "#8fd0fa"), stroke=ICE.dark, stroke_width=3)
            + path("M-33 12Q0 2 33 12A38 38 0 0 1-33 12Z", SNOW.down())
            + stamp(-16, 14, pine(MINT, SNOW), 0.18) + stamp(9, 20, snowman(SNOW), 0.3) + specks((-24, -36, 26, -6), 14, WHITE, 1.8, 3)
            + glint("M-30-17A32 32 0 0 1-12-37") + _plinth(31, BERRY))


def ship_in_a_bottle() -> str:
    glass = "M-32-26H12Q24-26 28-9H38V11H28Q24 28 12 28H-32Q-46 28-46 1T-32-26Z"
    return (edged("M-30 24L-34 39H-16L-20 24ZM4 24L0 39H18L14 24Z", WOOD) + edged("M36-6H47V8H36Z", WOOD, 2.5)
            + line(glass, TEAL.dark, 3, linear("#e8fcff", "#a4e8f0"))
            + path("M-43 14q8-5 16 0t16 0t16 0t19 0Q21 26 12 26H-32Q-40 26-43 14Z", BLUE.down())
            + stamp(-9, 14, sailboat(RED, BERRY.mid), 0.21) + line("M31-10V12", GOLD.mid, 4) + glint("M-39-6Q-38-18-30-20", 3))


def festival_lantern() -> str:
    return (glow(0, -6, 50, LAMP, 0.9) + line("M0-36a5.5 5.5 0 1 1 .1 0M0 20V32", GOLD.dark, 3) + edged("M-3 32H3L7 47H-7Z", BERRY, 2)
            + ellipse(0, -6, 35, 27, radial("#fff8cf", (0.45, "#ffb45c"), "#f4504c"), stroke=RED.dark, stroke_width=3)
            + "".join(ellipse(0, -6, rx, 27, "none", stroke=fade(RED.dark, 0.35), stroke_width=1.6) for rx in (11, 24))
            + edged("M-13-37H13V-30H-13ZM-13 18H13V25H-13Z", GOLD, 2.5) + stamp(0, -6, blossom("#ff7ab4"), 0.42) + jewel(0, 31, 3.5, GOLD))


def magic_lamp() -> str:
    handle = "M-24 6C-50-10-50 26-20 24"
    return (line("M42-8C30-18 48-24 36-32S14-30 18-40", fade(VIOLET.light, 0.9), 6) + line(handle, GOLD.dark, 9) + line(handle, GOLD.mid, 4)
            + edged("M-10 30H2Q4 38 14 42H-22Q-12 38-10 30Z", GOLD) + edged("M-18 2Q-16-12-4-12T10 2Z", GOLD)
            + edged("M-30 4Q-4-2 18 6Q30 8 36-4H47Q36 34-4 33Q-32 32-30 4Z", GOLD) + jewel(-4, -17, 5, BERRY) + jewel(-4, 17, 7, TEAL)
            + glint("M-23 11Q-22 19-17 23", 3) + stamp(-26, -28, sparkle(GOLD.light), 0.8) + stamp(4, -38, sparkle(), 0.55))


def golden_acorn() -> str:
    return (stamp(17, -13, maple_leaf(RUSSET), 0.72, 32)
            + at(-9, 6, edged("M-24-6C-26 20-10 30 0 39C10 30 26 20 24-6Z", GOLD) + line("M0-26Q0-36 7-40", WOOD.dark, 6)
                 + edged("M-30-5C-30-36 30-36 30-5Q0 4-30-5Z", WOOD) + line("M-19-15l6 6l7-7l6 7l7-7l6 7l6-6", fade(WOOD.dark, 0.6), 2.4)
                 + glint("M-15 6Q-14 16-8 22"), turn=-14) + stamp(28, 30, sparkle(GOLD.light), 0.8))


def amethyst() -> str:
    prism = (line("M-8 0L-12-50L0-68L12-50L8 0Z", VIOLET.dark, 3, linear(VIOLET.mid, VIOLET.dark))
             + path("M-7 0L-11-50L0-66L2-46L1 0Z", VIOLET.down()) + path("M-11-50L0-66L11-50L2-46Z", "#ffffffb3"))
    shards = ((-12, 0.76, -28), (13, 0.82, 25), (0, 1.12, -2), (-9, 0.42, -50), (11, 0.45, 46))
    return ("".join(stamp(x, 32, prism, size, turn) for x, size, turn in shards) + _plinth(31, WOOD)
            + stamp(22, -34, sparkle(), 0.85) + stamp(-28, -26, sparkle(), 0.6))


def pearl() -> str:
    return (at(-2, 29, clam(CHERRY), 0.76) + stamp(30, -34, sparkle(), 0.8) + stamp(-32, -34, bubble(), 0.36)
            + stamp(-20, -43, bubble(), 0.22))


def toy_balloon() -> str:
    return (stamp(0, 28, balloon(BERRY, "#fff6e0"), 0.53) + stamp(-26, 30, cloud(WHITE, "#b4d4fc"), 0.11)
            + stamp(27, 14, cloud(WHITE, "#b4d4fc"), 0.1)
            + at(0, -22, edged(STAR, GOLD, 7), 0.3))


def royal_key() -> str:
    return at(3, 3, edged("M-5-12H5V28H20V36H13V41H20V49H5V54H-5Z", GOLD) + edged("M-10-2H10V5H-10Z", GOLD)
              + circle(0, -22, 19, GOLD.down(), stroke=GOLD.dark, stroke_width=3) + at(0, -46, crown(), 0.38) + jewel(0, -21, 10.5, BERRY),
              0.94, -38) + stamp(26, -24, sparkle(GOLD.light), 0.9) + stamp(-24, 28, sparkle(), 0.6)


def pictures() -> dict[str, str]:
    keepsakes = {
        "garden": watering_can(), "frost": snow_globe(), "harbour": ship_in_a_bottle(), "night": festival_lantern(),
        "desert": magic_lamp(), "autumn": golden_acorn(), "cave": amethyst(), "reef": pearl(), "sky": toy_balloon(), "castle": royal_key()}
    return {f"keepsake-{world}": body for world, body in keepsakes.items()}
