#pragma once

#include "app/modes/sokoban/adviser.h"
#include "app/modes/sokoban/presenter.h"
#include "core/sokoban/keeperreach.h"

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

    /// How the board is shown, which changes nothing about the game.
    [[nodiscard]] Symmetry view() const { return m_presenter->view(); }
    void setView(Symmetry view);
    /// Plays the player's moves as one undo step. Returns whether any was played.
    bool play(std::span<const Move> moves);

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    void scrolled(Direction direction) override;
    bool cancel() override;

private:
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] Move moveFor(Direction direction, bool mayPull) const;
    void select(std::optional<Cell> box);
    void dropOn(Cell cell);
    void goTo(Cell cell);
    [[nodiscard]] const KeeperReach& keeperReach();
    void updateRulers();
    void updateMarks();
    /// These add marks on the level's cells.
    void markOtherGame(std::vector<PlacedArt>& marks) const;
    void markKeeperReach(std::vector<PlacedArt>& marks);
    void markBoxReach(std::vector<PlacedArt>& marks);
    /// Without the keeper.
    [[nodiscard]] QString squareName(Cell cell) const;
    void describeKeeper() const;

    PlayContext m_context;
    Presenter* m_presenter;
    Adviser* m_adviser;
    std::optional<Cell> m_selected;
    std::vector<Cell> m_reach;
    /// A click on the keeper shows its reach until the next move.
    bool m_isKeeperSelected = false;
    /// These two are worked out when they are first needed.
    std::optional<KeeperReach> m_keeperReach;
    Grid<bool> m_deadSquares;
    std::optional<Cell> m_hovered;
    bool m_dragging = false;
    bool m_deselectOnRelease = false;
};

} // namespace tercet::sokoban
