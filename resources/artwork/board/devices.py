"""Bombs, keys, locks and stones, and the badges that carry their numbers. The game adds the gem and the number."""
from collections.abc import Iterator

from board.shapes import Picture, greyed, picture, regular, shape
from palette import GOLD, SILVER, Tones
from svg import WHITE, at, circle, ellipse, line, linear, path, radial, rect

BLACK = "#000000"
IRON = Tones("#6a6f96", "#2a2c48", "#0c0d1c")
PEBBLE = Tones("#d9d6d2", "#9a969c", "#4c4858")
BOULDER = "M-39 8L-31-20L-9-35L19-32L37-12L40 15L25 34L-20 35Z"


def bomb(body: Tones, rim: str, spark: tuple[str, str] = ("#ff8a1e", "#fff29a")) -> str:
    """A ball round 48, 54, where the gem goes."""
    fuse = "M76 22Q80 11 88 13"
    return (line(fuse, body.dark, 8) + line(fuse, "#f3dfb4", 4) + at(74, 24, rect(-10, -8, 20, 16, 3, rim, stroke=body.dark, stroke_width=3), turn=42)
            + circle(48, 54, 44.5, body.dark) + circle(48, 54, 41, radial(body.light, body.mid, focus=(0.3, 0.25)), stroke=rim, stroke_width=3)
            + line("M16 44Q20 29 33 23", "#ffffffb0", 3.5)
            + at(88, 12, shape(regular([11, 5], 14), spark[0], 1.5) + shape(regular([6, 3], 14), spark[1], 1)))


def key(fill: str, edge: str) -> str:
    """It lies along the x axis, round the origin."""
    blade = "M-8 0H42M25 0V15M39 0V15"
    return (line(blade, edge, 17) + circle(-25, 0, 23, edge) + line(blade, fill, 9) + circle(-25, 0, 19, fill) + circle(-27, 0, 8, edge)
            + line("M-39-6Q-35-14-27-15M-2-2H38", "#ffffffcc", 2.5))


def _lock(plate: Tones, body: str, edge: str) -> str:
    shackle = "M32 46V33C32 9 68 9 68 33V46"
    rivets = "".join(circle(x, y, 3.2, plate.light, stroke=plate.dark, stroke_width=1.2) for x in (12, 88) for y in (12, 88))
    return (rect(4, 4, 92, 92, 11, plate.mid, stroke=plate.light, stroke_width=3) + rivets + line(shackle, edge, 15) + line(shackle, SILVER.light, 8)
            + rect(19, 40, 62, 50, 11, body, stroke=edge, stroke_width=4) + line("M26 56V52Q26 47 32 47H40", "#ffffffcc", 3))


def _open_lock() -> str:
    shackle = "M64 50V24C64 2 92 2 92 24V30"
    return (line(shackle, "#4a2a0c", 14) + line(shackle, WHITE, 7) + rect(14, 46, 62, 50, 11, linear(GOLD.light, GOLD.mid), stroke="#4a2a0c", stroke_width=4)
            + circle(45, 66, 7, "#4a2a0c") + line("M45 68V82", "#4a2a0c", 7))


def _stone(tones: Tones, edge: str) -> str:
    return at(50, 51, shape(BOULDER, edge, 12) + shape(BOULDER, linear(tones.light, tones.mid, tones.mid), 5)
              + path("M-41 9L-17 17L16 14L42 13L26 36L-21 37Z", tones.dark, opacity=0.35)
              + path("M-29-19L-8-33L18-30L10-11L-15-6Z", WHITE, opacity=0.35)
              + line("M-15-6L-17 17M10-11L16 14M10-11L35-11", tones.dark, 2.5, opacity=0.45)
              + "".join(ellipse(x, y, r, 0.7 * r, tones.dark, opacity=0.5) for x, y, r in ((-27, 1, 3), (0, 4, 3.5), (27, 1, 2.5), (3, 26, 3))))


def _badge(fill: str, rim: str) -> str:
    return circle(50, 50, 49, IRON.dark) + circle(50, 50, 41, fill, stroke=rim, stroke_width=8)


def pictures() -> Iterator[Picture]:
    yield picture("bomb", bomb(IRON, "#c9cfea"))
    yield picture("bomb-urgent", bomb(Tones("#c23a3a", "#5c0f1e", "#1c0408"), "#ff6a4d"))
    yield picture("key", at(50, 50, key("#ffd23c", "#5e3512"), 1.05, -40))
    yield picture("lock", _lock(Tones("#8f9ac4", "#454d7c", "#22264a"), linear(GOLD.light, GOLD.mid, "#ee9d14"), "#4a2a0c"))
    yield picture("lock-open", _open_lock())
    yield picture("stone", _stone(PEBBLE, "#2c2938"))
    yield picture("badge", _badge("#2b2456", WHITE))
    yield picture("badge-urgent", _badge("#e5203f", "#ffe14d"))
    yield picture("smoke", *(circle(x, y, r, colour) for colour, shrink in (("#4c4858", 0), ("#8b8798", 5))
                             for x, y, r in ((32, 56, 26 - shrink), (54, 38, 28 - shrink), (68, 60, 25 - shrink))))
    yield picture("fireball", circle(50, 50, 50, radial(WHITE, (0.3, "#fff29a"), (0.6, "#ff8a1ee6"), (0.85, "#e5203f80"), "#e5203f00")))
    yield picture("icon-bomb", at(0, 18, bomb(Tones("#8a90bc", "#22243e", "#0c0d1c"), "#c9cfea"), 0.82),
                  at(77, 23, shape(regular([21, 10], 14), "#ff6a1e", 2) + shape(regular([12, 6], 14), GOLD.light, 1)))

    black = Tones(BLACK, BLACK, BLACK)
    for name, body in {"bomb": bomb(black, WHITE, (WHITE, BLACK)),
                       "bomb-urgent": bomb(black, WHITE, (WHITE, WHITE)) + circle(48, 54, 41, "none", stroke=WHITE, stroke_width=9, stroke_dasharray="8 8"),
                       "key": at(50, 50, key(WHITE, BLACK), 1.05, -40),
                       "lock": _lock(Tones(WHITE, "#303030", BLACK), "#d0d0d0", BLACK),
                       "stone": _stone(Tones("#909090", "#707070", BLACK), WHITE),
                       "badge": _badge(BLACK, WHITE),
                       "badge-urgent": at(50, 50, shape(regular([48, 38], 20), WHITE, 4, BLACK) + circle(0, 0, 33, BLACK))}.items():
        yield picture(name, greyed(body), theme="grey")
