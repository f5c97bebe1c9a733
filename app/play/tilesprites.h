#pragma once

#include "app/scene/animator.h"
#include "app/scene/route.h"
#include "core/game/tileboard.h"

namespace tercet {

class Sprite;
class Stage;

/// The flash and the shards of a tile that breaks.
void breakTile(Stage& stage, Color color, QPointF position, Animator::Time start, int shards);

/// The sprites of a board of tiles, by the cell in which each will end up once all that is
/// scheduled has played. It also knows when each cell stops changing, and where a tile that is on show
/// is going.
class TileSprites {
public:
    using Time = Animator::Time;

    explicit TileSprites(Stage& stage) : m_stage(&stage) {}

    /// Sets the ground only the first time: a level's never changes.
    void show(Picture picture);

    [[nodiscard]] Sprite* at(Cell cell) const { return m_sprites.valueAt(cell); }
    /// Whether the cell already shows what the game has there. True beyond the edge.
    [[nodiscard]] bool isSettled(Cell cell) const;
    /// Where the tile that is drawn in `cell` just now will end up. Nothing if it is to be cleared.
    [[nodiscard]] std::optional<Cell> destinationOf(Cell cell) const;

    /// Each schedules its motion from `start`, and returns when that ends.
    Time pop(Cell cell, Art art, Time start, int particles);
    /// A tile of that colour pops in a flash, and breaks into shards.
    Time shatter(Cell cell, Color color, Time start, int shards);
    /// The tile slides into another cell as it pops.
    Time merge(Shift shift, Time start);
    /// The tile is gone at once, because an effect takes its place.
    void remove(Cell cell, Time time);
    Time appear(Cell cell, Art art, Animator::Span span);
    /// Straight, or along a route between the two cells.
    Time fall(Shift shift, Time start);
    Time fall(Shift shift, Route route, Time start);
    /// One step at an even pace, so that several in a row join up.
    Time slide(Shift shift, Animator::Span span);
    /// Only decorative, so nothing waits for it.
    void land(Cell cell, Time start, Direction heading = Direction::Down);
    /// All at once, so a cell may be both left and entered.
    Time glide(const std::vector<Shift>& shifts, Animator::Span span);
    /// The same, with a route for each shift.
    Time carry(const std::vector<Shift>& shifts, const std::vector<Route>& routes, Animator::Span span);
    /// A new tile falls along a route that ends in `cell`.
    Time fallIn(Cell cell, Art art, Route route, Time start);
    Time change(Cell cell, Art art, Animator::Span span);
    /// It shakes without changing its size, so the cells of one large picture stay together. It becomes `art`
    /// at a time within the span.
    Time tremble(Cell cell, Art art, Animator::Span span, Time changeTime);

private:
    /// Takes the sprites from their cells and gives them their new ones.
    void relocate(const std::vector<Shift>& shifts);
    void keepBusy(Cell cell, Time until);

    Stage* m_stage;
    Grid<Sprite*> m_sprites;
    Grid<Time> m_busyUntil;
};

} // namespace tercet
