#pragma once

#include "core/base/grid.h"
#include "core/base/random.h"

// Outlines of boards and figures on them. All are the same left and right.

namespace tercet::match3 {

/// Which cells of a board of 7 to 9 each way are no holes.
[[nodiscard]] Grid<bool> drawOutline(Random& random);

/// Those of the `allowed` cells that form a figure, such as a diamond, a ring or a pyramid, of as near
/// to `count` cells as whole rings of it come. A `sparse` one takes only every other cell. The middle of
/// the figure comes first, and each cell comes with the number of its ring.
[[nodiscard]] std::vector<std::pair<int, Cell>> drawMotif(const Grid<bool>& allowed, int count, bool sparse,
                                                          Random& random);

} // namespace tercet::match3
