#include "core/match3/solver/puzzlesearch.h"

#include <unordered_map>

namespace tercet::match3 {
namespace {

/// Iterative deepening with a transposition table. Every swap clears something and nothing comes in, so the
/// tree is finite even without a limit of moves.
class PuzzleSearch {
public:
    explicit PuzzleSearch(const Budget& budget) : m_budget(&budget), m_meter(budget) {}

    Answer run(const Game& start)
    {
        for (int depth = 1; !m_meter.isSpent(); ++depth) {
            m_seen.clear();
            m_memory = Allowance(m_budget->memoryBytes);
            m_wasCut = false;
            search(start, depth);
            if (m_bestWin)
                return {Answer::Verdict::Solved, *m_bestWin};
            if (!m_wasCut && !m_meter.isSpent())
                return {Answer::Verdict::Unsolvable};
        }
        return {};
    }

private:
    struct Visit {
        int depthLeft = 0;
        Score score = 0;
    };

    /// About the bytes of an entry in the table, beside its key.
    static constexpr int entryBytes = 96;
    /// About the cells that a move goes through in a microsecond.
    static constexpr int cellsPerMicrosecond = 16;

    void search(const Game& game, int depthLeft)
    {
        for (const Move move : game.legalMoves()) {
            if (!m_meter.spend(1, 1 + (game.tiles().size().area() / cellsPerMicrosecond)))
                return;
            Game next = game;
            next.play(move).value();
            m_line.push_back(move);
            if (next.ending() == Game::Ending::GoalsMet) {
                if (!m_bestWin || next.tally().score > m_bestScore) {
                    m_bestWin = m_line;
                    m_bestScore = next.tally().score;
                }
            } else if (next.status() == Status::Playing) {
                m_wasCut = m_wasCut || depthLeft == 1;
                if (depthLeft > 1 && isNew(next, depthLeft - 1))
                    search(next, depthLeft - 1);
            }
            m_line.pop_back();
        }
    }

    /// False if the position was reached before in fewer swaps, or in as many with at least its score. Safe:
    /// all that wins from here wins from there too.
    bool isNew(const Game& game, int depthLeft)
    {
        const Visit visit{depthLeft, game.tally().score};
        std::string key = game.positionKey();
        if (const auto known = m_seen.find(key); known != m_seen.end()) {
            if (std::pair(known->second.depthLeft, known->second.score) >= std::pair(depthLeft, visit.score))
                return false;
            known->second = visit;
        } else if (m_memory.take(entryBytes + static_cast<std::int64_t>(key.capacity()))) {
            m_seen.emplace(std::move(key), visit);
        }
        return true;
    }

    const Budget* m_budget;
    Meter m_meter;
    Allowance m_memory;
    std::unordered_map<std::string, Visit> m_seen;
    Moves m_line;
    /// Whether a game was still under way at the depth of this round.
    bool m_wasCut = false;
    std::optional<Moves> m_bestWin;
    Score m_bestScore = 0;
};

} // namespace

Answer solvePuzzle(const Game& game, const Budget& budget)
{
    return PuzzleSearch(budget).run(game);
}

} // namespace tercet::match3
