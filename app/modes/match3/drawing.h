#pragma once

#include "app/scene/picture.h"
#include "core/match3/game.h"

namespace tercet::match3 {

/// The three layers of a cell. The art has no name if the tile has nothing in that layer.
[[nodiscard]] Art iceArt(Tile tile);
[[nodiscard]] Art tileArt(Tile tile);
[[nodiscard]] Art chainArt(Tile tile);

[[nodiscard]] Art goalArt(const Goal& goal);
[[nodiscard]] Art boosterArt(Action::Kind kind);
[[nodiscard]] QString boosterName(Action::Kind kind);

/// What the cell holds, without its ice; and the ice.
[[nodiscard]] QString tileName(Tile tile);
[[nodiscard]] QString iceName(Tile tile);

[[nodiscard]] Ground groundOf(const Board& board, bool hasItems);
[[nodiscard]] Ground groundOf(const Game& game);
[[nodiscard]] std::vector<Piece> layerOf(const Board& board, Art (*artOf)(Tile));
[[nodiscard]] Picture pictureOf(const Game& game);

} // namespace tercet::match3
