#pragma once

#include "core/base/error.h"

namespace tercet::sokoban {

/// Expands counts and nested groups: "3r2(dl)" is "rrrdldl". A result longer than `limit` is
/// refused with `tooLong` before its memory is taken.
[[nodiscard]] Result<std::string> expandRuns(std::string_view text, std::size_t limit, const Error& tooLong);

} // namespace tercet::sokoban
