#pragma once

#include "app/storage/levelref.h"
#include "core/catalog/document.h"

#include <QCoreApplication>

namespace tercet {

struct FittedMoves;
class Notices;
class Profile;
class Session;

/// Makes use of the levels and the moves in one message. It is a light value, so an offer can keep a copy.
class Paster {
    Q_DECLARE_TR_FUNCTIONS(Paster)

public:
    /// `name` stands for the text in messages.
    Paster(Profile& profile, Notices& notices, Session& session, QString name);

    /// These two play moves on the level that is open, and return false if there are none or no level is
    /// open. The first takes only a text that is nothing but moves.
    bool playBareMoves(const std::string& text) const;
    bool playMovesIn(const std::string& text) const;

    /// Puts the levels that were read from `text` into the inbox, with the solutions that it holds for them.
    /// One level is opened. Of several it returns the first, for level select to show.
    [[nodiscard]] std::optional<LevelRef> addLevels(Document document, const std::string& text) const;

private:
    /// Keeps each run that wins, and plays the one that fits best.
    void play(const std::vector<StoredGame>& runs) const;
    /// For the moves that came with a level, which the player may not want to see yet.
    void offerToPlay(const std::vector<StoredGame>& runs) const;
    void keepWin(const FittedMoves& win, const StoredGame& run) const;
    /// Watches a win, and has the player's game go on with any other moves.
    void take(const FittedMoves& moves) const;
    /// Offers nothing if no move can be played.
    void offer(const QString& button, const FittedMoves& moves) const;

    Profile* m_profile;
    Notices* m_notices;
    Session* m_session;
    QString m_name;
};

} // namespace tercet
