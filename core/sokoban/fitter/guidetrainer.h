#pragma once

#include "core/fitting/floatlayer.h"
#include "core/sokoban/fitter/decisions.h"

namespace tercet::sokoban {

/// Trains a Guide in floating point, to give the moves that solutions make the highest likelihood.
class GuideTrainer {
public:
    explicit GuideTrainer(Random& random);

    /// Adds the decision to the gradient. Returns its loss: minus the natural logarithm of the likelihood of
    /// the move that was made.
    float learnFrom(const Decision& decision);
    /// The same without learning.
    [[nodiscard]] float lossOf(const Decision& decision);
    /// One step of gradient descent, with this learning rate.
    void step(float rate);
    [[nodiscard]] Guide quantized() const;

private:
    using Vector = std::array<float, Guide::width>;

    FloatLayer<Guide::rowCount, Guide::width> m_rows;
    /// Only its biases are used.
    FloatLayer<0, Guide::width> m_weights;
    /// Of each move of the last decision.
    std::vector<Vector> m_hidden;
    std::vector<float> m_likelihoods;
};

} // namespace tercet::sokoban
