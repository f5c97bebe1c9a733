"""The keeper in every pose."""
from collections.abc import Iterator

from board.shapes import PUPIL, Picture, group, picture
from svg import ellipse, line, linear, path, rect

SKIN, SUIT, SUIT_DARK, BOOT = "#ffd9b3", "#3b8ff0", "#2160b8", "#4a3526"
OUTLINE = {"stroke": "#3a2c3f", "stroke_width": 1.8}


def helmet(peak_x: float, peak_width: float) -> str:
    return (path("M27 31 C27 3 73 3 73 31 Z", linear("#ffe066", "#f9bd1c"), **OUTLINE)
            + rect(45.5, 8, 9, 20, 4, "#ffe98c") + rect(peak_x, 27, peak_width, 7.5, 3.7, "#f3ab12", **OUTLINE))


def fist(x: float, y: float) -> str:
    return ellipse(x, y, 6, 6, SKIN, **OUTLINE)


def arm(x1: float, y1: float, x2: float, y2: float) -> str:
    bone = f"M{x1} {y1} L{x2} {y2}"
    return line(bone, "#3a2c3f", 12) + line(bone, "#f4f0ff", 8.5) + fist(x2, y2)


def overalls(back: bool) -> list[str]:
    return [rect(34, 80, 14, 13, 5, BOOT), rect(52, 80, 14, 13, 5, BOOT), rect(32, 54, 36, 32, 11, SUIT, **OUTLINE),
            line("M41 57 L59 72 M59 57 L41 72", SUIT_DARK, 4) if back else rect(42, 67, 16, 11, 3, SUIT_DARK)]


def keeper_upright(back: bool, pushing: bool) -> list[str]:
    reach = (34 if back else 88) if pushing else 74
    spread = (21 if back else 33) if pushing else 24
    arms = [arm(33, 61, spread, reach), arm(67, 61, 100 - spread, reach)]
    head = [ellipse(50, 41, 21, 18.5, "#7a4b2a" if back else SKIN, **OUTLINE)]
    if not back:
        head += [ellipse(42, 43, 2.8, 3.6, PUPIL), ellipse(58, 43, 2.8, 3.6, PUPIL),
                 ellipse(36, 49, 3.6, 2.4, "#ff9d8f"), ellipse(64, 49, 3.6, 2.4, "#ff9d8f"),
                 line("M46 53 H54" if pushing else "M45 50.5 Q50 56 55 50.5", PUPIL, 2.2)]
    lean = (-4 if back else 5) if pushing else 0
    return [*overalls(back), *arms, group(f"translate(0 {lean})", *head, helmet(22, 56))]


def keeper_cheering() -> list[str]:
    return [*overalls(back=False), arm(33, 61, 15, 41), arm(67, 61, 85, 41), ellipse(50, 41, 21, 18.5, SKIN, **OUTLINE),
            line("M38 44 Q42 38 46 44 M54 44 Q58 38 62 44", PUPIL, 2.4), ellipse(36, 49, 3.6, 2.4, "#ff9d8f"),
            ellipse(64, 49, 3.6, 2.4, "#ff9d8f"), line("M44 49 H56 Q55 56 50 56 T44 49 Z", PUPIL, 1.6, "#d8405a"), helmet(22, 56)]


def keeper_sideways(pushing: bool) -> list[str]:
    figure = [rect(33, 80, 17, 13, 5, BOOT), rect(50, 80, 18, 13, 5, BOOT), rect(35, 54, 30, 32, 11, SUIT, **OUTLINE),
              ellipse(50, 41, 20, 18.5, SKIN, **OUTLINE),
              path("M31 33 H45 Q45 50 35 52 Q28 44 31 33 Z", "#7a4b2a"),
              ellipse(70, 45, 3.6, 3.2, SKIN, **OUTLINE), ellipse(60, 42, 2.8, 3.6, PUPIL), ellipse(54, 49, 3.6, 2.4, "#ff9d8f"),
              line("M60 53 H65" if pushing else "M59 52 Q62 54.5 65 52", PUPIL, 2.2), helmet(25, 59),
              arm(52, 64, 80, 61) if pushing else arm(48, 63, 52, 75)]
    return [group("translate(3 0) rotate(10 50 90)", *figure)] if pushing else figure


def pictures() -> Iterator[Picture]:
    underfoot = ellipse(50, 91, 27, 6.5, "#00000033")
    yield picture("keeper-cheer", underfoot, *keeper_cheering())
    for pushing in (False, True):
        side = keeper_sideways(pushing)
        poses = {"down": keeper_upright(False, pushing), "up": keeper_upright(True, pushing), "right": side,
                 "left": [group("translate(100 0) scale(-1 1)", *side)]}
        for facing, parts in poses.items():
            yield picture(f"keeper-{'push-' if pushing else ''}{facing}", underfoot, *parts)
