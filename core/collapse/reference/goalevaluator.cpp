#include "core/collapse/reference/goalevaluator.h"

#include <bit>

namespace tercet::collapse {
namespace {

// Trouble is counted in sixteenths of a click. Each number weighs its pattern against the others, and against
// a network's estimate.
constexpr int troubleOfClick = 16;
/// A tile under a chick, and a run of one colour there, which takes a click.
constexpr int troubleOfTileBeneath = 3;
constexpr int troubleOfRunBeneath = 10;
/// A tile that must go and has no neighbour of its colour; and more if none is in its own or the next
/// columns.
constexpr int troubleOfSingle = 10;
constexpr int troubleOfFarSingle = 30;
/// One that can never go.
constexpr int troubleOfStranded = 2000;

/// The cells of one colour, as a word for each column with the floor in bit 0. An empty column lies on either
/// side of the board, whose first is number 1.
using Columns = std::array<Word, 66>;

class TroubleCounter {
public:
    TroubleCounter(const PackedBoard& start, const Word* board) : m_rules(start.rules)
    {
        const int columnBits = start.kernel->columnBits();
        const int planeWords = start.kernel->planeWords();
        const Word wholeColumn = ~Word{0} >> (64 - columnBits);
        for (int bit = 0; bit < 64 * planeWords; bit += columnBits) {
            Word occupied = 0;
            for (int plane = 0; plane < planeCount; ++plane) {
                const Word cells = (board[(plane * planeWords) + (bit / 64)] >> (bit % 64)) & wholeColumn;
                m_planes[plane][m_width + 1] = cells;
                occupied |= cells;
            }
            if (occupied == 0)
                break;
            ++m_width;
        }
    }

    [[nodiscard]] int count() const
    {
        const Columns chicks = cellsOf(KernelRules::chickColor);
        const Columns saved = m_rules.savedColor < 0 ? Columns{} : cellsOf(m_rules.savedColor);
        int trouble = 0;
        for (int color = 0; color < m_rules.colors; ++color) {
            if (color != m_rules.savedColor)
                trouble += troubleOf(cellsOf(color), chicks, saved);
        }
        return trouble;
    }

private:
    [[nodiscard]] Columns cellsOf(int color) const
    {
        Columns cells{};
        for (int x = 1; x <= m_width; ++x) {
            cells[x] = ~Word{0};
            for (int plane = 0; plane < planeCount; ++plane)
                cells[x] &= (((color + 1U) >> plane) & 1U) != 0 ? m_planes[plane][x] : ~m_planes[plane][x];
        }
        return cells;
    }

    [[nodiscard]] int troubleOf(const Columns& own, const Columns& chicks, const Columns& saved) const
    {
        int trouble = 0;
        // The tiles since the last column that cuts the colour in two, and those of them that must go.
        int inPart = 0;
        int neededInPart = 0;
        for (int x = 1; x <= m_width + 1; ++x) {
            if (own[x] == 0) {
                if (saved[x] != 0 || x > m_width) {
                    trouble += inPart == 1 && neededInPart == 1 && !m_rules.slides ? troubleOfStranded : 0;
                    inPart = neededInPart = 0;
                }
                continue;
            }
            const Word beneath = chicks[x] == 0 ? 0 : own[x] & (std::bit_floor(chicks[x]) - 1);
            const Word needed = m_rules.savedColor < 0 ? beneath : own[x];
            const Word singles = needed & ~(own[x - 1] | own[x + 1] | (own[x] << 1U) | (own[x] >> 1U));
            const bool isFar = (own[x - 1] | own[x + 1]) == 0 && std::has_single_bit(own[x]);
            trouble += (troubleOfTileBeneath * std::popcount(beneath)) +
                       (troubleOfRunBeneath * std::popcount(beneath & ~(beneath << 1U))) +
                       ((troubleOfSingle + (isFar && !m_rules.slides ? troubleOfFarSingle : 0)) *
                        std::popcount(singles));
            inPart += std::popcount(own[x]);
            neededInPart += std::popcount(needed);
        }
        return trouble;
    }

    KernelRules m_rules;
    std::array<Columns, planeCount> m_planes{};
    int m_width = 0;
};

class GoalEvaluator final : public Evaluator {
public:
    /// `blind` may be null.
    explicit GoalEvaluator(std::shared_ptr<const Evaluator> blind) : m_blind(std::move(blind)) {}

    [[nodiscard]] Value evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                 const ColorCounts& counts) const override
    {
        // The crowding penalty is what an evaluator makes of about one click.
        const Value trouble = TroubleCounter(start, board).count() * crowdingPenalty() / troubleOfClick;
        return (m_blind ? m_blind->evaluate(start, board, totals, counts) : -totals.left) - trouble;
    }

    [[nodiscard]] Value crowdingPenalty() const override
    {
        // Alone, it lets the tiles left decide only between positions that are in the same trouble.
        constexpr Value ownClick = troubleOfClick * 64;
        return m_blind ? m_blind->crowdingPenalty() : ownClick;
    }

private:
    std::shared_ptr<const Evaluator> m_blind;
};

} // namespace

Evaluators withGoalsInView(const Objective& objective, Evaluators blind)
{
    if (!objective.hasChicks && !objective.goals.savedColor)
        return blind;
    for (std::shared_ptr<const Evaluator>& evaluator : blind)
        evaluator = std::make_shared<const GoalEvaluator>(evaluator);
    blind.insert(objective.goals.isRescue ? blind.begin() : blind.end(),
                 std::make_shared<const GoalEvaluator>(nullptr));
    return blind;
}

} // namespace tercet::collapse
