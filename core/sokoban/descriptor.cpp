#include "core/sokoban/descriptor.h"

#include "core/base/text.h"
#include "core/sokoban/feats.h"
#include "core/sokoban/formats/slc.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/generator/search/ideagenerator.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/rating.h"
#include "core/sokoban/solver/solver.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

bool startsAsXml(std::string_view text)
{
    return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<SokobanLevels");
}

PackReading readSlcText(std::string_view text, const ReadHints& /*hints*/)
{
    return {readSlc(text)};
}

bool isQuotedLurd(std::string_view text)
{
    return hasAny(text, "lurdLURD") && looksLikeLurd(unquotedLines(text));
}

PackReading readSokText(std::string_view text, const ReadHints& /*hints*/)
{
    Warnings warnings;
    Result<Pack> pack = readSok(text, warnings);
    if (!pack && pack.error().code == ErrorCode::NoLevels && isQuotedLurd(text))
        return {fail(ErrorCode::MovesWithoutLevel)};
    // Boards without any keeper may be only banners of "#" in a file of another format.
    const bool isSure = !pack || std::ranges::any_of(pack->levels, [](const Draft& draft) {
        return std::ranges::any_of(draft.rows, [](const std::string& row) { return hasAny(row, "@+pP"); });
    });
    return {std::move(pack), isSure, std::move(warnings)};
}

enum class NotesAndGames : std::uint8_t { Kept, Lost };

void warnOfLosses(const Pack& pack, std::string_view ending, NotesAndGames notesAndGames, Warnings& warnings)
{
    std::vector<std::string> lost;
    const auto check = [&](const char* what, auto has) {
        if (std::ranges::any_of(pack.levels, has))
            lost.emplace_back(what);
    };
    check("guidance", [](const Draft& draft) { return !draft.guidance.empty(); });
    check("chapters", [](const Draft& draft) { return !draft.chapter.empty(); });
    check("the marks of hard levels", [](const Draft& draft) { return draft.isHard; });
    check("par", [](const Draft& draft) { return !draft.fields.empty(); });
    if (notesAndGames == NotesAndGames::Lost) {
        check("notes", [](const Draft& draft) { return !draft.about.notes.empty(); });
        check("solutions", [](const Draft& draft) { return !draft.games.empty(); });
    }
    if (!lost.empty())
        warnings.push_back(makeError(ErrorCode::FormatLoses, ending, join(lost, ", ")));
}

std::string writeSokText(const Pack& pack, std::string_view ending, Warnings& warnings)
{
    warnOfLosses(pack, ending, NotesAndGames::Kept, warnings);
    return writeSok(pack);
}

std::string writeSlcText(const Pack& pack, std::string_view ending, Warnings& warnings)
{
    warnOfLosses(pack, ending, NotesAndGames::Lost, warnings);
    return writeSlc(pack);
}

} // namespace

ModeDescriptor descriptor()
{
    return {.rules = mode(),
            .solvers = {&solver(), &rater(), &ideaGenerator(), &optimiser()},
            .readers = {{.read = readSlcText, .hasSignature = startsAsXml},
                        {.read = readSokText, .holdsPlayersGames = true}},
            .writers = {{.ending = ".sok", .write = writeSokText, .countLevels = countSokBoards},
                        {.ending = ".xsb", .write = writeSokText, .countLevels = countSokBoards},
                        {.ending = ".slc", .write = writeSlcText},
                        {.ending = ".txt", .write = writeSokText, .countLevels = countSokBoards}},
            .feats = &feats()};
}

} // namespace tercet::sokoban
