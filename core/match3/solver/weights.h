#pragma once

#include "core/match3/reference/evaluation.h"

// This folder is free to improve: no generator or rating may include it, and the build checks that.
namespace tercet::match3 {

/// The evaluation of the solver and the strong bot. To tune it, name a weight here, as in `{.rainbow =
/// 3000}`; the others are the casual bot's.
inline constexpr EvaluationWeights solverWeights{};

} // namespace tercet::match3
