#pragma once

#include "app/scene/picture.h"
#include "app/storage/settings.h"
#include "core/game/level.h"

#include <algorithm>
#include <functional>
#include <span>

namespace tercet {

inline const Setting<bool> lessonsSetting{"lessons/shown", true};

/// How one new thing is shown in one position. Its cells are the stage's.
struct Lesson {
    enum class Gesture : std::uint8_t {
        /// The hand draws the eye to a cell, and does not ask for a click on it.
        Point,
        Click,
        Drag
    };

    /// One sentence, and a picture of what it is about.
    QString text;
    Art art;
    /// The rest of the board dims.
    std::vector<Cell> litCells;
    Gesture gesture = Gesture::Point;
    /// Where the hand goes: one cell, or those of a drag.
    std::vector<Cell> path;
    /// In place of a path: the id of the command at whose button the hand points.
    QString command;
    /// How far the light reaches past its cells, in cells, for what stands on their edges.
    qreal litMargin = 0;
};

/// What a player's stored games say that they have met in one mode.
struct Experience {
    /// The levels that have earned them a star.
    int levelsWon = 0;
    /// The bundled levels that they have solved.
    std::vector<LevelPtr> bundledLevels;
};

/// Whether a player with this past needs no lesson.
using KnownTest = std::function<bool(const Experience&)>;

/// One thing that a mode teaches.
struct LessonTopic {
    enum class Pace : std::uint8_t {
        /// As soon as a position has it.
        AtOnce,
        /// It can wait: a level shows one such topic at most.
        OneALevel
    };

    /// The player's data remembers the topic by this, so it never changes.
    QString id;
    /// Empty if the position does not lend itself to the topic.
    std::function<std::optional<Lesson>(const Game&)> find;
    KnownTest isKnown;
    /// Whether moves of the player's own, from that position, show that they have got it. Without this, the
    /// topic is learnt by reading it once.
    std::function<bool(const Game& before, std::span<const Move>)> isDoneBy;
    Pace pace = Pace::AtOnce;
};

/// All that a mode teaches.
struct Syllabus {
    /// The first that a position has is shown.
    std::vector<LessonTopic> topics;
    /// The cells of the stage that a lesson dims.
    std::function<std::vector<Cell>(const Game&)> boardCells;
};

[[nodiscard]] inline KnownTest afterWins(int levels)
{
    return [levels](const Experience& experience) { return experience.levelsWon >= levels; };
}

/// Counts only the bundled levels whose `setup()` passes a test.
template <typename ModeLevel, typename SetupTest>
[[nodiscard]] KnownTest afterWinsWith(int levels, SetupTest hasIt)
{
    return [=](const Experience& experience) {
        return std::ranges::count_if(experience.bundledLevels, [&](const LevelPtr& level) {
                   return hasIt(dynamic_cast<const ModeLevel&>(*level).setup());
               }) >= levels;
    };
}

} // namespace tercet
