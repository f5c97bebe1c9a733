#include "app/session/awards/journeytally.h"

#include "core/catalog/modes.h"

namespace tercet {
namespace {

constexpr int starsPerLevel = 3;

bool isAllSolved(const ChapterProgress& progress)
{
    return progress.solved > 0 && starsPerLevel * progress.solved == progress.maxStars;
}

} // namespace

JourneyLevels::JourneyLevels(const std::vector<Chapter>& unchecked)
{
    for (const Chapter& chapter : unchecked) {
        CheckedChapter checked{chapter.pack->info().mode};
        for (int index = chapter.first; index <= chapter.finale(); ++index) {
            if (const Result<LevelPtr> level = checkLevel(chapter.pack->pack(), index)) {
                checked.levels.emplace_back((*level)->id(), *level);
                chapterOfLevel[checked.levels.back().first] = static_cast<int>(chapters.size());
            }
        }
        chapters.push_back(std::move(checked));
    }
}

JourneyTally::JourneyTally(const JourneyLevels& levels) : m_levels(&levels)
{
    for (const JourneyLevels::CheckedChapter& chapter : levels.chapters)
        m_states.push_back(stateOf(chapter));
}

JourneyTally::ChapterState JourneyTally::stateOf(const JourneyLevels::CheckedChapter& chapter) const
{
    ChapterState state{.isPerfect = !chapter.levels.empty()};
    for (const auto& [id, level] : chapter.levels) {
        const LevelProgress& progress = m_progress.of(id);
        state.progress.maxStars += starsPerLevel;
        state.progress.solved += progress.isSolved ? 1 : 0;
        state.progress.stars += progress.isSolved ? progress.stars(*level).value_or(0) : 0;
        state.isPerfect = state.isPerfect && progress.own &&
                          level->stars(progress.own->by(level->ranking())) == starsPerLevel;
    }
    return state;
}

void JourneyTally::add(const ScoreEntry& game, SharedFeats& feats)
{
    const auto found = m_levels->chapterOfLevel.find(game.level);
    if (found == m_levels->chapterOfLevel.end())
        return;
    m_progress.add(game);
    m_states[found->second] = stateOf(m_levels->chapters[found->second]);

    feats.stars = feats.chapters = feats.perfectChapters = feats.chests = 0;
    for (const ChapterState& state : m_states) {
        feats.stars += state.progress.stars;
        feats.chapters += isAllSolved(state.progress) ? 1 : 0;
        feats.perfectChapters += state.isPerfect ? 1 : 0;
        feats.chests += state.progress.isChestOpen() ? 1 : 0;
    }
    feats.journeys =
        std::ranges::count_if(allModes(), [this](const Mode* mode) { return isAllSolved(sumFor(*mode)); });
}

ChapterProgress JourneyTally::sumFor(const Mode& mode) const
{
    ChapterProgress sum;
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        if (m_levels->chapters[index].mode == &mode) {
            sum.solved += m_states[index].progress.solved;
            sum.stars += m_states[index].progress.stars;
            sum.maxStars += m_states[index].progress.maxStars;
        }
    }
    return sum;
}

} // namespace tercet
