#pragma once

#include "app/storage/library.h"
#include "app/storage/saves.h"
#include "app/storage/scores.h"
#include "app/storage/settings.h"
#include "app/storage/troubles.h"

namespace tercet {

/// The platform's usual place for the profile.
[[nodiscard]] QString defaultProfileFolder();
[[nodiscard]] QString scoresPathIn(const QString& profileFolder);

/// All that is kept for the player, in one folder. Failures go to `troubles()`.
class Profile : public QObject {
    Q_OBJECT

public:
    Profile(const QString& folder, const QString& bundledLevels);

    [[nodiscard]] Troubles& troubles() { return m_troubles; }
    [[nodiscard]] Settings& settings() { return m_settings; }
    /// What the player has earned, beside scores.
    [[nodiscard]] Settings& playerData() { return m_playerData; }
    [[nodiscard]] Saves& saves() { return m_saves; }
    [[nodiscard]] Scores& scores() { return m_scores; }
    [[nodiscard]] Library& library() { return m_library; }

    [[nodiscard]] Player player() const;
    void renamePlayer(const QString& name);

    /// Empty if the player has not won the level.
    [[nodiscard]] std::optional<Best> best(const LevelId& level, Variant variant = Variant::Plain);
    /// Returns how many were new. Games that cannot be stored now are tried again with the next.
    int addScores(const std::vector<NewScore>& games);

    /// What a game of the player's says about itself if it is shared now.
    [[nodiscard]] Claims claims(HelpSet help) const;
    [[nodiscard]] QString replayFolder() const { return m_folder.filePath("replays"); }
    void keepReplay(const QString& title, const Record& record, HelpSet help);

signals:
    void progressChanged();

private:
    /// Sets damaged scores aside, so that new ones can be kept.
    void reportScoreTrouble(const Error& error);

    QDir m_folder;
    Troubles m_troubles;
    Settings m_settings;
    QString m_playerId;
    Settings m_playerData;
    Saves m_saves;
    Scores m_scores;
    Library m_library;
    std::optional<Bests> m_bests;
    std::vector<NewScore> m_unstored;
};

} // namespace tercet
