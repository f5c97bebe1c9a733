#pragma once

#include "app/storage/scoreentry.h"
#include "core/catalog/way.h"

#include <QObject>

#include <memory>

namespace tercet {

class Database;
class StorageThread;

/// Opens a database with the schema of the scores.
[[nodiscard]] Result<void> openScores(Database& database);
/// Whether the file is a score database that passes SQLite's check of all its pages.
[[nodiscard]] bool isSoundScoreFile(const QString& path);

/// A game that is about to be stored. Its result is taken from a replay of the record.
struct NewScore {
    Record record;
    ScoreEntry::Origin origin = ScoreEntry::Origin::Played;
    QString title;
    QString packTitle;
    QString name;
    std::optional<int> cursor;
    std::chrono::milliseconds clock{0};
    HelpSet help;
};

/// Finished games and imported ones, each with its record, in SQLite. The file is opened when it is first
/// needed, and again after a failure. Every method waits for its answer.
class Scores : public QObject {
    Q_OBJECT

public:
    /// Uses the file on the calling thread, without a backup or repairs.
    explicit Scores(const QString& path);
    /// Uses the file on the storage thread, so a query sees the writes that were queued before it. After
    /// each change the database is copied to its backup, which replaces a file that is damaged or lost.
    Scores(const QString& path, StorageThread& storage);
    ~Scores() override;

    [[nodiscard]] const QString& path() const;

    /// Returns how many were new: a player's same record is stored once.
    [[nodiscard]] Result<int> add(const Player& player, const std::vector<NewScore>& games);

    /// Every player's finished games, oldest first.
    [[nodiscard]] Result<std::vector<ScoreEntry>> played();
    /// A player's wins and imported games of one level, oldest first.
    [[nodiscard]] Result<std::vector<ScoreEntry>> solutions(const Player& player, const LevelId& level);
    [[nodiscard]] Result<Bests> bests(const Player& player);
    [[nodiscard]] Result<Way> record(const QString& id);

    [[nodiscard]] Result<void> rename(const QString& id, const QString& name);
    /// Takes a game off its level's list of solutions. A played one remains a score.
    [[nodiscard]] Result<void> unlist(const QString& id);

    /// Writes the whole database to a new file. Returns how many games it holds.
    [[nodiscard]] Result<int> copyTo(const QString& newFile);
    /// Adds the games of another score database that this one lacks. Returns how many.
    [[nodiscard]] Result<int> mergeFrom(const QString& otherFile);

signals:
    /// After `rename`, `unlist` and `mergeFrom`.
    void changed();

private:
    [[nodiscard]] bool exists() const;
    [[nodiscard]] Result<void> open();
    [[nodiscard]] Result<void> restoreBackup();
    /// Opens the file and runs `work`, on the storage thread if there is one. If the file turns out to be
    /// damaged, it is set aside and `work` runs again on the restored backup.
    template <typename Function>
    [[nodiscard]] auto withDatabase(Function work) -> decltype(work());
    /// The same for `work` that changes the database. It queues a new backup.
    template <typename Function>
    [[nodiscard]] auto modify(Function work) -> decltype(work());
    [[nodiscard]] Result<void> writeBackup();
    [[nodiscard]] Result<bool> insert(const Player& player, const NewScore& game);
    [[nodiscard]] Result<std::vector<ScoreEntry>> select(const QString& condition,
                                                         const QVariantList& values);
    [[nodiscard]] Result<void> update(const std::vector<const char*>& statements, const QVariantList& values);

    std::unique_ptr<Database> m_database;
    /// Null without a storage thread.
    StorageThread* m_storage = nullptr;
    bool m_checkedWhole = false;
};

} // namespace tercet
