#include "core/collapse/reference/evaluator.h"

#include "core/collapse/reference/goalevaluator.h"

namespace tercet::collapse {
namespace {

/// The weight of each network in an evaluation, in sixteenths.
struct NetworkMix {
    static constexpr int whole = 16;

    /// The score and the clicks so far have the same weight as the estimates of those to come.
    int score = 0;
    int tilesLeft = 0;
    int clicks = 0;
    /// The score to come counts only a quarter, so groups are taken rather than saved. The networks know of
    /// no limit on clicks, and would save a colour until it is too late.
    bool isGreedy = false;
};

class NetworkEvaluator final : public Evaluator {
public:
    NetworkEvaluator(const NetworkMix& mix, RuleSet rules, const NetworkSet& networks)
        : m_mix(mix),
          m_isPopStar(rules == RuleSet::PopStar),
          m_networks(networks)
    {
    }

    [[nodiscard]] Value evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                 const ColorCounts& counts) const override
    {
        constexpr Value one = 1 << Network::valueBits;
        Features features;
        start.kernel->extractFeatures(start.rules, board, counts, features);
        const auto estimate = [&](NetworkKind kind) {
            return start.kernel->estimate(m_networks[kind], features);
        };
        Value value = 0;
        if (m_mix.score != 0) {
            const Value toCome =
                estimate(m_isPopStar ? NetworkKind::PopStarScore : NetworkKind::SameGameScore);
            value += m_mix.score * ((totals.score * one) + (m_mix.isGreedy ? toCome / 4 : toCome));
        }
        if (m_mix.tilesLeft != 0)
            value += m_mix.tilesLeft * estimate(NetworkKind::FewestLeft);
        if (m_mix.clicks != 0)
            value += m_mix.clicks * (estimate(NetworkKind::FewestClicks) - (totals.clicks * one));
        return value;
    }

    /// In proportion to how much each network's estimates vary: some points, two fifths of a tile, or a
    /// click.
    [[nodiscard]] Value crowdingPenalty() const override
    {
        const int points = m_isPopStar ? 80 : 50;
        return ((Value{m_mix.score} * points) + (m_mix.tilesLeft * 2 / 5) + m_mix.clicks)
               << Network::valueBits;
    }

private:
    NetworkMix m_mix;
    bool m_isPopStar;
    NetworkSet m_networks;
};

std::vector<NetworkMix> mixesFor(const Objective& objective)
{
    using Criterion = Objective::Criterion;
    constexpr int whole = NetworkMix::whole;
    const bool slides = objective.rules == RuleSet::Slide;
    const NetworkMix clearing = slides ? NetworkMix{.clicks = whole} : NetworkMix{.tilesLeft = whole};
    const NetworkMix hurrying{.tilesLeft = slides ? 0 : whole / 2, .clicks = whole};
    const bool scoreCounts = objective.criterion == Criterion::Score ||
                             objective.criterion == Criterion::ScoreAlone || objective.minScore;
    // Under Clickomania the score is the number of tiles cleared.
    if (!scoreCounts || objective.rules == RuleSet::Clickomania) {
        if (!objective.maxClicks || slides)
            return {clearing};
        return {hurrying, clearing};
    }

    // The points that are given up for one tile or one click less. More meets the goals oftener, at lower
    // scores.
    const int exchangeRate = objective.rules == RuleSet::PopStar ? 120 : 40;
    std::vector<NetworkMix> mixes{{.score = whole}};
    if (slides)
        mixes.push_back({.score = whole, .clicks = whole * exchangeRate});
    if (objective.maxClicks) {
        mixes.push_back({.score = whole, .isGreedy = true});
        mixes.push_back({.score = whole, .clicks = 3 * whole * exchangeRate, .isGreedy = true});
        mixes.push_back(hurrying);
    }
    if (!slides && objective.criterion != Criterion::ScoreAlone && objective.maxLeft) {
        mixes.push_back({.score = whole, .tilesLeft = whole * exchangeRate});
        mixes.push_back(clearing);
    }
    return mixes;
}

} // namespace

Evaluators networkEvaluators(const Objective& objective, const NetworkSet& networks)
{
    Evaluators evaluators;
    for (const NetworkMix& mix : mixesFor(objective))
        evaluators.push_back(std::make_shared<const NetworkEvaluator>(mix, objective.rules, networks));
    return withGoalsInView(objective, std::move(evaluators));
}

} // namespace tercet::collapse
