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
    CellHeap added{features};
    for (CellHeap& other : m_cells) {
        other.turnCost += dominates(features, other.features) ? 1 : 0;
        added.turnCost += dominates(other.features, features) ? 1 : 0;
    }
    m_indices.set(hash, static_cast<int>(m_cells.size()));
    m_cells.push_back(added);
    return static_cast<int>(m_cells.size()) - 1;
}

void FeatureQueue::push(int cell, Entry entry)
{
    std::vector<Entry>& entries = m_cells[cell].entries;
    m_capacity -= entries.capacity();
    entries.push_back(entry);
    m_capacity += entries.capacity();
    std::ranges::push_heap(entries, std::greater());
}

std::optional<FeatureQueue::Entry> FeatureQueue::pop()
{
    CellHeap* next = nullptr;
    for (CellHeap& cell : m_cells) {
        if (!cell.entries.empty() &&
            (next == nullptr || cell.turns * cell.turnCost < next->turns * next->turnCost))
            next = &cell;
    }
    if (next == nullptr)
        return std::nullopt;
    ++next->turns;
    std::ranges::pop_heap(next->entries, std::greater());
    const Entry entry = next->entries.back();
    next->entries.pop_back();
    return entry;
}

} // namespace tercet::sokoban
