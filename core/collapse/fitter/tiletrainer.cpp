#include "core/collapse/fitter/tiletrainer.h"

namespace tercet::collapse {
namespace {

/// The share of the loss that an estimate gets for being too low. See NetworkTrainer.
constexpr float tileExpectile = 0.96F;
/// A pattern is in few samples, and learns this many times as fast as the dense layers.
constexpr float patternRate = 2;
constexpr float decay = 0.003F;
/// The running means settle within so many samples, and then stay.
constexpr std::int64_t samplesForAverages = 2'000'000;
constexpr float perCount = 1.0F / (1 << TileNetwork::countBits);
constexpr float maxTileValue = float{TileNetwork::maxTileValue} / (1 << TileNetwork::patternBits);

} // namespace

TileTrainer::TileTrainer(Random& random)
{
    m_patterns.randomise(random, 0.15F);
    m_first.randomise(random, 0.12F);
    m_second.randomise(random, 0.2F);
    // Self-play starts by saving the two most plentiful colours: it would take long to find that by chance.
    m_last.weights[TileNetwork::hidden2][1] = 3;
    m_last.weights[TileNetwork::hidden2][2] = 1;
    m_last.average = m_last.weights;
}

void TileTrainer::learnFrom(const TileSample& sample)
{
    const auto tiles = static_cast<float>(sample.tiles.size());
    const float size = std::max(1.0F, tiles / TileNetwork::maxTiles);
    const float averageRate =
        ++m_samples > samplesForAverages ? 0 : std::max(1e-5F, 1 / static_cast<float>(m_samples));

    // Step 1. The inputs: the sum over the tiles, and the counts.
    Channels sum{};
    m_tiles.resize(sample.tiles.size());
    for (std::size_t tile = 0; tile < sample.tiles.size(); ++tile) {
        m_tiles[tile] = m_patterns.sumOf(sample.tiles[tile]);
        for (int i = 0; i < TileNetwork::channels; ++i)
            sum[i] += std::min(std::max(m_tiles[tile][i], 0.0F), maxTileValue);
    }
    for (const std::uint16_t pattern : sample.tiles[m_samples % sample.tiles.size()])
        m_isSeen[pattern] = true;
    std::array<float, TileNetwork::inputs> in{};
    for (int i = 0; i < TileNetwork::channels; ++i) {
        m_averageTile[i] += averageRate * ((sum[i] / tiles) - m_averageTile[i]);
        in[i] = (sum[i] - (tiles * m_averageTile[i])) * perCount / size;
    }
    for (int i = 0; i < BoardCounts::size; ++i) {
        const float count = static_cast<float>(sample.counts.counts[i]) * perCount / size;
        m_averageCounts[i] += averageRate * (count - m_averageCounts[i]);
        in[TileNetwork::channels + i] = count - m_averageCounts[i];
    }

    // Step 2. The estimate, and its error. A large board's counts for as much as a usual one's.
    const auto hidden1 = rectified(m_first.forward(in));
    const auto hidden2 = rectified(m_second.forward(hidden1));
    const auto out = m_last.forward(hidden2);
    std::array<float, TileNetwork::outputs> slopes{size};
    for (int i = 1; i < TileNetwork::outputs; ++i) {
        const int count = sample.counts.counts[TileNetwork::squaredCounts[i - 1]];
        slopes[i] = static_cast<float>(count * count) / (1 << TileNetwork::squareBits);
    }
    float error = -sample.target / TileNetwork::unit;
    for (int i = 0; i < TileNetwork::outputs; ++i)
        error += slopes[i] * out[i];
    const float scale = std::max(1.0F, slopes[1] / 2);
    for (float& slope : slopes)
        slope *=
            std::clamp(error / scale, -1.0F, 1.0F) / scale * (error < 0 ? tileExpectile : 1 - tileExpectile);

    // Step 3. Its gradient, from the last layer back to the patterns.
    m_last.accumulate(hidden2, slopes);
    const auto hidden2Error = m_last.backward(hidden2, slopes);
    m_second.accumulate(hidden1, hidden2Error);
    const auto hidden1Error = m_second.backward(hidden1, hidden2Error);
    m_first.accumulate(in, hidden1Error);
    const auto inError = m_first.backward(hidden1Error);
    for (std::size_t tile = 0; tile < sample.tiles.size(); ++tile) {
        Channels tileError{};
        for (int i = 0; i < TileNetwork::channels; ++i)
            tileError[i] = static_cast<float>(m_tiles[tile][i] > 0) * inError[i] / size;
        m_patterns.accumulateRows(sample.tiles[tile], tileError);
    }
}

void TileTrainer::step(float rate)
{
    m_patterns.step(rate * patternRate, decay);
    m_first.step(rate, decay);
    m_second.step(rate, decay);
    m_last.step(rate);
}

std::unique_ptr<TileNetwork> TileTrainer::quantized() const
{
    auto network = std::make_unique<TileNetwork>();
    auto first = m_first.average;
    for (int i = 0; i < TileNetwork::channels; ++i) {
        for (int pattern = 0; pattern < TileNetwork::patternCount; ++pattern)
            network->patterns[pattern][i] =
                m_isSeen[pattern] ? quantized16(m_patterns.average[pattern][i], TileNetwork::patternBits)
                                  : std::int16_t{0};
        network->averageTile[i] = quantized16(m_averageTile[i], TileNetwork::patternBits);
    }
    for (int output = 0; output < TileNetwork::hidden1; ++output) {
        // The average counts go into the biases. What rounding has added to the average tile is given back
        // for each tile.
        for (int i = 0; i < BoardCounts::size; ++i)
            first[TileNetwork::inputs][output] -=
                m_averageCounts[i] * first[TileNetwork::channels + i][output];
        for (int i = 0; i < TileNetwork::channels; ++i) {
            const float added =
                std::ldexp(static_cast<float>(network->averageTile[i]), -TileNetwork::patternBits) -
                m_averageTile[i];
            for (int slot = 0; slot < BoardCounts::colorSlots; ++slot)
                first[TileNetwork::channels + BoardCounts::tiles + slot][output] += added * first[i][output];
        }
    }
    quantize(first, TileNetwork::hiddenBits, network->first);
    quantize(m_second.average, TileNetwork::hiddenBits, network->second);
    quantize(m_last.average, TileNetwork::hiddenBits, network->last);
    return network;
}

} // namespace tercet::collapse
