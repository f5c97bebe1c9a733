#include "app/modes/match3/lessons.h"

#include "app/files/qttext.h"
#include "app/modes/match3/boosterinventory.h"
#include "app/modes/match3/commands.h"
#include "app/modes/match3/drawing.h"
#include "app/modes/match3/elementlessons.h"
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

template <Piece::Kind... Kinds>
bool isOfKind(Tile tile)
{
    return (tile.is(Kinds) || ...);
}

Lesson swapLesson(const QString& text, Art art, const SwapOutcome& swap)
{
    return {text, art, swap.cells(), Lesson::Gesture::Drag, {swap.drag().from, swap.drag().to}};
}

/// A kind of swap. It is shown when the board has one, and learnt by making one.
LessonTopic swapTopic(const QString& id, const QString& text, const SwapTest& test, KnownTest isKnown)
{
    const auto find = [=](const tercet::Game& game) -> std::optional<Lesson> {
        const auto swap = SwapOutcome::first(gameAs<Game>(game),
                                             [&](const SwapOutcome& each) { return test(each).has_value(); });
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
        if (boosters.count(kind) == 0 || !suitsLevel(kind, gameAs<Game>(game)))
            return std::nullopt;
        return Lesson{.text = text, .art = boosterArt(kind), .command = boosterCommandId(kind)};
    };
    return {.id = "booster-" + toQt(wordOf(kind)),
            .find = find,
            .isKnown = [&boosters, kind](const Experience&) { return boosters.hasUsed(kind); },
            .pace = LessonTopic::Pace::OneALevel};
}

std::vector<SpecialTopics> allSpecialTopics()
{
    using enum Piece::Kind;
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
    std::ranges::move(elementTopics(), std::back_inserter(topics));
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
