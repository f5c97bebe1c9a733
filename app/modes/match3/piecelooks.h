#pragma once

#include "app/scene/picture.h"
#include "core/match3/board.h"

#include <QString>

#include <optional>

namespace tercet {
enum class Sound : std::uint8_t;
}

// How each kind of piece looks, sounds and is called. A new kind is one entry of the table in the .cpp file.
namespace tercet::match3 {

/// With so few swaps left on its fuse, a bomb glows and warns.
inline constexpr int shortFuse = 3;

struct PieceLook {
    Art (*art)(Piece piece) = nullptr;
    /// Untranslated. "%1" stands for its colour, and "%n" for its count.
    const char* name = "";
    /// What flies off when it is hit. Without a name: the shards of its colour, or else small copies of
    /// itself.
    Art debris;
    /// When it takes a hit and stays, and when it goes.
    std::optional<Sound> hitSound;
    std::optional<Sound> endSound;
    /// What flares up in its place as it goes, if anything.
    Art afterimage;
};

[[nodiscard]] const PieceLook& lookOf(Piece::Kind kind);

/// An art has no name if there is nothing to draw.
[[nodiscard]] Art pieceArt(Piece piece);
/// The piece with its chain.
[[nodiscard]] Art tileArt(Tile tile);
[[nodiscard]] Art chainArt(Tile tile);
[[nodiscard]] Art iceArt(Tile tile);
/// A piece of that kind in general, without a colour or a count.
[[nodiscard]] Art kindArt(Piece::Kind kind);

/// What the cell holds, without its ice; and the ice.
[[nodiscard]] QString tileName(Tile tile);
[[nodiscard]] QString iceName(Tile tile);

} // namespace tercet::match3
