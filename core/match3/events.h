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

/// A special going off, a key flying to a lock, or a geode bursting. It changes nothing by itself: its hits
/// are changes of the same beat.
struct Blast {
    enum class Shape : std::uint8_t { Row, Column, Area, Ray, Flight, Key, Burst };

    Shape shape = Shape::Row;
    Cell origin;
    /// Where a ray of a rainbow, a flyer or a key goes; or the bottom right cell of a geode, whose top left
    /// one is the origin.
    Cell target;
    /// Of an area.
    int radius = 0;
    Color color = noColor;
    int beat = 0;
};

/// A piece that came in at the source of its lane, and fell to `cell`.
struct Spawn {
    Cell cell;
    Piece piece;
};

/// One round of settling: pieces move along their lanes or slide one step, new ones come in, and items leave.
struct Fall {
    std::vector<Shift> shifts;
    std::vector<Spawn> spawns;
    std::vector<Cell> delivered;
    /// The dispensers whose load is the first spawn of their lane. Their `Floor::reload` starts anew.
    std::vector<Cell> dispensed;
    /// Whether the shifts are slides of the FallGraph, and do not follow a lane.
    bool isSlide = false;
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
    /// What the conveyors moved, all at once, and the cascade that followed.
    std::vector<Shift> conveyed;
    std::vector<Wave> conveyorWaves;
    std::optional<Spread> spread;
    /// Fuses that burnt or were lengthened, and dispensers that came nearer to their next load.
    std::vector<CellChange> ticks;
    /// The bombs whose fuse ran out. They stay on the board.
    std::vector<Cell> exploded;
    /// All at once; empty unless no legal swap was left.
    std::vector<Shift> reshuffled;
    /// What follows a win, or the last hurrah of Blitz.
    std::vector<Wave> finale;
};

} // namespace tercet::match3
