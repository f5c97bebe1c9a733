#pragma once

#include "core/game/record.h"

#include <QString>

#include <functional>

// What a folder of replays shows, for whoever handed out a pack.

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
};

struct Results {
    /// By player, then by level.
    std::vector<PlayerResult> outcomes;
    /// A file that cannot be read or holds an illegal move counts for nothing.
    Warnings refused;
};

/// Gives the known copy of a level, or null. A replay cannot claim another title or other stars for it.
using LevelFinder = std::function<LevelPtr(const Level&)>;

/// Whether most files of the folder end in .way.
[[nodiscard]] bool isFolderOfReplays(const QString& path);
[[nodiscard]] Result<Results> readResults(const QString& folder, const LevelFinder& findLevel = {});

/// UTF-8 with a byte order mark. A text that a spreadsheet would take for a formula starts with an
/// apostrophe.
[[nodiscard]] std::string writeCsv(const std::vector<PlayerResult>& outcomes);

} // namespace tercet
