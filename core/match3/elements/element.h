#pragma once

#include "core/match3/events.h"
#include "core/match3/gamestate.h"
#include "core/match3/variants.h"

// An element is one thing that a board can have, such as ice, bombs or portals. Each is a file in this folder
// with an entry in elements.cpp. The reader, the writer and the rules ask the elements, and name few of them.
namespace tercet::match3 {

class WaveBuilder;
struct PendingBlast;

/// Characters in a level's rows of `key`. Elements may share a key.
struct Layer {
    std::string_view key;
    std::string_view symbols;
    /// Puts one of `symbols` on a cell, and returns false if it cannot lie there.
    bool (*read)(char symbol, Tile& tile, Fixtures& fixtures) = nullptr;
    /// The symbol of a cell, or '.'.
    char (*write)(Tile tile, const Fixtures& fixtures) = nullptr;
};

/// The end of a swap, once the board has settled and the goals are not yet met.
struct Turn {
    GameState& state;
    Events& events;
    /// The tally before the swap.
    const Tally& before;
};

/// All but `name` and `isAt` may be left out.
struct Element {
    std::string_view name;
    /// The first that has it.
    int rulesVersion = 1;
    /// Whether the cell has it, or has a dispenser that brings it.
    bool (*isAt)(const Board& board, Cell cell) = nullptr;

    // How it is written.
    /// Its characters in a level's "tiles".
    std::vector<std::pair<char, Piece>> symbols;
    std::optional<Layer> layer;
    void (*readKeys)(Fields& fields, Terrain& terrain) = nullptr;
    /// Those keys as a line of the text behind a level's id.
    std::string (*writeKeys)(const Terrain& terrain) = nullptr;
    /// Works out what follows from its symbols, or says where they make no sense. The fall graph comes later.
    Result<void> (*connect)(Board& board, Terrain& terrain) = nullptr;
    /// Says why a level cannot be played or won. It is asked also of a level without the element.
    Result<void> (*check)(const Setup& setup) = nullptr;

    // How it plays.
    /// The kind of piece that the next two are about.
    Piece::Kind piece = Piece::Kind::None;
    /// What a hit does to its blocker.
    void (*takeHit)(WaveBuilder& wave, Cell cell, int beat) = nullptr;
    /// What follows when its gem has been cleared, or when `takeHit` has asked for it.
    void (*goOff)(WaveBuilder& wave, const PendingBlast& blast) = nullptr;
    void (*afterSwap)(const Turn& turn) = nullptr;
    std::optional<GoalRule> goal;

    /// Makes a cell what a player who ignores the element takes it for.
    void (*overlook)(Tile& tile, Fixtures& fixtures) = nullptr;
};

/// In the order in which their layers are read, and in which they act after a swap.
[[nodiscard]] std::span<const Element* const> elements();
/// Null if there is none.
[[nodiscard]] const Element* elementNamed(std::string_view name);
[[nodiscard]] const Element* elementOf(Piece::Kind piece);

/// The first cell that has the element.
[[nodiscard]] std::optional<Cell> findElement(const Element& element, const Board& board);

// For the elements' own use.

template <Piece::Kind Kind>
[[nodiscard]] bool hasPiece(const Board& board, Cell cell)
{
    return board[cell].is(Kind) || board.terrain().at(cell).load == Kind;
}

template <Piece::Kind Kind>
[[nodiscard]] bool isServedByPiece(const Goal& /*goal*/, const Board& board, Cell cell)
{
    return board[cell].is(Kind);
}

/// A blocker that is overlooked seems to be one that nothing harms.
template <Piece::Kind Kind>
void takeForLock(Tile& tile, Fixtures& /*fixtures*/)
{
    if (tile.is(Kind))
        tile.piece = {Piece::Kind::Lock, noColor, 1};
}

/// Takes one of a blocker's hits, and the blocker with its last.
void wearDown(WaveBuilder& wave, Cell cell, int beat);

/// Refuses a goal for more pieces of a kind than the board has, unless a dispenser brings them.
[[nodiscard]] Result<void> checkSupply(const Setup& setup, Goal::Kind goal, Piece::Kind piece);

/// The arrows of a layer, by Direction.
inline constexpr std::string_view arrowSymbols = "<^>v";

/// An error at a cell of the rows of `key`, or of the tiles.
[[nodiscard]] tl::unexpected<Error> failAt(const Error& error, Cell cell, std::string_view key = {});

} // namespace tercet::match3
