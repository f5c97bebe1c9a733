#include "app/cli/output.h"
#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/game/mode.h"

namespace tercet::cli {
namespace {

int countSolutions(const LevelPtr& level, const Draft& draft, const Place& place)
{
    int wins = 0;
    for (const StoredGame& stored : draft.games) {
        const ImportedGame game = importGame(level, stored);
        for (const std::optional<Error>& remark : {game.warning, game.replayed.error}) {
            if (remark)
                warn(remark->at({.file = draft.file}).at(place));
        }
        wins += game.replayed.wins() ? 1 : 0;
    }
    return wins;
}

void printLevel(const Arguments& arguments, const Source& source, int index)
{
    const Pack& pack = source.document.pack;
    const Draft& draft = pack.levels[index];
    const Result<LevelPtr> level = checkLevel(pack, index);
    const Rows rows = level ? (*level)->draft().rows : pack.mode->plainRows(draft);
    const Size size = sizeOf(rows);
    const int solutions =
        level ? countSolutions(*level, draft, {.file = placeOfFile(source.path).file, .level = index + 1})
              : 0;
    const std::string problem = level ? std::string() : describe(level.error());

    std::string text = std::to_string(index + 1) + '\t' + std::string(pack.mode->name()) + '\t' +
                       std::to_string(size.width) + 'x' + std::to_string(size.height) + '\t' +
                       printable(draft.about.title);
    if (solutions > 0)
        text += "\t(" + counted(solutions, "solution", "solutions") + ')';
    if (!level)
        text += "\tunplayable: " + problem;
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
          arguments.level ? text + boardText(rows) : text);
}

} // namespace

Exit list(const Arguments& arguments)
{
    const Result<Source> source = load(arguments, arguments.files.front());
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());
    for (const int index : *indices)
        printLevel(arguments, *source, index);
    return Exit::Done;
}

Exit convert(const Arguments& arguments)
{
    const Result<Source> source = load(arguments, arguments.files.front());
    const Result<std::vector<int>> indices =
        source.and_then([&](const Source& read) { return chosenLevels(arguments, read); });
    if (!indices)
        return refuse(indices.error());

    const Pack& whole = source->document.pack;
    Pack chosen{whole.mode, whole.rulesVersion, whole.about};
    for (const int index : *indices)
        chosen.levels.push_back(whole.levels[index]);
    return writeAndList(arguments, chosen);
}

Exit writeAndList(const Arguments& arguments, const Pack& pack)
{
    const Result<Warnings> losses = writePackFile(arguments.out, pack);
    if (!losses)
        return refuse(losses.error());
    for (const Error& loss : *losses)
        warn(loss);
    Arguments listing;
    listing.json = arguments.json;
    listing.files = {arguments.out};
    return list(listing);
}

} // namespace tercet::cli
