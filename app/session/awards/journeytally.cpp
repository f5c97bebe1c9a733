#include "app/session/awards/journeytally.h"

#include "app/session/formerlevels.h"
#include "core/catalog/modes.h"

namespace tercet {
namespace {

using ChapterRole = JourneyLevels::CheckedChapter::Role;

constexpr int starsPerLevel = 3;

bool isAllSolved(const ChapterProgress& progress)
{
    return progress.solved > 0 && starsPerLevel * progress.solved == progress.maxStars;
}

} // namespace

JourneyLevels::JourneyLevels(const std::vector<OpenPackPtr>& bundled)
{
    std::map<LevelId, LevelPtr> all;
    for (const OpenPackPtr& pack : bundled) {
        for (const Chapter& chapter : chaptersOf(pack)) {
            chapters.push_back({pack->info().mode,
                                isJourney(*pack) ? ChapterRole::Journey : ChapterRole::MoreLevels,
                                chapter.index});
            for (int index = chapter.first; index <= chapter.finale(); ++index) {
                if (const Result<LevelPtr> level = checkLevel(pack->pack(), index))
                    all.insert(chapters.back().levels.emplace_back((*level)->id(), *level));
            }
        }
    }
    for (const OpenPackPtr& pack : bundled) {
        const FormerLevels former = formerLevelsOf(*pack);
        for (int index = 0; index < former.size(); ++index) {
            if (index % FormerLevels::chapterSize == 0)
                chapters.push_back(
                    {pack->info().mode, ChapterRole::FormerJourney, index / FormerLevels::chapterSize});
            if (const auto found = all.find(former.idAt(index)); found != all.end())
                chapters.back().levels.emplace_back(*found);
        }
    }
    for (int index = 0; index < std::ssize(chapters); ++index) {
        for (const auto& level : chapters[index].levels)
            chaptersOfLevel.emplace(level.first, index);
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
        const LevelProgress& progress =
            chapter.role == ChapterRole::FormerJourney ? m_progress.formerly(id) : m_progress.of(id);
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
    const auto [first, last] = m_levels->chaptersOfLevel.equal_range(game.level);
    if (first == last)
        return;
    m_progress.add(game);
    for (auto each = first; each != last; ++each)
        m_states[each->second] = stateOf(m_levels->chapters[each->second]);

    // A chapter and the former one of its number count as one.
    using Chapters = std::set<std::pair<const Mode*, int>>;
    Chapters solved;
    Chapters perfect;
    Chapters opened;
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        const JourneyLevels::CheckedChapter& chapter = m_levels->chapters[index];
        const ChapterState& state = m_states[index];
        if (chapter.role == ChapterRole::MoreLevels)
            continue;
        if (isAllSolved(state.progress))
            solved.emplace(chapter.mode, chapter.index);
        if (state.isPerfect)
            perfect.emplace(chapter.mode, chapter.index);
        if (state.progress.isChestOpen())
            opened.emplace(chapter.mode, chapter.index);
    }
    feats.chapters = std::ssize(solved);
    feats.perfectChapters = std::ssize(perfect);
    feats.chests = std::ssize(opened);
    feats.stars = feats.journeys = 0;
    for (const Mode* const mode : allModes()) {
        feats.stars += sumFor(*mode).stars;
        if (isAllSolved(sumFor(*mode, ChapterRole::Journey)) ||
            isAllSolved(sumFor(*mode, ChapterRole::FormerJourney)))
            ++feats.journeys;
    }
}

ChapterProgress JourneyTally::sumFor(const Mode& mode) const
{
    const ChapterProgress journey = sumFor(mode, ChapterRole::Journey);
    const ChapterProgress more = sumFor(mode, ChapterRole::MoreLevels);
    return {journey.solved + more.solved, journey.stars + more.stars, journey.maxStars + more.maxStars};
}

ChapterProgress JourneyTally::sumFor(const Mode& mode, ChapterRole role) const
{
    ChapterProgress sum;
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        if (m_levels->chapters[index].mode == &mode && m_levels->chapters[index].role == role) {
            sum.solved += m_states[index].progress.solved;
            sum.stars += m_states[index].progress.stars;
            sum.maxStars += m_states[index].progress.maxStars;
        }
    }
    return sum;
}

} // namespace tercet
