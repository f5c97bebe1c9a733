#include "core/match3/generator/generator.h"
#include "levels/builder/campaignplan.h"

#include <algorithm>
#include <stdexcept>

namespace tercet::campaign {
namespace {

struct Match3Chapter {
    const char* name;
    int colors;
    int firstMoves;
    int lastMoves;
    /// The levels take these in turn.
    std::vector<std::vector<match3::BoardLayer>> layers;
};

/// Counted from 0.
constexpr int firstChapterWithFlyers = 7;

/// Each changes one thing: the colours, the moves, or what can be on the board.
std::vector<Match3Chapter> match3Chapters()
{
    using enum match3::BoardLayer;
    return {{"Sparkle", 4, 25, 25, {{}}},
            {"Frost", 4, 25, 25, {{Ice}, {ThickIce}}},
            {"Storeroom", 4, 25, 25, {{Crates}, {StrongCrates}, {StrongCrates, Ice}}},
            {"Amethyst", 5, 25, 25, {{ThickIce}, {Ice}, {StrongCrates}, {Crates, Ice}}},
            {"Windfall", 5, 25, 25, {{Items, Ice}, {Items}, {Items, Crates}}},
            {"Short Days", 5, 24, 20, {{Items}, {Ice}, {StrongCrates}, {ThickIce}, {Crates, Ice}}},
            {"Dungeon", 5, 20, 20, {{Chains, Items}, {Chains}, {Chains, Ice}}},
            {"Aviary", 5, 20, 20, {{Chains, Ice}, {ThickIce}, {StrongCrates}, {Items, Crates}}},
            {"Thicket", 5, 20, 20, {{Moss, Items}, {Moss}, {Moss, Ice}, {Moss, Chains}}},
            {"Amber", 6, 20, 20, {{Moss}, {Ice}, {Crates}, {Chains}, {Items}}},
            {"Hourglass", 6, 20, 18, {{Items}, {ThickIce}, {StrongCrates}, {Chains, Ice}, {Moss}}},
            {"The Crown",
             6,
             18,
             18,
             {{Crates, Ice}, {Moss, Ice}, {Items, Crates}, {Chains, ThickIce}, {StrongCrates, Chains, Ice}}}};
}

match3::LevelSpec specFor(int index, int place)
{
    const Match3Chapter chapter = match3Chapters()[index];
    // The casual bot's wins go from 93 % down to 24 %, with a breather in the middle of each chapter and a
    // peak at its end.
    const int slope = 93 - (((index * chapterLength) + place) * 66 / 119);
    const int swing = place == 5 ? 16 : 0;
    return {chapter.colors,
            chapter.firstMoves + ((chapter.lastMoves - chapter.firstMoves) * place / 9),
            std::min(95, slope + swing - (place == 9 ? 4 : 0)),
            chapter.layers[place % chapter.layers.size()],
            static_cast<match3::LevelSpec::ExtraGoal>((index + place) % 3),
            index >= firstChapterWithFlyers};
}

void completeMatch3Lesson(Draft& lesson, int chapter, int place)
{
    match3::LevelSpec spec = specFor(chapter, place);
    // A lesson is easier than the level that it stands in for.
    spec.winPercent = std::min(96, spec.winPercent + 20);
    spec.extraGoal =
        place == 0 ? match3::LevelSpec::ExtraGoal::Score : match3::LevelSpec::ExtraGoal::OneColor;
    Random random(Seed{static_cast<std::uint32_t>(place)});
    if (find(lesson.fields, "goals") == nullptr)
        addExtraGoal(lesson, spec, random, {});
    const Draft written = lesson;
    if (!match3::addStarsAndProof(lesson, {}))
        throw std::runtime_error(lesson.about.title + " is too hard");
    // A lesson may name gentler stars than the bot would set.
    if (const Json* const stars = find(written.fields, "stars"))
        assign(lesson.fields, "stars", *stars);
}

} // namespace

CampaignPlan match3Plan()
{
    CampaignPlan plan{
        .completeLesson = completeMatch3Lesson,
        .generate = [](int chapter, int place,
                       Seed seed) { return generateLevel(specFor(chapter, place), seed, {}).value(); },
        .rejectedSeeds = {7, 30, 70, 86, 94, 100}};
    for (const Match3Chapter& chapter : match3Chapters())
        plan.chapters.emplace_back(chapter.name);
    return plan;
}

} // namespace tercet::campaign
