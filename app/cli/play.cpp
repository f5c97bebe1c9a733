#include "app/cli/givengame.h"
#include "app/cli/output.h"
#include "app/files/bytes.h"
#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/catalog/way.h"
#include "core/game/mode.h"

#include <QDateTime>

#include <algorithm>

namespace tercet::cli {
namespace {

/// The effort of printing a line.
constexpr Effort effortPerLine = 3000;

/// The effort of `gameObject`. The details of a game that is not won may take a search.
Effort effortToPrint(const Replayed& replayed)
{
    constexpr Effort perSearch = 500'000;
    constexpr int checksPerSearch = 16;
    const Effort board = effortToCheck(replayed.record.level->draft().rows);
    constexpr Effort perCountedMove = 4;
    return (perCountedMove * std::ssize(replayed.record.moves)) +
           (replayed.game->status() == Status::Won ? board / 2 : perSearch + (checksPerSearch * board));
}

Json::Object gameObject(const Replayed& replayed, const Place& place)
{
    const Game& game = *replayed.game;
    const Mode& mode = replayed.record.level->mode();
    Json::Object object{{"level", place.level}, {"mode", mode.name()}, {"status", nameOf(game.status())}};
    addCounters(object, game.counters(), mode.measure());
    addSecondaryCounts(object, replayed.record);
    if (mode.usesSeed(replayed.record.variant))
        object.emplace_back("seed", std::int64_t{static_cast<std::uint32_t>(replayed.record.seed)});
    if (const std::optional<int> stars = replayed.record.level->stars(game.counters());
        stars && replayed.wins() && scoredAs(replayed.record.variant) == Variant::plain)
        object.emplace_back("stars", *stars);
    object.emplace_back("board", game.board());
    for (auto& detail : game.details())
        object.push_back(std::move(detail));
    if (replayed.error)
        object.emplace_back("error", describe(replayed.error->at(place)));
    return object;
}

std::string resultText(const Replayed& replayed)
{
    return std::string(nameOf(replayed.game->status())) + " after " +
           countersText(replayed.game->counters(), replayed.record.level->mode().measure());
}

/// Prints one stored game, unless it is an unfinished one in a pack. Returns nothing for those.
std::optional<Exit> verifyGame(const Arguments& arguments, const Source& source, const StoredGame& stored,
                               const ImportedGame& game, const Place& place, PackChecker& checker)
{
    const bool isWay = source.document.format == Format::Way;
    const Replayed& replayed = game.replayed;
    if (!isWay && stored.claim == StoredGame::Claim::SavedGame && !replayed.wins() && !replayed.error)
        return std::nullopt;
    if (isWay && replayed.error && isUnreadable(*replayed.error))
        return refuse(replayed.error->at(place));
    if (game.warning)
        warn(game.warning->at(place));

    if (arguments.json)
        checker.spend(effortToPrint(replayed));
    Json::Object object = arguments.json ? gameObject(replayed, place) : Json::Object{};
    checker.spend(effortPerLine);
    object.emplace_back("file", place.file);
    object.emplace_back("name", stored.title);
    if (const Claims& claims = source.document.claims; isWay)
        object.emplace_back(
            "claims",
            Json::Object{{"player", claims.player}, {"date", claims.date}, {"help", claims.help.names()}});
    print(arguments, object,
          printable(place.file) + ", level " + std::to_string(place.level) + ": " + resultText(replayed));
    if (replayed.error)
        return refuse(replayed.error->at(place), Exit::No);
    return replayed.wins() ? Exit::Done : Exit::No;
}

Exit verifyFile(const Arguments& arguments, const QString& path)
{
    const Result<Source> source = load(arguments, path);
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());

    const Pack& pack = source->document.pack;
    PackChecker checker = checkerFor(arguments);
    const AfterWin afterWin = source->document.format == Format::Way ? AfterWin::Refuse : AfterWin::Cut;
    std::optional<Exit> worst;
    for (const int index : *indices) {
        const Draft& draft = pack.levels[index];
        if (draft.games.empty())
            continue;
        const Place place{.file = draft.file.empty() ? placeOfFile(path).file : draft.file,
                          .level = index + 1};
        if (checker.isSpent())
            return refuse(checker.refusal().at(place));
        const Result<LevelPtr> level = checker.level(pack, index);
        if (!level) {
            worst =
                std::max(worst, {refuse(level.error().at(place),
                                        source->document.format == Format::Way ? Exit::Unusable : Exit::No)});
            continue;
        }
        for (const StoredGame& stored : draft.games) {
            const ImportedGame* const game = checker.game(*level, stored, afterWin);
            if (game == nullptr)
                return refuse(checker.refusal().at(place));
            worst = std::max(worst, verifyGame(arguments, *source, stored, *game, place, checker));
        }
    }
    return worst ? *worst : refuse(makeError(ErrorCode::NoSolutions).at(placeOfFile(path)), Exit::No);
}

} // namespace

Exit play(const Arguments& arguments)
{
    const Result<GivenGame> given = loadGame(arguments);
    if (!given)
        return refuse(given.error());
    const Replayed& replayed = given->replayed;
    const Place& place = given->place;
    const Mode& mode = replayed.record.level->mode();
    if (!replayed.error && !arguments.out.isEmpty()) {
        Claims claims{.date = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString()};
        if (std::ranges::any_of(replayed.record.moves, [&](Move move) { return mode.isBooster(move); }))
            claims.help.add(Help::Booster);
        if (const Result<void> saved = writeBytes(arguments.out, writeWay(replayed.record, claims)); !saved)
            return refuse(saved.error());
    }
    print(arguments, gameObject(replayed, place),
          arguments.json ? std::string()
                         : "level " + std::to_string(place.level) + ": " + resultText(replayed) +
                               boardText(replayed.game->board()) + detailsText(replayed.game->details()));
    return replayed.error ? refuse(replayed.error->at(place), Exit::No) : Exit::Done;
}

Exit verify(const Arguments& arguments)
{
    Exit worst = Exit::Done;
    for (const QString& given : arguments.files) {
        // The shells of Windows leave this to the program.
        for (const QString& path :
             thisSystem == System::Windows ? expandWildcards(given) : QStringList{given})
            worst = std::max(worst, verifyFile(arguments, path));
    }
    return worst;
}

} // namespace tercet::cli
