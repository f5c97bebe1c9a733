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
    enum class Ending : std::uint8_t {
        /// The budget is spent, or the search is still going on.
        Stopped,
        /// Nothing is better, not even by the counter that breaks ties.
        Proved,
        /// Every search that fits the memory has been tried.
        Exhausted
    };

    /// Never worse than the best win that was given, or with a range than the first.
    Moves moves;
    /// Proved: no win has fewer of the metric. With a range, no win that differs only there.
    bool isOptimal = false;
    Ending ending = Ending::Stopped;
    /// The index of the given win that it was made from.
    int source = 0;
};

struct OptimiserTask {
    /// Counted from 0, and without `end`.
    struct Range {
        int first = 0;
        int end = 0;
    };

    /// Whoever gathers wins for a task may stop at so many moves in all. More would take memory from the
    /// search.
    static constexpr std::int64_t ampleMoves = 2'000'000;

    LevelPtr level;
    /// Plain wins as the rules have recorded them, at least one.
    std::vector<Moves> wins;
    Metric metric = Metric::Measure;
    /// If set, only these moves of the first win may change, and the other wins only lend their positions.
    std::optional<Range> range;
    /// Called on the search's thread with each better win, and when one is proved. It may be empty.
    std::function<void(const Optimised&)> onImproved;
};

/// What players compare the solutions of a level by, after its Counters. Less is better.
struct SecondaryMetric {
    /// The field in JSON.
    std::string_view key;
    Phrase heading;
    Phrase explanation;
};

/// Compares the solutions of a level, and makes them shorter.
class Optimiser {
public:
    virtual ~Optimiser() = default;

    /// Goes on until the budget is spent, or until it has a proof or nothing left to try.
    [[nodiscard]] virtual Optimised improve(const OptimiserTask& task, const Budget& budget) const = 0;
    [[nodiscard]] Optimised optimise(const LevelPtr& level, const Moves& win, Metric metric,
                                     const Budget& budget) const
    {
        return improve({level, {win}, metric}, budget);
    }

    [[nodiscard]] virtual std::vector<SecondaryMetric> secondaryMetrics() const = 0;
    /// The amount of each of those in a game, won or not, whose moves are as the rules have recorded them.
    [[nodiscard]] virtual std::vector<int> secondaryCounts(const Moves& moves, Variant variant) const = 0;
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
