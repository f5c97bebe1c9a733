#pragma once

#include "core/match3/elements/element.h"

// Each is defined in the file of its name.
namespace tercet::match3 {

[[nodiscard]] Element specialsElement();
[[nodiscard]] Element chainsElement();
[[nodiscard]] Element iceElement();
[[nodiscard]] Element cratesElement();
[[nodiscard]] Element mossElement();
[[nodiscard]] Element itemsElement();
[[nodiscard]] Element stonesElement();
[[nodiscard]] Element bombsElement();
[[nodiscard]] Element locksElement();
[[nodiscard]] Element geodesElement();
[[nodiscard]] Element paintElement();
[[nodiscard]] Element wallsElement();
[[nodiscard]] Element gravityElement();
[[nodiscard]] Element portalsElement();
[[nodiscard]] Element conveyorsElement();
[[nodiscard]] Element dispensersElement();
[[nodiscard]] Element puzzleElement();

} // namespace tercet::match3
