#include "core/collapse/fitter/selfplay.h"

#include "core/collapse/kernel/packedboard.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tercet::collapse {
namespace {

constexpr float noValue = -1e9F;
/// The lambda of TD(lambda): how much of a successor's value comes from what followed it, rather than from
/// the network. More is less biased, and noisier.
constexpr float lambda = 0.8F;

float gainOf(NetworkKind kind, int tiles)
{
    switch (kind) {
    case NetworkKind::SameGameScore: return static_cast<float>(groupScore(RuleSet::SameGame, tiles));
    case NetworkKind::PopStarScore: return static_cast<float>(groupScore(RuleSet::PopStar, tiles));
    // A small price on each click leaves a slope where every line would clear the board.
    case NetworkKind::FewestLeft: return -0.25F;
    case NetworkKind::FewestClicks: return -1;
    }
    return 0;
}

float endGainOf(NetworkKind kind, const ColorCounts& counts)
{
    const int left = std::accumulate(counts.begin(), counts.end(), 0);
    if (kind == NetworkKind::FewestLeft)
        return static_cast<float>(left == 0 ? 0 : -5 - left);
    if (kind == NetworkKind::FewestClicks)
        return 0;
    return static_cast<float>(
        endBonus(kind == NetworkKind::PopStarScore ? RuleSet::PopStar : RuleSet::SameGame, counts));
}

/// A click, and what it is expected to lead to.
struct ValuedClick {
    std::uint64_t hash = 0;
    /// -1 if it ends the game.
    int layer = -1;
    float gain = 0;
    float estimate = noValue;

    [[nodiscard]] float value() const { return gain + estimate; }
};

/// The best position with some number of tiles gone.
struct SelfPlayNode {
    std::vector<Word> board;
    std::uint64_t hash = 0;
    float gained = 0;
    float value = noValue;
    ValuedClick bestClick;
    std::size_t sample = 0;
};

/// Sets the targets of the samples, from the end of the game backwards.
void backUp(const std::vector<SelfPlayNode>& layers, std::vector<TrainingSample>& samples)
{
    for (const SelfPlayNode& node : std::views::reverse(layers)) {
        if (node.board.empty())
            continue;
        const ValuedClick& valued = node.bestClick;
        samples[node.sample].target = valued.value();
        if (valued.layer >= 0 && layers[valued.layer].hash == valued.hash)
            samples[node.sample].target +=
                lambda * (samples[layers[valued.layer].sample].target - valued.estimate);
    }
}

} // namespace

float selfPlay(const Tiles& tiles, NetworkKind kind, const Network& network,
               std::vector<TrainingSample>& samples)
{
    const RuleSet rules = kind == NetworkKind::FewestClicks ? RuleSet::Slide : RuleSet::SameGame;
    if (!hasClearableGroup(rules, tiles))
        return 0;
    const PackedBoard root = pack(tiles, rules);
    const Kernel& kernel = *root.kernel;
    const int area = tiles.size().area();
    std::vector<SelfPlayNode> layers(area);
    layers[0].board = root.words;
    std::vector<Successor> clicks(area);
    std::vector<Word> boards(area * root.words.size());
    float best = noValue;

    for (int removed = 0; removed < area; ++removed) {
        SelfPlayNode& node = layers[removed];
        if (node.board.empty())
            continue;
        ColorCounts counts{};
        kernel.countColors(root.rules, node.board.data(), counts);
        node.sample = samples.size();
        kernel.extractFeatures(root.rules, node.board.data(), counts, samples.emplace_back().features);
        const int count =
            kernel.expand(root.rules, node.board.data(), area, 0, 0, clicks.data(), boards.data());
        for (int i = 0; i < count; ++i) {
            const Successor& click = clicks[i];
            const Word* const board = &boards[i * root.words.size()];
            ColorCounts after = counts;
            after[click.color] = static_cast<std::int16_t>(after[click.color] - click.tiles);
            ValuedClick valued{click.hash, click.ends ? -1 : removed + click.tiles,
                               gainOf(kind, click.tiles)};
            if (click.ends) {
                valued.estimate = endGainOf(kind, after);
                best = std::max(best, node.gained + valued.value());
            } else {
                Features features;
                kernel.extractFeatures(root.rules, board, after, features);
                valued.estimate =
                    static_cast<float>(kernel.estimate(network, features)) / (1 << Network::valueBits);
                if (SelfPlayNode& next = layers[valued.layer]; node.gained + valued.value() > next.value)
                    next = {{board, board + root.words.size()},
                            click.hash,
                            node.gained + valued.gain,
                            node.gained + valued.value()};
            }
            node.bestClick = std::ranges::max(node.bestClick, valued, {}, &ValuedClick::value);
        }
    }
    backUp(layers, samples);
    return best;
}

} // namespace tercet::collapse
