#pragma once

#include "app/play/lesson.h"

namespace tercet::match3 {

class BoosterInventory;

/// The swap, the blockers, the specials and the boosters.
[[nodiscard]] Syllabus syllabus(const BoosterInventory& boosters);

} // namespace tercet::match3
