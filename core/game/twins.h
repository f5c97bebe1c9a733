#pragma once

#include "core/game/record.h"

// A level's twins are the level itself, turned or mirrored. Each has an id of its own, but a game of one is a
// game of all.
namespace tercet {

struct Twin {
    LevelId id;
    /// What makes it of the level.
    Symmetry symmetry;
};

/// The level itself first, and each id once. Where turning makes another puzzle, that is all.
[[nodiscard]] std::vector<Twin> twinsOf(const Level& level);

/// The same game on `level`. Empty unless that is a twin of the record's level.
[[nodiscard]] std::optional<Record> turnedOnto(Record record, const LevelPtr& level);

} // namespace tercet
