#include "app/session/solutions.h"

#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"

#include <set>

namespace tercet {

StoredGame storedGame(const Record& record, const QString& name)
{
    const Replayed replayed = replay(record);
    const Counters counters = replayed.game->counters();
    // "Solution 33/8" is how other programs head moves and their cost.
    std::string title = (replayed.wins() ? "Solution " : "Saved game ") + std::to_string(counters.moves);
    if (record.level->mode().measure().kind == Measure::Kind::Cost)
        title += '/' + std::to_string(counters.measured);
    return {.title = name.isEmpty() ? title : name.toStdString(),
            .moves = record.moveText(),
            .claim = replayed.wins() ? StoredGame::Claim::Solution : StoredGame::Claim::SavedGame,
            .variant = record.variant,
            .seed =
                record.level->mode().usesSeed(record.variant) ? std::optional(record.seed) : std::nullopt};
}

std::vector<ScoreEntry> Solutions::of(const Level& level, Variant variant) const
{
    std::vector<ScoreEntry> entries = m_profile->scores().solutions({m_profile->player().id, level.id()});
    std::erase_if(entries,
                  [&](const ScoreEntry& entry) { return scoredAs(entry.variant) != scoredAs(variant); });
    return entries;
}

std::optional<Way> Solutions::replayOf(const ScoreEntry& entry) const
{
    Result<Way> way = m_profile->scores().record(entry.id);
    return m_notices->check(way) ? std::optional(std::move(*way)) : std::nullopt;
}

Pack Solutions::addedTo(const OpenPack& pack) const
{
    std::map<LevelId, std::vector<ScoreEntry>> byLevel;
    for (ScoreEntry& entry :
         m_profile->scores().solutions({.player = m_profile->player().id, .detail = ScoreDetail::Record}))
        byLevel[entry.level].push_back(std::move(entry));

    Pack copy = pack.pack();
    for (int index = 0; index < pack.size(); ++index) {
        // The proofs of the bundled levels are not the player's, and would spoil them.
        if (pack.info().bundled)
            copy.levels[index].games.clear();
        if (const auto found = byLevel.find(pack.idAt(index)); found != byLevel.end())
            addTo(copy.levels[index], pack.level(index).value(), found->second);
    }
    return copy;
}

void Solutions::addTo(Draft& draft, const LevelPtr& level, const std::vector<ScoreEntry>& entries) const
{
    std::set<std::string> present;
    for (const StoredGame& stored : draft.games) {
        const Replayed replayed = importGame(level, stored).replayed;
        present.insert((replayed.wins() ? asScored(replayed.record) : replayed.record).fingerprint());
    }
    for (const ScoreEntry& entry : entries) {
        if (const Result<Way> way = readWay(entry.record.toStdString());
            m_notices->check(way) && present.insert(way->record.fingerprint()).second)
            draft.games.push_back(storedGame(way->record, entry.name));
    }
}

void Solutions::keepSolversWin(const Record& win, const LevelTitle& title, const QString& name) const
{
    NewScore solution{win, ScoreEntry::Origin::Imported, title.shown(), title.pack, name};
    solution.help.add(Help::Replay);
    m_profile->queueScores({solution});
}

void Solutions::rename(const ScoreEntry& entry, const QString& name) const
{
    m_profile->scores().rename(entry.id, name);
}

void Solutions::remove(const ScoreEntry& entry) const
{
    m_profile->scores().unlist(entry.id);
}

} // namespace tercet
