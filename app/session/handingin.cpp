#include "app/session/handingin.h"

#include "app/storage/profile.h"

namespace tercet {
namespace {

void addGamesInProgress(Profile& profile, const LevelId& id, HandIn& handIn)
{
    const std::optional<SavedAttempt> saved = profile.saves().load(id, Variant::plain);
    if (!saved)
        return;
    for (const Branch& branch : saved->history.branches()) {
        const Record game{saved->history.level(),
                          Variant::plain,
                          branch.seed,
                          {branch.moves.begin(), branch.moves.begin() + branch.cursor}};
        // A finished one is among the scores.
        if (branch.cursor > 0 && !branch.isOnShow && replay(game).game->status() == Status::Playing)
            handIn.games.push_back(writeWay(game, profile.claims(branch.help)));
    }
}

} // namespace

HandIn gatherHandIn(Profile& profile, const QString& name, const OpenPackPtr& pack)
{
    profile.sync();
    const std::set<LevelId> levels = pack ? playableLevelsOf(pack->pack()) : std::set<LevelId>{};
    HandIn handIn{name.toStdString(), profile.player().publicId()};
    for (const ScoreEntry& entry :
         profile.scores().select({.player = profile.player().id, .detail = ScoreDetail::Record})) {
        if (entry.origin == ScoreEntry::Origin::Played && (!pack || levels.contains(entry.level)))
            handIn.games.push_back(entry.record.toStdString());
    }
    for (const LevelId& id : profile.saves().levelsInProgress()) {
        if (!pack || levels.contains(id))
            addGamesInProgress(profile, id, handIn);
    }
    return handIn;
}

} // namespace tercet
