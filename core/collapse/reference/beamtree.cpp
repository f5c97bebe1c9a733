#include "core/collapse/reference/beamtree.h"

#include <algorithm>

namespace tercet::collapse {

BeamTree::BeamTree(const PackedBoard& start, int cacheSize, int maxNodes, const Rank& toBeat)
    : m_start(&start),
      m_cacheSize(cacheSize),
      m_replayed(start.words.size()),
      m_best(toBeat)
{
    m_cache.reserve(cacheSize * start.words.size());
    m_nodes.reserve(maxNodes);
}

const Word* BeamTree::add(Click click)
{
    const int node = size();
    if (node < m_cacheSize)
        m_cache.resize(m_cache.size() + m_replayed.size());
    Word* const board = cachedBoard(node);
    if (node == 0)
        std::ranges::copy(m_start->words, board);
    else
        m_start->kernel->play(m_start->rules, boardOf(click.parent), click.bit, board);
    m_nodes.push_back(click);
    return board;
}

const Word* BeamTree::replayed(int node)
{
    m_replayed = m_start->words;
    for (const int bit : pathTo(node))
        m_start->kernel->play(m_start->rules, m_replayed.data(), bit, m_replayed.data());
    return m_replayed.data();
}

void BeamTree::finishGame(const Objective& objective, Click last, Totals end, const ColorCounts& left)
{
    end.score += objective.bonusFor(left);
    if (const Rank rank = objective.rank(end); rank > m_best) {
        m_best = rank;
        m_bestLastClick = last;
    }
}

std::vector<int> BeamTree::pathTo(int node) const
{
    std::vector<int> bits;
    for (; node > 0; node = m_nodes[node].parent)
        bits.push_back(m_nodes[node].bit);
    std::ranges::reverse(bits);
    return bits;
}

std::optional<Continuation> BeamTree::improvement() const
{
    if (!m_bestLastClick)
        return std::nullopt;
    Continuation best{{}, m_best};
    for (const int bit : pathTo(m_bestLastClick->parent))
        best.clicks.push_back(m_start->cellAt(bit));
    best.clicks.push_back(m_start->cellAt(m_bestLastClick->bit));
    return best;
}

} // namespace tercet::collapse
