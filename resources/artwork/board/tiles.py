"""The ten colours of gems and blocks. Each has a shape of its own, round the origin."""
from typing import NamedTuple

from board.shapes import regular
from palette import Tones
from svg import Point

HEART = "M0 35 C-14 23 -36 9 -36 -12 C-36 -35 -8 -39 0 -17 C8 -39 36 -35 36 -12 C36 9 14 23 0 35 Z"
STAR = regular([39, 20], 10, down=3)


class Tile(NamedTuple):
    tones: Tones
    outline: str
    glint: Point


TILES = [
    Tile(Tones("#ff9aa5", "#f5405a", "#a8182f"), HEART, (-19, -19)),
    Tile(Tones("#94d0ff", "#2f92f5", "#1557a8"),
         "M-34 0 C-34 -19 -19 -34 0 -34 C19 -34 34 -19 34 0 C34 19 19 34 0 34 C-19 34 -34 19 -34 0 Z", (-13, -18)),
    Tile(Tones("#9cf0b4", "#31bd68", "#16793d"),
         "M-22 -30 H22 Q30 -30 30 -22 V22 Q30 30 22 30 H-22 Q-30 30 -30 22 V-22 Q-30 -30 -22 -30 Z", (-15, -18)),
    Tile(Tones("#fff2a8", "#fbc520", "#b57e06"), STAR, (-6, -12)),
    Tile(Tones("#dbb4ff", "#a055f0", "#6226ad"), "M0 -38 L35 0 L0 38 L-35 0 Z", (-9, -15)),
    Tile(Tones("#ffc994", "#fb8324", "#b04c08"), regular([37], 6, turn=0), (-12, -18)),
    Tile(Tones("#b4fbf5", "#22cfcb", "#0d8286"),
         "M0 -38 C9 -22 28 -7 28 10 C28 26 15 37 0 37 C-15 37 -28 26 -28 10 C-28 -7 -9 -22 0 -38 Z", (-11, -3)),
    Tile(Tones("#ffd0ee", "#fb7ccb", "#b83787"), "M0 -33 L36 30 L-36 30 Z", (-6, -7)),
    Tile(Tones("#ffffff", "#d5dbee", "#7f89ab"),
         "M6 -35 C-18 -37 -34 -19 -34 0 C-34 20 -18 35 1 35 C17 35 30 26 35 11 C8 24 -14 -10 6 -35 Z", (-20, -10)),
    Tile(Tones("#e0b98f", "#a56f3f", "#613b1a"),
         "M-12 -34 H12 V-12 H34 V12 H12 V34 H-12 V12 H-34 V-12 H-12 Z", (-3, -22)),
]

# A gem in the editor whose colour is yet to be drawn.
ANY = Tile(Tones("#6d75ad", "#545c94", "#3c4374"), regular([33], 8, turn=22.5), (-14, -20))
