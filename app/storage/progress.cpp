#include "app/storage/progress.h"

#include "app/files/qttext.h"
#include "core/game/mode.h"
#include "core/game/twins.h"

namespace tercet {
namespace {

void addWin(std::optional<Best>& best, const ScoreEntry& win)
{
    if (best)
        best->add(win.counters, *win.measure);
    else
        best = Best{win.counters, win.counters};
}

void addWin(LevelProgress& level, const ScoreEntry& game)
{
    const bool hasOldRules = game.awardRules == AwardRules::AnyWin;
    addWin(level.known, game);
    if (game.credit() == Credit::Full)
        addWin(level.own, game);
    if (game.credit() == Credit::Full || hasOldRules)
        addWin(level.starred, game);
    level.hasHintedWin = level.hasHintedWin || game.credit() == Credit::Hinted;
    level.isSolved = level.isSolved || !game.help.has(Help::Replay) || hasOldRules;
}

} // namespace

std::optional<int> LevelProgress::stars(const Level& level) const
{
    if (starred)
        return level.stars(starred->by(level.ranking()));
    return level.stars({}) ? std::optional(hasHintedWin ? 1 : 0) : std::nullopt;
}

void Progress::add(const ScoreEntry& game)
{
    if (game.status != Status::Won)
        return;
    addWin(m_levels[{game.level, game.variant}], game);
    if (game.awardRules < AwardRules::NewJourneys && game.variant == Variant::plain)
        addWin(m_formerLevels[game.level], game);

    if (game.credit() == Credit::Full && game.daily.day.isValid())
        m_dailies.insert({game.mode, game.daily.day, game.daily.isLate});
    if (game.stars > 0) {
        int& most = m_stars[game.mode][game.level];
        most = std::max(most, game.stars);
    }
    for (const QString& key : game.boosters)
        m_boosters.insert(key);
}

const LevelProgress& Progress::of(const LevelId& level, Variant variant) const
{
    static const LevelProgress none;
    const auto found = m_levels.find({level, scoredAs(variant)});
    return found == m_levels.end() ? none : found->second;
}

LevelProgress Progress::withTwins(const Level& level) const
{
    const auto merge = [&](std::optional<Best>& best, const std::optional<Best>& other) {
        if (!best || !other) {
            best = best ? best : other;
            return;
        }
        best->add(other->byMeasure, level.mode().measure());
        best->add(other->byMoves, level.mode().measure());
    };
    LevelProgress all = of(level.id());
    for (const Twin& twin : twinsOf(level)) {
        const LevelProgress& other = of(twin.id);
        merge(all.own, other.own);
        merge(all.known, other.known);
        all.isSolved = all.isSolved || other.isSolved;
    }
    return all;
}

const LevelProgress& Progress::formerly(const LevelId& level) const
{
    static const LevelProgress none;
    const auto found = m_formerLevels.find(level);
    return found == m_formerLevels.end() ? none : found->second;
}

int Progress::solvedLevels() const
{
    return static_cast<int>(std::ranges::count_if(m_levels, [](const auto& entry) {
        return entry.first.second == Variant::plain && entry.second.isSolved;
    }));
}

bool Progress::hasWonDaily(const Mode& mode, DailyDay daily) const
{
    return m_dailies.contains({toQt(mode.name()), daily.day, daily.isLate});
}

std::map<LevelId, int> Progress::starsEarnedIn(const Mode& mode) const
{
    const auto found = m_stars.find(toQt(mode.name()));
    return found == m_stars.end() ? std::map<LevelId, int>{} : found->second;
}

} // namespace tercet
