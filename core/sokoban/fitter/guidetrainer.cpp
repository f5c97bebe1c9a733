#include "core/sokoban/fitter/guidetrainer.h"

#include <numeric>

namespace tercet::sokoban {
namespace {

/// How fast the weights shrink. More keeps the guide to what many levels have in common.
constexpr float weightDecay = 0.4F;
/// A move that is less likely than this adds nothing to the gradient, which saves most of the time.
constexpr float negligible = 1e-4F;

} // namespace

GuideTrainer::GuideTrainer(Random& random)
{
    m_rows.randomise(random, 0.1F);
    for (int i = 0; i < Guide::width; ++i)
        m_weights.weights[0][i] = i % 2 == 0 ? 0.3F : -0.3F;
}

float GuideTrainer::lossOf(const Decision& decision)
{
    m_hidden.clear();
    m_likelihoods.clear();
    for (const MoveTraits& traits : decision.moves) {
        const Vector& hidden = m_hidden.emplace_back(rectified(m_rows.sumOf(traits)));
        m_likelihoods.push_back(
            std::inner_product(hidden.begin(), hidden.end(), m_weights.weights[0].begin(), 0.0F));
    }
    const float best = std::ranges::max(m_likelihoods);
    const float made = m_likelihoods[decision.made];
    float sum = 0;
    for (float& each : m_likelihoods)
        sum += each = std::exp(each - best);
    for (float& each : m_likelihoods)
        each /= sum;
    return best + std::log(sum) - made;
}

float GuideTrainer::learnFrom(const Decision& decision)
{
    const float loss = lossOf(decision);
    for (std::size_t move = 0; move < decision.moves.size(); ++move) {
        const float error = m_likelihoods[move] - (move == decision.made ? 1.0F : 0.0F);
        if (std::abs(error) < negligible)
            continue;
        Vector hiddenError{};
        for (int i = 0; i < Guide::width; ++i) {
            m_weights.gradient[0][i] += error * m_hidden[move][i];
            hiddenError[i] = m_hidden[move][i] > 0 ? error * m_weights.weights[0][i] : 0;
        }
        m_rows.accumulateRows(decision.moves[move], hiddenError);
    }
    return loss;
}

void GuideTrainer::step(float rate)
{
    m_rows.step(rate, weightDecay);
    m_weights.step(rate, weightDecay);
}

Guide GuideTrainer::quantized() const
{
    Guide guide{};
    for (int i = 0; i < Guide::width; ++i) {
        for (int row = 0; row < Guide::rowCount; ++row)
            guide.rows[row][i] = quantized16(m_rows.average[row][i], Guide::rowBits);
        guide.weights[i] = quantized16(m_weights.average[0][i], Guide::weightBits);
    }
    return guide;
}

} // namespace tercet::sokoban
