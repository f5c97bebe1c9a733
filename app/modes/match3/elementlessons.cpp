#include "app/modes/match3/elementlessons.h"

#include "app/modes/match3/swapoutcome.h"
#include "app/play/modeui.h"
#include "app/scene/collage.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

using CellTest = bool (*)(const Board&, Cell);
using ChangeTest = bool (*)(const CellChange&);

struct ElementLesson {
    const char* id;
    Art art;
    /// Untranslated.
    const char* text;
    /// The cells that have it. The hand points at the first, unless there is a swap to show.
    CellTest isAt;
    /// Whether a change shows what the lesson says. The hand makes the first swap that has such a change.
    ChangeTest isExample = nullptr;
    /// Further cells that stay lit.
    CellTest isRelated = nullptr;
    /// Whether it reaches past the edges of its cells.
    bool overhangs = false;
};

template <Piece::Kind Kind>
bool holds(const Board& board, Cell cell)
{
    return board[cell].is(Kind);
}

template <Piece::Kind Kind>
bool hits(const CellChange& change)
{
    return change.before.is(Kind) && change.after.piece != change.before.piece;
}

template <int Layers>
bool hasIce(const Board& board, Cell cell)
{
    return board[cell].floor.ice >= Layers;
}

template <int Layers>
bool meltsIce(const CellChange& change)
{
    return change.before.floor.ice >= Layers && change.after.floor.ice < change.before.floor.ice;
}

bool isBesideWall(const Board& board, Cell cell)
{
    return !board[cell].isHole() && std::ranges::any_of(allDirections, [&](Direction side) {
        return board.terrain().hasWall(cell, side);
    });
}

/// A position shows the first that it has, so those that can lose a game come first.
const std::array elementLessons = std::to_array<ElementLesson>({
    {"puzzle",
     {"icon-puzzle"},
     QT_TRANSLATE_NOOP("Match3", "A puzzle: no new gems come in. Plan ahead, and undo as often as you like."),
     [](const Board& board, Cell cell) { return !board.terrain().refills && board[cell].isGem(); }},
    {"bomb",
     {"icon-bomb"},
     QT_TRANSLATE_NOOP("Match3", "A bomb counts down with each swap. Match its colour before it reaches 0!"),
     holds<Piece::Kind::Bomb>,
     hits<Piece::Kind::Bomb>},
    {"ice",
     {"ice-1"},
     QT_TRANSLATE_NOOP("Match3", "Match on top of ice to melt it."),
     hasIce<1>,
     meltsIce<1>},
    {"thick-ice",
     {"ice-2"},
     QT_TRANSLATE_NOOP("Match3", "Thick ice has two layers, so it takes two matches."),
     hasIce<2>,
     meltsIce<2>},
    {"crate",
     {"crate-1"},
     QT_TRANSLATE_NOOP("Match3", "Match next to a crate to break it."),
     holds<Piece::Kind::Crate>,
     hits<Piece::Kind::Crate>},
    {"strong-crate",
     {"crate-3"},
     QT_TRANSLATE_NOOP("Match3", "A crate with iron bands takes more than one hit."),
     [](const Board& board, Cell cell) {
         return board[cell].is(Piece::Kind::Crate) && board[cell].piece.count > 1;
     },
     [](const CellChange& change) {
         return change.before.is(Piece::Kind::Crate) && change.before.piece.count > 1;
     }},
    {"acorn",
     {"item"},
     QT_TRANSLATE_NOOP("Match3", "Clear the gems under an acorn to bring it to the bottom."),
     holds<Piece::Kind::Item>,
     hits<Piece::Kind::Item>},
    {"chain",
     {"chain"},
     QT_TRANSLATE_NOOP("Match3", "A chained gem cannot move until a match through it sets it free."),
     [](const Board& board, Cell cell) { return board[cell].isChained(); },
     [](const CellChange& change) { return change.before.isChained(); }},
    {"moss",
     {"moss"},
     QT_TRANSLATE_NOOP("Match3", "Match next to moss to clear it, or it spreads."),
     holds<Piece::Kind::Moss>,
     hits<Piece::Kind::Moss>},
    {"stone",
     {"stone"},
     QT_TRANSLATE_NOOP("Match3", "A stone falls like a gem. Match next to it to break it."),
     holds<Piece::Kind::Stone>,
     hits<Piece::Kind::Stone>},
    {"key",
     {"key"},
     QT_TRANSLATE_NOOP("Match3", "Match a gem with a key, and every lock counts down. At 0 a lock opens."),
     holds<Piece::Kind::Key>,
     hits<Piece::Kind::Key>,
     holds<Piece::Kind::Lock>},
    {"geode",
     {"icon-geode"},
     QT_TRANSLATE_NOOP("Match3", "Match next to a geode to crack it. At 0 it bursts, and hits all round it."),
     holds<Piece::Kind::Geode>,
     hits<Piece::Kind::Geode>,
     holds<Piece::Kind::Geode>},
    {"paint",
     {"icon-paint"},
     QT_TRANSLATE_NOOP("Match3", "A match with one gem on paint spreads the paint to all its cells."),
     [](const Board& board, Cell cell) { return board[cell].floor.isPainted; },
     [](const CellChange& change) { return change.after.floor.isPainted && !change.before.floor.isPainted; }},
    {"wall",
     {"icon-barrier"},
     QT_TRANSLATE_NOOP("Match3",
                       "Gems cannot be swapped or fall through a wall, but a line still matches across it."),
     isBesideWall,
     nullptr,
     nullptr,
     true},
    {"gravity", turned({"icon-gravity"}, Direction::Right),
     QT_TRANSLATE_NOOP("Match3", "Here gems do not just fall down: they follow the small arrows."),
     [](const Board& board, Cell cell) {
         return !board[cell].isHole() && board.terrain().at(cell).gravity != Direction::Down;
     }},
    {"portal",
     {"icon-portal-in"},
     QT_TRANSLATE_NOOP("Match3",
                       "What falls into a dark portal comes out of the bright one with the same letter."),
     [](const Board& board, Cell cell) { return board.terrain().at(cell).isPortalEntrance(); },
     nullptr,
     [](const Board& board, Cell cell) { return board.terrain().at(cell).isPortalExit(); },
     true},
    {"conveyor",
     {"icon-belt"},
     QT_TRANSLATE_NOOP("Match3",
                       "After each swap, the conveyor moves everything on it one step along its arrows."),
     [](const Board& board, Cell cell) { return board.terrain().at(cell).conveyor.has_value(); }},
    {"dispenser",
     {"icon-dispenser"},
     QT_TRANSLATE_NOOP(
         "Match3", "Make room in front of a dispenser, and it drops what its window shows. Then it reloads."),
     [](const Board& board, Cell cell) { return board.terrain().at(cell).hasDispenser(); },
     nullptr,
     nullptr,
     true},
});

std::vector<Cell> cellsPassing(const Board& board, CellTest test)
{
    std::vector<Cell> cells;
    for (const Cell cell : test != nullptr ? board.size() : Size{}) {
        if (test(board, cell))
            cells.push_back(cell);
    }
    return cells;
}

std::optional<Lesson> findElementLesson(const ElementLesson& entry, const Game& game)
{
    const std::vector<Cell> cells = cellsPassing(game.tiles(), entry.isAt);
    if (cells.empty())
        return std::nullopt;
    Lesson lesson{QCoreApplication::translate("Match3", entry.text),
                  entry.art,
                  cells,
                  Lesson::Gesture::Point,
                  {cells.front()}};
    lesson.litMargin = entry.overhangs ? groundMargin : 0;
    const auto isExample = [&](const SwapOutcome& swap) {
        return swap.workedOn(entry.isExample).has_value();
    };
    if (const auto swap = entry.isExample != nullptr ? SwapOutcome::first(game, isExample) : std::nullopt) {
        lesson.litCells = swap->cells();
        lesson.litCells.push_back(swap->workedOn(entry.isExample).value_or(cells.front()));
        lesson.gesture = Lesson::Gesture::Drag;
        lesson.path = {swap->drag().from, swap->drag().to};
    }
    std::ranges::copy(cellsPassing(game.tiles(), entry.isRelated), std::back_inserter(lesson.litCells));
    return lesson;
}

} // namespace

std::vector<LessonTopic> elementTopics()
{
    std::vector<LessonTopic> topics;
    topics.reserve(elementLessons.size());
    for (const ElementLesson& entry : elementLessons) {
        topics.push_back(
            {entry.id,
             [&entry](const tercet::Game& game) { return findElementLesson(entry, gameAs<Game>(game)); },
             afterWinsWith<Level>(1, [&entry](const Setup& setup) {
                 return !cellsPassing(setup.layout, entry.isAt).empty();
             })});
    }
    return topics;
}

} // namespace tercet::match3
