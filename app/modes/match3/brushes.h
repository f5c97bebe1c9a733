#pragma once

#include "app/editor/brush.h"

// The editor's brushes, by the page of the palette that has them.
namespace tercet::match3 {

/// Gems, specials, ice, chains, crates and moss.
[[nodiscard]] std::vector<Brush> basicBrushes();
/// Stones, bombs, keys, locks, geodes, paint and dispensers.
[[nodiscard]] std::vector<Brush> extraBrushes();
/// Walls, portals, conveyors and gravity.
[[nodiscard]] std::vector<Brush> pathBrushes();

/// The first of `pathBrushes`.
[[nodiscard]] Brush wallBrush();

} // namespace tercet::match3
