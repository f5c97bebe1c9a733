#include "core/collapse/fitter/beamplay.h"

#include "core/collapse/reference/diverseselection.h"
#include "core/collapse/solver/clickmemory.h"
#include "core/collapse/solver/tileevaluator.h"

#include <ranges>
#include <unordered_map>

namespace tercet::collapse {
namespace {

/// The clicks of a position that are evaluated although they are remembered. More find the best one oftener.
constexpr std::size_t evaluatedClicks = 4;
/// The lambda of TD(lambda), in percent: how much of a successor's value comes from what followed it, rather
/// than from the network. More is less biased, and noisier.
constexpr Value lambdaPercent = 80;
constexpr std::int64_t cacheBytes = 1 << 20;

class BeamPlay {
public:
    BeamPlay(const Tiles& tiles, const TileNetwork& network, int width)
        : m_start(pack(tiles, RuleSet::SameGame)),
          m_kernel(solverKernelFor(*m_start.kernel)),
          m_evaluator(network, cacheBytes),
          m_scale(m_evaluator),
          m_memory(width),
          m_selection(width, m_evaluator.crowdingPenalty()),
          m_layers(countTiles(tiles) + 1),
          m_clicks(m_layers.size()),
          m_child(m_start.words)
    {
    }

    void run(std::vector<TileSample>& samples)
    {
        const int tiles = static_cast<int>(m_layers.size()) - 1;
        m_nodes.push_back(
            {m_start.words, tiles, 0, m_evaluator.evaluate(m_start, m_child.data(), {}, colorsOf(m_child))});
        expand();
        for (int left = tiles - 1; left > 0; --left) {
            m_selection.keepBest(m_layers[left], 0);
            for (const BeamCandidate& candidate : m_layers[left]) {
                m_kernel.play(m_nodes[candidate.parent].board.data(), candidate.bit, m_child.data());
                m_nodeOf[candidate.hash] = m_nodes.size();
                m_nodes.push_back({m_child, left, candidate.score, candidate.value});
                expand();
            }
        }
        for (Node& node : std::views::reverse(m_nodes)) {
            backUp(node);
            TileSample& sample = samples.emplace_back();
            sample.tiles.resize(node.left);
            m_kernel.describe(m_start.rules, node.board.data(), sample.counts, sample.tiles.data());
            sample.target =
                static_cast<float>(node.outcome - (node.score * TileEvaluator::point)) / TileEvaluator::point;
        }
    }

private:
    struct Node {
        std::vector<Word> board;
        int left = 0;
        Score score = 0;
        /// What the evaluator says, and what that turned out to be.
        Value value = 0;
        Value outcome = 0;
        /// Of its best successor.
        Value bestValue = std::numeric_limits<Value>::min();
        std::uint64_t bestHash = 0;
    };

    [[nodiscard]] ColorCounts colorsOf(const std::vector<Word>& board) const
    {
        ColorCounts counts{};
        m_start.kernel->countColors(m_start.rules, board.data(), counts);
        return counts;
    }

    /// Evaluates the new clicks of the last node, and those that the memory likes best.
    void expand()
    {
        const Node& node = m_nodes.back();
        std::vector<std::pair<Worth, int>> remembered;
        for (int i = 0, count = m_kernel.listClicks(m_start.rules, node.board.data(), colorsOf(node.board),
                                                    m_clicks.data());
             i < count; ++i) {
            if (const std::optional<Worth> change =
                    m_memory.exactChangeBy(ClickMemory::keyOf(m_clicks[i], node.left)))
                remembered.emplace_back(*change, i);
            else
                evaluate(m_clicks[i]);
        }
        std::ranges::sort(remembered, std::greater());
        for (const auto& [change, index] : remembered | std::views::take(evaluatedClicks))
            evaluate(m_clicks[index]);
    }

    void evaluate(const ListedClick& click)
    {
        Node& node = m_nodes.back();
        const SolverKernel::Played played = m_kernel.play(node.board.data(), click.bit, m_child.data());
        const Totals totals{node.score + groupScore(RuleSet::SameGame, click.tiles), node.left - click.tiles};
        const ColorCounts counts = colorsOf(m_child);
        const Value value = played.ends
                                ? (totals.score + endBonus(RuleSet::SameGame, counts)) * TileEvaluator::point
                                : m_evaluator.evaluate(m_start, m_child.data(), totals, counts);
        if (value > node.bestValue) {
            node.bestValue = value;
            node.bestHash = played.hash;
        }
        m_memory.remember(ClickMemory::keyOf(click, node.left), m_scale.worthOf(value - node.value));
        if (played.ends)
            return;
        const BeamCandidate candidate{value,
                                      played.hash,
                                      static_cast<std::int32_t>(totals.score),
                                      static_cast<int>(m_nodes.size()) - 1,
                                      click.bit,
                                      0,
                                      similarityKeysOf(m_child.data(), m_start.kernel->columnBits(),
                                                       m_start.kernel->planeWords(), counts)};
        std::vector<BeamCandidate>& layer = m_layers[totals.left];
        if (const auto same = std::ranges::find(layer, played.hash, &BeamCandidate::hash);
            same == layer.end())
            layer.push_back(candidate);
        else if (same->value < value)
            *same = candidate;
    }

    /// A node is worth its best successor, corrected by how that turned out if the beam went on from it.
    void backUp(Node& node)
    {
        const auto kept = m_nodeOf.find(node.bestHash);
        const Value surprise =
            kept == m_nodeOf.end() ? 0 : m_nodes[kept->second].outcome - m_nodes[kept->second].value;
        node.outcome = node.bestValue + (surprise * lambdaPercent / 100);
    }

    PackedBoard m_start;
    const SolverKernel& m_kernel;
    TileEvaluator m_evaluator;
    WorthScale m_scale;
    ClickMemory m_memory;
    DiverseSelection m_selection;
    /// By the tiles that are left.
    std::vector<std::vector<BeamCandidate>> m_layers;
    std::vector<Node> m_nodes;
    std::unordered_map<std::uint64_t, std::size_t> m_nodeOf;
    std::vector<ListedClick> m_clicks;
    std::vector<Word> m_child;
};

} // namespace

void playBeam(const Tiles& tiles, const TileNetwork& network, int width, std::vector<TileSample>& samples)
{
    if (hasClearableGroup(RuleSet::SameGame, tiles))
        BeamPlay(tiles, network, width).run(samples);
}

} // namespace tercet::collapse
