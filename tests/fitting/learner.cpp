#include "tests/fitting/learner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tercet::collapse {
namespace {

/// The expectile that is fitted: a wide beam gets what the luckier narrow games get.
constexpr float optimism = 0.85F;

template <std::size_t Count>
std::array<float, Count> rectified(std::array<float, Count> values)
{
    for (float& value : values)
        value = std::max(value, 0.0F);
    return values;
}

template <int Inputs, int Outputs, typename Matrix>
void round(const Matrix& from, int inputBits, DenseLayer<Inputs, Outputs>& to)
{
    for (int output = 0; output < Outputs; ++output) {
        for (int input = 0; input < Inputs; ++input) {
            to.weights[to.indexOf(input, output)] = static_cast<std::int16_t>(std::clamp(
                std::lround(std::ldexp(from[input][output], Network::weightBits)), -32767L, 32767L));
        }
        to.biases[output] = static_cast<std::int32_t>(
            std::lround(std::ldexp(from[Inputs][output], Network::weightBits + inputBits)));
    }
}

} // namespace

template <int Inputs, int Outputs>
void Learner::Dense<Inputs, Outputs>::randomise(Random& random, float range)
{
    for (int input = 0; input < Inputs; ++input) {
        for (float& weight : weights[input])
            weight = range * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
    average = weights;
}

template <int Inputs, int Outputs>
auto Learner::Dense<Inputs, Outputs>::forward(const In& in) const -> Out
{
    Out out = weights[Inputs];
    for (int input = 0; input < Inputs; ++input) {
        if (in[input] == 0)
            continue;
        for (int output = 0; output < Outputs; ++output)
            out[output] += in[input] * weights[input][output];
    }
    return out;
}

template <int Inputs, int Outputs>
void Learner::Dense<Inputs, Outputs>::accumulate(const In& in, const Out& error)
{
    const Out copy = error;
    for (int input = 0; input <= Inputs; ++input) {
        const float value = input < Inputs ? in[input] : 1;
        for (int output = 0; output < Outputs; ++output)
            gradient[input][output] += value * copy[output];
    }
}

template <int Inputs, int Outputs>
auto Learner::Dense<Inputs, Outputs>::backward(const In& in, const Out& error) const -> In
{
    In back{};
    for (int input = 0; input < Inputs; ++input) {
        float sum = 0;
        for (int output = 0; output < Outputs; ++output)
            sum += weights[input][output] * error[output];
        back[input] = in[input] > 0 ? sum : 0;
    }
    return back;
}

template <int Inputs, int Outputs>
void Learner::Dense<Inputs, Outputs>::step(float rate)
{
    for (int input = 0; input <= Inputs; ++input) {
        for (int output = 0; output < Outputs; ++output) {
            const float slope = std::exchange(gradient[input][output], 0.0F);
            mean[input][output] += 0.1F * (slope - mean[input][output]);
            square[input][output] += 0.005F * ((slope * slope) - square[input][output]);
            weights[input][output] -= rate * mean[input][output] / std::sqrt(square[input][output] + 1e-10F);
            average[input][output] += 0.05F * (weights[input][output] - average[input][output]);
        }
    }
}

Learner::Learner(std::span<const Sample> typical, int unit, bool squares, Random& random)
    : m_unit(unit),
      m_squares(squares)
{
    findWhitening(typical);
    m_first.randomise(random, 0.08F);
    m_second.randomise(random, 0.3F);
    // Self-play starts by saving the most plentiful colour: it would take long to find that by chance.
    m_last.weights[Network::hidden2][1] = squares ? 4 : 0;
    m_last.average = m_last.weights;
}

/// Gram-Schmidt over the inputs, with a little noise assumed so that rare ones are not blown up.
void Learner::findWhitening(std::span<const Sample> typical)
{
    const auto count = static_cast<double>(typical.size());
    std::vector<double> mean(inputs);
    std::vector<std::vector<double>> covariance(inputs, mean);
    for (const Sample& sample : typical) {
        for (int i = 0; i < inputs; ++i) {
            mean[i] += sample.features.counts[i] / count;
            for (int j = 0; j < inputs; ++j)
                covariance[i][j] += sample.features.counts[i] * sample.features.counts[j] / count;
        }
    }
    for (int i = 0; i < inputs; ++i) {
        for (int j = 0; j < inputs; ++j)
            covariance[i][j] += (i == j ? 1.0 : 0.0) - (mean[i] * mean[j]);
    }
    const auto product = [&](const std::vector<double>& a, const std::vector<double>& b) {
        double sum = 0;
        for (int i = 0; i < inputs; ++i) {
            for (int j = 0; j < inputs; ++j)
                sum += a[i] * covariance[i][j] * b[j];
        }
        return sum;
    };
    std::vector<std::vector<double>> axes;
    for (int k = 0; k < inputs; ++k) {
        std::vector<double> axis(inputs);
        // The tiles of each colour come first, then its other counts.
        axis[(k % (inputs / Features::block) * Features::block) + (k / (inputs / Features::block))] = 1;
        for (const std::vector<double>& earlier : axes) {
            const double shared = product(axis, earlier);
            for (int i = 0; i < inputs; ++i)
                axis[i] -= shared * earlier[i];
        }
        const double length = std::sqrt(product(axis, axis));
        for (int i = 0; i < inputs; ++i) {
            axis[i] /= length;
            m_whitening.weights[i][k] = static_cast<float>(axis[i]);
            m_whitening.weights[inputs][k] -= static_cast<float>(axis[i] * mean[i]);
        }
        axes.push_back(axis);
    }
}

void Learner::learnFrom(const Sample& sample)
{
    std::array<float, inputs> counts{};
    std::ranges::copy(sample.features.counts, counts.begin());
    const auto in = m_whitening.forward(counts);
    const auto wide = rectified(m_first.forward(in));
    const auto narrow = rectified(m_second.forward(wide));
    const auto out = m_last.forward(narrow);

    std::array<float, Network::outputs> slopes{1};
    for (int slot = 0; m_squares && slot < Network::squaredSlots; ++slot) {
        const int tiles = sample.features.tilesInSlot(slot);
        slopes[slot + 1] = static_cast<float>(tiles * tiles) / (1 << Network::squareBits);
    }
    float error = -sample.target / static_cast<float>(m_unit);
    for (int i = 0; i < Network::outputs; ++i)
        error += slopes[i] * out[i];
    for (float& slope : slopes)
        slope *= std::clamp(error, -1.0F, 1.0F) * (error < 0 ? optimism : 1 - optimism);

    m_last.accumulate(narrow, slopes);
    const auto narrowError = m_last.backward(narrow, slopes);
    m_second.accumulate(wide, narrowError);
    m_first.accumulate(in, m_second.backward(wide, narrowError));
}

void Learner::learn(std::span<const Sample> batch, float rate)
{
    for (const Sample& sample : batch)
        learnFrom(sample);
    m_first.step(rate);
    m_second.step(rate);
    m_last.step(rate);
}

Network Learner::rounded() const
{
    decltype(m_first.average) folded{};
    folded[inputs] = m_first.average[inputs];
    for (int input = 0; input <= inputs; ++input) {
        for (int axis = 0; axis < inputs; ++axis) {
            for (int output = 0; output < Network::hidden1; ++output)
                folded[input][output] += m_whitening.weights[input][axis] * m_first.average[axis][output];
        }
    }
    Network network{.unit = m_unit};
    round(folded, Network::inputBits, network.first);
    round(m_second.average, Network::hiddenBits, network.second);
    round(m_last.average, Network::hiddenBits, network.last);
    return network;
}

} // namespace tercet::collapse
