"""What stands among match-3's gems, and the blasts."""
import math
from collections.abc import Iterator

from board.shapes import PUPIL, Picture, group, picture, regular, shape
from board.tiles import TILES
from svg import WHITE, circle, ellipse, line, linear, path, radial, rect


def pictures() -> Iterator[Picture]:
    dots = [ellipse(round(50 + 25 * math.cos(i * math.pi / 3), 1), round(49 + 25 * math.sin(i * math.pi / 3), 1), 10.5, 10.5,
                    TILES[colour].tones.mid, stroke=TILES[colour].tones.light, stroke_width=2) for i,
            colour in enumerate([0, 5, 3, 2, 1, 4])]
    yield picture("rainbow", ellipse(50, 49, 43, 43, linear("#4a3f86", "#181233"), stroke="#fff", stroke_width=3.5),
          *dots, group("translate(50 49)", shape(regular([13, 4], 8), "#fff", 2)))
    glints = line("M12 30 L30 12 M12 44 L19 37 M72 88 L88 72", "#fff", 3.5, opacity=0.7)
    yield picture("ice-1", rect(3, 3, 94, 94, 13, "#8fd8ff", fill_opacity=0.42, stroke="#b9e9ff", stroke_width=2.5), glints)
    yield picture("ice-2", rect(4, 4, 92, 92, 13, "#c4ecff", fill_opacity=0.88, stroke="#fff", stroke_width=5),
          rect(12, 12, 76, 76, 8, "none", stroke="#7cc4ee", stroke_width=2.5), glints)
    yield picture("ice-1", rect(3, 3, 94, 94, 13, "#8fe4ffc0", stroke="#2f9cdc", stroke_width=3), glints, theme="light")
    yield picture("ice-2", rect(4, 4, 92, 92, 13, "#48bcf4", stroke="#1c6cb8", stroke_width=5),
          rect(12, 12, 76, 76, 8, "none", stroke="#d4f6ff", stroke_width=3), glints, theme="light")
    links = [rect(x - 11, -6.5, 22, 13, 6.5, "none", stroke=colour, stroke_width=width)
             for x in (-42, -14, 14, 42) for colour, width in [("#262a45", 8), ("#dfe4f5", 4)]]
    links += [line(f"M{x - 8} 0 H{x + 8}", colour, width) for x in (-28, 0, 28) for colour, width in [("#262a45", 8), ("#aeb6d4", 4.5)]]
    yield picture("chain", *[group(f"translate(50 50) rotate({turn})", *links) for turn in (45, -45)])
    for hits, (light, body) in enumerate([("#f2c485", "#d79a4e"), ("#d99e5c", "#b06f2e"), ("#ab7442", "#7d4a21")], 1):
        bands = [rect(x - 6, 4, 12, 92, 2, "#aeb6d4", stroke="#4b5275", stroke_width=2.5) for x in (24, 76)][:2 * (hits > 1)]
        bands += [rect(4, y - 6, 92, 12, 2, "#cfd5ea", stroke="#4b5275", stroke_width=2.5) for y in (24, 76)][:2 * (hits > 2)]
        yield picture(f"crate-{hits}", rect(5, 5, 90, 90, 9, linear(light, body), stroke="#5e3512", stroke_width=4),
              line("M7 35 H93 M7 65 H93", "#5e3512", 2.5, opacity=0.6), line("M16 84 L84 16", "#5e3512", 15),
              line("M16 84 L84 16", light, 10), *bands)
    tufts = [(24, 24), (50, 20), (76, 24), (20, 50), (80, 50), (24, 76), (50, 80), (76, 76), (50, 50)]
    yield picture("moss", *[ellipse(x, y, 21, 20, "#1d3d22") for x, y in tufts],
                  *[ellipse(x, y - 1, 17.5, 16.5, "#47772f") for x, y in tufts],
          *[ellipse(x - 3, y - 6, 8, 5.5, "#78a843") for x, y in tufts], ellipse(39, 50, 7, 8, "#f4f7d8"), ellipse(61, 50, 7, 8, "#f4f7d8"),
          ellipse(40, 52, 3.2, 4, PUPIL), ellipse(60, 52, 3.2, 4, PUPIL))
    yield picture("item", ellipse(50, 52, 46, 46, "#ffe9a8", fill_opacity=0.16),
          path("M23 44 C21 72 38 84 50 93 C62 84 79 72 77 44 Z", linear("#ffdf91", "#e2952e"), stroke="#8a5119", stroke_width=3.5),
          line("M50 22 Q50 11 58 7", "#5e3512", 7),
          path("M15 44 C15 10 85 10 85 44 Q50 54 15 44 Z", "#96602e", stroke="#5e3512", stroke_width=3.5),
          line("M28 34 L35 40 L43 33 L50 40 L57 33 L65 40 L72 34", "#c8925a", 3), line("M33 57 Q34 68 41 74", "#fff", 4, opacity=0.7))
    arrow = "M37 84 H63 L50 95 Z"
    yield picture("exit", shape(arrow, "#146b39", 8), shape(arrow, "#4ad582", 4))
    yield picture("beam", rect(0, 0, 100, 100, 0, linear("#8793ff00", (0.3, "#b9c4ffa6"), WHITE, (0.7, "#b9c4ffa6"), "#8793ff00")))
    yield picture("shockwave", circle(50, 50, 50, radial("#ffffff59", (0.6, "#ffc9944d"), (0.86, "#fffffff2"), "#fb832400")))
