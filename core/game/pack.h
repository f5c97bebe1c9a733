#pragma once

#include "core/base/error.h"
#include "core/base/grid.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/game/variant.h"

#include <optional>

namespace tercet {

class Mode;

/// Moves as a file holds them. Nothing is known about them until they have been replayed.
struct StoredGame {
    /// What the file says the moves are. Only a saved game may stop short of a win.
    enum class Claim : std::uint8_t { Solution, SavedGame };

    std::string title;
    std::string notes;
    std::string moves;
    Claim claim = Claim::Solution;
    Variant variant = Variant::plain;
    std::optional<Seed> seed;
    /// Where the moves start in their file.
    int line = 0;
};

/// The words that go with a level or a pack.
struct About {
    std::string title;
    std::string author;
    std::string notes;

    friend bool operator==(const About&, const About&) = default;
};

/// A level as it was written, valid or not. Checking it gives a Level or a located problem.
struct Draft {
    About about;
    /// A line of advice that is shown with the board.
    std::string guidance;
    Rows rows;
    /// The keys that belong to the mode: rules, limits, goals, stars.
    Json::Object fields;
    std::vector<StoredGame> games;
    /// Levels that follow each other with the same one form a chapter of their pack.
    std::string chapter;
    /// Its author warns that it is harder than those around it.
    bool isHard = false;
    /// What the reader already found wrong.
    std::optional<Error> problem;
    /// The JSON of a level that has a `problem`, so that writing the pack loses none of it.
    std::optional<Json> asWritten;
    /// Where the board starts in its file, if that is known.
    int line = 0;
    /// That file's name, in a pack that was gathered from several.
    std::string file;
};

struct Pack {
    const Mode* mode = nullptr;
    int rulesVersion = 1;
    About about;
    std::vector<Draft> levels;
    /// If false, the window offers no hint, solver or review for its levels. A teacher may share a pack so.
    bool allowsHints = true;

    [[nodiscard]] int size() const { return static_cast<int>(levels.size()); }
};

} // namespace tercet
