#pragma once

#include "core/collapse/fitter/quantize.h"
#include "core/collapse/solver/tilenetwork.h"

#include <memory>

namespace tercet::collapse {

struct TileSample {
    std::vector<TilePatterns> tiles;
    BoardCounts counts;
    /// What the rest of the game gained, in points.
    float target = 0;
};

/// Trains a TileNetwork in floating point. It is too large for the stack.
class TileTrainer {
public:
    explicit TileTrainer(Random& random);

    /// Adds the sample to the gradient.
    void learnFrom(const TileSample& sample);
    /// One step of gradient descent, with this learning rate.
    void step(float rate);
    [[nodiscard]] std::unique_ptr<TileNetwork> quantized() const;

private:
    using Channels = std::array<float, TileNetwork::channels>;

    FloatLayer<TileNetwork::patternCount, TileNetwork::channels> m_patterns;
    FloatLayer<TileNetwork::inputs, TileNetwork::hidden1> m_first;
    FloatLayer<TileNetwork::hidden1, TileNetwork::hidden2> m_second;
    FloatLayer<TileNetwork::hidden2, TileNetwork::outputs> m_last;
    /// Running means of a tile's vector and of the counts, which are taken from the inputs.
    Channels m_averageTile{};
    std::array<float, BoardCounts::size> m_averageCounts{};
    std::int64_t m_samples = 0;
    /// Patterns that no sample has had are written as zeros, which keeps the file small.
    std::array<bool, TileNetwork::patternCount> m_isSeen{};
    /// The vectors of the last sample, before they were rectified.
    std::vector<Channels> m_tiles;
};

} // namespace tercet::collapse
