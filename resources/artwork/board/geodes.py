"""Geodes: a shell for each size, and the cracks and crystals that the game lays on it as it is hit."""
import random
from collections.abc import Iterator

from board.shapes import Picture, picture, regular, shape
from palette import VIOLET, Tones
from svg import WHITE, at, circle, ellipse, line, linear, path, polygon, radial

MAX_SIDE = 4
ROCK = Tones("#a692a6", "#6f5c7c", "#33263f")
CRACK = "M0 0L-9-11L-7-22L-20-33M0 0L13-5L21-17L34-19M0 0L4 13L-6 23L-2 36M4 13L20 20L26 31M-9-11L-23-5L-34 3"


def _crystal(tones: Tones) -> str:
    """It stands on the origin."""
    return (shape("M-9 0L-11-24L0-38L11-24L9 0Z", tones.mid, 2.5, tones.dark) + path("M-8-1L-10-24L0-36L0-1Z", tones.light)
            + line("M-6-22L-2-28", WHITE, 2))


def _cluster(tones: Tones) -> str:
    return at(-9, 0, _crystal(tones), 0.7, -38) + at(9, 0, _crystal(tones), 0.75, 35) + _crystal(tones)


def _shell(columns: int, rows: int, rock: Tones, crystals: Tones, edge: str) -> str:
    """At 100 units to a cell, from the top left of its square."""
    dice = random.Random(10 * columns + rows)
    width, height, inset, cut = 100 * columns, 100 * rows, 9, 24

    def side(start: tuple[float, float], end: tuple[float, float], steps: int) -> list[tuple[float, float]]:
        return [(start[0] + (end[0] - start[0]) * i / steps + dice.uniform(-3, 3), start[1] + (end[1] - start[1]) * i / steps + dice.uniform(-3, 3))
                for i in range(steps + 1)]

    left, top, right, bottom = inset, inset, width - inset, height - inset
    outer = (side((left + cut, top), (right - cut, top), columns) + side((right, top + cut), (right, bottom - cut), rows)
             + side((right - cut, bottom), (left + cut, bottom), columns) + side((left, bottom - cut), (left, top + cut), rows))
    inner = [(width / 2 + (x - width / 2) * (1 - 36 / width), height / 2 - 4 + (y - height / 2) * (1 - 40 / height)) for x, y in outer]
    body = shape(polygon(outer), edge, 11) + shape(polygon(outer), rock.mid, 3)
    for i, (a, b) in enumerate(zip(outer, outer[1:] + outer[:1])):
        # The light comes from the top left.
        lit = (b[0] - a[0]) - 0.6 * (b[1] - a[1]) > 0
        body += path(polygon([a, b, inner[(i + 1) % len(inner)], inner[i]]), WHITE if lit else rock.dark, opacity=round(dice.uniform(0.22, 0.45), 2))
    body += shape(polygon(inner), linear(rock.light, rock.mid), 2)
    for x in range(columns):
        for y in range(rows):
            body += "".join(ellipse(100 * x + dice.uniform(30, 70), 100 * y + dice.uniform(28, 68), r, 0.7 * r, rock.dark, opacity=0.3) for r in (5, 3, 2.5))
    if columns * rows >= 6:
        body += at(44, 58, _cluster(crystals), 0.9, -30) + at(width - 46, height - 26, _cluster(crystals), 1.15, 15)
    return body + at(width - 38, 50, _cluster(crystals), 0.95, 28) + at(36, height - 22, _cluster(crystals), 0.8, -20)


def _hollow(crystals: Tones, rim: str, edge: str) -> str:
    outline = regular([43, 38, 45, 37, 42], 10)
    ring = "".join(at(0, 0, at(0, 36, _crystal(crystals), 0.62 + 0.14 * (i % 2)), turn=36 * i) for i in range(10))
    return at(50, 50, shape(outline, edge, 8) + shape(outline, radial(WHITE, (0.3, crystals.mid), crystals.dark), 2) + ring + line(outline, rim, 4))


def pictures() -> Iterator[Picture]:
    grey_rock, grey_crystals = Tones("#686868", "#484848", "#000000"), Tones(WHITE, "#b0b0b0", "#000000")
    for theme, rock, crystals, edge, glow in (("dark", ROCK, VIOLET, "#1d1428", "#f2b8ff"), ("grey", grey_rock, grey_crystals, WHITE, WHITE)):
        for columns in range(1, MAX_SIDE + 1):
            for rows in range(1 + (columns == 1), MAX_SIDE + 1):
                scale = f"scale({1 / max(columns, rows):.5f})"
                yield picture(f"geode-{columns}x{rows}", f'<g transform="{scale}">{_shell(columns, rows, rock, crystals, edge)}</g>', theme=theme)
        yield picture("geode-crack", at(50, 50, line(CRACK, rock.dark, 8) + line(CRACK, glow, 3) + circle(0, 0, 4, WHITE)), theme=theme)
        yield picture("geode-hollow", _hollow(crystals, "#f6e9ff" if theme == "dark" else WHITE, rock.dark), theme=theme)
        yield picture("icon-geode", at(50, 50, shape(regular([44, 42], 8, 10), rock.mid, 7, edge))
                      + at(11, 11, _hollow(crystals, WHITE, rock.dark), 0.78), theme=theme)
    yield picture("crystal", at(50, 94, _crystal(VIOLET), 2.3))
