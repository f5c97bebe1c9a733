#pragma once

#include "app/storage/inifile.h"
#include "app/storage/levelref.h"
#include "core/game/history.h"

#include <QUuid>

namespace tercet {

struct Bookmark {
    QString name;
    Line line;
};

/// What an attempt holds beside its history.
struct AttemptInfo {
    QUuid id = QUuid::createUuid();
    LevelRef where;
    std::vector<Bookmark> bookmarks;
    /// Of the file that it was loaded from: which copy of the game wrote that, and its count of writes.
    QString stamp;
};

struct SavedAttempt {
    History history;
    AttemptInfo info;
};

/// The present line is kept whole. Others are kept, nearest first, while they are short enough to
/// write after every move.
[[nodiscard]] IniValues encodeAttempt(const History& history, const AttemptInfo& info);

/// Replays everything before it returns anything. The attempt is played on `level` if that is the
/// same level under the same rules, so that it shows today's title and stars.
[[nodiscard]] Result<SavedAttempt> decodeAttempt(const IniValues& values, const LevelPtr& level = nullptr);

} // namespace tercet
