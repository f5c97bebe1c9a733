#pragma once

#include "core/game/pack.h"

// Forms that other programs give their grids: letters for the colours, numbers for the cells, and a line of
// sizes.
namespace tercet::collapse {

/// The text with digits in place of the letters of its grids, line for line. Each letter has the same digit
/// throughout. Empty if there is no such grid.
[[nodiscard]] Result<std::optional<std::string>> withDigitsForLetters(std::string_view text);

struct ListedRow {
    /// With "?" for a number that is no colour.
    std::string cells;
    std::optional<Error> problem;
};

/// A row whose cells are numbers with something between them. Empty for any other line, and for one with
/// a number of three digits or more: those are grouped cells, or a table of figures.
[[nodiscard]] std::optional<ListedRow> listedRowIn(std::string_view line);

/// Whether a line such as "15 15 5" or "4x2" gives a size, in either order, that the rows have.
[[nodiscard]] bool statesSize(std::string_view line, Size size);

} // namespace tercet::collapse
