#pragma once

#include "core/collapse/reference/searchproblem.h"

namespace tercet::collapse {

/// The positions that a beam has expanded, each as the click that led to it, and the best game that it has
/// finished. Only the boards of the latest nodes are kept. An older one is made again from its clicks.
class BeamTree {
public:
    /// A click on `bit` in the node `parent`.
    struct Click {
        std::int32_t parent = -1;
        std::uint16_t bit = 0;
    };

    /// `start` must outlive it. Only a game that ranks above `toBeat` counts.
    BeamTree(const PackedBoard& start, int cacheSize, int maxNodes, const Rank& toBeat);

    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] int cacheSize() const { return m_cacheSize; }
    [[nodiscard]] bool isCached(int node) const { return size() - node <= m_cacheSize; }

    /// Adds a node, and returns its board. The first node is the start, whatever the click.
    const Word* add(Click click);
    /// Valid until the next call of this or of `add`.
    [[nodiscard]] const Word* boardOf(int node)
    {
        return isCached(node) ? cachedBoard(node) : replayed(node);
    }

    /// Ranks the game that the click ends. `end` is without the end bonus.
    void finishGame(const Objective& objective, Click last, Totals end, const ColorCounts& left);
    [[nodiscard]] const Rank& best() const { return m_best; }
    /// The best game, if any was better than the one to beat.
    [[nodiscard]] std::optional<Continuation> improvement() const;

private:
    [[nodiscard]] Word* cachedBoard(int node)
    {
        return &m_cache[static_cast<std::size_t>(node % m_cacheSize) * m_replayed.size()];
    }
    [[nodiscard]] const Word* replayed(int node);
    /// The bits that were clicked from the start to the node.
    [[nodiscard]] std::vector<int> pathTo(int node) const;

    const PackedBoard* m_start;
    int m_cacheSize;
    std::vector<Click> m_nodes;
    /// A ring with the boards of the last `m_cacheSize` nodes.
    std::vector<Word> m_cache;
    std::vector<Word> m_replayed;
    Rank m_best;
    std::optional<Click> m_bestLastClick;
};

} // namespace tercet::collapse
