#pragma once

#include "core/collapse/fitter/quantize.h"

#include <span>

namespace tercet::collapse {

struct TrainingSample {
    Features features;
    /// What the rest of the game gained, in points.
    float target = 0;
};

/// Trains a Network in floating point, by gradient descent with Adam. It sees whitened inputs (without
/// correlation, and of equal variance), and folds the whitening into the first layer when it is quantized.
class NetworkTrainer {
public:
    /// `typical` decides the whitening. Without `squares` only output 0 is used.
    NetworkTrainer(std::span<const TrainingSample> typical, int unit, bool squares, Random& random);

    /// One step of gradient descent, with this learning rate.
    void learn(std::span<const TrainingSample> batch, float rate);
    [[nodiscard]] Network quantized() const;

private:
    static constexpr int inputs = Features::size;

    void findWhitening(std::span<const TrainingSample> typical);
    void learnFrom(const TrainingSample& sample);

    FloatLayer<inputs, inputs> m_whitening;
    FloatLayer<inputs, Network::hidden1> m_first;
    FloatLayer<Network::hidden1, Network::hidden2> m_second;
    FloatLayer<Network::hidden2, Network::outputs> m_last;
    int m_unit;
    bool m_squares;
};

} // namespace tercet::collapse
