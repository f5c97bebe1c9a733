#pragma once

#include "app/files/results.h"
#include "core/base/budget.h"

namespace tercet {

/// The place in a level at which the most pupils made their worst mistake.
struct Stumble {
    Cell place;
    int pupils = 0;
    /// The game of one of them.
    Way example;
};

/// `results` are those of one level, each of another pupil. It reviews their games that are not won or, if
/// they have none, their best. Empty if it finds no mistake.
[[nodiscard]] std::optional<Stumble> findStumble(const std::vector<PlayerResult>& results,
                                                 const Budget& budget);

} // namespace tercet
