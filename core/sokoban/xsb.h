#pragma once

#include "core/base/error.h"
#include "core/base/grid.h"

namespace tercet::sokoban {

/// Rows in plain XSB: runs expanded, `- _ p P b B` replaced, and neither common indentation nor
/// trailing blanks nor empty rows at the top or bottom. Symbols that it does not know stay.
[[nodiscard]] Result<Rows> plainXsb(const Rows& written);

} // namespace tercet::sokoban
