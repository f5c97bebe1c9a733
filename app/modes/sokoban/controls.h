#pragma once

#include "app/modes/sokoban/adviser.h"
#include "app/modes/sokoban/presenter.h"

#include <QCoreApplication>

namespace tercet::sokoban {

/// Keys and clicks act on the game at once, whatever is being animated. Cells are the level's.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser);

    void follow(BoardChange change) override;
    void steer(Direction direction, KeyPress press) override;
    /// Skips what is still to be shown of a win.
    bool confirm() override;
    [[nodiscard]] QString cellText(Cell cell) const override;

    /// These two change how the board is shown, and nothing about the game.
    void rotateView() { setView(m_presenter->view().turned()); }
    void mirrorView() { setView(m_presenter->view().flipped()); }

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    void scrolled(Direction direction) override;
    bool cancel() override;

private:
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] Move moveFor(Direction direction, bool mayPull) const;
    void setView(Symmetry view);
    void select(std::optional<Cell> box);
    void dropOn(Cell cell);
    void goTo(Cell cell);
    void updateMarks();
    /// Without the keeper.
    [[nodiscard]] QString squareName(Cell cell) const;
    void describeKeeper() const;

    PlayContext m_context;
    Presenter* m_presenter;
    Adviser* m_adviser;
    std::optional<Cell> m_selected;
    std::vector<Cell> m_reach;
    std::optional<Cell> m_hovered;
    bool m_dragging = false;
    bool m_deselectOnRelease = false;
};

} // namespace tercet::sokoban
