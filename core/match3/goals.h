#pragma once

#include "core/match3/board.h"

#include <span>

namespace tercet::match3 {

struct Goal {
    enum class Kind : std::uint8_t {
        Score,
        Collect,
        Items,
        Ice,
        Chains,
        Crates,
        Moss,
        Bombs,
        Stones,
        Locks,
        Geodes,
        Paint,
        Gems
    };

    Kind kind = Kind::Score;
    /// Set only in a goal to collect gems.
    Color color = noColor;
    /// The points or pieces that are asked for; 0 where the goal asks for all.
    Score amount = 0;

    friend auto operator<=>(const Goal&, const Goal&) = default;
};

/// What has been gathered in a game.
struct Tally {
    Score score = 0;
    std::array<int, maxColors> collected{};
    int delivered = 0;
    int mossCleared = 0;
    int bombsDefused = 0;
    int stonesCleared = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// How a kind of goal is written, counted and served.
struct GoalRule {
    Goal::Kind kind = Goal::Kind::Score;
    /// Its name among what a game is "missing". Without a `verb` it is written as {"items": 3}.
    std::string_view name;
    /// Set for a goal that asks for all, which is written as {"clear": "ice"}.
    std::string_view verb;
    /// With a verb, what is left to do. Without one, what has been gathered.
    Score (*count)(const Goal& goal, const Board& board, const Tally& tally) = nullptr;
    /// Whether a hit on the cell brings the goal nearer. Null if none does more than another.
    bool (*isServedAt)(const Goal& goal, const Board& board, Cell cell) = nullptr;
};

/// One for each kind, in their order.
[[nodiscard]] std::span<const GoalRule> goalRules();
[[nodiscard]] const GoalRule& ruleOf(Goal::Kind kind);

/// What is still missing; 0 once the goal is met. Each layer of ice and each hit of a blocker counts.
[[nodiscard]] Score remaining(const Goal& goal, const Board& board, const Tally& tally);

/// Reads the key "goals". They come in a fixed order, with each kind, and each colour, at most once.
[[nodiscard]] std::vector<Goal> readGoals(Fields& fields);

} // namespace tercet::match3
