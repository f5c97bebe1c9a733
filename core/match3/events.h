#pragma once

#include "core/match3/matches.h"

// What a move did, in the order in which it happened. Applying it all to the board before gives
// the board after. Events are never stored.
namespace tercet::match3 {

/// A cell that was hit, or whose tile became another where it stands. A beat is a step of time
/// within a wave: what is set off by something else has a later one.
struct CellChange {
    Cell cell;
    Tile before;
    Tile after;
    int beat = 0;
};

/// A special going off. It changes nothing by itself: its hits are changes of the same beat.
struct Blast {
    enum class Shape : std::uint8_t { Row, Column, Area, Ray, Flight };

    Shape shape = Shape::Row;
    Cell origin;
    /// Where a ray of a rainbow, or a flyer, goes.
    Cell target;
    /// Of an area.
    int radius = 0;
    Color color = noColor;
    int beat = 0;
};

/// A tile that came in from above.
struct Spawn {
    Cell cell;
    Tile tile;
};

/// One round of settling: tiles move straight down or one step diagonally, new ones come in, and items leave.
struct Fall {
    std::vector<Shift> shifts;
    std::vector<Spawn> spawns;
    std::vector<Cell> delivered;
};

/// One step of a cascade: matches and blasts clear tiles, and then the board settles.
struct Wave {
    std::vector<Match> matches;
    std::vector<Blast> blasts;
    std::vector<CellChange> changes;
    Score points = 0;
    /// Its place in the chain, from 1; 0 in the finale, which has no chain bonus.
    int number = 0;
    std::vector<Fall> falls;
};

/// Moss that grew over a neighbouring gem.
struct Spread {
    Cell from;
    CellChange change;
};

struct Events {
    /// Both halves of a swap, or the shifts of the shuffle booster: all at once.
    std::vector<Shift> exchanged;
    std::vector<Wave> waves;
    std::optional<Spread> spread;
    /// All at once; empty unless no legal swap was left.
    std::vector<Shift> reshuffled;
    /// What follows a win, or the last hurrah of Blitz.
    std::vector<Wave> finale;
};

} // namespace tercet::match3
