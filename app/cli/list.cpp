#include "app/cli/output.h"
#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/game/mode.h"

namespace tercet::cli {
namespace {

/// Empty if the checker is spent first.
std::optional<int> countSolutions(const LevelPtr& level, const Draft& draft, const Place& place,
                                  PackChecker& checker)
{
    int wins = 0;
    for (const StoredGame& stored : draft.games) {
        const ImportedGame* const game = checker.game(level, stored);
        if (game == nullptr)
            return std::nullopt;
        for (const std::optional<Error>& remark : {game->warning, game->replayed.error}) {
            if (remark)
                warn(remark->at({.file = draft.file}).at(place));
        }
        wins += game->replayed.wins() ? 1 : 0;
    }
    return wins;
}

void printLevel(const Arguments& arguments, const Pack& pack, int index, const Result<LevelPtr>& level,
                int solutions)
{
    const Draft& draft = pack.levels[index];
    const Rows rows = level ? (*level)->draft().rows : pack.mode->plainRows(draft);
    const Size size = sizeOf(rows);
    const std::string problem = level ? std::string() : describe(level.error());

    std::string text = std::to_string(index + 1) + '\t' + std::string(pack.mode->name()) + '\t' +
                       std::to_string(size.width) + 'x' + std::to_string(size.height) + '\t' +
                       printable(draft.about.title);
    if (solutions > 0)
        text += "\t(" + counted(solutions, "solution", "solutions") + ')';
    if (!level)
        text += "\tunplayable: " + problem;
    if (!arguments.json) {
        print(arguments, {}, arguments.level ? text + boardText(rows) : text);
        return;
    }
    print(arguments,
          {{"level", index + 1},
           {"mode", pack.mode->name()},
           {"title", draft.about.title},
           {"author", draft.about.author},
           {"notes", draft.about.notes},
           {"id", level ? Json((*level)->id().text) : Json()},
           {"width", size.width},
           {"height", size.height},
           {"board", rows},
           {"playable", level.has_value()},
           {"problem", level ? Json() : Json(problem)},
           {"solutions", solutions}},
          {});
}

} // namespace

Exit list(const Arguments& arguments)
{
    const Result<Source> source = load(arguments, arguments.files.front());
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());
    const Pack& pack = source->document.pack;
    PackChecker checker = checkerFor(arguments);
    Place place = placeOfFile(source->path);
    for (const int index : *indices) {
        place.level = index + 1;
        if (checker.isSpent())
            return refuse(checker.refusal().at(place));
        const Result<LevelPtr> level = checker.level(pack, index);
        const std::optional<int> solutions =
            level ? countSolutions(*level, pack.levels[index], place, checker) : 0;
        if (!solutions)
            return refuse(checker.refusal().at(place));
        printLevel(arguments, pack, index, level, *solutions);
    }
    return Exit::Done;
}

Exit convert(const Arguments& arguments)
{
    Result<Source> source = load(arguments, arguments.files.front());
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());

    Pack chosen = std::move(source->document.pack);
    if (arguments.level)
        chosen.levels = std::vector{chosen.levels[indices->front()]};
    return writeAndList(arguments, std::move(chosen));
}

Exit writeAndList(const Arguments& arguments, Pack pack)
{
    // The pack gives its memory back before the file is read again.
    const Result<Warnings> losses = writePackFile(arguments.out, std::exchange(pack, {}));
    if (!losses)
        return refuse(losses.error());
    for (const Error& loss : *losses)
        warn(loss);
    Arguments listing;
    listing.json = arguments.json;
    listing.effort = arguments.effort;
    listing.files = {arguments.out};
    return list(listing);
}

} // namespace tercet::cli
