#pragma once

#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/sokoban/formats/soklines.h"

// The second step in reading SOK and XSB text: which rows make one board.
namespace tercet::sokoban {

/// Lines from `first` up to, but not including, `last`.
struct LineSpan {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Splits boards that touch, joins the pieces of a board that has empty lines in it, and skips
/// dividers and banners that are drawn with walls. Refuses more boards than a pack may have, and a text that
/// takes more than `effort`.
[[nodiscard]] Result<std::vector<LineSpan>> findBoards(const std::vector<SokLine>& all, Allowance& effort);

[[nodiscard]] Rows rowsIn(const std::vector<SokLine>& lines, LineSpan span);

} // namespace tercet::sokoban
