#include "core/sokoban/solver/featurequeue.h"

namespace tercet::sokoban {

int FeatureQueue::indexOf(FeatureCell features)
{
    std::uint64_t hash = 0;
    for (const std::uint16_t feature : features)
        hash = (hash << 16U) + feature;
    // The table uses the high bits of a hash, so the features are spread over all of them.
    hash *= 0x9e3779b97f4a7c15U;
    if (const int known = m_indices.find(hash); known != HashTable::none)
        return known;

    const auto dominates = [](FeatureCell a, FeatureCell b) {
        return std::ranges::equal(a, b, std::less_equal());
    };
    CellHeap added{.features = features, .turnCost = m_baseTurnCost};
    for (CellHeap& other : m_cells) {
        other.turnCost += dominates(features, other.features) ? 1 : 0;
        added.turnCost += dominates(other.features, features) ? 1 : 0;
    }
    m_indices.set(hash, static_cast<int>(m_cells.size()));
    m_cells.push_back(added);
    for (Turn& turn : m_turns)
        turn = turnOf(turn.second);
    std::ranges::make_heap(m_turns, std::greater());
    return static_cast<int>(m_cells.size()) - 1;
}

void FeatureQueue::push(int cell, Entry entry)
{
    std::vector<Entry>& entries = m_cells[cell].entries;
    if (entries.empty()) {
        m_turns.push_back(turnOf(cell));
        std::ranges::push_heap(m_turns, std::greater());
    }
    m_capacity -= entries.capacity();
    entries.push_back(entry);
    m_capacity += entries.capacity();
    std::ranges::push_heap(entries, std::greater());
}

std::optional<FeatureQueue::Entry> FeatureQueue::pop()
{
    if (m_turns.empty())
        return std::nullopt;
    std::ranges::pop_heap(m_turns, std::greater());
    CellHeap& cell = m_cells[m_turns.back().second];
    ++cell.turns;
    std::ranges::pop_heap(cell.entries, std::greater());
    const Entry entry = cell.entries.back();
    cell.entries.pop_back();
    if (cell.entries.empty()) {
        m_turns.pop_back();
    } else {
        m_turns.back() = turnOf(m_turns.back().second);
        std::ranges::push_heap(m_turns, std::greater());
    }
    return entry;
}

} // namespace tercet::sokoban
