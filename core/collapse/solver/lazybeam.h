#pragma once

#include "core/collapse/reference/beamsearch.h"

namespace tercet::collapse {

/// A beam that judges each click by a ClickMemory first, and makes and evaluates only those that look best.
/// That takes about a fifth of the evaluations of the reference beam.
[[nodiscard]] const BeamMethod& lazyBeam();

/// It needs the effect of a click to stay near it, and layers by the tiles that are left. On the largest
/// boards, listing every click would take longer than the reference beam does with a few.
[[nodiscard]] bool suitsLazyBeam(const SearchProblem& problem);

} // namespace tercet::collapse
