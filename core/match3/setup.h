#pragma once

#include "core/base/allowance.h"
#include "core/match3/colordistribution.h"
#include "core/match3/goals.h"

#include <chrono>

namespace tercet::match3 {

struct Element;

/// The specials that matches make.
struct Specials {
    bool striped = true;
    bool wrapped = true;
    bool rainbow = true;
    /// With flyers, a square of four is a match too.
    bool flyer = false;
};

/// What a level decides.
struct Setup {
    /// The largest values of the keys: a colour's weight, the seconds, a goal's gems or items, and
    /// `maxWaves`.
    static constexpr int maxWeight = 1000;
    static constexpr int maxSeconds = 3600;
    static constexpr int maxCount = 1'000'000;
    static constexpr int maxCascadeLimit = 1000;

    /// Its gems without a colour are drawn from the seed.
    Board layout;
    ColorDistribution distribution;
    Specials specials;
    /// Exactly one of the two limits is set.
    std::optional<int> maxMoves;
    std::optional<std::chrono::milliseconds> maxTime;
    /// The wave after which a cascade is ended.
    int maxWaves = 50;
    /// In a fixed order, with each kind, and each colour, at most once.
    std::vector<Goal> goals;
    std::optional<Seed> seed;
    std::optional<StarScores> stars;
    /// A start without a match and with a legal swap, for a seed with which dealing fails.
    Board fallbackDeal;
    /// Those that the board has or that its dispensers bring, in their order.
    std::vector<const Element*> elements;

    [[nodiscard]] bool isPuzzle() const { return !layout.terrain().refills; }
};

/// Adds what the search for a deal took to `effort`.
[[nodiscard]] Result<Setup> readSetup(const Draft& draft, int rulesVersion, Effort& effort);

/// Everything that decides play, as the text behind the level's id.
[[nodiscard]] std::string canonicalText(const Setup& setup);

} // namespace tercet::match3
