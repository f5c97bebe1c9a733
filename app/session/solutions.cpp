#include "app/session/solutions.h"

#include "app/session/authors.h"
#include "app/session/notices.h"
#include "app/session/solutionbook.h"
#include "app/storage/profile.h"
#include "core/game/mode.h"
#include "core/game/twins.h"

#include <algorithm>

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
    std::vector<ScoreEntry> entries;
    const auto fingerprintHere = [&](const ScoreEntry& entry) {
        const std::optional<Way> way = replayOf(entry, level.shared_from_this());
        return way ? way->record.fingerprint() : std::string();
    };
    for (const Twin& twin : twinsOf(level)) {
        const std::size_t ofOtherTwins = entries.size();
        for (ScoreEntry& entry : m_profile->scores().solutions({m_profile->player().id, twin.id})) {
            // An export of one twin that is opened again repeats the games of another.
            const auto isRepeatOf = [&](const ScoreEntry& other) {
                return entry.origin == ScoreEntry::Origin::Imported && other.counters == entry.counters &&
                       fingerprintHere(other) == fingerprintHere(entry);
            };
            if (scoredAs(entry.variant) == scoredAs(variant) &&
                std::ranges::none_of(std::span(entries).first(ofOtherTwins), isRepeatOf))
                entries.push_back(std::move(entry));
        }
    }
    std::ranges::stable_sort(entries, {}, &ScoreEntry::date);
    return entries;
}

std::optional<Way> Solutions::replayOf(const ScoreEntry& entry) const
{
    Result<Way> way = m_profile->scores().record(entry.id);
    return m_notices->check(way) ? std::optional(std::move(*way)) : std::nullopt;
}

std::optional<Way> Solutions::replayOf(const ScoreEntry& entry, const LevelPtr& level) const
{
    std::optional<Way> way = replayOf(entry);
    if (way)
        way->record = turnedOnto(way->record, level).value_or(way->record);
    return way;
}

Pack Solutions::addedTo(const OpenPack& pack) const
{
    Pack copy = pack.pack();
    // The proofs of the bundled levels are not the player's, and would spoil them.
    for (Draft& draft : copy.levels) {
        if (pack.info().bundled)
            draft.games.clear();
    }
    Warnings problems;
    SolutionBook(
        m_profile->scores().solutions({.player = m_profile->player().id, .detail = ScoreDetail::Record}),
        SolutionBook::Choice::All)
        .addTo(copy, problems);
    for (const Error& problem : problems)
        m_notices->complain(problem);
    return copy;
}

void Solutions::keepSolversWin(const Record& win, const LevelTitle& title, const QString& name) const
{
    NewScore solution{win, ScoreEntry::Origin::Imported, title.shown(), title.pack, name};
    solution.help.add(Help::Replay);
    solution.author = solverAuthor;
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
