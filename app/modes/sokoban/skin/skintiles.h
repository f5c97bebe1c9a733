#pragma once

#include <QImage>
#include <QMargins>

#include <tl/expected.hpp>

#include <array>

namespace tercet::sokoban {

/// The pictures of a skin in the common Sokoban skin format, which docs/skins.md describes. All have one
/// size. Boxes and keepers are transparent where they showed the floor or the goal, so that they can move.
struct SkinTiles {
    QImage floor;
    QImage goal;
    QImage box;
    QImage boxOnGoal;
    /// By Direction.
    std::array<QImage, 4> keeper;
    std::array<QImage, 4> keeperOnGoal;

    QImage loneWall;
    QImage horizontalWall;
    QImage verticalWall;
    QImage crossWall;
    /// It covers the point at which four walls meet. Null if the skin has none.
    QImage wallCap;
    /// The pixels that a wall loses on each side that faces the outside.
    QMargins outerTrim;
};

/// Cuts a skin into its tiles. If it is none, the error says why, as a clause in the player's language.
[[nodiscard]] tl::expected<SkinTiles, QString> cutSkin(const QImage& picture);
/// The same from the contents of a file.
[[nodiscard]] tl::expected<SkinTiles, QString> readSkin(const QByteArray& bytes);

} // namespace tercet::sokoban
