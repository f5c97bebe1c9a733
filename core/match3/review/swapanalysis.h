#pragma once

#include "core/game/analysis.h"
#include "core/match3/game.h"

#include <map>

namespace tercet::match3 {

/// Judges a move by how often the casual bot wins after it, on refills that are drawn anew for each playout.
/// The real refills have no part in that. A puzzle has none, and is searched exactly.
class SwapAnalysis final : public Analysis {
public:
    explicit SwapAnalysis(const Record& record);

    [[nodiscard]] Outlook study(const Turn& turn, const Budget& budget) override;
    [[nodiscard]] Reason explain(const Turn& turn, const Moves& better,
                                 std::optional<bool> isWinnable) override;

private:
    struct Candidate {
        Move move{};
        /// Of each playout: 100 or 0, or the score in a game that is played for points. The playouts of all
        /// candidates with one index have the same seed.
        std::vector<Score> results;
    };

    struct Trials {
        /// The played move is first.
        std::vector<Candidate> candidates;
        std::optional<Move> sureWin;
    };

    [[nodiscard]] Outlook studyPuzzle(const Turn& turn, const Game& game, const Budget& budget);
    [[nodiscard]] Outlook studyChances(const Turn& turn, const Game& game, const Budget& budget);
    [[nodiscard]] static Trials trialsFor(const Game& game, std::optional<Move> played, const Budget& budget);
    static void addPlayouts(const Game& game, Trials& trials, const Budget& budget);
    [[nodiscard]] static Outlook outlookOf(const Trials& trials, bool hasPlayed);

    /// The counted moves up to the last booster. Until then the game may be saved in ways that no search
    /// tries.
    int m_boostedUntil = 0;
    /// By turn.
    std::map<int, Trials> m_trials;
    std::map<int, Outlook> m_solvedPuzzles;
};

} // namespace tercet::match3
