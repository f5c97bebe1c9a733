#pragma once

#include "core/collapse/kernel/packedboard.h"
#include "core/collapse/reference/objective.h"

#include <memory>

namespace tercet::collapse {

/// How promising a position is; the greater, the better. Only values of one evaluator can be compared.
using Value = std::int64_t;

/// The evaluation function of a beam search. Each thread of a search has its own.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    /// The value of `board`, which was reached from `start` and has its kernel and colours.
    [[nodiscard]] virtual Value evaluate(const PackedBoard& start, const Word* board, const Totals& totals,
                                         const ColorCounts& counts) const = 0;
    /// What DiverseSelection takes from a value for each doubling of the better positions that are like it.
    /// More keeps a beam varied; less keeps it to what the evaluation likes.
    [[nodiscard]] virtual Value crowdingPenalty() const = 0;
};

using Evaluators = std::vector<std::shared_ptr<const Evaluator>>;

/// Weighted sums of the networks' estimates that suit the objective, the likeliest to do well first. There
/// are several where goals pull different ways, as a high score and few clicks do. The networks must outlive
/// them.
[[nodiscard]] Evaluators networkEvaluators(const Objective& objective, const NetworkSet& networks);

} // namespace tercet::collapse
