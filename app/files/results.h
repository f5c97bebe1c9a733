#pragma once

#include "core/catalog/way.h"

#include <QString>

#include <functional>

// What a folder of replays and of handed-in games shows, for whoever handed out a pack.

namespace tercet {

/// One player's best game of one level, by the rules and not by what the files say.
struct PlayerResult {
    std::string player;
    std::string title;
    LevelId level;
    Variant variant = Variant::plain;
    Status status = Status::Playing;
    Counters counters;
    /// What `counters` counts beside moves. Never null.
    const Measure* measure = &points;
    std::optional<int> stars;
    /// Claimed.
    HelpSet help;
    int games = 0;
    QString path;
    /// Claimed too. Players of one name who have different ones are different players.
    std::string playerId;
    /// The name, with a number if another player has it too.
    std::string pupil;
    Way best;
    /// What any of the games claims.
    HelpSet helpInAll;
    /// The last few games that are not won.
    std::vector<Record> failures;
};

struct Results {
    /// By player, then by level.
    std::vector<PlayerResult> outcomes;
    /// A file that cannot be read or holds an illegal move counts for nothing.
    Warnings refused;
};

/// Gives the known copy of a level, or null. A replay cannot claim another title or other stars for it.
using LevelFinder = std::function<LevelPtr(const Level&)>;

/// Whether it is a .tercet-games file, or a folder most of whose files are those or end in .way.
[[nodiscard]] bool holdsResults(const QString& path);
/// `path` is such a folder or file. Once `isCancelled` says so, the rest is left out.
[[nodiscard]] Result<Results> readResults(const QString& path, const std::function<bool()>& isCancelled = {});
/// Takes the titles and the stars from the known copies of the levels.
void useKnownLevels(Results& results, const LevelFinder& findLevel);

/// UTF-8 with a byte order mark. A text that a spreadsheet would take for a formula starts with an
/// apostrophe.
[[nodiscard]] std::string writeCsv(const std::vector<PlayerResult>& outcomes);

} // namespace tercet
