#include "core/sokoban/analysis/deadlocks/matchingdetector.h"

namespace tercet::sokoban {
namespace {

/// Past this many bytes all tables are dropped. More memory would save making some of them again.
constexpr std::int64_t maxReachTableBytes = 16 << 20;

} // namespace

/// Reads the edges for `Matching::augment` from a table, depth first and free targets first.
class MatchingDetector::TableEdges {
public:
    TableEdges(MatchingDetector& detector, const BitWord* table) : m_detector(&detector), m_table(table)
    {
        detector.m_stack.clear();
    }

    void add(SquareId box) { m_detector->m_stack.push_back(box); }

    Matching::Edge next()
    {
        const int words = m_detector->m_words;
        for (Squares& stack = m_detector->m_stack; !stack.empty(); stack.pop_back()) {
            const BitWord* const reachable = m_table + (std::ptrdiff_t{stack.back()} * words);
            int target = firstCommonBit(reachable, m_detector->m_free.data(), words);
            if (target < 0)
                target = firstCommonBit(reachable, m_detector->m_untried.data(), words);
            if (target >= 0) {
                clearBit(m_detector->m_untried.data(), target);
                return {stack.back(), target};
            }
        }
        return {};
    }

private:
    MatchingDetector* m_detector;
    const BitWord* m_table;
};

MatchingDetector::MatchingDetector(const Targets& targets, Meter& meter)
    : m_targets(&targets),
      m_meter(&meter),
      m_words((static_cast<int>(targets.squares().size()) + 63) / 64),
      m_frozen(targets.graph()),
      m_macroMoves(targets.graph()),
      m_tables(targets.hasDistanceTable() ? m_words * targets.graph().size() : 1),
      m_matching(targets.graph(), targets.squares().size()),
      m_free(m_words),
      m_untried(m_words)
{
}

const BitWord* MatchingDetector::tableFor(std::span<const SquareId> frozen)
{
    m_frozen.load(frozen);
    if (const int known = m_tableIndices.find(m_frozen.boxHash()); known != HashTable::none)
        return m_tables.row(known);
    if (m_tables.bytes() > maxReachTableBytes) {
        m_tableIndices = {};
        m_tables = Arena<BitWord>(m_words * m_targets->graph().size());
    }
    m_tableIndices.set(m_frozen.boxHash(), m_tables.size());
    BitWord* const table = m_tables.add();
    const Squares& targets = m_targets->squares();
    m_meter->spend(std::ssize(targets), 4 * m_targets->graph().words());
    for (int index = 0; index < std::ssize(targets); ++index) {
        // A frozen box reaches the target that it stands on, although that counts as a wall.
        setBit(table + (std::ptrdiff_t{targets[index]} * m_words), index);
        for (const auto& place :
             m_macroMoves.fromAny(m_frozen, opposite(m_targets->direction()), {&targets[index], 1}))
            setBit(table + (std::ptrdiff_t{place.square} * m_words), index);
    }
    return table;
}

bool MatchingDetector::canMatch(std::span<const SquareId> boxes, std::span<const SquareId> frozen,
                                const BitWord* usable)
{
    if (!m_targets->hasDistanceTable())
        return true;
    const BitWord* const table = tableFor(frozen);
    const auto fillWithUsable = [&](std::vector<BitWord>& targets) {
        for (int i = 0; i < m_words; ++i)
            targets[i] = usable != nullptr ? usable[i] : ~BitWord{0};
    };
    m_matching.clear();
    fillWithUsable(m_free);
    for (const SquareId box : boxes) {
        // Most boxes reach a free target at once.
        int target = firstCommonBit(table + (std::ptrdiff_t{box} * m_words), m_free.data(), m_words);
        if (target >= 0) {
            m_matching.assign({box, target});
        } else {
            fillWithUsable(m_untried);
            TableEdges edges(*this, table);
            target = m_matching.augment(box, edges);
            if (target == Matching::none)
                return false;
        }
        clearBit(m_free.data(), target);
    }
    return true;
}

} // namespace tercet::sokoban
