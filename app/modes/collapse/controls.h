#pragma once

#include "app/modes/collapse/adviser.h"
#include "app/modes/collapse/presenter.h"
#include "app/play/tileui.h"

#include <QCoreApplication>

namespace tercet::collapse {

/// Lights the group under the mouse or the keyboard's cursor, and clears it. A click while
/// tiles move acts on the board as it will come to rest, and hurries them.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser);

    void follow(BoardChange change) override;
    void steer(Direction direction, KeyPress press) override;
    bool confirm() override;
    [[nodiscard]] QString cellText(Cell cell) const override;

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;

private:
    [[nodiscard]] const Game& game() const;
    /// The group at the cursor, which may be empty; nothing if the player has yet to see it.
    [[nodiscard]] std::optional<std::vector<Cell>> seenGroup() const;
    /// The cursor's cell. If no group can be cleared there, and the tile that is on show there is on its way
    /// into one, it is where that tile is going.
    [[nodiscard]] Cell intendedCell() const;
    void clearGroup();
    /// Skips what is still to be shown of the end of a game or a stage. Returns whether there was any.
    bool skipEnding();
    void updateMarks();
    /// False once the game is over and all of it has been shown.
    [[nodiscard]] bool takesKeys() const;

    PlayContext m_context;
    Presenter* m_presenter;
    TileCursor m_cursor;
    Adviser* m_adviser;
    /// The cell of the last click.
    std::optional<Cell> m_lastClicked;
};

} // namespace tercet::collapse
