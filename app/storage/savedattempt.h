#pragma once

#include "app/storage/inifile.h"
#include "app/storage/levelref.h"
#include "core/game/history.h"

#include <QUuid>

namespace tercet {

struct Bookmark {
    QString name;
    Branch branch;
};

/// What an attempt holds beside its history.
struct AttemptInfo {
    QUuid id = QUuid::createUuid();
    LevelRef where;
    std::vector<Bookmark> bookmarks;
    /// The stamp of the save that it was loaded from, by which `Saves` notices that another copy of the game
    /// has saved since. Empty for a new attempt.
    QString stamp;
    /// The win that came with a generated level. A level in a pack has its own there.
    std::optional<StoredGame> proof;
};

struct SavedAttempt {
    History history;
    AttemptInfo info;
};

/// The current branch is kept whole. Others are kept, nearest first, while they are short enough to
/// write after every move.
[[nodiscard]] IniValues encodeAttempt(const History& history, const AttemptInfo& info);

/// Replays everything before it returns anything. The attempt is played on `level` if that is the
/// same level under the same rules, so that it shows today's title and stars.
[[nodiscard]] Result<SavedAttempt> decodeAttempt(const IniValues& values, const LevelPtr& level = nullptr);

} // namespace tercet
