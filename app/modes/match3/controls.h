#pragma once

#include "app/modes/match3/presenter.h"
#include "app/play/tileui.h"

namespace tercet::match3 {

/// Click and click, drag, or the keyboard. During a cascade it takes input on the part of the
/// board that has settled; input elsewhere only hurries the cascade.
class Controls final : public tercet::Controls {
public:
    Controls(const PlayContext& context, Presenter& presenter);

    void refresh(Change change) override;
    void pressed(QPointF place) override;
    void pointed(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    bool keyPressed(const QKeyEvent& event) override;

private:
    [[nodiscard]] const Board& board() const;
    /// Whether the player has seen all that decides a swap of the two cells.
    [[nodiscard]] bool hasSeen(Cell a, Cell b) const;
    /// What a click on a cell does. Returns whether it selected the cell.
    bool choose(Cell cell);
    bool trySwap(Cell cell, Direction direction);
    void moveCursor(Direction direction);
    void updateMarks();

    PlayContext m_context;
    Presenter* m_presenter;
    TileCursor m_cursor;
    std::optional<Cell> m_selected;
    /// Where the button went down on a gem, until that becomes a swap or a click.
    std::optional<QPointF> m_dragStart;
    bool m_deselectOnRelease = false;
};

} // namespace tercet::match3
