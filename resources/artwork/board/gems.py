"""Match-3's gems with their specials, and collapse's blocks."""
from collections.abc import Iterator

from board.shapes import Picture, picture, regular, shape
from board.tiles import ANY, TILES, Tile
from svg import WHITE, at, band, circle, ellipse, line, linear, ramp, rect

WING = "M8 -2 C16 -33 39 -37 47 -31 C47 -22 43 -16 38 -13 C42 -4 35 3 29 4 C29 14 16 17 8 12 Z"
TIPS = "M-47 0 L-40 -7 V7 Z M47 0 L40 -7 V7 Z"
ROSETTE = regular([46, 37], 24)
# The white tile, on which white would not show.
PALE_TILE = TILES[8]


def stripes(upright: bool, ground: str, ink: str, share: float = 0.5) -> str:
    """Hard stops in a gradient draw three stripes inside any shape, without a clip path."""
    half, blur = share / 7, 0.005
    stops = [stop for middle in (1.5 / 7, 0.5, 5.5 / 7) for stop in (
        (middle - half - blur, ground), (middle - half + blur, ink), (middle + half - blur, ink), (middle + half + blur, ground))]
    return ramp((-36, 0), (36, 0), *stops) if upright else band(-36, 36, *stops)


def winged(gem: str, edge: str) -> str:
    wing = line(WING, edge, 3, WHITE) + line("M38 -13 Q30 -12 24 -8 M29 4 Q24 3 20 4", edge, 2)
    return at(50, 52, wing + at(0, 0, wing, flip=True) + at(0, 6, gem, 0.68))


def _setting(tile: Tile) -> str:
    return at(0, 4.5, shape(tile.outline, "#0b0d20", 11, opacity=0.45)) + shape(tile.outline, tile.tones.dark, 11)


def _gem(tile: Tile) -> str:
    light, mid, dark = tile.tones
    return (_setting(tile) + shape(tile.outline, linear(light, mid, mid), 5) + at(0, 2, shape(tile.outline, dark, 7, opacity=0.22), 0.62)
            + at(0, 0, shape(tile.outline, linear(light, mid), 5), 0.6) + at(*tile.glint, ellipse(0, 0, 8.5, 4.2, "#ffffffcc"), turn=-35))


def _gems(name: str, tile: Tile, gem: str) -> Iterator[Picture]:
    light, mid, dark = tile.tones
    yield picture(name, at(50, 49, gem))
    for special, upright in (("row", False), ("column", True)):
        face = shape(tile.outline, stripes(upright, dark if tile is PALE_TILE else mid, WHITE), 5)
        tips = at(0, 0, shape(TIPS, dark, 5) + shape(TIPS, WHITE, 1.5), turn=90 * upright)
        yield picture(f"{name}-{special}", at(50, 49.5, tips + at(0, 0, _setting(tile) + face, 0.92)))
    yield picture(f"{name}-wrapped", at(50, 50, shape(ROSETTE, dark, 7) + shape(ROSETTE, light, 3, WHITE) + circle(0, 0, 35, dark)
                                        + at(0, 0, gem, 0.72)))
    yield picture(f"{name}-flyer", winged(gem, dark))


def _block(tile: Tile) -> str:
    light, mid, dark = tile.tones
    return (rect(3, 6, 94, 92, 20, dark) + rect(3, 2, 94, 89, 20, linear(light, mid, mid))
            + line("M12 24 Q13 12 25 11", "#ffffff99", 4) + at(50, 50, shape(tile.outline, dark, 7, opacity=0.45), 0.56)
            + at(50, 47, shape(tile.outline, dark if tile is PALE_TILE else WHITE, 7, opacity=0.88), 0.56))


def pictures() -> Iterator[Picture]:
    for index, tile in enumerate(TILES):
        yield from _gems(f"gem-{index}", tile, _gem(tile))
        yield picture(f"block-{index}", _block(tile))
    yield from _gems("gem-any", ANY, _gem(ANY) + line("M-9 -9 C-9 -22 11 -22 10 -9 C9 -2 0 -3 0 6 M0 17 V17.2", "#c9cde6", 6.5))
