#pragma once

#include "core/game/pack.h"

// SLC, the XML form of a collection. It has no place for the notes or stored games of a level.
namespace tercet::sokoban {

/// The text is UTF-8 whatever its declaration says. A DOCTYPE is skipped: nothing that it names is
/// fetched, and no entity that it declares is expanded.
[[nodiscard]] Result<Pack> readSlc(std::string_view text);

[[nodiscard]] std::string writeSlc(const Pack& pack);

} // namespace tercet::sokoban
