#pragma once

#include "app/storage/scoreentry.h"
#include "core/catalog/way.h"

#include <QObject>

#include <memory>

namespace tercet {

class Database;
class StorageErrors;

/// Opens a database with the schema of the scores.
[[nodiscard]] Result<void> openScores(Database& database);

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

/// Finished games and imported ones, each with its record, in SQLite. The file is opened, and
/// opened again after a failure, when it is needed.
class Scores : public QObject {
    Q_OBJECT

public:
    /// With `errors`, a second copy is kept up to date, and takes the place of a file that is damaged or
    /// lost.
    explicit Scores(const QString& path, StorageErrors* errors = nullptr);
    ~Scores() override;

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

    /// Both add the games that the receiver lacks, and return how many.
    [[nodiscard]] Result<int> copyInto(Database& other);
    [[nodiscard]] Result<int> mergeFrom(const QString& path);

signals:
    void changed();

private:
    [[nodiscard]] bool exists() const;
    [[nodiscard]] Result<void> open();
    /// Opens the file and runs `work`; if the file turns out to be damaged, again on the copy.
    template <typename Work>
    [[nodiscard]] auto guarded(Work work) -> decltype(work());
    void updateCopy(const std::vector<const char*>& statements = {}, const QVariantList& values = {});
    [[nodiscard]] Result<bool> insert(const Player& player, const NewScore& game);
    [[nodiscard]] Result<std::vector<ScoreEntry>> select(const QString& condition,
                                                         const QVariantList& values);
    [[nodiscard]] Result<void> change(const std::vector<const char*>& statements, const QVariantList& values);

    std::unique_ptr<Database> m_database;
    std::unique_ptr<Database> m_copy;
    StorageErrors* m_errors;
};

} // namespace tercet
