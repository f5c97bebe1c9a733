#include "core/sokoban/descriptor.h"

#include "core/base/text.h"
#include "core/sokoban/feats.h"
#include "core/sokoban/formats/legendguess.h"
#include "core/sokoban/formats/legendreader.h"
#include "core/sokoban/formats/mf8.h"
#include "core/sokoban/formats/movefinder.h"
#include "core/sokoban/formats/slc.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/generator/search/ideagenerator.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/rating.h"
#include "core/sokoban/review/reviewer.h"
#include "core/sokoban/solver/solver.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

bool startsAsXml(std::string_view text)
{
    return text.starts_with("<?xml") || text.starts_with("<SokobanLevels") ||
           (text.starts_with("<!") && lowered(text.substr(0, 14)) != "<!doctype html");
}

PackReading readSlcText(std::string_view text, const ReadHints& /*hints*/)
{
    return {readSlc(text)};
}

bool isQuotedLurd(std::string_view text)
{
    return hasAny(text, "lurdLURD") && looksLikeLurd(unquotedLines(text));
}

/// Whether a text without boards is a solution with its heading.
bool isHeadedLurd(std::string_view text)
{
    constexpr std::size_t maxBytes = std::size_t{2} * limits::moves;
    return text.size() <= maxBytes &&
           std::ranges::any_of(findLurd(unquotedLines(text)),
                               [](const StoredGame& game) { return !game.title.empty(); });
}

/// Whether none of the first levels can be played, as when the boards are in other symbols.
bool startsUnplayable(const Pack& pack)
{
    constexpr int levelsToTry = 8;
    for (int index = 0; index < std::min(pack.size(), levelsToTry); ++index) {
        const Result<LevelPtr> level = checkLevel(pack, index);
        if (level || level.error().code == ErrorCode::BoardTooLarge)
            return false;
    }
    return true;
}

Error needsLegend(std::vector<FoundSymbol> symbols)
{
    std::ranges::sort(symbols, {}, &FoundSymbol::character);
    std::vector<std::string> characters;
    std::ranges::transform(symbols, std::back_inserter(characters), &FoundSymbol::character);
    std::erase_if(symbols,
                  [](const FoundSymbol& symbol) { return symbol.character == std::string{symbol.role}; });
    return makeError(ErrorCode::NeedsLegend, join(characters, " "), legendOf(symbols));
}

PackReading readSokText(std::string_view text, const ReadHints& hints)
{
    Warnings warnings;
    if (!hints.legend.empty()) {
        Result<Pack> pack = readWithLegend(text, hints.legend, warnings);
        return {std::move(pack), true, std::move(warnings)};
    }
    std::optional<Result<Pack>> mf8 = hints.version > 1 ? readMf8(text, warnings) : std::nullopt;
    Result<Pack> pack = mf8 ? std::move(*mf8) : readSok(text, warnings, {hints.version});
    const bool hasNoBoard = !pack && pack.error().code == ErrorCode::NoLevels;
    if (hasNoBoard && isQuotedLurd(text))
        return {fail(ErrorCode::MovesWithoutLevel)};
    if (hints.version > 1 && hints.rules.empty() &&
        (hasNoBoard || (pack && !mf8 && startsUnplayable(*pack)))) {
        if (std::vector<FoundSymbol> symbols = foreignSymbolsIn(text); !symbols.empty())
            return {fail(needsLegend(std::move(symbols)))};
    }
    if (hasNoBoard && isHeadedLurd(text))
        return {fail(ErrorCode::MovesWithoutLevel), false};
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
    if (!pack.allowsHints)
        lost.emplace_back("the rule against hints");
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
            .solvers = {&solver(), &rater(), &ideaGenerator(), &optimiser(), &reviewer()},
            .readers = {{.read = readSlcText, .hasSignature = startsAsXml},
                        {.read = readSokText, .holdsPlayersGames = true, .legends = &legendSupport()}},
            .writers = {{.ending = ".sok", .write = writeSokText, .countLevels = countSokBoards},
                        {.ending = ".xsb", .write = writeSokText, .countLevels = countSokBoards},
                        {.ending = ".slc", .write = writeSlcText},
                        {.ending = ".txt", .write = writeSokText, .countLevels = countSokBoards}},
            .feats = &feats(),
            .findMoves = findLurd};
}

} // namespace tercet::sokoban
