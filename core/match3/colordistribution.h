#pragma once

#include "core/game/tileboard.h"

#include <numeric>

namespace tercet::match3 {

/// The colours that are drawn, and how often.
struct ColorDistribution {
    using Weights = std::array<int, maxColors>;

    Weights weights{};

    /// One draw, in proportion to the weights. At least one must be above 0.
    [[nodiscard]] static Color draw(const Weights& weights, Random& random)
    {
        int drawn = random.below(std::accumulate(weights.begin(), weights.end(), 0));
        int index = 0;
        while ((drawn -= weights[index]) >= 0)
            ++index;
        return colorAt(index);
    }

    [[nodiscard]] Color draw(Random& random) const { return draw(weights, random); }
};

} // namespace tercet::match3
