#pragma once

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>
#include <utility>

// For the programs that fit the solvers' networks. It is no part of the game.
namespace tercet {

/// The activation function (ReLU).
template <std::size_t Count>
[[nodiscard]] std::array<float, Count> rectified(std::array<float, Count> values)
{
    for (float& value : values)
        value = std::max(value, 0.0F);
    return values;
}

/// A layer of a network in floating point, trained by gradient descent with Adam.
template <int Inputs, int Outputs>
struct FloatLayer {
    using In = std::array<float, Inputs>;
    using Out = std::array<float, Outputs>;
    /// A row for each input, and the biases last.
    using Matrix = std::array<Out, Inputs + 1>;

    /// How much of each step goes into Adam's running mean and mean square of the gradient, and into the
    /// average of the weights. Less is steadier, and slower to follow.
    static constexpr float meanRate = 0.1F;
    static constexpr float squareRate = 0.005F;
    static constexpr float averageRate = 0.05F;

    alignas(64) Matrix weights{};
    alignas(64) Matrix gradient{};
    Matrix mean{};
    Matrix square{};
    /// A moving average of the weights, which is steadier than they are.
    Matrix average{};

    void randomise(Random& random, float range)
    {
        for (int input = 0; input < Inputs; ++input) {
            for (float& weight : weights[input])
                weight = range * static_cast<float>(random.below(2001) - 1000) / 1000;
        }
        average = weights;
    }

    [[nodiscard]] Out forward(const In& in) const
    {
        Out out = weights[Inputs];
        for (int input = 0; input < Inputs; ++input) {
            for (int output = 0; output < Outputs; ++output)
                out[output] += in[input] * weights[input][output];
        }
        return out;
    }

    void accumulate(const In& in, const Out error)
    {
        for (int input = 0; input <= Inputs; ++input) {
            const float value = input < Inputs ? in[input] : 1;
            for (int output = 0; output < Outputs; ++output)
                gradient[input][output] += value * error[output];
        }
    }

    /// The same two where the inputs in `rows` are 1, all others are 0, and there is no bias.
    template <typename Rows>
    [[nodiscard]] Out sumOf(const Rows& rows) const
    {
        Out out{};
        for (const auto row : rows) {
            for (int output = 0; output < Outputs; ++output)
                out[output] += weights[row][output];
        }
        return out;
    }

    template <typename Rows>
    void accumulateRows(const Rows& rows, const Out error)
    {
        for (const auto row : rows) {
            for (int output = 0; output < Outputs; ++output)
                gradient[row][output] += error[output];
        }
    }

    /// The error of the inputs.
    [[nodiscard]] In backward(const Out& error) const
    {
        In back{};
        for (int input = 0; input < Inputs; ++input) {
            for (int output = 0; output < Outputs; ++output)
                back[input] += weights[input][output] * error[output];
        }
        return back;
    }

    /// The error of what was rectified to give the inputs `in`.
    [[nodiscard]] In backward(const In& in, const Out& error) const
    {
        In back = backward(error);
        for (int input = 0; input < Inputs; ++input)
            back[input] = in[input] > 0 ? back[input] : 0;
        return back;
    }

    /// Follows the gradient, and clears it. Each weight also loses `decay` times the rate of itself.
    void step(float rate, float decay = 0)
    {
        for (int input = 0; input <= Inputs; ++input) {
            for (int output = 0; output < Outputs; ++output) {
                const float slope = std::exchange(gradient[input][output], 0.0F);
                float& weight = weights[input][output];
                mean[input][output] += meanRate * (slope - mean[input][output]);
                square[input][output] += squareRate * ((slope * slope) - square[input][output]);
                weight -= rate * ((mean[input][output] / std::sqrt(square[input][output] + 1e-10F)) +
                                  (decay * weight));
                average[input][output] += averageRate * (weight - average[input][output]);
            }
        }
    }
};

/// In fixed point with so many binary places.
[[nodiscard]] inline std::int16_t quantized16(float value, int bits)
{
    return static_cast<std::int16_t>(std::clamp(std::lround(std::ldexp(value, bits)), -32767L, 32767L));
}

/// As the initialiser of an array, and a comma.
template <typename Numbers>
void writeNumbers(std::ostream& out, const Numbers& numbers)
{
    constexpr std::size_t perLine = 96;
    out << '{';
    for (std::size_t i = 0; i < numbers.size(); ++i)
        out << (i % perLine == 0 ? "\n" : "") << numbers[i] << ',';
    out << "},";
}

} // namespace tercet
