#pragma once

#include "core/sokoban/analysis/push.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

namespace tercet::sokoban {

/// What the guide knows about a macro move. Each trait takes one of a few values, which movelister.cpp works
/// out. None names a square or depends on how the level is turned.
enum class Trait : std::uint8_t {
    // Of the position.
    Regions,
    BoxesLeft,
    ShareLeft,
    Crowding,
    // Of the box, where it stands.
    BoxRole,
    NearLastBox,
    NearLastSquare,
    MovedLately,
    BoxCut,
    Behind,
    BoxConflicts,
    BoxRing,
    BoxTargetsBeside,
    BoxDistance,
    Choices,
    BoxInPlan,
    BoxTraffic,
    // Of its destination.
    Progress,
    RegionsChange,
    PassagesChange,
    ConflictsChange,
    BoundChange,
    Approach,
    Novelty,
    Ring,
    TargetsBeside,
    Freedom,
    Traffic,
    Depth,
    Distance,
};

inline constexpr int traitCount = static_cast<int>(Trait::Distance) + 1;
inline constexpr int firstDestinationTrait = static_cast<int>(Trait::Progress);

/// How many values each trait has.
inline constexpr std::array<int, traitCount> traitSizes{6, 14, 6,  6,  8,  14, 7,  4,  12, 14,
                                                        5, 80, 9,  8,  14, 12, 12, 96, 20, 15,
                                                        7, 11, 54, 20, 80, 9,  64, 12, 8,  21};

/// A move as a row of `Guide::rows` for each trait.
using MoveTraits = std::array<std::uint16_t, traitCount>;

/// A small neural network that rates macro moves: how likely each is to be the next of a short solution. It
/// adds up a vector for each trait, rectifies the sum and weighs its parts. It is all integers, so every
/// machine agrees.
struct Guide {
    static constexpr int width = 32;
    static constexpr int rowCount = std::accumulate(traitSizes.begin(), traitSizes.end(), 0);
    /// Binary places of the rows, the weights and a rating. A rating is the natural logarithm of the odds.
    static constexpr int rowBits = 7;
    static constexpr int weightBits = 7;
    static constexpr int ratingBits = 4;

    using Vector = std::array<std::int16_t, width>;

    alignas(32) std::array<Vector, rowCount> rows;
    Vector weights;

    [[nodiscard]] static constexpr int firstRowOf(Trait trait)
    {
        return std::accumulate(traitSizes.begin(), traitSizes.begin() + static_cast<int>(trait), 0);
    }

    /// `sum` and the rows of the traits from `First` to before `End`.
    template <int First, int End>
    [[nodiscard]] Vector add(Vector sum, const MoveTraits& traits) const
    {
        return [&]<int... Offsets>(std::integer_sequence<int, Offsets...>) {
            for (int i = 0; i < width; ++i)
                sum[i] = static_cast<std::int16_t>((sum[i] + ... + rows[traits[First + Offsets]][i]));
            return sum;
        }(std::make_integer_sequence<int, End - First>());
    }

    [[nodiscard]] int ratingOf(const Vector& sum) const
    {
        int rating = 0;
        for (int i = 0; i < width; ++i)
            rating += std::max(sum[i], std::int16_t{0}) * weights[i];
        return rating >> (rowBits + weightBits - ratingBits);
    }
};

/// Fitting the guides again changes the solver's answers and the ratings, and nothing else.
[[nodiscard]] const Guide& guideFor(SearchDirection direction);

} // namespace tercet::sokoban
