#pragma once

#include "core/base/allowance.h"
#include "core/base/byteset.h"
#include "core/base/error.h"
#include "core/base/grid.h"

namespace tercet::sokoban {

/// All that a row of plain XSB may hold.
inline constexpr ByteSet xsbSymbols("#@+$*. ");

/// Rows in plain XSB: runs expanded, `- _ p P b B` replaced, and neither common indentation nor
/// trailing blanks nor empty rows at the top or bottom. Symbols that it does not know stay.
[[nodiscard]] Result<Rows> plainXsb(const Rows& written);

/// The effort of expanding a row or moves, and of reading the result.
[[nodiscard]] Effort effortToExpand(std::string_view text);

} // namespace tercet::sokoban
