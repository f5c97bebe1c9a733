"""What pieces stand on, in each theme."""
from collections.abc import Iterator
from typing import NamedTuple

from board.shapes import Picture, picture
from palette import TEAL, Tones
from svg import circle, line, mix, rect


class Ground(NamedTuple):
    """The colours that come in pairs alternate like a chessboard."""
    frame: str
    well: str
    cells: tuple[str, str]
    well_tiles: tuple[str, str]
    floor: tuple[str, str]
    bricks: Tones
    wall_side: str
    paper: str
    ruling: str


GROUNDS = {
    "dark": Ground("#211c56", "#211c56", ("#38357f", "#2e2a70"), ("#8f8cff36", "#8f8cff1f"), ("#f6dcae", "#efd09c"),
                   Tones("#b9b0e2", "#a096d0", "#5d5496"), "#4a4282", "#1d203b", "#2b3054"),
    "light": Ground("#a9aae4", "#c4c6f2", ("#dfe0fc", "#cfd1f7"), ("#ffffff8c", "#ffffff47"), ("#fff4dc", "#f9e8c4"),
                    Tones("#d4cdf4", "#bfb6e8", "#8379bc"), "#6f66a8", "#e9ebf7", "#d0d5ec"),
    "grey": Ground("#ffffff", "#000000", ("#000000", "#181818"), ("#ffffff00", "#ffffff18"), ("#000000", "#1c1c1c"),
                   Tones("#686868", "#5c5c5c", "#383838"), "#404040", "#000000", "#555555"),
}


def _filled(colour: str) -> str:
    return rect(-1, -1, 102, 102, 0, colour)


def _wall(bricks: Tones) -> str:
    def brick(x: float, y: float, width: float, colour: str) -> str:
        return (rect(x, y, width, 44, 8, mix(colour, bricks.dark, 0.35)) + rect(x, y, width, 40.5, 8, colour)
                + line(f"M{x + 9} {y + 6}h{width - 18}", "#ffffff42", 4))
    return (_filled(bricks.dark) + brick(3, 3, 94, bricks.light) + brick(3, 53, 44, bricks.mid)
            + brick(53, 53, 44, mix(bricks.light, bricks.mid, 0.6)))


def pictures() -> Iterator[Picture]:
    for theme, ground in GROUNDS.items():
        drawn = {"frame": _filled(ground.frame), "well": _filled(ground.well), "wall": _wall(ground.bricks),
                 "wall-side": _filled(ground.wall_side),
                 "paper": rect(0, 0, 100, 100, 0, ground.paper, stroke=ground.ruling, stroke_width=3)}
        # The grey frame is white, and would draw a grid between the cells.
        gap = ground.well if theme == "grey" else ground.frame
        for i, parity in enumerate(("even", "odd")):
            drawn[f"cell-{parity}"] = _filled(gap) + rect(1.5, 1.5, 97, 97, 13, ground.cells[i])
            drawn[f"well-{parity}"] = rect(1.5, 1.5, 97, 97, 13, ground.well_tiles[i])
            drawn[f"floor-{parity}"] = _filled(ground.floor[i])
        yield from (picture(name, body, theme=theme) for name, body in drawn.items())
    yield picture("goal", circle(50, 52, 24, "#ffffff70", stroke=TEAL.mid, stroke_width=7), circle(50, 52, 8, TEAL.mid))
