#pragma once

#include "app/storage/scorestore.h"
#include "core/catalog/way.h"

#include <QObject>
#include <QSet>

#include <atomic>
#include <deque>

namespace tercet {

class StorageThread;

/// Finished games and imported ones, each with its record. Only the two methods that move a whole profile
/// wait for a write or a lock. A change is queued on the storage thread and shows in queries at once, and
/// while the database is locked or damaged a query reads its backup.
class Scores : public QObject {
    Q_OBJECT

public:
    /// It must outlive the writes that it queues on `storage`.
    Scores(const QString& path, StorageThread& storage);

    [[nodiscard]] const QString& path() const { return m_path; }

    /// Oldest first, except for ScoreDetail::Result, which has no order and may hold a game twice.
    [[nodiscard]] std::vector<ScoreEntry> select(const ScoreQuery& query);
    /// Every player's finished games.
    [[nodiscard]] std::vector<ScoreEntry> played();
    /// Those of `query` that are on their level's list of solutions: wins, and imported games.
    [[nodiscard]] std::vector<ScoreEntry> solutions(const ScoreQuery& query);
    [[nodiscard]] Result<Way> record(const QString& id);

    using Reader = std::function<std::vector<ScoreEntry>(const ScoreQuery&)>;
    /// Runs `use` on the storage thread, for queries that are too long for the window's. They find the games
    /// as they are now, or later.
    void readLater(std::function<void(const Reader&)> use);

    /// Queries that name no player leave out the games of these.
    void hidePlayers(QSet<QString> ids) { m_hiddenPlayers = std::move(ids); }
    /// Takes a player's games out of the database and its backup. Call it on the storage thread.
    [[nodiscard]] Result<void> eraseGamesOf(const QString& player);

    /// For these three, see ScoreFile.
    void add(std::vector<ScoreRow> rows);
    void rename(const QString& id, const QString& name);
    void unlist(const QString& id);
    /// See ScoreFile. It does not cause `changed`, for which all games are read again. So other games must be
    /// as good as this one by each Metric.
    void withdraw(const QString& id, const QString& name);

    /// Writes all games to a new database, also those that could not be stored, and has `finish` work on
    /// that.
    [[nodiscard]] Result<void> copyTo(const QString& newFile, const ScoreChange& finish);
    /// Adds the games of another score database that this one lacks. Returns how many.
    [[nodiscard]] Result<int> mergeFrom(const QString& otherFile);

signals:
    /// Games that were stored before may have changed or come back. `add` does not cause this.
    void changed();

private:
    /// A change that the backup may not hold yet. Making it twice is the same as making it once.
    struct RecentChange {
        int number = 0;
        ScoreChange inFile;
        std::function<void(std::vector<ScoreEntry>&, const ScoreQuery&)> inList;
    };

    /// If the database cannot take it, `fallback` may store it elsewhere.
    void queue(RecentChange change, const std::function<Result<void>()>& fallback = {});
    /// Any thread may call these two.
    void queueBackup();
    void queueRepair();

    QString m_path;
    StorageThread* m_storage;
    /// Used on the storage thread.
    ScoreWriter m_writer;
    std::deque<RecentChange> m_recent;
    QSet<QString> m_hiddenPlayers;
    /// The numbers of the last change that was queued, that was stored, and that has reached the backup.
    int m_lastQueued = 0;
    std::atomic<int> m_lastStored = 0;
    std::atomic<int> m_lastBackedUp = 0;
    std::atomic<bool> m_isRepairQueued = false;
    bool m_hasLookedForRepairs = false;
};

} // namespace tercet
