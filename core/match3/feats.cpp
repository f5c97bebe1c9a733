#include "core/match3/feats.h"

#include "core/match3/game.h"
#include "core/match3/milestones.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// What the moves of a game did. A finale is not the player's doing, and is left out.
struct MoveFeats {
    Score longestCascade = 0;
    Score specialsMade = 0;
    Score pairs = 0;
    Score rainbowPairs = 0;
    Score gemsCleared = 0;

    void addSwap(Tile first, Tile second)
    {
        pairs += first.isSpecial() && second.isSpecial() ? 1 : 0;
        rainbowPairs += first.is(Piece::Kind::Rainbow) && second.is(Piece::Kind::Rainbow) ? 1 : 0;
    }

    void addWaves(const std::vector<Wave>& waves, Specials specials)
    {
        longestCascade = std::max<Score>(longestCascade, std::ssize(waves));
        for (const Wave& wave : waves) {
            specialsMade += std::ranges::count_if(
                wave.matches, [&](const Match& match) { return specialOf(match, specials).has_value(); });
            gemsCleared += std::ranges::count_if(wave.changes, [](const CellChange& change) {
                return change.before.isGem() && !change.after.isGem();
            });
        }
    }
};

FeatValues findFeats(const Record& record)
{
    Game game(std::static_pointer_cast<const Level>(record.level), record.seed, record.variant);
    MoveFeats found;
    for (const Move move : record.moves) {
        const Action action = unpack(move);
        if (action.kind == Action::Kind::Swap)
            found.addSwap(game.tiles()[action.cell], game.tiles()[action.cell + action.direction]);
        const Events events = game.act(action).value();
        found.addWaves(events.waves, game.setup().specials);
        found.addWaves(events.conveyorWaves, game.setup().specials);
    }
    const bool isWon = game.ending() == Game::Ending::GoalsMet;
    const Score score = game.tally().score;
    return {isWon ? 1 : 0,
            isWon && game.movesLeft() == 0 && game.movesAdded() == 0 ? 1 : 0,
            found.longestCascade,
            found.gemsCleared,
            found.specialsMade,
            found.pairs,
            found.rainbowPairs,
            record.variant == blitzPlay ? score : 0,
            record.variant == endlessPlay ? endlessLevelAt(score).number : 0};
}

std::vector<Feat> listFeats()
{
    using enum Feat::Tally;
    return {{"wins", Levels},
            {"lastMoveWins", Sum},
            {"cascade", Best, phrase("Feats", "Longest cascade")},
            {"gems", Sum, phrase("Feats", "Gems cleared")},
            {"specials", Sum, phrase("Feats", "Specials made")},
            {"pairs", Sum, phrase("Feats", "Pairs of specials")},
            {"rainbowPairs", Sum},
            {"blitz", Best, phrase("Feats", "Best in Blitz")},
            {"endless", Best, phrase("Feats", "Level in Endless")}};
}

std::vector<Achievement> listAchievements()
{
    using enum Medal;
    const Score goldInBlitz = leastScoreOf(BlitzRank::Gold);
    return {{"better-together", phrase("Feats", "Better Together"),
             phrase("Feats", "Swap two specials with each other."), "pairs", 1, Bronze, "gem-1-row"},
            {"photo-finish", phrase("Feats", "Photo Finish"),
             phrase("Feats", "Win a level with its very last move."), "lastMoveWins", 1, Bronze,
             "booster-moves"},
            {"avalanche", phrase("Feats", "Avalanche"), phrase("Feats", "Set off a cascade of %1 waves."),
             "cascade", 10, Silver, "gem-2-wrapped"},
            {"double-rainbow", phrase("Feats", "Double Rainbow"),
             phrase("Feats", "Swap two rainbows with each other."), "rainbowPairs", 1, Gold, "rainbow"},
            {"gem-miner", phrase("Feats", "Gem Miner"), phrase("Feats", "Clear %1 gems."), "gems", 10'000,
             Silver, "booster-hammer"},
            {"lightning", phrase("Feats", "Lightning"), phrase("Feats", "Score %1 points in Blitz."), "blitz",
             goldInBlitz, Gold, "gem-3-column"},
            {"no-end-in-sight", phrase("Feats", "No End in Sight"),
             phrase("Feats", "Reach level %1 in Endless."), "endless", 10, Silver, "gem-4-flyer"},
            {"jeweller", phrase("Feats", "Jeweller"), phrase("Feats", "Win %1 match-3 levels."), "wins", 60,
             Gold, "gem-0"}};
}

} // namespace

const Feats& feats()
{
    static const Feats all{.list = listFeats(), .achievements = listAchievements(), .find = findFeats};
    return all;
}

} // namespace tercet::match3
