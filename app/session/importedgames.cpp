#include "app/session/importedgames.h"

#include "app/files/qttext.h"
#include "app/session/authors.h"
#include "app/session/notices.h"
#include "app/storage/profile.h"
#include "core/game/packchecker.h"

#include <QCoreApplication>

namespace tercet {
namespace {

/// Storing a move takes several times as long as playing it. Only those that a count stands for can be many.
constexpr Effort effortPerCountedMove = 200;

NewScore importedScore(const ImportedGame& game, const StoredGame& stored, const LevelTitle& title)
{
    const bool wins = game.replayed.wins();
    return {.record = wins ? asScored(game.replayed.record) : game.replayed.record,
            .origin = ScoreEntry::Origin::Imported,
            .title = title.shown(),
            .packTitle = title.pack,
            .name = toQt(stored.title),
            .cursor = wins ? std::nullopt : std::optional(game.cursor)};
}

} // namespace

Result<int> firstPlayableIn(const Pack& pack)
{
    int first = 0;
    PackChecker checker;
    while (first < pack.size() && !checker.isSpent() && !checker.level(pack, first))
        ++first;
    return first < pack.size() ? Result<int>(first) : fail(checkLevel(pack, 0).error());
}

std::vector<NewScore> gamesIn(const Pack& pack, const QString& packTitle, const QString& file,
                              Warnings& warnings)
{
    std::vector<NewScore> games;
    PackChecker checker;
    for (int index = 0; index < pack.size() && !checker.isSpent(); ++index) {
        const Draft& draft = pack.levels[index];
        const LevelPtr level = draft.games.empty() ? nullptr : checker.level(pack, index).value_or(nullptr);
        const Place place{.file = draft.file, .level = index + 1};
        for (std::size_t i = 0; level && i < draft.games.size(); ++i) {
            const StoredGame& stored = draft.games[i];
            const ImportedGame* const game = checker.game(level, stored);
            if (game == nullptr)
                break;
            for (const std::optional<Error>& remark : {game->warning, game->replayed.error}) {
                if (remark)
                    warnings.push_back(remark->at(place));
            }
            const Moves& moves = game->replayed.record.moves;
            if (game->replayed.error || moves.empty() || checker.wasRepeat())
                continue;
            checker.spend(effortPerCountedMove *
                          std::max<Effort>(0, std::ssize(moves) - std::ssize(stored.moves)));
            games.push_back(importedScore(*game, stored, {packTitle, index + 1, toQt(draft.about.title)}));
            games.back().author = authorOf(stored, draft.file.empty() ? file : toQt(draft.file));
        }
        if (checker.isSpent())
            warnings.insert(warnings.begin(), checker.refusal().at(place));
    }
    return games;
}

void storeImportedGames(Profile& profile, Notices& notices, const std::vector<NewScore>& games)
{
    if (const int added = profile.addScores(games); added > 0)
        notices.tell(QCoreApplication::translate(
            "tercet::Importer", "Imported %n solution(s) or saved game(s). They are under Replays.", nullptr,
            added));
}

} // namespace tercet
