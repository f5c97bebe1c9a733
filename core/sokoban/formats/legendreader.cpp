#include "core/sokoban/formats/legendreader.h"

#include "core/base/allowance.h"
#include "core/base/text.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/formats/symbolmaps.h"

#include <algorithm>
#include <limits>

namespace tercet::sokoban {
namespace {

Result<Legend> parseLegend(std::string_view pairs)
{
    constexpr std::u32string_view written = U"#@+$*.-_ pPbB";
    constexpr std::string_view meant = "#@+$*.---@+$*";
    constexpr std::size_t keptMeanings = 9;
    const GlyphRow glyphs = glyphsOf(pairs);
    Legend legend;
    for (std::size_t i = 0; i < glyphs.size(); i += 2) {
        const Glyph symbol = i + 1 < glyphs.size() ? glyphs[i + 1] : 0;
        const std::size_t index = written.find(symbol);
        if (index == std::u32string_view::npos ||
            legend.emplace(glyphs[i], meant[index]).first->second != meant[index])
            return fail(ErrorCode::BadLegend, textOfGlyph(glyphs[i]) + textOfGlyph(symbol), "# - $ . @ * +");
    }
    for (std::size_t index = 0; index < keptMeanings; ++index)
        legend.emplace(written[index], meant[index]);
    return legend;
}

/// A text with its boards in XSB, line for line.
struct LegendTranslation {
    std::string text;
    SokDialect dialect;
    /// The first character of each board that the legend lacks, by its line.
    std::map<int, Error> unknown;
    int boards = 0;
    /// All blocks of rows, of which lists of numbers are no boards.
    Allowance blocks{limits::items};
};

LegendTranslation translateByLegend(std::string_view text, const Legend& legend)
{
    LegendTranslation result;
    LineReader lines(text);
    const auto copyLinesBefore = [&](int number) {
        for (std::optional<std::string_view> line; lines.number() + 1 < number && (line = lines.next());) {
            // The size of a board is no title.
            const bool isSize = isNumbersLine(*line) && hasAny(trimmed(*line), ", \t");
            result.text.append(isSize ? "" : *line).append("\n");
            result.dialect.rowLines.push_back(false);
        }
    };
    forEachSymbolMap(text, legend, [&](const SymbolMap& map) {
        std::string board;
        std::optional<Error> unknown;
        for (int y = 0; y < std::ssize(map.rows); ++y) {
            for (int x = 0; x < std::ssize(map.rows[y]); ++x) {
                const auto known = legend.find(map.rows[y][x]);
                board += known != legend.end() ? known->second : '?';
                if (known == legend.end() && !unknown)
                    unknown = makeError(ErrorCode::BadSymbol, textOfGlyph(map.rows[y][x]))
                                  .at({.line = map.line + y, .column = x + 1});
            }
            board += '\n';
        }
        // Fewer rows are a rule or a list of numbers, unless they are a whole level.
        constexpr std::size_t minRows = 3;
        const bool isLevel = !unknown && hasAny(board, "@+") && hasAny(board, "$*") && hasAny(board, "#");
        if (!isLevel && (map.rows.size() < minRows || !hasAny(board, "#@+")))
            return result.blocks.take(1);
        copyLinesBefore(map.line);
        for (std::size_t y = 0; y < map.rows.size(); ++y) {
            std::ignore = lines.next();
            result.dialect.rowLines.push_back(true);
        }
        result.text += board;
        if (unknown)
            result.unknown.emplace(unknown->place.line, *unknown);
        return ++result.boards <= limits::levels;
    });
    copyLinesBefore(std::numeric_limits<int>::max());
    return result;
}

} // namespace

Result<Pack> readWithLegend(std::string_view text, std::string_view pairs, Warnings& warnings)
{
    const Result<Legend> legend = parseLegend(pairs);
    if (!legend)
        return fail(legend.error());
    const LegendTranslation translated = translateByLegend(text, *legend);
    if (translated.blocks.isSpent())
        return fail(ErrorCode::TooManyItems, limits::items);
    // One legend serves a whole folder, where some files may be in XSB already.
    Result<Pack> pack = translated.boards > 0 ? readSok(translated.text, warnings, translated.dialect)
                                              : readSok(text, warnings);
    if (!pack)
        return pack.error().code == ErrorCode::NoLevels ? fail(ErrorCode::LegendFindsNothing)
                                                        : fail(pack.error());
    for (Draft& draft : pack->levels) {
        const auto unknown = translated.unknown.lower_bound(draft.line);
        if (unknown != translated.unknown.end() && unknown->first < draft.line + std::ssize(draft.rows))
            draft.problem = unknown->second;
    }
    return pack;
}

} // namespace tercet::sokoban
