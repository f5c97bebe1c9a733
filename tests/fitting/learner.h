#pragma once

#include "core/base/random.h"
#include "core/collapse/kernel/network.h"

#include <span>

namespace tercet::collapse {

struct Sample {
    Features features;
    /// In points.
    float target = 0;
};

/// A Network in floating point, with Adam. It sees whitened inputs, and folds the whitening into the
/// first layer when it is rounded.
class Learner {
public:
    /// `typical` decides the whitening. Without `squares` only output 0 is used.
    Learner(std::span<const Sample> typical, int unit, bool squares, Random& random);

    void learn(std::span<const Sample> batch, float rate);
    [[nodiscard]] Network rounded() const;

private:
    static constexpr int inputs = Features::size;

    template <int Inputs, int Outputs>
    struct Dense {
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

    void findWhitening(std::span<const Sample> typical);
    void learnFrom(const Sample& sample);

    Dense<inputs, inputs> m_whitening;
    Dense<inputs, Network::hidden1> m_first;
    Dense<Network::hidden1, Network::hidden2> m_second;
    Dense<Network::hidden2, Network::outputs> m_last;
    int m_unit;
    bool m_squares;
};

} // namespace tercet::collapse
