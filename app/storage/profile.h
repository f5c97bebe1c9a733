#pragma once

#include "app/storage/library.h"
#include "app/storage/saves.h"
#include "app/storage/scores.h"
#include "app/storage/settings.h"
#include "app/storage/storageerrors.h"

#include <QDir>

namespace tercet {

/// The platform's usual place for the profile.
[[nodiscard]] QString defaultProfileFolder();
[[nodiscard]] QString scoresPathIn(const QString& profileFolder);

inline const Setting<QString> playerIdSetting{"player/id"};

/// All that is kept for the players of a computer, in one folder. Failures go to `errors()`.
class Profile : public QObject {
    Q_OBJECT

public:
    /// `bundledLevels` is a folder, or empty for none.
    Profile(const QString& folder, const QString& bundledLevels);
    ~Profile() override;

    [[nodiscard]] const QDir& folder() const { return m_folder; }
    [[nodiscard]] StorageErrors& errors() { return m_errors; }
    [[nodiscard]] Settings& settings() { return m_settings; }
    [[nodiscard]] Scores& scores() { return m_scores; }
    [[nodiscard]] Library& library() { return m_library; }

    /// These two are the present player's, and last until `switchPlayer`.
    [[nodiscard]] Settings& playerData() { return *m_playerData; }
    [[nodiscard]] Saves& saves() { return *m_saves; }

    [[nodiscard]] Player player() const;
    /// By name.
    [[nodiscard]] std::vector<Player> players();
    void renamePlayer(const QString& name);
    /// An empty id makes a new player. The present one's reads their data again.
    void switchPlayer(const QString& id);

    /// Empty if the player has not won the level.
    [[nodiscard]] std::optional<Best> best(const LevelId& level, Variant variant = Variant::Plain);
    [[nodiscard]] bool hasWins();
    /// Returns how many were new. Games that cannot be stored now are tried again later.
    int addScores(const std::vector<NewScore>& games);

    /// What a game of the player's says about itself if it is shared now.
    [[nodiscard]] Claims claims(HelpSet help) const;
    [[nodiscard]] QString replayFolder() const { return m_folder.filePath("replays"); }
    [[nodiscard]] QString themeFolder() const { return m_folder.filePath("themes"); }
    [[nodiscard]] QString editorFolder() const { return m_folder.filePath("editor"); }
    void storeReplay(const QString& title, const Record& record, HelpSet help);

signals:
    void progressChanged();

private:
    [[nodiscard]] const Bests& bests();
    /// Returns how many scores were new.
    int writePending();

    QDir m_folder;
    StorageErrors m_errors;
    Settings m_settings;
    QString m_playerId;
    std::unique_ptr<Settings> m_playerData;
    std::unique_ptr<Saves> m_saves;
    Scores m_scores;
    Library m_library;
    std::optional<Bests> m_bests;
    std::vector<std::pair<Player, std::vector<NewScore>>> m_pendingScores;
    /// From a path to its text.
    std::map<QString, std::string> m_pendingReplays;
};

} // namespace tercet
