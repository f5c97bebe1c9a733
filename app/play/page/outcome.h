#pragma once

#include "app/play/gauge.h"
#include "app/session/journey.h"
#include "app/storage/progress.h"

namespace tercet {

class ModeUi;
class Session;

/// The figures of the card at the end of the player's own game. Its words and buttons are a Message.
struct Outcome {
    /// One line of a top ten.
    struct Placing {
        /// From 1.
        int place = 0;
        QString player;
        Score score = 0;
        bool isThisGame = false;
    };
    struct Chest {
        int starsBefore = 0;
        ChapterProgress chapter;
    };

    bool isWon = false;
    Counters counters;
    /// Such as "Score" or "Pushes".
    QString measureName;
    /// Empty unless the game beats an earlier one of the player's.
    QString newBest;
    /// The title that a game for points has earned.
    QString rank;
    /// Of a lost game: how far each goal has come.
    std::vector<Gauge> goals;
    /// Of a level of a journey, until its chapter's chest has been opened.
    std::optional<Chest> chest;
    /// Of a game for points: the best ten of all players, and then this game if it is not among them.
    std::vector<Placing> topTen;
};

/// The session's game must have ended, and have been scored. `before` is the level's progress until then.
[[nodiscard]] Outcome outcomeOf(const Session& session, const ModeUi& mode, Profile& profile,
                                const LevelProgress& before);

} // namespace tercet
