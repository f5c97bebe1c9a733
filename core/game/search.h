#pragma once

#include "core/base/budget.h"
#include "core/game/level.h"

// What a mode may know about its levels beyond their rules.
namespace tercet {

struct Answer {
    /// Running out of time or memory is giving up. Only a proof is unsolvable.
    enum class Verdict : std::uint8_t { Solved, Unsolvable, GaveUp };

    Verdict verdict = Verdict::GaveUp;
    /// Whoever shows them replays them first.
    Moves moves;
};

class Solver {
public:
    virtual ~Solver() = default;

    [[nodiscard]] virtual Answer solve(const LevelPtr& level, Seed seed, const Budget& budget) const = 0;
};

struct Optimised {
    /// Never worse than the win that was given.
    Moves moves;
    /// Proved: no win has fewer of the metric.
    bool isOptimal = false;
};

class Optimiser {
public:
    virtual ~Optimiser() = default;

    [[nodiscard]] virtual Optimised optimise(const LevelPtr& level, const Moves& win, Metric metric,
                                             const Budget& budget) const = 0;
};

struct Rating {
    /// 0 to 100.
    int difficulty = 0;
    /// The mode's own figures.
    Json::Object details;
    /// Where luck has a part: the percentage of games won within each number of moves from 0, and the
    /// number that the level allows.
    std::vector<int> winPercents;
    int movesAllowed = 0;
};

/// It counts work, never time, so a rating is the same on every machine. Of a budget it uses the threads and
/// the way to cancel; what a cancelled call returns means nothing.
class Rater {
public:
    virtual ~Rater() = default;

    [[nodiscard]] virtual Rating rate(const LevelPtr& level, int games, const Budget& budget) const = 0;
    /// Values for the level's keys, such as its limit, stars or par, given its rating.
    [[nodiscard]] virtual Json::Object suggest(const LevelPtr& level, const Rating& rating,
                                               const Budget& budget) const = 0;
};

} // namespace tercet
