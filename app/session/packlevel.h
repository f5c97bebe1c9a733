#pragma once

#include "app/storage/openpack.h"

namespace tercet {

class Library;

/// A level by its place in a pack. The pack is null for a level that is in none, such as a daily puzzle.
struct PackLevel {
    OpenPackPtr pack;
    /// From 0.
    int index = 0;
};

/// The nearest playable level after `from` if `direction` is 1, or before it if that is -1.
[[nodiscard]] std::optional<PackLevel> nextPlayable(const PackLevel& from, int direction);

/// Where a level stands in the bundled packs today. The pack is null if it is in none.
[[nodiscard]] PackLevel findBundled(Library& library, const Mode& mode, const LevelId& id);

/// What a level is called on the play page, in scores and in the names of files.
struct LevelTitle {
    QString pack;
    /// From 1; 0 for a level that is in no pack.
    int number = 0;
    /// The level's own, which may be empty.
    QString title;

    /// Its own title, or else "Level 3".
    [[nodiscard]] QString shown() const;
};

/// The pack must not be null.
[[nodiscard]] LevelTitle titleOf(const PackLevel& packLevel);
/// It is in the present language, even if `level` came with a game that was stored in another.
[[nodiscard]] LevelTitle titleOf(const PackLevel& packLevel, const Level& level);

} // namespace tercet
