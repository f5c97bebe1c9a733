#pragma once

#include "app/editor/sheet.h"
#include "core/game/pack.h"
#include "core/match3/board.h"

// A match-3 board on the editor's sheet, which holds the symbols of a level's file.
namespace tercet::match3 {

/// Reads the layers of a draft onto a sheet that has its tiles.
void readLayers(const Draft& draft, Sheet& sheet);
/// A layer with nothing on it is left out.
void writeLayers(const Sheet& sheet, Json::Object& fields);

/// Connected as far as it can be. A cell whose symbols make no sense has its tile alone, or is a hole.
[[nodiscard]] Board boardOf(const Sheet& sheet);
[[nodiscard]] Tile tileOf(SheetCell square);

/// Gems fall down on any side of a plain board. One with gravity, portals or dispensers is built round the
/// way that they fall, which then turns with it.
[[nodiscard]] Sheet turnedSheet(const Sheet& sheet, Symmetry symmetry);

/// False for a side that is on the rim.
[[nodiscard]] bool hasWall(const Sheet& sheet, Cell cell, Direction side);
/// Does nothing to a side that is on the rim, or to a cell beyond that.
void setWall(Sheet& sheet, Cell cell, Direction side, bool stands);

/// Of the layer of gravity, which has none for down.
[[nodiscard]] char gravitySymbol(Direction direction);
[[nodiscard]] char arrowSymbol(Direction direction);
[[nodiscard]] std::optional<Direction> arrowOf(char symbol);

/// The symbol of the portal that is to be placed next: the end that a pair lacks, or else a new entrance.
/// Empty if all letters are taken.
[[nodiscard]] std::optional<char> nextPortal(const Sheet& sheet);
/// Gives other letters to the part's pairs of portals that `sheet` has too, as far as any are free.
[[nodiscard]] Sheet withOwnPortals(Sheet part, const Sheet& sheet);

} // namespace tercet::match3
