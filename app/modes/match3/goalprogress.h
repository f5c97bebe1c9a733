#pragma once

#include "app/play/modeui.h"
#include "core/match3/game.h"

#include <QCoreApplication>

namespace tercet::match3 {

/// The score and the goals as the side panel shows them. During a cascade they follow the waves.
class GoalProgress {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    explicit GoalProgress(const Game& game) : m_board(game.tiles()), m_tally(game.tally()) {}

    void add(const Wave& wave);

    /// `game` gives the goals and what is left of the limit.
    [[nodiscard]] std::vector<Gauge> gauges(const Game& game, const std::optional<Best>& best) const;

private:
    /// Only the blockers that goals count are kept up to date. They never move, so falls need not be applied.
    Board m_board;
    Tally m_tally;
};

} // namespace tercet::match3
