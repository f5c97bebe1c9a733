#pragma once

#include "core/collapse/generator/composer.h"

namespace tercet::collapse {

struct Pattern {
    Sketch sketch;
    /// The colour of its figure, which no open cell takes.
    Color ink{};
};

/// A figure such as stripes, rings or an emblem, on a ground that is open among `groundColors` others, within
/// an outline such as a pyramid or battlements. The sides must be at least 5.
[[nodiscard]] Pattern drawPattern(Size size, int groundColors, Random& random);

/// Puts each chick on the top of another column.
void perchChicks(Sketch& sketch, int count, Random& random);

} // namespace tercet::collapse
