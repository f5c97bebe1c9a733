#pragma once

#include "app/modes/match3/adviser.h"
#include "app/modes/match3/boosterinventory.h"
#include "app/modes/match3/countdown.h"
#include "app/modes/match3/presenter.h"
#include "app/play/tileui.h"

#include <QCoreApplication>

namespace tercet::match3 {

/// Click and click, drag, or the keyboard. During a cascade it takes input on the part of the
/// board that has settled; input elsewhere only hurries the cascade.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    Controls(const PlayContext& context, Presenter& presenter);

    void refresh(Change change) override;
    [[nodiscard]] std::optional<Advice> advice() override;
    [[nodiscard]] std::vector<Tool> tools() override;
    [[nodiscard]] QList<QAction*> viewActions() const override { return {m_wiggle}; }
    [[nodiscard]] bool givesHints() const override { return true; }
    void hint() override;

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    bool keyPressed(const QKeyEvent& event) override;

private:
    /// A tile that is being dragged towards a neighbour.
    struct Drag {
        QPointF start;
        std::optional<Direction> direction;
        /// How much of the way it has come, and if that is enough for a swap, what the swap would clear.
        qreal share = 0;
        std::vector<Cell> preview;
    };

    [[nodiscard]] const Game& game() const;
    [[nodiscard]] Action swapAction(Cell cell, Direction direction) const;
    /// Whether the player has seen all that decides a move on these cells. If not, it hurries to show them.
    bool hasSeen(std::initializer_list<Cell> cells, int reach);
    bool play(Action action);
    /// What a click on a cell does. Returns whether it selected the cell.
    bool choose(Cell cell);
    bool trySwap(Cell cell, Direction direction);
    void dragTo(Drag& drag, QPointF place);
    void dropDrag();
    void useBooster(Action::Kind kind);
    void updateMarks();

    PlayContext m_context;
    Presenter* m_presenter;
    Countdown m_countdown;
    BoosterInventory m_boosters;
    Adviser m_adviser;
    QAction* m_wiggle;
    TileCursor m_cursor;
    std::optional<Cell> m_selected;
    std::optional<Drag> m_drag;
    bool m_deselectOnRelease = false;
    /// The hammer or the free swap, while it waits for its tiles.
    std::optional<Action::Kind> m_armed;
};

} // namespace tercet::match3
