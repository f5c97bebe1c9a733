#pragma once

#include "app/modes/sokoban/adviser.h"
#include "app/modes/sokoban/deadlockwatch.h"
#include "app/modes/sokoban/presenter.h"

#include <QCoreApplication>

namespace tercet::sokoban {

/// Keys and clicks act on the game at once, whatever is being animated. Cells are the level's.
class Controls final : public tercet::Controls {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    Controls(const PlayContext& context, Presenter& presenter);

    void refresh(Change change) override;
    [[nodiscard]] std::optional<Advice> advice() override;
    [[nodiscard]] bool givesHints() const override { return game().variant() == Variant::plain; }
    void hint() override { m_adviser.requestHint(); }
    [[nodiscard]] QString solveText() const override { return tr("Solve"); }
    void solve() override { m_adviser.requestSolution(); }
    [[nodiscard]] QList<QAction*> viewActions() const override { return m_actions; }

    void pressed(QPointF place) override;
    void pointerMoved(std::optional<QPointF> place) override;
    void released(QPointF place) override;
    void scrolled(Direction direction) override;
    bool keyPressed(const QKeyEvent& event) override;

private:
    [[nodiscard]] const Game& game() const;
    [[nodiscard]] Move moveFor(Direction direction, bool mayPull) const;
    QAction* addAction(const QString& text, const QKeySequence& shortcut,
                       const std::function<void()>& action);
    void setView(Symmetry view);
    void select(std::optional<Cell> box);
    void dropOn(Cell cell);
    void goTo(Cell cell);
    void updateMarks();
    void describeKeeper() const;

    PlayContext m_context;
    Presenter* m_presenter;
    DeadlockWatch m_deadlocks;
    Adviser m_adviser;
    QList<QAction*> m_actions;
    std::optional<Cell> m_selected;
    std::vector<Cell> m_reach;
    std::optional<Cell> m_hovered;
    bool m_dragging = false;
    bool m_deselectOnRelease = false;
};

} // namespace tercet::sokoban
