#pragma once

#include "core/collapse/reference/searchproblem.h"
#include "core/game/analysis.h"

#include <map>

namespace tercet::collapse {

/// Judges a position by the best game from it, as the solver ranks games.
class ClickAnalysis final : public Analysis {
public:
    [[nodiscard]] Outlook study(const Turn& turn, const Budget& budget) override;
    [[nodiscard]] Reason explain(const Turn& turn, const Moves& better,
                                 std::optional<bool> isWinnable) override;

private:
    /// What is known about one turn. Its games go on to the end of the board.
    struct Findings {
        std::optional<Continuation> best;
        bool isOptimal = false;
        /// Where the score alone ranks games, the best need not win.
        std::optional<std::vector<Cell>> win;
        bool isLost = false;
        /// The groups of the last turn's best game, as far as they can still be taken. It has yet to be
        /// played to its end.
        std::optional<std::vector<Cell>> inherited;

        void offer(const SearchProblem& problem, const std::vector<Cell>& clicks);
    };

    static void search(const SearchProblem& problem, Findings& findings, const Budget& budget);
    /// Shares the games of a turn with the next, and those of the next with it.
    static void share(const SearchProblem& problem, Cell played, Findings& findings, Findings& next);

    /// By turn.
    std::map<int, Findings> m_findings;
};

} // namespace tercet::collapse
