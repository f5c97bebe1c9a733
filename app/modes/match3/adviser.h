#pragma once

#include "app/modes/match3/boosterinventory.h"
#include "app/play/modeui.h"
#include "app/session/job.h"
#include "core/match3/game.h"

namespace tercet::match3 {

/// Asks the bots for moves, and tells the player about their boosters at the end of a game. An answer for a
/// position that the player has left is dropped.
class Adviser final : public tercet::Adviser {
    Q_OBJECT

public:
    explicit Adviser(const PlayContext& context);

    void follow(BoardChange change) override;
    [[nodiscard]] std::optional<Advice> advice() override;
    [[nodiscard]] bool givesHints() const override { return true; }
    /// The strong bot thinks off the window's thread. In a puzzle the exact search does, and may find that it
    /// cannot be won any more. Either answer counts as help.
    void requestHint() override;

    /// The swap, from the second step of a hint on.
    [[nodiscard]] std::optional<Move> hint() const
    {
        return hintStep() == HintStep::Where ? std::nullopt : m_hint;
    }
    /// At the first step, the area in which it lies.
    [[nodiscard]] std::vector<Cell> hintArea() const;
    [[nodiscard]] const BoosterInventory& boosters() const { return m_boosters; }
    /// While a lesson shows its own move, there is no idle advice.
    void setLessonShown(bool isShown);

signals:
    /// Before the search for a hint starts.
    void hintRequested();
    /// For each step of it.
    void hintShown();
    /// Each time that the player has not moved for some seconds; with reduced motion, only the first time.
    /// The move is the casual bot's, and does not count as help. A puzzle has none, since it could lose it.
    void idled(tercet::Move move);

private:
    [[nodiscard]] const Game& game() const;

    void adviseIdlePlayer();

    Attempt* m_attempt;
    const Animator* m_animator;
    const Commands* m_commands;
    BoosterInventory m_boosters;
    std::optional<Move> m_hint;
    Job m_search;
    QTimer m_idle{this};
    bool m_isProvedLost = false;
    bool m_isShowingMove = false;
    bool m_isLessonShown = false;
};

} // namespace tercet::match3
