#include "app/session/awards/awardstally.h"

#include "app/files/qttext.h"
#include "core/catalog/modes.h"

namespace tercet {

AwardsTally::AwardsTally(const JourneyLevels& levels) : m_journeys(levels)
{
    for (const auto& [feat, achievement] : sharedAchievements())
        m_achievements.push_back({{&achievement}, &(m_shared.*feat)});
    m_modes.reserve(modeDescriptors().size());
    for (const ModeDescriptor& descriptor : modeDescriptors()) {
        FeatValues& tallies = m_modes.emplace_back(ModeStatistics{&descriptor.rules}).statistics.feats;
        if (descriptor.feats == nullptr)
            continue;
        const std::vector<Feat>& list = descriptor.feats->list;
        tallies.resize(list.size());
        for (const Achievement& achievement : descriptor.feats->achievements) {
            const auto index = std::ranges::find(list, achievement.feat, &Feat::key) - list.begin();
            m_achievements.push_back({{&achievement, &descriptor.rules}, &tallies.at(index)});
        }
    }
}

void AwardsTally::ModeTally::addFeats(const LevelId& level, const FeatValues& values)
{
    for (std::size_t index = 0; index < std::min(values.size(), statistics.feats.size()); ++index) {
        Score& tally = statistics.feats[index];
        switch (descriptorOf(*statistics.mode).feats->list[index].tally) {
        case Feat::Tally::Best: tally = std::max(tally, values[index]); break;
        case Feat::Tally::Sum: tally += values[index]; break;
        case Feat::Tally::Levels:
            tally += values[index] > 0 && levels[index].insert(level).second ? 1 : 0;
            break;
        }
    }
}

AwardsTally::ModeTally* AwardsTally::tallyOf(const QString& mode)
{
    const auto found = std::ranges::find(
        m_modes, mode.toStdString(), [](const ModeTally& tally) { return tally.statistics.mode->name(); });
    return found == m_modes.end() ? nullptr : &*found;
}

void AwardsTally::addOldDaily(const Mode& mode, QDate day)
{
    addDaily(*tallyOf(toQt(mode.name())), {day});
    noteEarned(day.startOfDay());
}

void AwardsTally::add(const ScoreEntry& game, const FeatValues& feats)
{
    ModeTally* const mode = tallyOf(game.mode);
    if (mode == nullptr)
        return;
    m_journeys.add(game, m_shared);
    if (game.origin == ScoreEntry::Origin::Played) {
        ++mode->statistics.play.games;
        mode->statistics.play.time += game.clock;
        m_daysPlayed.insert(game.date.toLocalTime().date());
        mode->addFeats(game.level, feats);
        if (game.variant == Variant::plain && game.credit() != Credit::None)
            addOutcome(*mode, game);
    }
    noteEarned(game.date);
}

void AwardsTally::addOutcome(ModeTally& mode, const ScoreEntry& game)
{
    if (game.status != Status::Won) {
        ++m_losses[game.level];
        return;
    }
    ++mode.statistics.play.wins;
    m_shared.modesWon += std::exchange(mode.hasSolvedLevel, true) ? 0 : 1;
    if (game.credit() != Credit::Full)
        return;
    if (m_mastered.insert(game.level).second)
        m_shared.lossesOvercome = std::max<Score>(m_shared.lossesOvercome, m_losses[game.level]);
    if (game.daily.day.isValid())
        addDaily(mode, game.daily);
}

void AwardsTally::addDaily(ModeTally& mode, DailyDay daily)
{
    const bool isFirstWin = mode.dailies.insert(daily.day).second;
    if (daily.isLate) {
        m_shared.dailiesLate += isFirstWin ? 1 : 0;
        return;
    }
    std::set<const Mode*>& wonThatDay = m_dailiesInTime[daily.day];
    m_shared.dailiesInTime += wonThatDay.insert(mode.statistics.mode).second ? 1 : 0;
    m_shared.mostDailiesOfADay = std::max<Score>(m_shared.mostDailiesOfADay, std::ssize(wonThatDay));
    Score streak = 1;
    for (const int step : {-1, 1}) {
        for (QDate day = daily.day.addDays(step); m_dailiesInTime.contains(day); day = day.addDays(step))
            ++streak;
    }
    m_shared.longestStreak = std::max(m_shared.longestStreak, streak);
}

void AwardsTally::noteEarned(const QDateTime& date)
{
    for (auto& [progress, tally] : m_achievements) {
        progress.reached = *tally;
        if (*tally >= progress.achievement->target && !progress.isEarned())
            progress.date = date;
    }
}

AwardsReport AwardsTally::report() const
{
    AwardsReport report{.daysPlayed = static_cast<int>(m_daysPlayed.size()),
                        .longestStreak = static_cast<int>(m_shared.longestStreak)};
    std::ranges::transform(m_achievements, std::back_inserter(report.achievements), &Watched::progress);
    for (const ModeTally& mode : m_modes) {
        PlayStatistics& play = report.modes.emplace_back(mode.statistics).play;
        const ChapterProgress journey = m_journeys.sumFor(*mode.statistics.mode);
        play.stars = journey.stars;
        play.maxStars = journey.maxStars;
        play.dailies = static_cast<int>(mode.dailies.size());
        for (const auto count : {&PlayStatistics::games, &PlayStatistics::wins, &PlayStatistics::stars,
                                 &PlayStatistics::maxStars, &PlayStatistics::dailies})
            report.play.*count += play.*count;
        report.play.time += play.time;
    }
    return report;
}

} // namespace tercet
