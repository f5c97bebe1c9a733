#pragma once

#include "core/collapse/reference/searchproblem.h"

namespace tercet::collapse {

/// Whether there is a win, by trying every order of clicks. Empty if that takes more than `work` positions.
[[nodiscard]] std::optional<bool> canBeWon(const SearchProblem& problem, std::int64_t work);

/// Whether it is proved, within `work` positions for each, that no win begins with a largest group.
[[nodiscard]] bool largestGroupLoses(const SearchProblem& problem, std::int64_t work);

} // namespace tercet::collapse
