#pragma once

#include "app/storage/scoreentry.h"

#include <functional>
#include <span>

// The files in which a profile keeps its scores: the database, its backup, and a small database for each
// batch of games that could not enter the first, such as while another program had it locked. Those are
// *waiting*.
namespace tercet {

class ScoreFile;
class StorageErrors;

using ScoreChange = std::function<Result<void>(ScoreFile&)>;

/// The games of the database at `path` and those that wait for it. `patience` is how long a lock is waited
/// for.
[[nodiscard]] Result<std::vector<ScoreEntry>> readScores(const QString& path, const ScoreQuery& query,
                                                         std::chrono::milliseconds patience);
/// The same from its backup.
[[nodiscard]] std::vector<ScoreEntry> readBackedUpScores(const QString& path, const ScoreQuery& query);
/// Whether games are waiting, or the database has gone and left its backup. Any change mends both.
[[nodiscard]] bool scoresNeedRepair(const QString& path);
/// Writes all the games to a new database, from the backup if need be, and has `finish` work on that.
[[nodiscard]] Result<void> copyScores(const QString& path, const QString& newFile, const ScoreChange& finish);

/// Changes those files. Each call opens the database anew, so that one which was locked, read-only or damaged
/// the time before gets a fresh start.
class ScoreWriter {
public:
    ScoreWriter(QString path, StorageErrors& errors);

    /// Lets the waiting games in first. A damaged database is set aside, and its backup takes its place.
    [[nodiscard]] Result<void> change(const ScoreChange& change);
    /// Stores games in a file of their own, where they wait for the next `change`.
    [[nodiscard]] Result<void> leaveWaiting(std::span<const ScoreRow> rows) const;
    [[nodiscard]] Result<void> writeBackup();

private:
    [[nodiscard]] Result<void> tryChange(const ScoreChange& change);
    [[nodiscard]] Result<void> restoreBackup() const;
    [[nodiscard]] Result<void> admitWaiting(ScoreFile& file) const;

    QString m_path;
    StorageErrors* m_errors;
    bool m_checkedWhole = false;
};

} // namespace tercet
