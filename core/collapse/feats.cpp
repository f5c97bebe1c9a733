#include "core/collapse/feats.h"

#include "core/collapse/game.h"

namespace tercet::collapse {
namespace {

bool reachesPar(const Game& game)
{
    const Setup& setup = game.setup();
    return setup.par &&
           (setup.ranksByClicks() ? game.counters().moves <= *setup.par : game.score() >= *setup.par);
}

FeatValues findFeats(const Record& record)
{
    // Any game clears a board on which single tiles pop, and the smallest boards are lessons.
    constexpr int minTilesToClear = 50;
    const std::unique_ptr<tercet::Game> started = record.level->start(record.seed, record.variant);
    auto& game = dynamic_cast<Game&>(*started);
    const bool isHardToClear = minGroupSize(game.setup().rules) > 1 && game.tilesLeft() >= minTilesToClear;
    Score largestGroup = 0;
    Score tiles = 0;
    Score boardsCleared = 0;
    for (const Move move : record.moves) {
        const int before = game.tilesLeft();
        const Score group = std::ssize(game.click(cellOf(move)).value().cleared);
        largestGroup = std::max(largestGroup, group);
        tiles += group;
        boardsCleared += isHardToClear && group == before ? 1 : 0;
    }
    const bool isWon = !game.isRun() && game.status() == Status::Won;
    return {isWon ? 1 : 0, isWon && reachesPar(game) ? 1 : 0, largestGroup, tiles, boardsCleared,
            game.stage(),  game.isRun() ? game.score() : 0};
}

std::vector<Feat> listFeats()
{
    using enum Feat::Tally;
    return {{"wins", Levels},
            {"atPar", Levels, phrase("Feats", "Levels at par")},
            {"group", Best, phrase("Feats", "Largest group")},
            {"tiles", Sum, phrase("Feats", "Tiles cleared")},
            {"boards", Sum, phrase("Feats", "Large boards cleared")},
            {"stage", Best, phrase("Feats", "Stage in PopStar")},
            {"run", Best, phrase("Feats", "Best PopStar run")}};
}

std::vector<Achievement> listAchievements()
{
    using enum Medal;
    return {{"spotless", phrase("Feats", "Spotless"),
             phrase("Feats", "Clear a board of 50 tiles or more, in groups."), "boards", 1, Bronze,
             "block-2"},
            {"landslide", phrase("Feats", "Landslide"), phrase("Feats", "Clear a group of %1 tiles."),
             "group", 30, Silver, "block-0"},
            {"pop-star", phrase("Feats", "Pop Star"), phrase("Feats", "Reach stage %1 in a PopStar run."),
             "stage", 8, Silver, "block-3"},
            {"a-match-for-the-machine", phrase("Feats", "A Match for the Machine"),
             phrase("Feats", "Make par on %1 collapse levels."), "atPar", 15, Gold, "block-4"},
            {"demolition-expert", phrase("Feats", "Demolition Expert"),
             phrase("Feats", "Win %1 collapse levels."), "wins", 40, Gold, "block-1"}};
}

} // namespace

const Feats& feats()
{
    static const Feats all{.list = listFeats(), .achievements = listAchievements(), .find = findFeats};
    return all;
}

} // namespace tercet::collapse
