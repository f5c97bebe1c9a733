#pragma once

#include "core/base/random.h"
#include "core/collapse/kernel/network.h"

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

    template <int Inputs, int Outputs>
    struct FloatLayer {
        /// A row for each input, and the biases last.
        using Matrix = std::array<std::array<float, Outputs>, Inputs + 1>;
        using In = std::array<float, Inputs>;
        using Out = std::array<float, Outputs>;

        Matrix weights{};
        Matrix gradient{};
        Matrix mean{};
        Matrix square{};
        /// A moving average of the weights, which is steadier than they are.
        Matrix average{};

        void randomise(Random& random, float range);
        [[nodiscard]] Out forward(const In& in) const;
        void accumulate(const In& in, const Out& error);
        /// The error of the rectified values `in`.
        [[nodiscard]] In backward(const In& in, const Out& error) const;
        void step(float rate);
    };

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
