#include "core/collapse/reference/exhaustivesearch.h"

#include <algorithm>
#include <unordered_set>

namespace tercet::collapse {
namespace {

class DepthFirstSearch {
public:
    DepthFirstSearch(const SearchProblem& problem, std::int64_t work)
        : m_objective(problem.objective),
          m_start(problem.packed()),
          m_workLeft(work)
    {
    }

    std::optional<bool> run(const Totals& totals)
    {
        const bool isWon = wins(m_start.words.data(), totals);
        return isWon || m_workLeft >= 0 ? std::optional(isWon) : std::nullopt;
    }

private:
    bool wins(const Word* board, const Totals& totals)
    {
        const std::size_t words = m_start.words.size();
        std::vector<Successor> successors(totals.left);
        std::vector<Word> boards(successors.size() * words);
        const int count = m_start.kernel->expand(m_start.rules, board, totals.left, maxColors, 0,
                                                 successors.data(), boards.data());
        m_workLeft -= count;
        for (int i = 0; i < count && m_workLeft >= 0; ++i) {
            const Successor& click = successors[i];
            const Word* const next = &boards[i * words];
            Totals after{totals.score + groupScore(m_objective.rules, click.tiles), totals.left - click.tiles,
                         totals.clicks + 1, m_start.chicksOn(next).count};
            ColorCounts counts{};
            m_start.kernel->countColors(m_start.rules, next, counts);
            if (click.ends || after.clicks == m_objective.maxClicks) {
                after.score += m_objective.bonusFor(counts);
                if (m_objective.isMetBy(after))
                    return true;
            } else if (m_objective.isMetBy(m_objective.bound(after, counts)) &&
                       m_seen.insert(keyOf(click.hash, after)).second && wins(next, after)) {
                return true;
            }
        }
        return false;
    }

    /// The score and the clicks are a part of a position only where a goal or a limit reads them.
    [[nodiscard]] std::uint64_t keyOf(std::uint64_t hash, const Totals& totals) const
    {
        const auto score = static_cast<std::uint64_t>(m_objective.minScore ? totals.score : 0);
        const auto clicks = static_cast<std::uint64_t>(m_objective.maxClicks ? totals.clicks : 0);
        return hash + (((score << 16U) + clicks) * hashMultiplier);
    }

    Objective m_objective;
    PackedBoard m_start;
    std::int64_t m_workLeft;
    std::unordered_set<std::uint64_t> m_seen;
};

} // namespace

std::optional<bool> canBeWon(const SearchProblem& problem, std::int64_t work)
{
    if (problem.isOver())
        return continuationOf(problem, {}).rank.meetsGoals;
    return DepthFirstSearch(problem, work).run(problem.totals);
}

bool largestGroupLoses(const SearchProblem& problem, std::int64_t work)
{
    const auto sizeAt = [&](Cell cell) { return groupAt(problem.tiles, cell).size(); };
    const std::vector<Cell> groups = clearableGroups(problem.objective.rules, problem.tiles,
                                                     sleepingColor(problem.objective.goals, problem.tiles));
    if (groups.empty())
        return false;
    const std::size_t largest = sizeAt(std::ranges::max(groups, {}, sizeAt));
    return std::ranges::all_of(groups, [&](const Cell& cell) {
        return sizeAt(cell) < largest || !canBeWon(problem.after({&cell, 1}), work).value_or(true);
    });
}

} // namespace tercet::collapse
