#include "core/collapse/fitter/networktrainer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tercet::collapse {
namespace {

/// The share of the loss that an estimate gets for being too low. At 0.5 the network would predict the mean
/// of the narrow games of self-play; more predicts the luckier ones, which is what a wide beam gets.
constexpr float expectile = 0.85F;

} // namespace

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
