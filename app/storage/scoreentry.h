#pragma once

#include "core/game/record.h"

#include <QDateTime>
#include <QString>

#include <map>

namespace tercet {

struct Player {
    QString id;
    QString name;
};

/// A game in the score database, without its record.
struct ScoreEntry {
    /// An imported game marks its level solved, but is no score of the player's.
    enum class Origin : std::uint8_t { Played, Imported };

    QString id;
    Player player;
    QDateTime date;
    Origin origin = Origin::Played;
    QString mode;
    LevelId level;
    Variant variant = Variant::plain;
    QString title;
    QString packTitle;
    /// Its name in the level's list of solutions.
    QString name;
    /// Only an imported game may be unfinished.
    Status status = Status::Won;
    Counters counters;
    /// What `counters` counts beside moves. Never null.
    const Measure* measure = &points;
    /// How many moves come before the position to resume from.
    int cursor = 0;
    std::chrono::milliseconds clock{0};
    HelpSet help;
};

using Bests = std::map<std::pair<LevelId, Variant>, Best>;

/// Counts one more win of a level and variant.
void addWin(Bests& bests, const Bests::key_type& key, const Counters& win, const Measure& measure,
            ScoreEntry::Origin origin);

} // namespace tercet
