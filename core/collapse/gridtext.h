#pragma once

#include "core/game/descriptor.h"

namespace tercet::collapse {

/// Reads bare grids of digits and game IDs, with LF line ends, as levels whose goal is to clear the board.
/// Fails with NoLevels if the text holds no grid.
[[nodiscard]] Result<Pack> readGrids(std::string_view text, const ReadHints& hints);

} // namespace tercet::collapse
