"""Animals. They face right."""
from palette import BERRY, GOLD, INK, LEAVES, ORANGE, PLASTER, RED, SAND, TEAL, WOOD, Tones
from pieces.heavens import glow
from pieces.land import shadow
from svg import WHITE, at, circle, ellipse, fade, line, linear, mix, path


def eye(x: float, y: float, size: float = 3.4) -> str:
    return circle(x, y, size, INK) + circle(x + size * 0.3, y - size * 0.35, size * 0.36, WHITE)


def penguin() -> str:
    coat = "#2c3672"
    return (shadow(36) + ellipse(-11, -1, 10, 4.5, ORANGE.mid) + ellipse(11, -1, 10, 4.5, ORANGE.mid)
            + path("M-20-50Q-40-34-36-18L-20-30ZM20-50Q42-52 44-66L20-38Z", coat, stroke=coat, stroke_width=5, stroke_linejoin="round")
            + path("M0-82C30-82 24-50 27-28C30 6-30 6-27-28C-24-50-30-82 0-82Z", linear("#4a58a8", coat))
            + path("M2-64C10-78 22-68 18-50C28 4-24 4-15-50C-18-68-6-78 2-64Z", WHITE) + eye(-6, -61, 3) + eye(10, -61, 3)
            + path("M-3-56H9L3-49Z", ORANGE.mid) + line("M-20-46Q0-37 22-46M-12-42L-15-26", RED.mid, 7))


def camel() -> str:
    coat = Tones("#d48c4c", "#a85c30", "#743c24")
    return (shadow(84) + line("M-30-60L-24-2M26-60L36-2", coat.dark, 10) + line("M-42-62L-46-2M18-60L14-2", coat.mid, 11)
            + line("M-54-80Q-68-70-64-52", coat.dark, 4)
            + path("M-56-72C-56-96-40-98-32-112C-20-134 4-132 14-106Q26-88 40-94Q46-98 46-126C46-148 70-148 78-138Q96-136 94-124"
                   "Q88-116 68-118C70-76 52-62 30-56Q-10-44-44-54Q-56-60-56-72Z", coat.down())
            + path("M-36-108C-20-136 6-134 16-104L14-72H-36Z", linear(BERRY.mid, BERRY.dark)) + line("M-35-73H13", GOLD.mid, 5)
            + line("M-33-90H13", TEAL.light, 4) + ellipse(52, -143, 4, 7, coat.dark) + eye(68, -133, 3))


def fox() -> str:
    return (shadow(60) + path("M-10-2C-70 8-82-44-62-72C-52-46-36-36-10-34Z", linear(ORANGE.mid, ORANGE.dark))
            + path("M-62-72Q-74-54-71-38L-62-44L-58-36L-49-50Q-58-58-62-72Z", WHITE)
            + path("M-22 0C-30-30-14-52-6-62H22C30-40 30-20 26 0Z", linear(ORANGE.mid, ORANGE.dark))
            + path("M-2-56H22Q22-30 11-20Q0-32-2-56Z", PLASTER.light)
            + line("M3-12V-2M19-12V-2", "#5a2a22", 8) + line("M-16-84L-16-112L4-96ZM34-84L34-112L14-96Z", ORANGE.mid, 5, "#5a2a22")
            + path("M-24-70C-20-108 38-108 42-70Q24-52 9-50Q-6-52-24-70Z", ORANGE.down())
            + path("M-24-70Q-2-76 9-58Q20-76 42-70Q24-50 9-49Q-6-50-24-70Z", WHITE) + eye(-3, -77) + eye(21, -77) + circle(9, -57, 4, INK))


def swan() -> str:
    return (ellipse(0, 2, 54, 7, "#ffffff55") + line("M26-12C48-26 14-48 24-64Q32-73 40-64", WHITE, 11)
            + path("M43-68L57-58L40-58Z", ORANGE.mid)
            + path("M-46-34Q-20-20 4-28Q40-30 36-8Q34 2 20 2H-20Q-42-4-46-34Z", linear(WHITE, "#e4d8f8"))
            + path("M-30-42Q-2-44 16-16Q-22 0-30-42Z", linear(WHITE, "#d2c4f0")) + eye(36, -66, 2))


def fish(scales: Tones, stripe: str) -> str:
    return (line("M-22 0L-44-17Q-38 0-44 17ZM-12-16Q0-34 14-19Z", scales.dark, 4, scales.mid)
            + path("M-30 0C-14-30 30-28 40 0C30 26-14 28-30 0Z", scales.down())
            + line("M12-18Q5 0 12 17M-11-14Q-16 0-11 13", stripe, 6) + eye(25, -4, 4) + line("M31 7q3 1 5-1", scales.dark, 1.6))


def jellyfish(bell: Tones) -> str:
    tentacles = "M-22 8q-10 18 0 34t0 34M-7 10q10 22 0 42t0 42M8 10q-10 20 0 38t0 38M23 8q10 16 0 32t0 30"
    return (glow(0, 0, 90, bell.light, 0.45) + line(tentacles, fade(bell.light, 0.8), 4)
            + path("M-38 4C-42-52 42-52 38 4Q30 16 19 8Q10 18 0 9Q-10 18-19 8Q-30 16-38 4Z", bell.down())
            + line("M-26-14Q-20-28-8-30", "#ffffffb3", 4) + eye(-9, -6, 3) + eye(13, -6, 3))


def turtle() -> str:
    return (path("M-38 6Q-62 14-66 30Q-40 30-26 10ZM20 6Q16 38-8 48Q-6 20 4 6Z", LEAVES.down()) + line("M30 0L52-8", LEAVES.light, 18)
            + ellipse(62, -12, 19, 15, linear(LEAVES.light, mix(LEAVES.light, LEAVES.mid, 0.5)))
            + path("M-50 4C-44-54 36-54 42 4Z", WOOD.down())
            + line("M-18-18L-10-34M-18-18H10L4-35M-18-18L-28 0M10-18L20 0M10-18L28-22M-18-18L-38-20", fade(WOOD.dark, 0.6), 2.5)
            + line("M-50 4Q0 12 42 4", SAND.light, 8) + eye(67, -16) + line("M68-5q6 1 10-4", LEAVES.dark, 2))


def whale(skin: Tones) -> str:
    return (path("M150 0C150-70 40-84-30-46C-80-18-112-16-134-44Q-128-72-146-88Q-158-70-154-54Q-176-62-196-52Q-178-32-152-32"
                 "C-130 40-40 62 50 58C120 56 150 34 150 0Z", skin.down())
            + path("M148 12Q70 34-70 42Q-10 62 50 58C112 56 142 40 148 12Z", mix(skin.light, WHITE, 0.3))
            + path("M40 26Q30 70-10 84Q-6 50 8 28Z", skin.dark)
            + circle(92, 0, 5, skin.dark))


def crab() -> str:
    side = (line("M16-10l18 2l6 9M14-6l12 4l3 6M18-20l14-10", RED.dark, 4)
            + path("M34-26C18-36 28-54 36-52L37-40L46-48C54-38 46-26 34-26Z", RED.down())
            + line("M8-26V-36", RED.mid, 4) + circle(8, -38, 5.5, WHITE) + eye(8, -38, 3))
    return shadow(44) + side + at(0, 0, side, flip=True) + ellipse(0, -16, 25, 15, RED.down()) + line("M-6-15q6 6 12 0", RED.dark, 2.4)
