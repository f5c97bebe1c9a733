#include "app/modes/collapse/lessons.h"

#include "app/modes/collapse/presenter.h"
#include "app/play/modeui.h"
#include "app/widgets/widgets.h"
#include "core/collapse/game.h"
#include "core/collapse/reference/exhaustivesearch.h"

#include <QCoreApplication>

namespace tercet::collapse {
namespace {

struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(Collapse)
};

/// Whoever has won so many levels by one set of rules knows it. The first level teaches only the click.
constexpr int winsToKnowRules = 3;

/// Of those that can be clicked, and are not of the colour `saved`. Anyone can see it, so it gives nothing
/// away.
std::vector<Cell> largestGroup(const Game& game, std::optional<Color> saved = std::nullopt)
{
    std::vector<Cell> largest;
    for (const Cell cell : clearableGroups(game.setup().rules, game.tiles(), game.asleep())) {
        if (std::vector<Cell> group = groupAt(game.tiles(), cell);
            group.size() > largest.size() && game.tiles()[cell] != saved)
            largest = std::move(group);
    }
    return largest;
}

Art blockArtAt(const Game& game, Cell cell)
{
    const std::vector<PlacedArt> pieces = pictureOf(game).pieces;
    return std::ranges::find(pieces, cell, &PlacedArt::cell)->art;
}

/// The hand clicks `group`, which is not empty.
Lesson lessonAbout(const Game& game, const std::vector<Cell>& group, const QString& text)
{
    return {text, blockArtAt(game, group.front()), group, Lesson::Gesture::Click, {group[group.size() / 2]}};
}

std::optional<Lesson> clickLesson(const Game& game)
{
    return lessonAbout(game, largestGroup(game),
                       LessonText::tr("Click a group of touching tiles of one colour to clear it."));
}

/// Compares the largest group with one of half its size.
std::optional<Lesson> sameGameLesson(const Game& game)
{
    constexpr int minTiles = 5;
    const std::vector<Cell> group = largestGroup(game);
    const auto tiles = static_cast<int>(group.size());
    if (tiles < minTiles)
        return std::nullopt;
    const int fewer = (tiles + 1) / 2;
    const auto worth = [&](int count) { return numberText(groupScore(game.setup().rules, count)); };
    return lessonAbout(
        game, group,
        LessonText::tr("Big groups pay best: these %1 tiles score %2, where %3 would score only %4.")
            .arg(numberText(tiles), worth(tiles), numberText(fewer), worth(fewer)));
}

std::optional<Lesson> popStarLesson(const Game& game)
{
    const std::vector<Cell> group = largestGroup(game);
    const auto tiles = static_cast<int>(group.size());
    return lessonAbout(
        game, group,
        LessonText::tr("In PopStar these %1 tiles score %2, and ending with fewer than ten earns a bonus.")
            .arg(numberText(tiles), numberText(groupScore(RuleSet::PopStar, tiles))));
}

std::optional<Lesson> clickomaniaLesson(const Game& game)
{
    return lessonAbout(
        game, largestGroup(game),
        LessonText::tr(
            "In Clickomania a big group earns nothing extra: just leave as few tiles as you can."));
}

std::optional<Lesson> slideLesson(const Game& game)
{
    return lessonAbout(
        game, largestGroup(game),
        LessonText::tr(
            "In Slide even a single tile clears and rows pack to the left, but every click counts."));
}

/// Where a score is the goal: the commonest colour, while it lies in several groups. The hand clicks another.
std::optional<Lesson> savingLesson(const Game& game)
{
    const ColorCounts counts = countColors(game.tiles());
    const Color commonest = colorAt(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
    std::vector<Cell> tiles;
    for (const Cell cell : game.tiles().size()) {
        if (game.tiles()[cell] == commonest)
            tiles.push_back(cell);
    }
    const bool playsForScore =
        (game.isRun() || game.setup().minScore) && game.setup().rules != RuleSet::Clickomania;
    const std::vector<Cell> other = largestGroup(game, commonest);
    if (!playsForScore || game.asleep() || other.empty() ||
        groupAt(game.tiles(), tiles.front()).size() == tiles.size())
        return std::nullopt;
    Lesson lesson = lessonAbout(
        game, other,
        LessonText::tr("Save this colour for last: clear the others, and it joins into one big group."));
    lesson.art = blockArtAt(game, tiles.front());
    lesson.litCells.insert(lesson.litCells.end(), tiles.begin(), tiles.end());
    return lesson;
}

/// Lights the first chick and the tiles under it.
std::optional<Lesson> chickLesson(const Game& game)
{
    const std::vector<Cell> chicks = chickCells(game.tiles());
    if (chicks.empty())
        return std::nullopt;
    std::vector<Cell> column;
    for (Cell cell = chicks.front(); game.tiles().contains(cell); ++cell.y)
        column.push_back(cell);
    return Lesson{LessonText::tr("Clear the tiles under the chick: it is free when it reaches the floor."),
                  blockArt(chick),
                  column,
                  Lesson::Gesture::Point,
                  {chicks.front()}};
}

std::optional<Lesson> sleeperLesson(const Game& game)
{
    const std::optional<Color> asleep = game.asleep();
    if (!asleep)
        return std::nullopt;
    std::vector<Cell> sleepers;
    for (const Cell cell : game.tiles().size()) {
        if (game.tiles()[cell] == asleep)
            sleepers.push_back(cell);
    }
    return Lesson{
        LessonText::tr("This colour sleeps until all the others have gone. Then it is your last click."),
        sleeperArt(*asleep),
        sleepers,
        Lesson::Gesture::Point,
        {sleepers[sleepers.size() / 2]}};
}

/// Whether the hand would throw away a game that can be won, as far as a moment's search can tell.
bool misleads(const Game& game, const Lesson& lesson)
{
    constexpr std::int64_t work = 60'000;
    constexpr int maxTiles = 64;
    if (lesson.gesture != Lesson::Gesture::Click || game.isRun() || game.tilesLeft() > maxTiles)
        return false;
    const SearchProblem problem = searchProblemOf(game);
    return !canBeWon(problem.after(lesson.path), work).value_or(true) &&
           canBeWon(problem, work).value_or(true);
}

/// It is shown before the first click of a level, if that has these rules.
LessonTopic openingTopic(const QString& id, std::optional<Lesson> (*find)(const Game&), KnownTest isKnown,
                         std::optional<RuleSet> rules = std::nullopt)
{
    const auto findAtStart = [=](const tercet::Game& any) {
        const auto& game = gameAs<Game>(any);
        const bool isDue = game.counters().moves == 0 && (!rules || rules == game.setup().rules);
        const std::optional<Lesson> lesson = isDue ? find(game) : std::nullopt;
        return lesson && !misleads(game, *lesson) ? lesson : std::nullopt;
    };
    return {
        .id = id, .find = findAtStart, .isKnown = std::move(isKnown), .pace = LessonTopic::Pace::OneALevel};
}

LessonTopic rulesTopic(const QString& id, RuleSet rules, std::optional<Lesson> (*find)(const Game&))
{
    return openingTopic(
        id, find,
        afterWinsWith<Level>(winsToKnowRules, [rules](const Setup& setup) { return setup.rules == rules; }),
        rules);
}

} // namespace

Syllabus syllabus()
{
    LessonTopic click = openingTopic("click", clickLesson, afterWins(1));
    click.isDoneBy = [](const tercet::Game&, std::span<const Move>) { return true; };
    return {{openingTopic("chick", chickLesson,
                          afterWinsWith<Level>(1, [](const Setup& setup) { return setup.chicks > 0; })),
             openingTopic("sleeper", sleeperLesson,
                          afterWinsWith<Level>(
                              1, [](const Setup& setup) { return setup.goals.savedColor.has_value(); })),
             click, rulesTopic("samegame", RuleSet::SameGame, sameGameLesson),
             rulesTopic("popstar", RuleSet::PopStar, popStarLesson),
             rulesTopic("clickomania", RuleSet::Clickomania, clickomaniaLesson),
             rulesTopic("slide", RuleSet::Slide, slideLesson),
             openingTopic(
                 "saving", savingLesson,
                 afterWinsWith<Level>(1, [](const Setup& setup) { return setup.minScore.has_value(); }))},
            [](const tercet::Game& game) {
                std::vector<Cell> cells;
                for (const Cell cell : gameAs<Game>(game).tiles().size())
                    cells.push_back(cell);
                return cells;
            }};
}

} // namespace tercet::collapse
