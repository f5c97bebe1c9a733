#pragma once

#include "app/modes/collapse/adviser.h"
#include "app/modes/collapse/presenter.h"
#include "app/play/tileui.h"

#include <QCoreApplication>

namespace tercet::collapse {

/// Lights the group under the mouse or the keyboard's cursor, and clears it. While tiles move it
/// takes a click on a group that stands whole and still; any other only hurries them.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Collapse)

public:
    Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser);

    void follow(BoardChange change) override;
    void steer(Direction direction, KeyPress press) override;
    bool confirm() override;

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;

private:
    [[nodiscard]] const Game& game() const;
    /// The group at the cursor, which may be empty; nothing if the player has yet to see it.
    [[nodiscard]] std::optional<std::vector<Cell>> seenGroup() const;
    void clearGroup();
    void updateMarks();
    /// False once the game is over and all of it has been shown.
    [[nodiscard]] bool takesKeys() const;

    PlayContext m_context;
    Presenter* m_presenter;
    TileCursor m_cursor;
    Adviser* m_adviser;
};

} // namespace tercet::collapse
