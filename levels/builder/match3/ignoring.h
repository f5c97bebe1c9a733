#pragma once

#include "levels/builder/match3/trials.h"

namespace tercet::journey {

/// The percentages of games won by one bot when it sees a mechanic, and when it ignores it.
struct Contrast {
    /// "casual" or "whole-move".
    std::string_view bot;
    int seeing = 0;
    int ignoring = 0;
};

/// Measures how much `subject` matters in a level. `casualPercent` is the casual bot's on the same seeds.
/// Throws a std::runtime_error if the level does not have that mechanic.
[[nodiscard]] Contrast contrast(const GemLevel& level, std::string_view subject, match3::SeedRange seeds,
                                int casualPercent);

} // namespace tercet::journey
