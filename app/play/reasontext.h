#pragma once

#include "core/game/analysis.h"

#include <QString>

namespace tercet {

/// In the player's language. Empty for a reason without words.
[[nodiscard]] QString reasonText(const Reason& reason);

} // namespace tercet
