#pragma once

#include "app/scene/animator.h"
#include "app/scene/picture.h"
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
    Time fall(Shift shift, Time start);
    /// Only decorative, so nothing waits for it.
    void land(Cell cell, Time start);
    /// All at once, so a cell may be both left and entered.
    Time glide(const std::vector<Shift>& shifts, Animator::Span span);
    /// A new tile falls to `cell` from `rowsAbove` over the row `ceiling`, above which it is not seen.
    Time fallIn(Cell cell, Art art, int ceiling, int rowsAbove, Time start);
    Time change(Cell cell, Art art, Animator::Span span);

private:
    /// Takes the sprites from their cells and gives them their new ones.
    void relocate(const std::vector<Shift>& shifts);
    void keepBusy(Cell cell, Time until);

    Stage* m_stage;
    Grid<Sprite*> m_sprites;
    Grid<Time> m_busyUntil;
};

} // namespace tercet
