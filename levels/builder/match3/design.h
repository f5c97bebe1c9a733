#pragma once

#include "core/game/pack.h"

#include <array>

// The designs in chapters/. docs/journeys/match3.md describes their format.
namespace tercet::journey {

/// What a level does with its subject.
enum class Role : std::uint8_t { Show, Practise, Twist, Mix, Finale };
inline constexpr std::array<std::string_view, 5> roleNames{"show", "practise", "twist", "mix", "finale"};

enum class Pace : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array<std::string_view, 3> paceNames{"easy", "medium", "hard"};

struct GoalDesign {
    /// Such as "ice", "acorns" or "red".
    std::string word;
    /// Empty if the goal asks for all, or if the builder is to choose the amount.
    std::optional<int> amount;

    [[nodiscard]] bool needsAmount() const;
    /// As a level writes it. `chosen` is the amount if the design leaves that open.
    [[nodiscard]] Json toJson(int chosen) const;
};

struct Design {
    /// Its words and its board, with the keys that the design fixes.
    Draft draft;
    Role role = Role::Show;
    /// The mechanic that the level is about.
    std::string subject;
    Pace pace = Pace::Easy;
    std::vector<GoalDesign> goals;
    /// The limit for which open amounts are chosen.
    std::optional<int> moves;
    /// Set in a puzzle: the length of its shortest win.
    std::optional<int> swaps;
    /// The level of this title in released.json is taken as it is.
    bool isReleased = false;

    /// The draft with a limit and its goals.
    [[nodiscard]] Draft draftWith(int limit, int chosenAmount = 0) const;
};

/// The designs of a chapter, counted from 1. Throws a std::runtime_error with the file, the line and the
/// cause.
[[nodiscard]] std::vector<Design> readChapter(int number);

} // namespace tercet::journey
