#include "app/cli/givengame.h"

#include "app/cli/output.h"
#include "app/files/qttext.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/mode.h"

#include <algorithm>

namespace tercet::cli {
namespace {

/// The text if it is nothing but moves, or else the first moves in it that have a heading. A text with a
/// typing error among its moves is neither, and so is reported.
std::optional<StoredGame> movesIn(std::string_view text, const Mode& mode)
{
    if (std::optional<StoredGame> bare = readBareMoves(text, mode))
        return bare;
    const std::vector<StoredGame> found = findMoves(text, mode);
    const auto headed =
        std::ranges::find_if(found, [](const StoredGame& game) { return !game.title.empty(); });
    return headed == found.end() ? std::nullopt : std::optional(*headed);
}

/// The moves to play: those on the command line, or else those of a .way.
Result<StoredGame> gameToPlay(const Arguments& arguments, const Document& document)
{
    StoredGame game =
        document.format == Format::Way ? document.pack.levels.front().games.front() : StoredGame{};
    if (arguments.moves || !arguments.movesFile.isEmpty()) {
        const Result<std::string> text =
            arguments.moves ? normalized(*arguments.moves) : readText(arguments.movesFile);
        if (!text)
            return fail(text.error());
        const std::optional<StoredGame> bare = movesIn(*text, *document.pack.mode);
        game = {.moves = bare ? bare->moves : *text,
                .variant = bare ? bare->variant : Variant::plain,
                .seed = game.seed};
    }
    if (arguments.seed)
        game.seed = arguments.seed;
    if (!arguments.variant)
        return game;
    return variantNamed(*document.pack.mode, *arguments.variant).map([&](Variant variant) {
        game.variant = variant;
        return game;
    });
}

} // namespace

Result<GivenGame> loadGame(const Arguments& arguments)
{
    const Result<Source> source = load(arguments, arguments.files.front());
    if (!source)
        return fail(source.error());
    const int number = arguments.level.value_or(1);
    const Result<LevelPtr> level = checkLevel(source->document.pack, std::max(number, 0) - 1);
    if (!level)
        return fail(level.error().at(placeOfFile(source->path)));
    const Result<StoredGame> stored = gameToPlay(arguments, source->document);
    if (!stored)
        return fail(stored.error());

    GivenGame given{
        importGame(*level, *stored, AfterWin::Refuse,
                   arguments.effort.value_or(limits::playingEffort * millionSteps))
            .replayed,
        {.file = placeOfFile(arguments.movesFile.isEmpty() ? source->path : arguments.movesFile).file,
         .level = number}};
    if (given.replayed.error && isUnreadable(*given.replayed.error))
        return fail(given.replayed.error->at(given.place));
    return given;
}

} // namespace tercet::cli
