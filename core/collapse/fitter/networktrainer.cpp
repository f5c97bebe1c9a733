#include "core/collapse/fitter/networktrainer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tercet::collapse {
namespace {

/// The share of the loss that an estimate gets for being too low. At 0.5 the network would predict the mean
/// of the narrow games of self-play; more predicts the luckier ones, which is what a wide beam gets.
constexpr float expectile = 0.85F;
/// How much of each step goes into Adam's running mean and mean square of the gradient, and into the average
/// of the weights. Less is steadier, and slower to follow.
constexpr float meanRate = 0.1F;
constexpr float squareRate = 0.005F;
constexpr float averageRate = 0.05F;

template <std::size_t Count>
std::array<float, Count> rectified(std::array<float, Count> values)
{
    for (float& value : values)
        value = std::max(value, 0.0F);
    return values;
}

template <int Inputs, int Outputs, typename Matrix>
void quantize(const Matrix& from, int inputBits, DenseLayer<Inputs, Outputs>& to)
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
void NetworkTrainer::FloatLayer<Inputs, Outputs>::randomise(Random& random, float range)
{
    for (int input = 0; input < Inputs; ++input) {
        for (float& weight : weights[input])
            weight = range * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
    average = weights;
}

template <int Inputs, int Outputs>
auto NetworkTrainer::FloatLayer<Inputs, Outputs>::forward(const In& in) const -> Out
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
void NetworkTrainer::FloatLayer<Inputs, Outputs>::accumulate(const In& in, const Out& error)
{
    const Out copy = error;
    for (int input = 0; input <= Inputs; ++input) {
        const float value = input < Inputs ? in[input] : 1;
        for (int output = 0; output < Outputs; ++output)
            gradient[input][output] += value * copy[output];
    }
}

template <int Inputs, int Outputs>
auto NetworkTrainer::FloatLayer<Inputs, Outputs>::backward(const In& in, const Out& error) const -> In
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
void NetworkTrainer::FloatLayer<Inputs, Outputs>::step(float rate)
{
    for (int input = 0; input <= Inputs; ++input) {
        for (int output = 0; output < Outputs; ++output) {
            const float slope = std::exchange(gradient[input][output], 0.0F);
            mean[input][output] += meanRate * (slope - mean[input][output]);
            square[input][output] += squareRate * ((slope * slope) - square[input][output]);
            weights[input][output] -= rate * mean[input][output] / std::sqrt(square[input][output] + 1e-10F);
            average[input][output] += averageRate * (weights[input][output] - average[input][output]);
        }
    }
}

NetworkTrainer::NetworkTrainer(std::span<const TrainingSample> typical, int unit, bool squares,
                               Random& random)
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
void NetworkTrainer::findWhitening(std::span<const TrainingSample> typical)
{
    const auto count = static_cast<double>(typical.size());
    std::vector<double> mean(inputs);
    std::vector<std::vector<double>> covariance(inputs, mean);
    for (const TrainingSample& sample : typical) {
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

void NetworkTrainer::learnFrom(const TrainingSample& sample)
{
    std::array<float, inputs> counts{};
    std::ranges::copy(sample.features.counts, counts.begin());
    const auto in = m_whitening.forward(counts);
    const auto hidden1 = rectified(m_first.forward(in));
    const auto hidden2 = rectified(m_second.forward(hidden1));
    const auto out = m_last.forward(hidden2);

    std::array<float, Network::outputs> slopes{1};
    for (int slot = 0; m_squares && slot < Network::squaredSlots; ++slot) {
        const int tiles = sample.features.tilesInSlot(slot);
        slopes[slot + 1] = static_cast<float>(tiles * tiles) / (1 << Network::squareBits);
    }
    float error = -sample.target / static_cast<float>(m_unit);
    for (int i = 0; i < Network::outputs; ++i)
        error += slopes[i] * out[i];
    for (float& slope : slopes)
        slope *= std::clamp(error, -1.0F, 1.0F) * (error < 0 ? expectile : 1 - expectile);

    m_last.accumulate(hidden2, slopes);
    const auto hidden2Error = m_last.backward(hidden2, slopes);
    m_second.accumulate(hidden1, hidden2Error);
    m_first.accumulate(in, m_second.backward(hidden1, hidden2Error));
}

void NetworkTrainer::learn(std::span<const TrainingSample> batch, float rate)
{
    for (const TrainingSample& sample : batch)
        learnFrom(sample);
    m_first.step(rate);
    m_second.step(rate);
    m_last.step(rate);
}

Network NetworkTrainer::quantized() const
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
    quantize(folded, Network::inputBits, network.first);
    quantize(m_second.average, Network::hiddenBits, network.second);
    quantize(m_last.average, Network::hiddenBits, network.last);
    return network;
}

} // namespace tercet::collapse
