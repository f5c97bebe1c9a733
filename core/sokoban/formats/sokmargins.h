#pragma once

#include "core/sokoban/formats/soklines.h"

#include <deque>

namespace tercet::sokoban {

/// Makes rows of the lines that only their margins keep from being any: rows in the quotation marks of a
/// program's source, rows with a filler such as `!` outside the walls, and empty rows in run-length code.
/// `edited` gets the texts that the lines then refer to.
void mendMargins(std::vector<SokLine>& lines, std::deque<std::string>& edited, Allowance& memory,
                 Allowance& effort);

} // namespace tercet::sokoban
