#include "core/match3/movecache.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// Each takes up to 30 KB. A game with more costly moves than this is slow to replay from its start.
constexpr std::size_t maxCachedMoves = 256;

} // namespace

bool MoveCache::advance(GameState& state, Move move) const
{
    if (m_isEmpty.load(std::memory_order_relaxed))
        return false;
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.move == move && entry.before == state; });
    if (found == m_entries.end())
        return false;
    state = found->after;
    return true;
}

void MoveCache::add(GameState before, Move move, GameState after)
{
    const std::scoped_lock lock(m_mutex);
    if (m_entries.size() == maxCachedMoves)
        m_entries.pop_front();
    m_entries.push_back({std::move(before), move, std::move(after)});
    m_isEmpty = false;
}

} // namespace tercet::match3
