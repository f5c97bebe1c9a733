"""Bold white signs for coloured buttons."""
from svg import WHITE, at, circle, line, path, rect, stamp


def _pen(data: str, width: float = 15) -> str:
    return line(data, WHITE, width)


def _solid(data: str, rounding: float = 9) -> str:
    return line(data, WHITE, rounding, WHITE)


def _holed(data: str) -> str:
    return path(data, WHITE, fill_rule="evenodd")


def _disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0Z"


def _slab(x: float, y: float, width: float, height: float, r: float) -> str:
    w, h = width - 2 * r, height - 2 * r
    return f"M{x + r} {y}h{w}q{r} 0 {r} {r}v{h}q0 {r} {-r} {r}h{-w}q{-r} 0 {-r} {-r}v{-h}q0 {-r} {r} {-r}Z"


def pictures() -> dict[str, str]:
    chevron = _pen("M-13-31L18 0L-13 31", 18)
    undo = _pen("M-20-14H10C46-14 46 34 10 34H-12") + _solid("M-41-14L-17-36V8Z")
    teeth = "".join(stamp(0, 0, rect(-10, -46, 20, 20, 5, WHITE), turn=45 * i) for i in range(8))
    sprockets = "".join(_slab(x, y, 10, 11, 2) for x in (-37, 27) for y in (-29, -6, 17))
    glyphs = {
        "forward": chevron, "back": at(0, 0, chevron, flip=True), "up": at(0, 0, chevron, turn=-90), "down": at(0, 0, chevron, turn=90),
        "home": _solid("M-41-2L0-40L41-2H30V37H14V10H-14V37H-30V-2Z"),
        "gear": circle(0, 0, 25, "none", stroke=WHITE, stroke_width=20) + teeth,
        "play": _solid("M-22-33L35 0L-22 33Z", 14),
        "pause": rect(-31, -36, 23, 72, 8, WHITE) + rect(8, -36, 23, 72, 8, WHITE),
        "undo": undo, "redo": at(0, 0, undo, flip=True),
        "restart": _pen("M31 17A34 34 0 1 1 20-25") + _solid("M39-38V-7H8Z"),
        "hint": path("M-15 18C-15 5-31 0-31-17A31 30 0 0 1 31-17C31 0 15 5 15 18Z", WHITE) + _pen("M-12 29H12M-6 42H6", 9),
        "lens": circle(-9, -9, 27, "none", stroke=WHITE, stroke_width=13) + _pen("M15 15L35 35", 18),
        "grid": "".join(rect(x, y, 36, 36, 9, WHITE) for x in (-41, 5) for y in (-41, 5)),
        "map": _solid("M-42-28L-21-37V28L-42 37ZM-10-37L10-28V37L-10 28ZM21-28L42-37V28L21 37Z", 5),
        "close": _pen("M-27-27L27 27M27-27L-27 27", 18),
        "flag": _pen("M-30-38V40", 12) + _solid("M-28-34C-6-46 10-22 36-34V6C10 18-6-6-28 6Z", 6),
        "help": _pen("M-21-18C-21-45 24-45 22-18C21-3 0-5 0 11", 16) + circle(0, 36, 10, WHITE),
        "dice": _holed(_slab(-41, -41, 82, 82, 20)
                       + "".join(_disc(x, y, 8) for x, y in ((-19, -19), (19, -19), (0, 0), (-19, 19), (19, 19)))),
        "folder": _solid("M-39-31H-14L-6-21H33V-16H-26L-39 16Z", 8) + _solid("M-19-3H42L29 32H-33Z", 8),
        "film": _holed(_slab(-44, -38, 88, 76, 11) + sprockets + "M-11-17L17 0L-11 17Z"),
        "solve": _pen("M-35 36L2-1", 14) + _solid("M18-43L24-24L43-18L24-12L18 7L12-12L-7-18L12-24Z", 5)
                 + _pen("M-27-34V-16M-36-25H-18M30 20V36M22 28H38", 7),
        "eye": _holed("M-47 0C-24-42 24-42 47 0C24 42-24 42-47 0Z" + _disc(0, 0, 21)) + circle(0, 0, 12, WHITE),
    }
    return {f"glyph-{name}": body for name, body in glyphs.items()}
