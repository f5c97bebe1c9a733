#include "core/collapse/reference/beamsearch.h"

#include "core/collapse/reference/beamtree.h"
#include "core/collapse/reference/diverseselection.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tercet::collapse {
namespace {

/// The boards of this many full layers are kept, and an older one is made again from its clicks. More layers
/// take memory and save replaying.
constexpr int cachedLayers = 12;
/// The most entries of the transposition table for each unit of width. More take memory and catch more
/// repeats.
constexpr int transpositionsPerWidth = 64;
/// A layer is cut back to the width when it holds this many times as much. More take memory and sort less
/// often.
constexpr int candidatesPerWidth = 2;

/// The positions that wait to be expanded in one layer.
struct BeamLayer {
    std::vector<BeamCandidate> candidates;
    /// So many at the front are in the order of their values.
    std::size_t sorted = 0;
    /// Once the layer has been full, a newcomer needs a higher value than this.
    Value threshold = std::numeric_limits<Value>::min();
};

/// The highest score with which a position has been reached.
struct Transposition {
    std::uint64_t hash = 0;
    Score score = std::numeric_limits<Score>::min();
};

class LayeredBeam {
public:
    LayeredBeam(const SearchProblem& problem, const Evaluator& evaluator, const Rank& toBeat,
                const BeamConfig& config, Meter& meter)
        : m_start(problem.packed()),
          m_kernel(*m_start.kernel),
          m_objective(problem.objective),
          m_evaluator(evaluator),
          m_config(config),
          m_meter(meter),
          m_boardWords(m_start.words.size()),
          m_branching(std::min(config.maxBranching, problem.totals.left)),
          m_tree(m_start, cachedLayers * config.width, problem.totals.left * config.width, toBeat),
          m_layers(problem.totals.left + 1),
          m_transpositions(std::bit_ceil(std::size_t{transpositionsPerWidth / 2} * config.width)),
          m_successors(m_branching),
          m_successorBoards(m_branching * m_boardWords),
          m_columnBits(m_kernel.columnBits()),
          m_selection(config.width, evaluator.crowdingPenalty()),
          m_noise(config, evaluator)
    {
        m_layers[0].candidates.push_back({.score = static_cast<std::int32_t>(problem.totals.score),
                                          .clicks = static_cast<std::int16_t>(problem.totals.clicks)});
    }

    /// A click always leads to a later layer, so a layer is complete when its turn comes.
    BeamResult run()
    {
        for (m_layer = 0; m_layer < std::ssize(m_layers); ++m_layer) {
            // Step 1. Cut the layer to the width. This is a guess, so it ends the claim to be exhaustive.
            cutToWidth(m_layers[m_layer]);
            const std::vector<BeamCandidate> layer = std::move(m_layers[m_layer].candidates);
            for (const BeamCandidate& candidate : layer) {
                if (!m_meter.spend(expand(candidate), m_kernel.planeWords() / 4) && !m_config.mustFinish)
                    return {m_tree.improvement(), false};
            }
        }
        return {m_tree.improvement(), m_isExhaustive};
    }

private:
    /// Returns the number of successors.
    int expand(const BeamCandidate& candidate)
    {
        // Step 2. Skip a position that was reached with a higher score while this one waited. Safe: the same
        // games follow from both, and each scores more from the other.
        if (const Transposition& known = transpositionAt(candidate.hash);
            known.hash == candidate.hash && known.score > candidate.score)
            return 0;

        // Step 3. List the clicks. If the branching is limited, the most plentiful colour is left out first,
        // as it is usually worth saving. Leaving any click out ends the claim to be exhaustive.
        const Word* const board = m_tree.add({candidate.parent, candidate.bit});
        const int node = m_tree.size() - 1;
        ColorCounts counts{};
        m_kernel.countColors(m_start.rules, board, counts);
        const int left = std::accumulate(counts.begin(), counts.end(), 0);
        const auto plentiful = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
        const std::uint64_t orderSeed = m_branching < left ? candidate.hash ^ m_config.noiseSeed : 0;
        const int count = m_kernel.expand(m_start.rules, board, m_branching, plentiful, orderSeed,
                                          m_successors.data(), m_successorBoards.data());
        m_isExhaustive = m_isExhaustive && (count < m_branching || count == left);

        // Where clicks count, their number is a part of the position, and so of its hash.
        const std::uint64_t clicksHash = m_objective.countsClicks() ? hashMultiplier * m_layer : 0;
        for (int i = 0; i < count; ++i) {
            m_successors[i].hash += clicksHash;
            m_prefetchSum += transpositionAt(m_successors[i].hash).hash;
        }
        for (int i = 0; i < count; ++i) {
            const Successor& successor = m_successors[i];
            ColorCounts after = counts;
            after[successor.color] = static_cast<std::int16_t>(after[successor.color] - successor.tiles);
            const Totals totals{
                candidate.score + groupScore(m_objective.rules, successor.tiles), left - successor.tiles,
                candidate.clicks + 1,
                m_start.rules.hasChicks ? m_start.chicksOn(&m_successorBoards[i * m_boardWords]).count : 0};
            // Step 4. A finished game is ranked exactly, and takes no place in a layer.
            if (successor.ends || totals.clicks == m_objective.maxClicks)
                m_tree.finishGame(m_objective, {node, successor.bit}, totals, after);
            else
                offer(node, successor, &m_successorBoards[i * m_boardWords], totals, after);
        }
        return count;
    }

    void offer(int parent, const Successor& successor, const Word* board, const Totals& totals,
               const ColorCounts& counts)
    {
        // Step 5. Drop a transposition: a position that has been reached with at least this score. Safe as
        // step 2 is. An entry that another position has overwritten only costs repeated work.
        Transposition& known = transpositionAt(successor.hash);
        if (known.hash == successor.hash && known.score >= totals.score)
            return;
        known = {successor.hash, totals.score};

        // Step 6. Drop a position whose bound does not beat the best game. Safe: no game exceeds its bound.
        if (m_objective.rank(m_objective.bound(totals, counts)) <= m_tree.best())
            return;

        // Step 7. Evaluate it, which takes most of the time, and let it wait in its layer if it is good
        // enough. Only a layer that has been cut has a threshold, so the claim to be exhaustive has ended
        // already.
        const Value value = m_evaluator.evaluate(m_start, board, totals, counts) + m_noise.of(successor.hash);
        BeamLayer& layer = m_layers[m_layer + (m_objective.countsClicks() ? 1 : successor.tiles)];
        if (value <= layer.threshold)
            return;
        if (layer.candidates.size() == layer.candidates.capacity())
            layer.candidates.reserve(std::min(8 + (2 * layer.candidates.size()),
                                              std::size_t{candidatesPerWidth} * m_config.width));
        layer.candidates.push_back(
            {value, successor.hash, static_cast<std::int32_t>(totals.score), parent, successor.bit,
             static_cast<std::int16_t>(totals.clicks),
             similarityKeysOf(board, m_columnBits, static_cast<int>(m_boardWords) / planeCount, counts)});
        if (std::ssize(layer.candidates) >= candidatesPerWidth * m_config.width)
            cutToWidth(layer);
    }

    void cutToWidth(BeamLayer& layer)
    {
        if (const std::optional<Value> threshold = m_selection.keepBest(layer.candidates, layer.sorted)) {
            layer.threshold = *threshold;
            layer.sorted = layer.candidates.size();
            m_isExhaustive = false;
        }
    }

    Transposition& transpositionAt(std::uint64_t hash)
    {
        return m_transpositions[hash & (m_transpositions.size() - 1)];
    }

    PackedBoard m_start;
    const Kernel& m_kernel;
    const Objective& m_objective;
    const Evaluator& m_evaluator;
    const BeamConfig& m_config;
    Meter& m_meter;
    std::size_t m_boardWords;
    int m_branching;
    BeamTree m_tree;
    bool m_isExhaustive = true;
    /// The layer that is being expanded.
    int m_layer = 0;
    std::vector<BeamLayer> m_layers;
    std::vector<Transposition> m_transpositions;
    std::vector<Successor> m_successors;
    std::vector<Word> m_successorBoards;
    int m_columnBits;
    DiverseSelection m_selection;
    BeamNoise m_noise;
    /// Never read. Summing the table entries of all successors before using any lets their cache misses
    /// overlap.
    std::uint64_t m_prefetchSum = 0;
};

std::int64_t referenceBytesPerWidth(std::int64_t tiles, std::int64_t boardBytes)
{
    constexpr int selectionBytes = 128;
    // Layers far ahead are reached only by large groups, and are seldom full.
    const std::int64_t fullLayers = (tiles / 3) + 8;
    return (tiles * std::int64_t{sizeof(BeamTree::Click)}) + (cachedLayers * boardBytes) +
           (transpositionsPerWidth * std::int64_t{sizeof(Transposition)}) + selectionBytes +
           (fullLayers * std::int64_t{candidatesPerWidth * sizeof(BeamCandidate)});
}

/// A layer for each tile, and in each a click for every twelfth tile of the start.
std::int64_t referenceWorkPerWidth(std::int64_t tiles)
{
    return tiles * ((tiles / 12) + 2);
}

} // namespace

BeamResult searchBeam(const SearchProblem& problem, const Evaluator& evaluator, const Rank& toBeat,
                      const BeamConfig& config, Meter& meter)
{
    return LayeredBeam(problem, evaluator, toBeat, config, meter).run();
}

const BeamMethod& referenceBeam()
{
    static constexpr BeamMethod method{searchBeam, referenceBytesPerWidth, referenceWorkPerWidth};
    return method;
}

int BeamMethod::maxWidth(const SearchProblem& problem, std::int64_t bytes) const
{
    // So the nodes of a beam over the 4096 layers of the largest board can still be counted in 32 bits.
    constexpr int widest = (1 << 19) - 1;
    const std::int64_t left = problem.totals.left;
    const std::int64_t boardBytes = std::ssize(problem.packed().words) * std::int64_t{sizeof(Word)};
    return static_cast<int>(
        std::clamp<std::int64_t>((bytes - (left * boardBytes)) / bytesPerWidth(left, boardBytes), 1, widest));
}

std::int64_t scaledWork(Size size, std::int64_t work)
{
    // The smallest kernel is twice as quick for each word as the others, as a plane of it fits one register.
    constexpr int smallestPlaneWords = 4;
    const int words = kernelFor(size.width, size.height).planeWords();
    return words == smallestPlaneWords ? work : work * 2 / words;
}

} // namespace tercet::collapse
