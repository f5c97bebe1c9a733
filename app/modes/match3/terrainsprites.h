#pragma once

#include "app/play/modeui.h"
#include "core/match3/board.h"

#include <set>

namespace tercet {
class Sprite;
}

namespace tercet::match3 {

/// The sprites of all that stays in its cell: the layers of the floor, and what is built into the board.
class TerrainSprites {
public:
    using Time = Animator::Time;

    explicit TerrainSprites(Stage& stage) : m_stage(&stage) {}

    /// The stage must have been cleared.
    void show(const Board& board, bool hasItems);

    /// The floor once all that is scheduled has played.
    [[nodiscard]] Floor floorAt(Cell cell) const { return m_scheduled[cell].floor; }
    /// The changes of a cell must come in the order of their times. Returns the sounds that go with it.
    std::set<Sound> changeFloor(Cell cell, Floor after, Time time);
    /// The arrows of the conveyors run on by one cell.
    void runBelts(Animator::Span span);

private:
    Sprite* add(const PlacedArt& piece, qreal height);
    /// Makes the cell's sprites those of `m_shown`.
    void redraw(Cell cell);

    Stage* m_stage;
    /// Only their floors are kept up to date.
    Board m_shown;
    Board m_scheduled;
    /// One for each of `floorLayers`.
    std::vector<Grid<Sprite*>> m_layers;
    std::vector<std::pair<Cell, Sprite*>> m_beltArrows;
};

} // namespace tercet::match3
