#pragma once

#include "core/game/pack.h"

namespace tercet::sokoban {

/// The runs of LURD in a message: in lines of their own, after a heading, or within a sentence. `text` has LF
/// line ends, and neither markup nor quotation marks.
[[nodiscard]] std::vector<StoredGame> findLurd(std::string_view text);

} // namespace tercet::sokoban
