#pragma once

#include "app/storage/scoreentry.h"
#include "core/catalog/way.h"

#include <QObject>

#include <memory>

namespace tercet {

class Database;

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
    explicit Scores(const QString& path);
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

    /// Moves a damaged file out of the way, and returns what to tell the player.
    [[nodiscard]] Error setAside();

signals:
    void changed();

private:
    [[nodiscard]] Result<void> open();
    [[nodiscard]] Result<bool> insert(const Player& player, const NewScore& game);
    [[nodiscard]] Result<std::vector<ScoreEntry>> select(const QString& condition,
                                                         const QVariantList& values);
    [[nodiscard]] Result<void> change(const std::vector<const char*>& statements, const QVariantList& values);

    std::unique_ptr<Database> m_database;
};

} // namespace tercet
