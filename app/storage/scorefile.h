#pragma once

#include "app/storage/database.h"
#include "app/storage/scoreentry.h"

#include <span>

namespace tercet {

/// One SQLite file of games, and all the SQL about them. It is used on the thread that opens it.
class ScoreFile {
public:
    /// `patience` is how long a statement waits while another program has the file locked.
    explicit ScoreFile(const QString& path, std::chrono::milliseconds patience = std::chrono::seconds(5));

    /// Creates or migrates the file. Everything but `select` and `copyTo` needs this.
    [[nodiscard]] Result<void> open();
    /// Leaves an older schema as it is, so it works on a file that cannot be written.
    [[nodiscard]] Result<void> openToRead();
    [[nodiscard]] Database& database() { return m_database; }

    /// In the order in which they were stored.
    [[nodiscard]] Result<std::vector<ScoreEntry>> select(const ScoreQuery& query) const;
    [[nodiscard]] Result<int> count() const;

    /// A player's same record is stored once, as it was played with the most Credit. Once it is played, it is
    /// no imported game any more.
    [[nodiscard]] Result<void> add(std::span<const ScoreRow> rows);
    /// Adds the games of another score file by the same rule. Returns how many it added or improved.
    [[nodiscard]] Result<int> mergeFrom(const QString& otherFile);
    [[nodiscard]] Result<void> rename(const QString& id, const QString& name);
    /// Takes a game off its level's list of solutions. A played one remains a score.
    [[nodiscard]] Result<void> unlist(const QString& id);
    /// Deletes an imported game, unless it has been renamed since it had `name`.
    [[nodiscard]] Result<void> withdraw(const QString& id, const QString& name);
    /// Also the levels that nobody else has played.
    [[nodiscard]] Result<void> eraseGamesOf(const QString& player);

    /// Writes the whole database to a new file.
    [[nodiscard]] Result<void> copyTo(const QString& newFile) const;
    /// SQLite's check of all its pages. Fails with Damaged.
    [[nodiscard]] Result<void> checkAllPages() const;

private:
    [[nodiscard]] Result<void> insert(const ScoreRow& row);

    Database m_database;
    int m_schemaVersion = 0;
};

/// Whether the file is a score database that passes SQLite's check of all its pages.
[[nodiscard]] bool isSoundScoreFile(const QString& path);

} // namespace tercet
