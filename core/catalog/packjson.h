#pragma once

#include "core/game/pack.h"

// The .tercet format: a pack of any mode, as JSON.
namespace tercet {

/// A fault in one level makes that level unplayable, and the rest of the pack opens.
[[nodiscard]] Result<Pack> readPackJson(std::string_view text);

/// It stops soon after the text has grown past `maxBytes`, and that is then no pack.
[[nodiscard]] std::string writePackJson(const Pack& pack, std::size_t maxBytes = std::string::npos);

} // namespace tercet
