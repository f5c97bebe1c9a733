#pragma once

#include "app/storage/library.h"
#include "app/storage/progress.h"
#include "app/storage/saves.h"
#include "app/storage/scores.h"
#include "app/storage/settings.h"
#include "app/storage/storagethread.h"

#include <QDir>

namespace tercet {

/// The platform's usual place for the profile.
[[nodiscard]] QString defaultProfileFolder();
[[nodiscard]] QString scoresPathIn(const QString& profileFolder);

inline const Setting<QString> playerIdSetting{"player/id"};
/// In a player's own data.
inline const Setting<QString> playerNameSetting{"name"};

/// All that is kept for the players of a computer, in one folder. Its parts are used from one thread, and
/// write on the storage thread. Failures go to `errors()`.
class Profile : public QObject {
    Q_OBJECT

public:
    /// `bundledLevels` is a folder, or empty for none.
    Profile(const QString& folder, const QString& bundledLevels);
    /// Calls `sync`.
    ~Profile() override;

    /// Writes all that is pending, with one more try for what has failed, and waits for the disk.
    void sync();
    /// The same without the waiting.
    void flush();

    [[nodiscard]] const QDir& folder() const { return m_folder; }
    [[nodiscard]] StorageThread& storage() { return m_storage; }
    [[nodiscard]] StorageErrors& errors() { return m_storage.errors(); }
    [[nodiscard]] Settings& settings() { return m_settings; }
    [[nodiscard]] Scores& scores() { return m_scores; }
    [[nodiscard]] Library& library() { return m_library; }

    /// These two are the current player's, and last until `switchPlayer`.
    [[nodiscard]] Settings& playerData() { return *m_playerData; }
    [[nodiscard]] Saves& saves() { return *m_saves; }

    [[nodiscard]] Player player() const;
    /// Sorted by name, without those who are removed: see playerbackups.h.
    [[nodiscard]] std::vector<Player> players();
    void renamePlayer(const QString& name);
    /// An empty id makes a new player. The current player's id reads their data from disk again. In place of
    /// a removed player, the one who played last takes over.
    void switchPlayer(const QString& id);

    /// The current player's. The reference lasts until the next `progressChanged` or `switchPlayer`.
    [[nodiscard]] const Progress& progress();
    [[nodiscard]] Progress progressOf(const Player& player);
    /// Queues finished or imported games of the current player. Queries and `progress` count them at once.
    void queueScores(const std::vector<NewScore>& games);
    /// The same for games that were made into rows elsewhere, such as on another thread.
    void queueRows(std::vector<ScoreRow> rows);
    /// As `queueScores`, and returns how many of them were new, for which it reads all the player's games.
    int addScores(const std::vector<NewScore>& games);

    /// The player, date and help that a .way file written now would state.
    [[nodiscard]] Claims claims(HelpSet help) const;
    [[nodiscard]] QString replayFolder() const { return m_folder.filePath("replays"); }
    [[nodiscard]] QString themeFolder() const { return m_folder.filePath("themes"); }
    [[nodiscard]] QString skinFolder() const { return m_folder.filePath("skins"); }
    [[nodiscard]] QString editorFolder() const { return m_folder.filePath("editor"); }
    /// Queues a .way file of the game for the replay folder.
    void storeReplay(const QString& title, const Record& record, HelpSet help);

signals:
    /// A score has been added, renamed or removed.
    void progressChanged();
    void playerSwitched();

private:
    [[nodiscard]] std::vector<ScoreRow> rowsFor(const std::vector<NewScore>& games);

    QDir m_folder;
    StorageThread m_storage;
    Settings m_settings;
    QString m_playerId;
    std::unique_ptr<Settings> m_playerData;
    std::unique_ptr<Saves> m_saves;
    Scores m_scores;
    Library m_library;
    /// The current player's, read when it is first asked for.
    std::optional<Progress> m_progress;
};

} // namespace tercet
