#include "core/collapse/generator/generator.h"
#include "levels/builder/campaignplan.h"

#include <stdexcept>

namespace tercet::campaign {
namespace {

using collapse::LevelSpec;
using collapse::RuleSet;
using GoalKind = LevelSpec::GoalKind;

/// A chapter's levels lie evenly between its first spec and its last.
struct CollapseChapter {
    const char* name;
    LevelSpec first;
    Size lastSize;
    int lastColors;
    int lastCarelessWins;
};

constexpr std::array<CollapseChapter, 6> collapseChapters{
    {{"First Clicks", {{3, 3}, 3, RuleSet::SameGame, GoalKind::Clear, 800}, {7, 6}, 3, 250},
     {"SameGame", {{6, 5}, 3, RuleSet::SameGame, GoalKind::Score, 480, 60}, {12, 9}, 4, 90},
     {"PopStar", {{6, 6}, 3, RuleSet::PopStar, GoalKind::Score, 260, 54}, {10, 10}, 5, 35},
     {"Clickomania", {{6, 6}, 4, RuleSet::Clickomania, GoalKind::FewTiles, 130, 12}, {12, 10}, 5, 15},
     {"Slide", {{5, 4}, 3, RuleSet::Slide, GoalKind::FewClicks, 70, 6}, {9, 8}, 4, 8},
     {"Tight Spots", {{5, 5}, 4, RuleSet::SameGame, GoalKind::Clear, 18}, {9, 8}, 5, 0}}};

Draft generateCollapseLevel(int index, int place, Seed seed)
{
    const CollapseChapter& chapter = collapseChapters[index];
    const auto between = [place](int first, int last) {
        return ((first * (9 - place)) + (last * place) + 4) / 9;
    };
    LevelSpec spec = chapter.first;
    spec.size = {between(spec.size.width, chapter.lastSize.width),
                 between(spec.size.height, chapter.lastSize.height)};
    spec.colors = between(spec.colors, chapter.lastColors);
    spec.maxCarelessWins = between(spec.maxCarelessWins, chapter.lastCarelessWins);
    spec.mirrored = place % 3 == 1;
    return generateLevel(spec, seed, {}).value();
}

void completeCollapseLesson(Draft& lesson, int /*chapter*/, int /*place*/)
{
    if (!collapse::addParAndProof(lesson, {}))
        throw std::runtime_error(lesson.about.title + " cannot be won");
}

} // namespace

CampaignPlan collapsePlan()
{
    CampaignPlan plan{.completeLesson = completeCollapseLesson,
                      .generate = generateCollapseLevel,
                      .sortsByRating = true,
                      .rejectedSeeds = {5, 42}};
    for (const CollapseChapter& chapter : collapseChapters)
        plan.chapters.emplace_back(chapter.name);
    return plan;
}

} // namespace tercet::campaign
