#pragma once

#include "core/base/error.h"

namespace tercet::sokoban {

/// Expands counts and nested groups: "3r2(dl)" is "rrrdldl". A result longer than `limit` is
/// refused with `tooLong` before its memory is taken.
[[nodiscard]] Result<std::string> expandRuns(std::string_view text, std::size_t limit, const Error& tooLong);

/// The length that `expandRuns` reaches, or `limit` if that is less, without the work of expanding. White
/// space counts.
[[nodiscard]] std::int64_t expandedLength(std::string_view text, std::int64_t limit);

} // namespace tercet::sokoban
