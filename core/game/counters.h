#pragma once

#include "core/game/phrase.h"

#include <cstdint>
#include <string_view>

// What a game counts, and how two games of one level are ranked by it.
namespace tercet {

using Score = std::int64_t;

/// What a mode counts beside moves, such as points or pushes.
struct Measure {
    /// Less of a cost is better, and more of a gain.
    enum class Kind : std::uint8_t { Cost, Gain };

    Kind kind = Kind::Gain;
    /// The field in JSON and the column in CSV.
    std::string_view key;
    /// Its unit on the command line, for one and for many.
    std::string_view unit;
    std::string_view units;
    /// Of its column in a table.
    Phrase heading;
    /// A game's result. %1 is its moves, as "12 moves"; the amount is %n or, with separators, %2.
    Phrase result;
    /// Marks the best game in a list.
    Phrase best;
    /// If the mode has an optimiser: the button that has it improve this measure, and the name of what it
    /// finds.
    Phrase optimise;
    Phrase optimised;
};

/// The measure of the modes that keep a score.
inline constexpr Measure points{.kind = Measure::Kind::Gain,
                                .key = "score",
                                .unit = "point",
                                .units = "points",
                                .heading = phrase("Measure", "Score"),
                                .result = phrase("Measure", "%2 points in %1"),
                                .best = phrase("Measure", "best score")};

struct Counters {
    int moves = 0;
    /// The amount of the mode's Measure.
    Score measured = 0;

    friend bool operator==(const Counters&, const Counters&) = default;
};

/// The counter that decides first between two games. The other one breaks ties.
enum class Metric : std::uint8_t { Moves, Measure };

/// Whether `a` ranks strictly above `b`. Fewer moves are always better.
[[nodiscard]] bool ranksAbove(const Counters& a, const Counters& b, const Measure& measure, Metric metric);

/// The best of some wins of one level, by each metric.
struct Best {
    Counters byMeasure;
    Counters byMoves;

    void add(const Counters& win, const Measure& measure);
    [[nodiscard]] const Counters& by(Metric metric) const
    {
        return metric == Metric::Moves ? byMoves : byMeasure;
    }
};

} // namespace tercet
