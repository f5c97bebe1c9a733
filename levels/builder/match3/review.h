#pragma once

#include "levels/builder/match3/design.h"

namespace tercet::journey {

/// The columns of report.tsv.
inline constexpr std::array reportColumns{
    "level", "title",  "role",     "subject", "pace", "moves",      "target",   "casual",    "random",
    "bot",   "seeing", "ignoring", "lost",    "near", "reshuffles", "openings", "solutions", "faults"};

/// Measures a finished level on seeds that it was not tuned on, and returns its line of the report. The last
/// column names the checks that it fails.
[[nodiscard]] std::string review(const Design& design, const Draft& draft, int number);

} // namespace tercet::journey
