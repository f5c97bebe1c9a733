"""The game's name, under three gems."""
from board.tiles import HEART, STAR
from palette import BLUE, GOLD, Tones
from pieces.heavens import glow, sparkle
from svg import at, band, ellipse, line, stamp

_E = "M-38-40H41A42 42 0 1 0 27-7"
# Each letter: its strokes, a glint, its place and its tilt.
_LETTERS = (("M-52-120H52M0-120V0", "M-52-126H-8", -246, 10, -6), (_E, "M-35-70Q-22-86-4-87", -142, 0, -3),
            ("M-20 0V-82M-20-36Q-16-84 26-81", "M-24-84V-66", -36, -5, -1),
            ("M28-72A42 42 0 1 0 28-10", "M-37-69Q-24-87-6-89", 62, -5, 2), (_E, "M-35-70Q-22-86-4-87", 170, 0, 4),
            ("M-6-118V-30Q-6 4 26-2M-28-80H26", "M-10-120V-104", 274, 10, 7))


def _gem(outline: str, tones: Tones) -> str:
    return (line(outline, "#fff3e0", 22) + line(outline, tones.dark, 11) + line(outline, tones.down(), 5, tones.down())
            + at(-12, -14, ellipse(0, 0, 8.5, 4.2, "#ffffffcc"), turn=-35))


def _word() -> str:
    def layer(colour: str, width: float, drop: float) -> str:
        return "".join(at(x, y + drop, line(data, colour, width), turn=turn) for data, _, x, y, turn in _LETTERS)

    gems = (at(-62, -160, _gem(HEART, Tones("#ff9aa5", "#f5405a", "#a8182f")), 0.62, -16)
            + at(88, -160, _gem("M0-38L35 0L0 38L-35 0Z", BLUE), 0.62, 14) + at(13, -176, _gem(STAR, GOLD), 0.84))
    return (glow(13, -166, 150, "#fff3cf", 0.8, 0.6) + gems + layer("#fff3e0", 70, 4) + layer("#fff3e0", 70, 13)
            + layer("#4a1c86", 60, 4) + layer("#4a1c86", 60, 13) + layer("#d9650f", 32, 9) + layer("#d9650f", 32, 5)
            + layer("#fffbd8", 32, -1) + layer(band(-125, 15, "#fff6a8", "#ffd43a", "#ffa01c"), 29, 1)
            + "".join(at(x, y, line(glint, "#ffffffd9", 6), turn=turn) for _, glint, x, y, turn in _LETTERS)
            + stamp(-196, -134, sparkle(), 1.5) + stamp(208, -66, sparkle(), 1.2))


def pictures() -> dict[str, str]:
    return {"logo": at(0, 11.2, _word(), 0.144)}
