#pragma once

#include "core/collapse/reference/evaluator.h"

namespace tercet::collapse {

/// The networks know nothing of chicks or of a sleeping colour. Where the objective has either, this takes
/// from each of `blind` an estimate of the trouble that they are in, and adds that estimate as an evaluator
/// of its own. For any other objective it returns `blind`.
[[nodiscard]] Evaluators withGoalsInView(const Objective& objective, Evaluators blind);

} // namespace tercet::collapse
