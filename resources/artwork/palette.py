"""The materials that several pictures share."""
from typing import NamedTuple

from svg import linear, mix


class Tones(NamedTuple):
    """One material: in the light, as it is, and in the shade."""
    light: str
    mid: str
    dark: str

    def hazed(self, air: str, share: float) -> "Tones":
        """The same material further away."""
        return Tones(*(mix(colour, air, share) for colour in self))

    def across(self) -> str:
        return linear(*self, to=(1, 0))

    def down(self) -> str:
        return linear(self.light, self.mid)


LAMP = "#ffd772"
INK = "#3b2550"

WOOD = Tones("#e9ad68", "#b9743c", "#74401f")
PLASTER = Tones("#fffaea", "#fbe4c0", "#d6ab98")
STONE = Tones("#ece8e4", "#b9b6c4", "#8785a3")
SNOW = Tones("#ffffff", "#e2f1ff", "#9dbdf2")
ICE = Tones("#ffffff", "#bfe6ff", "#5f96dc")
LEAVES = Tones("#c4ee62", "#58bf45", "#1f8549")
DEEP_LEAVES = Tones("#6fd35c", "#1f9450", "#0b5541")
CHERRY = Tones("#ffe6ee", "#ffa3c6", "#db5c9c")

RED = Tones("#ff8f73", "#ee4f52", "#ad2c4b")
YELLOW = Tones("#fff29a", "#ffcd38", "#e8941a")
PINK = Tones("#ffb3d4", "#ff62a1", "#c9307c")
VIOLET = Tones("#e3bcff", "#ab66f5", "#6a35c2")
AQUA = Tones("#d4fbff", "#62d6fa", "#2a84dc")

GOLD = Tones("#fff29a", "#ffc524", "#b8680a")
BLUE = Tones("#6cc8ff", "#2b84ec", "#1a4aa8")
PLUM = Tones("#b98aff", "#7f4ce0", "#47259a")
BERRY = Tones("#ff8fb4", "#ec3f7f", "#9c1c56")
TEAL = Tones("#5fdcd8", "#139fb4", "#0a5c7c")
ORANGE = Tones("#ffc46b", "#fb8a2a", "#c4501c")
MINT = Tones("#c4ffe4", "#46dcb0", "#148c8c")
SAND = Tones("#ffe9ae", "#f8c572", "#dc8c48")
AMBER = Tones("#ffe27a", "#ffab2e", "#d4661c")
RUSSET = Tones("#ffa25e", "#ec582e", "#a02a2c")
SILVER = Tones("#ffffff", "#bcc6de", "#636e96")
