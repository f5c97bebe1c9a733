#!/usr/bin/env python3
"""Draws the worlds and the bundled themes. Run it after a change, and commit what it writes."""
import importlib
import pkgutil
from pathlib import Path

import worlds
from board import aids, boosters, boxes, devices, effects, gems, geodes, grey, ground, icons, keeper, marks, obstacles, paint, signs, sleepers, terrain, verdicts
from pictures import drift, emblems, glyphs, keepsakes, logo
from svg import at, document

RESOURCES = Path(__file__).parent.parent


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")


def write_squares(folder: Path, pictures: dict[str, str]) -> None:
    for name, body in pictures.items():
        write(folder / f"{name}.svg", document(100, 100, at(50, 50, body)))


def main() -> None:
    for module in pkgutil.iter_modules(worlds.__path__):
        world, folder = importlib.import_module(f"worlds.{module.name}").WORLD, RESOURCES / "worlds" / module.name
        write(folder / "world.json", world.manifest())
        write(folder / "backdrop.svg", world.backdrop().document())
        if world.chart:
            write(folder / "map.svg", world.chart().document())
    write_squares(RESOURCES / "worlds" / "drift", drift.pictures())
    for family in (emblems, glyphs, keepsakes, logo):
        write_squares(RESOURCES / "themes" / "dark", family.pictures())
    for family in (aids, boosters, boxes, devices, effects, gems, geodes, grey, ground, icons, keeper, marks, obstacles, paint, signs, sleepers, terrain, verdicts):
        for theme, name, body in family.pictures():
            write(RESOURCES / "themes" / theme / f"{name}.svg", document(100, 100, body))


if __name__ == "__main__":
    main()
