#include "core/match3/review/reasons.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

struct FirstWave {
    bool wins = false;
    /// The strongest special that it leaves.
    Piece::Kind made = Piece::Kind::None;
    bool combinesSpecials = false;
    bool firesSpecial = false;
    bool defusesBomb = false;
    int tilesHit = 0;
    /// What it does towards the goals, in thousandths of what each still lacked.
    Score progress = 0;
};

FirstWave firstWaveOf(const Game& game, Move move)
{
    const Action action = unpack(move);
    Game after = game.determinized(defaultSeed, Game::Lookahead::FirstWave);
    const Events events = after.act(action).value();
    FirstWave first{.wins = after.ending() == Game::Ending::GoalsMet,
                    .combinesSpecials = action.kind == Action::Kind::Swap &&
                                        game.tiles()[action.cell].isSpecial() &&
                                        game.tiles()[action.cell + action.direction].isSpecial(),
                    .defusesBomb = after.tally().bombsDefused > game.tally().bombsDefused};
    for (const Goal& goal : game.goals())
        first.progress +=
            1000 * (game.remaining(goal) - after.remaining(goal)) / std::max<Score>(1, game.remaining(goal));
    if (events.waves.empty())
        return first;
    const Wave& wave = events.waves.front();
    first.firesSpecial = !wave.blasts.empty();
    first.tilesHit = static_cast<int>(wave.changes.size());
    for (const Match& match : wave.matches)
        first.made = std::max(first.made, specialOf(match, game.setup().specials).value_or(Piece{}).kind);
    // Where a flyer lands is drawn.
    first.wins = first.wins && std::ranges::count(wave.blasts, Blast::Shape::Flight, &Blast::shape) == 0;
    return first;
}

Phrase specialName(Piece::Kind kind)
{
    switch (kind) {
    case Piece::Kind::Rainbow: return phrase("Review", "a rainbow");
    case Piece::Kind::Flyer: return phrase("Review", "a flyer");
    case Piece::Kind::Wrapped: return phrase("Review", "a wrapped gem");
    default: return phrase("Review", "a striped gem");
    }
}

} // namespace

bool winsAtOnce(const Game& game, Move move)
{
    return firstWaveOf(game, move).wins;
}

Reason whyWorse(const Game& game, Move played, Move better)
{
    const FirstWave got = firstWaveOf(game, played);
    const FirstWave could = firstWaveOf(game, better);
    if (could.wins)
        return {phrase("Review", "The better swap would have won at once.")};
    if (game.setup().isPuzzle())
        return {phrase("Review", "After this swap, no order of the swaps that are left meets the goal.")};
    if (could.defusesBomb && !got.defusesBomb)
        return {phrase("Review", "The better swap would have defused a bomb.")};
    if (could.combinesSpecials && !got.combinesSpecials)
        return {phrase("Review", "The better swap would have set off two specials together.")};
    if (could.made > got.made)
        return {.text = phrase("Review", "The better swap would have made %1."),
                .subject = specialName(could.made)};
    if (could.progress > got.progress)
        return {
            got.progress > 0
                ? phrase("Review", "The better swap would have done more for the goals.")
                : phrase("Review", "This swap did nothing for the goals, and the better one would have.")};
    if (got.firesSpecial && !could.firesSpecial)
        return {phrase("Review", "This swap used up a special that was worth more later.")};
    if (could.tilesHit > got.tilesHit)
        return {.text = phrase("Review", "The better swap would have hit %3 tiles, in place of %2."),
                .amounts = {got.tilesHit, could.tilesHit}};
    return {phrase("Review", "The better swap leaves a board on which the bot's trial games went better.")};
}

Reason meritOfSwap(const Game& game, Move swap)
{
    const FirstWave first = firstWaveOf(game, swap);
    if (first.wins)
        return {phrase("Review", "It wins at once.")};
    if (game.setup().isPuzzle())
        return {phrase("Review", "It leaves the other gems so that they can still be matched in time.")};
    if (first.defusesBomb)
        return {phrase("Review", "It defuses a bomb.")};
    if (first.combinesSpecials)
        return {phrase("Review", "It sets off two specials together.")};
    if (first.made != Piece::Kind::None)
        return {.text = phrase("Review", "It makes %1."), .subject = specialName(first.made)};
    if (first.firesSpecial)
        return {.text = phrase("Review", "It sets off a special, which hits %2 tiles."),
                .amounts = {first.tilesHit}};
    return {first.progress > 0 ? phrase("Review", "It brings the goals nearer.")
                               : phrase("Review", "It prepares a better swap for the next move.")};
}

} // namespace tercet::match3
