#include "app/modes/match3/lessons.h"

#include "app/files/qttext.h"
#include "app/modes/match3/boosterinventory.h"
#include "app/modes/match3/commands.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/swapoutcome.h"
#include "app/play/modeui.h"

#include <QCoreApplication>

namespace tercet::match3 {
namespace {

struct LessonText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

using TileTest = bool (*)(Tile);
/// The picture for the bubble, if the swap is an example of the topic.
using SwapTest = std::function<std::optional<Art>(const SwapOutcome&)>;

/// Whoever has won so many levels that allow a special has made and fired it.
constexpr int winsToKnowASpecial = 4;
constexpr int winsToKnowPairs = 10;

template <Tile::Kind... Kinds>
bool isOfKind(Tile tile)
{
    return ((tile.kind == Kinds) || ...);
}

Lesson swapLesson(const QString& text, Art art, const SwapOutcome& swap)
{
    return {text, art, swap.cells(), Lesson::Gesture::Drag, {swap.drag().from, swap.drag().to}};
}

/// The first swap in reading order that passes the test. It is an example, and need not be a good move.
std::optional<SwapOutcome> firstSwap(const Game& game, const std::function<bool(const SwapOutcome&)>& test)
{
    for (const Move move : game.legalMoves()) {
        if (std::optional<SwapOutcome> swap = SwapOutcome::of(game, move); swap && test(*swap))
            return swap;
    }
    return std::nullopt;
}

/// A kind of swap. It is shown when the board has one, and learnt by making one.
LessonTopic swapTopic(const QString& id, const QString& text, const SwapTest& test, KnownTest isKnown)
{
    const auto find = [=](const tercet::Game& game) -> std::optional<Lesson> {
        const auto swap =
            firstSwap(gameAs<Game>(game), [&](const SwapOutcome& each) { return test(each).has_value(); });
        return swap ? std::optional(swapLesson(text, test(*swap).value_or(Art{}), *swap)) : std::nullopt;
    };
    const auto isDoneBy = [=](const tercet::Game& before, std::span<const Move> moves) {
        const std::optional<SwapOutcome> swap = SwapOutcome::of(gameAs<Game>(before), moves.front());
        return swap && test(*swap);
    };
    return {id, find, std::move(isKnown), isDoneBy};
}

LessonTopic firstSwapTopic()
{
    LessonTopic topic = swapTopic(
        "swap", LessonText::tr("Drag a gem onto its neighbour to line up three of a kind."),
        [](const SwapOutcome& swap) {
            return swap.isPlainMatch() ? std::optional(tileArt(swap.dragged())) : std::nullopt;
        },
        afterWins(1));
    topic.isDoneBy = [](const tercet::Game&, std::span<const Move> moves) {
        return unpack(moves.front()).kind == Action::Kind::Swap;
    };
    return topic;
}

/// Something that lies on the board. It is shown on first meeting: with a swap that works on it if there is
/// one, and else by pointing.
LessonTopic obstacleTopic(const QString& id, Art art, TileTest isIt, const QString& text)
{
    const auto find = [=](const tercet::Game& any) -> std::optional<Lesson> {
        const auto& game = gameAs<Game>(any);
        const std::vector<Cell> cells = game.tiles().cellsWhere(isIt);
        if (cells.empty())
            return std::nullopt;
        const auto swap =
            firstSwap(game, [&](const SwapOutcome& each) { return each.workedOn(isIt).has_value(); });
        if (!swap)
            return Lesson{text, art, cells, Lesson::Gesture::Point, {cells.front()}};
        Lesson lesson = swapLesson(text, art, *swap);
        lesson.litCells.push_back(swap->workedOn(isIt).value_or(cells.front()));
        return lesson;
    };
    return {id, find, afterWinsWith<Level>(1, [=](const Setup& setup) {
                return !setup.layout.cellsWhere(isIt).empty();
            })};
}

/// The two topics of a special.
struct SpecialTopics {
    LessonTopic making;
    LessonTopic firing;
};

SpecialTopics specialTopics(const QString& id, TileTest isIt, bool Specials::* isAllowed,
                            const QString& making, const QString& firing)
{
    const auto artOf = [](std::optional<Tile> tile) {
        return tile ? std::optional(tileArt(*tile)) : std::nullopt;
    };
    const KnownTest isKnown = afterWinsWith<Level>(
        winsToKnowASpecial, [=](const Setup& setup) { return setup.specials.*isAllowed; });
    return {
        swapTopic(
            "make-" + id, making, [=](const SwapOutcome& swap) { return artOf(swap.made(isIt)); }, isKnown),
        swapTopic(
            "fire-" + id, firing, [=](const SwapOutcome& swap) { return artOf(swap.fired(isIt)); }, isKnown)};
}

LessonTopic boosterTopic(const BoosterInventory& boosters, Action::Kind kind, const QString& text)
{
    const auto find = [&boosters, kind, text](const tercet::Game& game) -> std::optional<Lesson> {
        if (boosters.count(kind) == 0 || (kind == Action::Kind::MoreMoves && !gameAs<Game>(game).movesLeft()))
            return std::nullopt;
        return Lesson{.text = text, .art = boosterArt(kind), .command = boosterCommandId(kind)};
    };
    return {.id = "booster-" + toQt(wordOf(kind)),
            .find = find,
            .isKnown = [&boosters, kind](const Experience&) { return boosters.hasUsed(kind); },
            .pace = LessonTopic::Pace::OneALevel};
}

std::vector<LessonTopic> obstacleTopics()
{
    using enum Tile::Kind;
    return {obstacleTopic(
                "ice", {"ice-1"}, [](Tile tile) { return tile.ice > 0; },
                LessonText::tr("Match on top of ice to melt it.")),
            obstacleTopic(
                "thick-ice", {"ice-2"}, [](Tile tile) { return tile.ice > 1; },
                LessonText::tr("Thick ice has two layers, so it takes two matches.")),
            obstacleTopic("crate", {"crate-1"}, isOfKind<Crate>,
                          LessonText::tr("Match next to a crate to break it.")),
            obstacleTopic(
                "strong-crate", {"crate-3"}, [](Tile tile) { return tile.kind == Crate && tile.hits > 1; },
                LessonText::tr("A crate with iron bands takes more than one hit.")),
            obstacleTopic("acorn", {"item"}, isOfKind<Item>,
                          LessonText::tr("Clear the gems under an acorn to bring it to the bottom.")),
            obstacleTopic(
                "chain", {"chain"}, [](Tile tile) { return tile.isChained(); },
                LessonText::tr("A chained gem cannot move until a match through it sets it free.")),
            obstacleTopic("moss", {"moss"}, isOfKind<Moss>,
                          LessonText::tr("Match next to moss to clear it, or it spreads."))};
}

std::vector<SpecialTopics> allSpecialTopics()
{
    using enum Tile::Kind;
    return {specialTopics("rainbow", isOfKind<Rainbow>, &Specials::rainbow,
                          LessonText::tr("Line up five to make a rainbow!"),
                          LessonText::tr("Swap the rainbow with a gem to clear every gem of that colour.")),
            specialTopics("wrapped", isOfKind<Wrapped>, &Specials::wrapped,
                          LessonText::tr("Match in an L or a T to make a wrapped gem!"),
                          LessonText::tr("Match the wrapped gem, and it blows up all round it.")),
            specialTopics("flyer", isOfKind<Flyer>, &Specials::flyer,
                          LessonText::tr("Match four in a square to make a flyer!"),
                          LessonText::tr("Match the flyer, and it flies off to hit a goal.")),
            specialTopics("striped", isOfKind<RowStriped, ColumnStriped>, &Specials::striped,
                          LessonText::tr("Line up four to make a striped gem!"),
                          LessonText::tr("Match the striped gem, and it sweeps a whole line."))};
}

} // namespace

Syllabus syllabus(const BoosterInventory& boosters)
{
    std::vector<LessonTopic> topics{firstSwapTopic()};
    std::ranges::move(obstacleTopics(), std::back_inserter(topics));
    topics.push_back(swapTopic(
        "pair", LessonText::tr("Swap two specials with each other for a much bigger blast!"),
        [](const SwapOutcome& swap) {
            return swap.swapsTwoSpecials() ? std::optional(tileArt(swap.dragged())) : std::nullopt;
        },
        afterWins(winsToKnowPairs)));
    const std::vector<SpecialTopics> specials = allSpecialTopics();
    std::ranges::transform(specials, std::back_inserter(topics), &SpecialTopics::firing);
    std::ranges::transform(specials, std::back_inserter(topics), &SpecialTopics::making);
    topics.insert(
        topics.end(),
        {boosterTopic(boosters, Action::Kind::Hammer,
                      LessonText::tr("You have earned a hammer: it smashes one cell, and costs no move.")),
         boosterTopic(
             boosters, Action::Kind::FreeSwap,
             LessonText::tr("You have earned a free swap: it swaps any two neighbours, match or not.")),
         boosterTopic(
             boosters, Action::Kind::Shuffle,
             LessonText::tr("You have earned a shuffle: it mixes the gems when no move is any good.")),
         boosterTopic(
             boosters, Action::Kind::MoreMoves,
             LessonText::tr("You have earned five more moves: keep them for a level that you nearly win."))});
    return {std::move(topics), [](const tercet::Game& game) {
                return gameAs<Game>(game).tiles().cellsWhere([](Tile tile) { return !tile.isHole(); });
            }};
}

} // namespace tercet::match3
