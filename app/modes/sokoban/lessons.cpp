#include "app/modes/sokoban/lessons.h"

#include "app/modes/sokoban/adviser.h"
#include "app/modes/sokoban/presenter.h"
#include "core/sokoban/analysis/deadlocks/deadlock.h"
#include "core/sokoban/paths.h"

#include <QCoreApplication>

namespace tercet::sokoban {
namespace {

struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)
};

/// The journey shows all the basics in fewer levels than this.
constexpr int winsToKnowBasics = 6;
constexpr int winsToKnowUndo = 12;
/// With more boxes, which one goes first and where is the puzzle, and a lesson must not answer it.
constexpr int maxBoxesToShowATrip = 2;

Game gameAfter(Game game, std::span<const Move> moves)
{
    for (const Move move : moves)
        game.play(move).value();
    return game;
}

bool pushesABox(const tercet::Game& before, std::span<const Move> moves)
{
    return gameAfter(gameAs<Game>(before), moves).counters().measured > before.counters().measured;
}

std::vector<Cell> floorWhere(const Game& game, const std::function<bool(Cell)>& condition)
{
    std::vector<Cell> cells;
    for (const Cell cell : game.layout().size()) {
        if (game.layout().isFloor(cell) && condition(cell))
            cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> boxesOffGoals(const Game& game)
{
    return floorWhere(game, [&](Cell cell) { return game.position().boxes[cell] && !game.targets()[cell]; });
}

/// The squares of a box that is dragged to `to`. Empty if it cannot get there, or if that is a deadlock.
std::vector<Cell> safeTrip(Game game, Cell box, Cell to)
{
    std::vector<Cell> trip{box};
    for (const Move move :
         boxPath(game.layout(), game.position(), game.variant(), box, to).value_or(Moves{})) {
        game.play(move).value();
        if (game.position().keeper == trip.back())
            trip.push_back(trip.back() + game.lastStep().direction);
    }
    return trip.size() > 1 && !findDeadlock(game.layout(), game.position()) ? trip : std::vector<Cell>{};
}

/// The shortest that takes a box to a goal, in a level that is too small for that to give anything away.
std::vector<Cell> tripToAGoal(const Game& game)
{
    std::vector<Cell> shortest;
    if (game.layout().boxCount > maxBoxesToShowATrip)
        return shortest;
    for (const Cell box : boxesOffGoals(game)) {
        for (const Cell goal : floorWhere(game, [&](Cell cell) { return game.targets()[cell]; })) {
            if (const std::vector<Cell> trip = safeTrip(game, box, goal);
                !trip.empty() && (shortest.empty() || trip.size() < shortest.size()))
                shortest = trip;
        }
    }
    return shortest;
}

std::optional<Lesson> pushLesson(const Game& game)
{
    const std::vector<Cell> trip = tripToAGoal(game);
    if (trip.empty()) {
        const std::vector<Cell> boxes = boxesOffGoals(game);
        if (boxes.empty())
            return std::nullopt;
        return Lesson{LessonText::tr("Walk into a box to push it, and bring every box onto a ring."),
                      {"box"},
                      floorWhere(game,
                                 [&](Cell cell) {
                                     return game.position().boxes[cell] || game.targets()[cell] ||
                                            cell == game.position().keeper;
                                 }),
                      Lesson::Gesture::Point,
                      {boxes.front()}};
    }
    std::vector<Cell> lit = trip;
    lit.push_back(game.position().keeper);
    return Lesson{
        LessonText::tr("Push the box onto the ring: drag it there, or walk into it with the arrow keys."),
        {"box"},
        lit,
        Lesson::Gesture::Drag,
        trip};
}

/// To the nearest square beside a box that is some steps away.
std::optional<Lesson> walkLesson(const Game& game)
{
    constexpr std::size_t minSteps = 3;
    std::optional<std::pair<std::size_t, Cell>> nearest;
    for (const Cell box : boxesOffGoals(game)) {
        for (const Direction direction : allDirections) {
            const Cell cell = box + direction;
            const std::size_t steps =
                game.layout().isFree(game.position(), cell)
                    ? walkPath(game.layout(), game.position(), cell).value_or(Moves{}).size()
                    : 0;
            if (steps >= minSteps && (!nearest || steps < nearest->first))
                nearest = {steps, cell};
        }
    }
    if (!nearest)
        return std::nullopt;
    return Lesson{
        LessonText::tr("Click a square, and the keeper walks there: only pushes count towards stars."),
        {"keeper-down"},
        {game.position().keeper, nearest->second},
        Lesson::Gesture::Click,
        {nearest->second}};
}

std::optional<Lesson> dragLesson(const Game& game)
{
    const std::vector<Cell> trip = game.layout().boxCount > 1 ? tripToAGoal(game) : std::vector<Cell>{};
    if (trip.empty())
        return std::nullopt;
    return Lesson{LessonText::tr("Drag a box to where it should go, and the keeper does the pushing."),
                  {"box"},
                  trip,
                  Lesson::Gesture::Drag,
                  trip};
}

std::optional<Lesson> cornerLesson(const Game& game)
{
    const Layout& layout = game.layout();
    const std::vector<Cell> corners = floorWhere(game, [&](Cell cell) {
        const auto isWalled = [&](Direction side) {
            return !layout.isFloor(cell + side) || !layout.isFloor(cell - side);
        };
        return !layout.goals[cell] && isWalled(Direction::Left) && isWalled(Direction::Up);
    });
    if (corners.empty())
        return std::nullopt;
    return Lesson{LessonText::tr("Keep boxes out of corners: the keeper cannot pull them out again."),
                  {"warning"},
                  corners,
                  Lesson::Gesture::Point,
                  {corners.back()}};
}

std::optional<Lesson> undoLesson(const Game& game, const Adviser& adviser)
{
    const std::span<const Cell> boxes = adviser.deadlockedBoxes();
    if (boxes.empty() || game.counters().measured == 0)
        return std::nullopt;
    return Lesson{
        .text = LessonText::tr("That box is stuck for good, but undo takes the push back and costs nothing."),
        .art = {"warning"},
        .litCells = {boxes.begin(), boxes.end()},
        .gesture = Lesson::Gesture::Click,
        .command = "undo"};
}

} // namespace

Syllabus syllabus(const Presenter& presenter, const Adviser& adviser)
{
    const auto onStage = [&presenter](std::vector<Cell> cells) {
        std::ranges::transform(cells, cells.begin(), [&](Cell cell) { return presenter.toStage(cell); });
        return cells;
    };
    const auto inPlainPlay = [onStage](const std::function<std::optional<Lesson>(const Game&)>& find) {
        return [=](const tercet::Game& any) {
            const auto& game = gameAs<Game>(any);
            std::optional<Lesson> lesson = game.variant() == Variant::plain ? find(game) : std::nullopt;
            if (lesson) {
                lesson->litCells = onStage(lesson->litCells);
                lesson->path = onStage(lesson->path);
            }
            return lesson;
        };
    };
    const auto beforeAnyPush = [inPlainPlay](std::optional<Lesson> (*find)(const Game&)) {
        return inPlainPlay(
            [find](const Game& game) { return game.counters().measured == 0 ? find(game) : std::nullopt; });
    };
    // The mouse plays several steps at once, and a key only one.
    const auto byMouse = [](bool isPush) {
        return [isPush](const tercet::Game& before, std::span<const Move> moves) {
            return moves.size() > 1 && pushesABox(before, moves) == isPush;
        };
    };

    constexpr auto oneALevel = LessonTopic::Pace::OneALevel;
    return {{{"push", beforeAnyPush(pushLesson), afterWins(1), pushesABox, oneALevel},
             {"walk", beforeAnyPush(walkLesson), afterWins(winsToKnowBasics), byMouse(false), oneALevel},
             {"drag", beforeAnyPush(dragLesson), afterWins(winsToKnowBasics), byMouse(true), oneALevel},
             {"corner", beforeAnyPush(cornerLesson), afterWins(winsToKnowBasics), nullptr, oneALevel},
             {"undo", inPlainPlay([&adviser](const Game& game) { return undoLesson(game, adviser); }),
              afterWins(winsToKnowUndo)}},
            [onStage](const tercet::Game& game) {
                const Layout& layout = gameAs<Game>(game).layout();
                std::vector<Cell> cells;
                for (const Cell cell : layout.size()) {
                    if (layout.floor[cell] || layout.walls[cell])
                        cells.push_back(cell);
                }
                return onStage(cells);
            }};
}

} // namespace tercet::sokoban
