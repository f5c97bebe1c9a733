#include "core/sokoban/feats.h"

#include "core/sokoban/game.h"

namespace tercet::sokoban {
namespace {

FeatValues findFeats(const Record& record)
{
    const Replayed replayed = replay(record);
    const auto& game = dynamic_cast<const Game&>(*replayed.game);
    const Score won = replayed.wins() ? 1 : 0;
    const Score pushes = game.counters().measured;
    const Score atPar = game.level().par() >= pushes ? won : 0;
    return {won,
            atPar,
            atPar * pushes,
            won * pushes,
            won * game.layout().boxCount,
            pushes,
            game.counters().moves};
}

std::vector<Feat> listFeats()
{
    using enum Feat::Tally;
    return {{"wins", Levels},
            {"atPar", Levels, phrase("Feats", "Levels at par")},
            {"longestAtPar", Best, phrase("Feats", "Longest win at par")},
            {"longest", Best, phrase("Feats", "Most pushes in a win")},
            {"boxes", Sum, phrase("Feats", "Boxes delivered")},
            {"pushes", Sum, phrase("Feats", "Pushes")},
            {"steps", Sum, phrase("Feats", "Steps")}};
}

std::vector<Achievement> listAchievements()
{
    using enum Medal;
    return {{"special-delivery", phrase("Feats", "Special Delivery"),
             phrase("Feats", "Deliver %1 boxes in wins."), "boxes", 50, Bronze, "box-placed"},
            {"not-a-push-wasted", phrase("Feats", "Not a Push Wasted"),
             phrase("Feats", "Make par on a level of %1 pushes or more."), "longestAtPar", 20, Silver,
             "goal"},
            {"long-haul", phrase("Feats", "Long Haul"), phrase("Feats", "Win a game of %1 pushes or more."),
             "longest", 100, Silver, "keeper-push-right"},
            {"foreman", phrase("Feats", "Foreman"), phrase("Feats", "Make par on %1 Sokoban levels."),
             "atPar", 30, Gold, "keeper-down"},
            {"warehouse-master", phrase("Feats", "Warehouse Master"),
             phrase("Feats", "Solve %1 Sokoban levels."), "wins", 60, Gold, "box"}};
}

} // namespace

const Feats& feats()
{
    static const Feats all{.list = listFeats(), .achievements = listAchievements(), .find = findFeats};
    return all;
}

} // namespace tercet::sokoban
