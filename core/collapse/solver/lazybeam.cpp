#include "core/collapse/solver/lazybeam.h"

#include "core/collapse/reference/beamtree.h"
#include "core/collapse/solver/clickmemory.h"
#include "core/collapse/solver/proposals.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {
namespace {

/// The clicks that are made for a layer, in percent of the width. More find the positions that the memory
/// underrates, and make the beam narrower in the same time.
constexpr int madePercent = 170;
/// The boards of this many full layers are kept.
constexpr int recentLayers = 10;

class LazyBeam {
public:
    LazyBeam(const SearchProblem& problem, const Evaluator& evaluator, const Rank& toBeat,
             const BeamConfig& config, Meter& meter)
        : m_problem(problem),
          m_start(problem.packed()),
          m_kernel(solverKernelFor(*m_start.kernel)),
          m_evaluator(evaluator),
          m_meter(meter),
          m_width(config.width),
          m_quota(2 + (m_width * madePercent / 100)),
          m_scale(evaluator),
          m_noise(config, evaluator),
          m_tree(m_start, recentLayers * config.width, problem.totals.left * config.width, toBeat),
          m_values(m_tree.cacheSize()),
          m_layers(problem.totals.left + 1),
          m_memory(config.width),
          m_choice(m_quota, m_scale.worthOf(evaluator.crowdingPenalty())),
          m_places(std::bit_ceil(2 * m_quota)),
          m_clicks(problem.totals.left),
          m_child(m_start.words)
    {
    }

    BeamResult run()
    {
        m_left = m_problem.totals.left;
        expand({.worth = worthOfChild(m_problem.totals, colorsOf(m_child.data())),
                .score = static_cast<std::int32_t>(m_problem.totals.score)});
        // A click always leaves fewer tiles, so a layer is complete when its turn comes.
        while (--m_left >= 0 && !m_meter.isSpent())
            searchLayer(m_layers[m_left]);
        return {m_tree.improvement(), m_isExhaustive && !m_meter.isSpent()};
    }

private:
    /// A proposal that has been made and evaluated.
    struct Candidate {
        std::uint64_t hash = 0;
        Worth worth = 0;
        /// With its noise, and less its crowding penalty.
        Worth rating = 0;
        std::int32_t score = 0;
        BeamTree::Click click;
    };

    void searchLayer(std::vector<Proposal>& proposals)
    {
        if (proposals.empty())
            return;
        // Step 1. Make and evaluate the proposals that look best. Leaving any out is a guess, so it ends the
        // claim to be exhaustive.
        m_isExhaustive = m_isExhaustive && proposals.size() <= m_quota;
        m_candidates.clear();
        std::ranges::fill(m_places, -1);
        for (const ProposalChoice::Chosen& chosen : m_choice.choose(proposals)) {
            if (spend(1))
                make(proposals[chosen.index], chosen.penalty);
        }
        // The next layer but one is the nearest that is still small, and takes over the memory.
        if (m_left >= 2 && proposals.capacity() > m_layers[m_left - 2].capacity()) {
            proposals.assign(m_layers[m_left - 2].begin(), m_layers[m_left - 2].end());
            proposals.swap(m_layers[m_left - 2]);
        }
        proposals = std::vector<Proposal>();

        // Step 2. Keep the best of those, and propose their clicks.
        m_isExhaustive = m_isExhaustive && m_candidates.size() <= m_width;
        m_hopeless = keepBest(m_candidates, m_width, &Candidate::rating, m_scratch);
        for (const Candidate& candidate : m_candidates) {
            if (spend(2))
                expand(candidate);
        }
    }

    bool spend(int positions) { return m_meter.spend(positions, m_start.kernel->planeWords() / 4); }

    [[nodiscard]] ColorCounts colorsOf(const Word* board) const
    {
        ColorCounts counts{};
        m_start.kernel->countColors(m_start.rules, board, counts);
        return counts;
    }

    [[nodiscard]] Worth worthOfChild(const Totals& totals, const ColorCounts& counts) const
    {
        return m_scale.worthOf(m_evaluator.evaluate(m_start, m_child.data(), totals, counts));
    }

    /// The index of the candidate with this hash, or -1 in the place where it belongs.
    int& placeOf(std::uint64_t hash)
    {
        std::size_t place = hash & (m_places.size() - 1);
        while (m_places[place] >= 0 && m_candidates[m_places[place]].hash != hash)
            place = (place + 1) & (m_places.size() - 1);
        return m_places[place];
    }

    void make(const Proposal& proposal, Worth penalty)
    {
        const BeamTree::Click click{proposal.parent, proposal.bit};
        const SolverKernel::Played played =
            m_kernel.play(m_tree.boardOf(click.parent), click.bit, m_child.data());
        // Drop a transposition. Safe: the same games follow from both, and none scores more from this one.
        int& place = placeOf(played.hash);
        const Worth bias = m_scale.worthOf(m_noise.of(played.hash)) - penalty;
        if (place >= 0 && m_candidates[place].score >= proposal.score) {
            m_candidates[place].rating =
                std::max(m_candidates[place].rating, m_candidates[place].worth + bias);
            return;
        }

        const ColorCounts counts = colorsOf(m_child.data());
        const Totals totals{proposal.score, m_left};
        if (played.ends) {
            m_tree.finishGame(m_problem.objective, click, totals, counts);
            return;
        }
        // Drop a position whose bound does not beat the best game. Safe: no game exceeds its bound.
        if (m_problem.objective.rank(m_problem.objective.bound(totals, counts)) <= m_tree.best())
            return;

        const Worth worth = worthOfChild(totals, counts);
        if (m_tree.isCached(click.parent))
            m_memory.remember(proposal.key, worth - m_values[click.parent % m_values.size()]);
        if (place < 0) {
            place = static_cast<int>(m_candidates.size());
            m_candidates.emplace_back();
        }
        m_candidates[place] = {played.hash, worth, worth + bias, proposal.score, click};
    }

    void expand(const Candidate& candidate)
    {
        const Word* const board = m_tree.add(candidate.click);
        const int node = m_tree.size() - 1;
        m_values[node % m_values.size()] = candidate.worth;
        const ColorCounts counts = colorsOf(board);
        const KeyForecast keys(*m_start.kernel, board, counts);
        for (const ListedClick& click :
             std::span(m_clicks).first(m_kernel.listClicks(m_start.rules, board, counts, m_clicks.data()))) {
            const Totals after{candidate.score + groupScore(m_problem.objective.rules, click.tiles),
                               m_left - click.tiles};
            const ClickMemory::Key key = ClickMemory::keyOf(click, m_left);
            std::optional<Worth> change = m_memory.changeBy(key);
            if (!change) {
                change = worthAfter(board, click, after).value_or(candidate.worth) - candidate.worth;
                m_memory.remember(key, *change);
            }
            // Only a layer that has been cut makes any click hopeless, so the claim to be exhaustive has
            // ended already.
            if (candidate.worth + *change <= m_hopeless)
                continue;
            m_layers[after.left].push_back({candidate.worth + *change, node,
                                            static_cast<std::int32_t>(after.score), key, keys.after(click),
                                            click.bit});
        }
    }

    /// Empty if the click ends the game.
    std::optional<Worth> worthAfter(const Word* board, const ListedClick& click, const Totals& totals)
    {
        spend(1);
        if (m_kernel.play(board, click.bit, m_child.data()).ends)
            return std::nullopt;
        return worthOfChild(totals, colorsOf(m_child.data()));
    }

    const SearchProblem& m_problem;
    PackedBoard m_start;
    const SolverKernel& m_kernel;
    const Evaluator& m_evaluator;
    Meter& m_meter;
    std::size_t m_width;
    std::size_t m_quota;
    WorthScale m_scale;
    BeamNoise m_noise;
    BeamTree m_tree;
    /// Of the nodes whose boards are cached, in a ring as those are.
    std::vector<Worth> m_values;
    /// By the tiles that are left, which are `m_left` in the layer that has its turn. Each is in the order of
    /// its parents, so that boards are read in the order in which they lie.
    std::vector<std::vector<Proposal>> m_layers;
    int m_left = 0;
    /// The worst rating that the last layer kept, if it was cut. No click is proposed that looks worse
    /// without any penalty, or layers far ahead would fill with large groups that were taken too early.
    Worth m_hopeless = lowestWorth;
    bool m_isExhaustive = true;
    ClickMemory m_memory;
    ProposalChoice m_choice;
    /// The positions of the layer, and a hash table of their indices.
    std::vector<Candidate> m_candidates;
    std::vector<int> m_places;
    std::vector<Worth> m_scratch;
    std::vector<ListedClick> m_clicks;
    std::vector<Word> m_child;
};

BeamResult searchLazily(const SearchProblem& problem, const Evaluator& evaluator, const Rank& toBeat,
                        const BeamConfig& config, Meter& meter)
{
    // A beam that cannot afford every click once has nothing to remember.
    if (config.mustFinish || config.maxBranching < problem.totals.left)
        return searchBeam(problem, evaluator, toBeat, config, meter);
    return LazyBeam(problem, evaluator, toBeat, config, meter).run();
}

std::int64_t lazyBytesPerWidth(std::int64_t tiles, std::int64_t boardBytes)
{
    // A proposal waits for as many layers as its group has tiles, so a position's add up to less than one for
    // each tile. Most large groups are hopeless, but a list has room to grow.
    constexpr std::int64_t choiceBytes = 512;
    return (tiles * std::int64_t{sizeof(BeamTree::Click) + (sizeof(Proposal) * 2 / 3)}) +
           (recentLayers * (boardBytes + std::int64_t{sizeof(Worth)})) + choiceBytes;
}

std::int64_t lazyWorkPerWidth(std::int64_t tiles)
{
    return tiles * (4 + (tiles / 128));
}

} // namespace

const BeamMethod& lazyBeam()
{
    static constexpr BeamMethod method{searchLazily, lazyBytesPerWidth, lazyWorkPerWidth};
    return method;
}

bool suitsLazyBeam(const SearchProblem& problem)
{
    constexpr int maxSide = 32;
    const Objective& objective = problem.objective;
    return std::max(problem.tiles.size().width, problem.tiles.size().height) <= maxSide &&
           objective.rules != RuleSet::Slide && !objective.countsClicks() && !objective.hasChicks &&
           !objective.goals.savedColor;
}

} // namespace tercet::collapse
