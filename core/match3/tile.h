#pragma once

#include "core/game/tileboard.h"

// A cell has three parts: its floor, which stays; the piece on it; and an overlay, which holds the piece.
namespace tercet::match3 {

/// The colour of whatever cannot be part of a match.
inline constexpr Color noColor{15};

struct Piece {
    /// The tests below rely on the order.
    enum class Kind : std::uint8_t {
        None,
        Crate,
        Moss,
        Lock,
        Geode,
        Stone,
        Item,
        Gem,
        Bomb,
        Key,
        RowStriped,
        ColumnStriped,
        Wrapped,
        Flyer,
        Rainbow
    };
    static constexpr int kindCount = static_cast<int>(Kind::Rainbow) + 1;

    Kind kind = Kind::None;
    Color color = noColor;
    /// The hits that a blocker has left, the keys that a lock needs, or the swaps on a bomb's fuse.
    std::uint8_t count = 0;

    [[nodiscard]] static constexpr Piece gem(Color color) { return {Kind::Gem, color}; }

    /// It takes a hit for its cell, also from a match beside it.
    [[nodiscard]] constexpr bool isBlocker() const { return kind >= Kind::Crate && kind <= Kind::Stone; }
    [[nodiscard]] constexpr bool canMove() const { return kind >= Kind::Stone; }
    /// What a hit clears: a plain gem, a bomb, a key or a special.
    [[nodiscard]] constexpr bool isGem() const { return kind >= Kind::Gem; }
    [[nodiscard]] constexpr bool isSpecial() const { return kind >= Kind::RowStriped; }

    friend constexpr bool operator==(Piece, Piece) = default;
};

/// It keeps a piece from moving, and takes one hit for it.
enum class Overlay : std::uint8_t { None, Chain };

struct Floor {
    /// False for a hole.
    bool exists = false;
    /// Layers of ice.
    std::uint8_t ice = 0;
    bool isPainted = false;
    /// The swaps until the cell's dispenser is loaded; 0 if it is, or if there is none.
    std::uint8_t reload = 0;

    friend constexpr bool operator==(Floor, Floor) = default;
};

/// All that can change in one cell. The default is a hole.
struct alignas(8) Tile {
    Piece piece;
    Overlay overlay = Overlay::None;
    Floor floor;

    /// A cell with a bare floor.
    [[nodiscard]] static constexpr Tile of(Piece piece) { return {piece, Overlay::None, {.exists = true}}; }

    [[nodiscard]] constexpr bool is(Piece::Kind kind) const { return piece.kind == kind; }
    [[nodiscard]] constexpr bool isHole() const { return !floor.exists; }
    [[nodiscard]] constexpr bool isEmpty() const { return is(Piece::Kind::None) && floor.exists; }
    [[nodiscard]] constexpr bool isBlocker() const { return piece.isBlocker(); }
    [[nodiscard]] constexpr bool isGem() const { return piece.isGem(); }
    [[nodiscard]] constexpr bool isSpecial() const { return piece.isSpecial(); }
    [[nodiscard]] constexpr bool isChained() const { return overlay == Overlay::Chain; }
    /// Whether its piece falls and can be swapped.
    [[nodiscard]] constexpr bool isLoose() const { return piece.canMove() && overlay == Overlay::None; }
    /// Whether it has a piece that does neither.
    [[nodiscard]] constexpr bool isHeld() const { return !is(Piece::Kind::None) && !isLoose(); }
    [[nodiscard]] constexpr bool isPlain() const { return is(Piece::Kind::Gem) && overlay == Overlay::None; }
    /// Whether a hit would change it.
    [[nodiscard]] constexpr bool canBeHit() const
    {
        return !is(Piece::Kind::Lock) && (isGem() || isBlocker() || floor.ice > 0);
    }

    friend constexpr bool operator==(Tile, Tile) = default;
};

} // namespace tercet::match3
