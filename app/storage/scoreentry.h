#pragma once

#include "core/game/record.h"

#include <QDateTime>
#include <QStringList>

#include <chrono>

namespace tercet {

struct Player {
    QString id;
    QString name;

    /// What the player's files say, so that they are not taken for those of another of that name. It gives
    /// nothing of `id` away.
    [[nodiscard]] std::string publicId() const;
};

/// The rules by which a stored game earns stars. A game keeps those that it was stored under, so that no
/// release takes back what an earlier one gave.
enum class AwardRules : std::uint8_t {
    /// Every win earns its stars. Boosters and streaks were counted in the player's INI file.
    AnyWin = 1,
    /// A win earns what its Credit allows.
    ByCredit = 2,
    /// The same, in the journeys of today. Only games from before count for the chapters of the former ones.
    NewJourneys = 3
};

/// The day whose puzzle a game was. The date is null for any other game.
struct DailyDay {
    QDate day;
    /// A late win is marked on its day, but is no part of a streak.
    bool isLate = false;

    /// "2026-12-25", "late 2026-12-25" or nothing. Releases that know no late games find no date in the
    /// second.
    [[nodiscard]] QString text() const;
    [[nodiscard]] static DailyDay fromText(const QString& text);
};

/// A game in the score database. A query fills in as much of it as its ScoreDetail says.
struct ScoreEntry {
    /// An imported game is among its level's solutions, but is no score of the player's.
    enum class Origin : std::uint8_t { Played, Imported };

    // ScoreDetail::Result
    QString id;
    Origin origin = Origin::Played;
    QString mode;
    LevelId level;
    Variant variant = Variant::plain;
    /// Only an imported game may be unfinished.
    Status status = Status::Won;
    Counters counters;
    /// What `counters` counts beside moves. Never null.
    const Measure* measure = &points;
    HelpSet help;
    AwardRules awardRules = AwardRules::NewJourneys;
    /// What it earned by the thresholds in its own record. Boosters are paid for these.
    int stars = 0;
    DailyDay daily;
    /// The keys of the BoosterUses in it.
    QStringList boosters;

    // ScoreDetail::Listing
    Player player;
    QDateTime date;
    QString title;
    QString packTitle;
    /// Its name in the level's list of solutions, and whether it is on that list.
    QString name;
    bool isListed = true;
    /// How many moves come before the position to resume from.
    int cursor = 0;
    std::chrono::milliseconds clock{0};
    QString fingerprint;

    // ScoreDetail::Record
    /// The text of its .way file.
    QString record;

    [[nodiscard]] Credit credit() const { return origin == Origin::Played ? creditFor(help) : Credit::None; }
};

/// Each includes the one before, and takes longer to read.
enum class ScoreDetail : std::uint8_t { Result, Listing, Record };

/// Asks for the games that match each part that is not empty.
struct ScoreQuery {
    QString player;
    LevelId level;
    QString id;
    ScoreDetail detail = ScoreDetail::Listing;

    [[nodiscard]] bool matches(const ScoreEntry& entry) const;
};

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
    DailyDay daily;
    /// Whose an imported game is. It is kept as the player that its .way names.
    QString author;
    /// Empty for a new one.
    QString id;
};

/// All that the database needs of a new game.
struct ScoreRow {
    ScoreEntry entry;
    LevelPtr level;
};

/// Dates the game now, and gives it an id if it has none. Fails if it has an illegal move.
[[nodiscard]] Result<ScoreRow> makeScoreRow(const Player& player, const NewScore& game);

/// Adds games to a list by the rule of ScoreFile::add, and returns how many were new.
int addEntries(std::vector<ScoreEntry>& list, const std::vector<ScoreEntry>& added);

} // namespace tercet
