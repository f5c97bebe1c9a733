#include "core/collapse/gridtext.h"

#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collapse/gameid.h"
#include "core/collapse/mode.h"
#include "core/game/packsize.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

constexpr ByteSet separators(" \t,;|\"[]");
constexpr ByteSet cellSymbols("0123456789.");
/// A line without these is its own cells: they are the separators, and the first bytes of full-width
/// characters.
constexpr ByteSet notCells(" \t,;|\"[]\xE3\xEF");
/// A draft with its rules, and its share of the room in a list that grows.
constexpr std::int64_t bytesPerLevel = 2 * sizeof(Draft);

/// Full-width digits and commas, as a Chinese or Japanese keyboard types them, become plain ones.
std::string halfWidth(std::string_view line)
{
    if (!hasAny(line, "\xE3") && !hasAny(line, "\xEF"))
        return std::string(line);
    std::string plain;
    for (std::size_t i = 0; i < line.size(); i += characterAt(line, i).size()) {
        const std::string_view character = characterAt(line, i);
        if (character >= "\uff0c" && character <= "\uff19")
            plain += static_cast<char>(',' + (character.back() - "\uff0c"[2]));
        else
            plain += character == "\u3000" ? " " : character;
    }
    return plain;
}

/// The symbols of a row without its separators. Between commas a cell is one digit. "1.0" from a spreadsheet
/// is one too; "10" is a mistake, and keeps its comma so that it is reported.
std::string cellsOf(std::string_view line)
{
    if (!notCells.anyIn(line))
        return std::string(line);
    std::string cells;
    const std::string plain = halfWidth(line);
    const bool listed = plain.find(',') < plain.size() - 1;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        const std::size_t start = cells.size();
        std::ranges::copy_if(rest.substr(0, comma), std::back_inserter(cells),
                             [](char c) { return !separators.has(c); });
        rest.remove_prefix(std::min(comma + 1, rest.size()));
        if (listed && cells.size() == start + 3 && cells.ends_with(".0"))
            cells.resize(start + 1);
        if (listed && cells.size() > start + 1)
            cells += ',';
    }
    return cells;
}

bool isRow(std::string_view cells)
{
    return cellSymbols.covers(cells);
}

/// A row with a typing error stays in its grid, so that the level's check reports it. Read as prose, it would
/// cut the grid in two.
bool isMistypedRow(std::string_view line, std::string_view cells)
{
    if (std::ranges::count(line, ',') >= 2 && isDigit(line.back()) &&
        trimmed(line.substr(line.rfind(',') + 1)).size() == 1)
        return true;
    const auto digits = std::ranges::count_if(cells, isDigit);
    return digits >= 2 && std::ssize(cells) - digits == 1 && cells.front() != '#';
}

/// A mail program may have broken the ID after a comma.
void takeGameId(std::string id, LineReader& lines, Draft& draft)
{
    for (LineReader ahead = lines; id.ends_with(','); lines = ahead) {
        const std::string_view more = trimmed(unquoted(ahead.next().value_or("")));
        if (more.empty() || !hasOnly(more, "0123456789, "))
            break;
        id += more;
    }
    Draft read = readGameId(id);
    draft.rows = std::move(read.rows);
    draft.problem = std::move(read.problem);
}

void beginLevel(Pack& pack, Draft draft, std::string_view rules)
{
    // A list holds room for as much again. In a very long one that room is never touched, and costs nothing.
    constexpr std::size_t maxRowsToShrink = 100'000;
    if (!pack.levels.empty() && pack.levels.back().rows.size() < maxRowsToShrink)
        pack.levels.back().rows.shrink_to_fit();
    if (!rules.empty())
        draft.fields.emplace_back("rules", rules);
    pack.levels.push_back(std::move(draft));
}

} // namespace

Result<Pack> readGrids(std::string_view text, std::string_view rules)
{
    Pack pack{.mode = &mode()};
    std::string title;
    bool inGrid = false;
    bool hasProse = false;
    bool hasId = false;
    LineReader lines(text);
    Allowance memory = memoryToRead(text);
    const auto begin = [&] {
        memory.take(bytesPerLevel + heapBytesOfText(title.size()));
        beginLevel(pack, {.about = {std::exchange(title, {})}, .line = lines.number()}, rules);
    };
    while (const std::optional<std::string_view> raw = lines.next()) {
        const std::string_view line = trimmed(unquoted(*raw));
        if (pack.size() > limits::levels)
            break;
        if (memory.isSpent())
            return fail(ErrorCode::TooMuchMemory, limits::readingMegabytes);
        if (line.empty()) {
            inGrid = false;
            continue;
        }
        if (const std::string id = gameIdIn(line); !id.empty()) {
            begin();
            takeGameId(id, lines, pack.levels.back());
            memory.take(bytesOf(pack.levels.back()));
            hasId = true;
            inGrid = false;
            continue;
        }
        std::string cells = cellsOf(line);
        if (cells.empty() || line.starts_with(';') || !(isRow(cells) || isMistypedRow(line, cells))) {
            inGrid = false;
            if (cells.empty())
                continue;
            hasProse = hasProse || !line.starts_with(';');
            if (pack.levels.empty() && pack.about.title.empty())
                pack.about.title = title;
            title = trimmed(line.substr(line.starts_with(';') ? 1 : 0));
            continue;
        }
        if (!std::exchange(inGrid, true))
            begin();
        memory.take(bytesOfText(cells.size()));
        pack.levels.back().rows.push_back(std::move(cells));
        if (std::ssize(pack.levels.back().rows) > limits::items)
            return fail(makeError(ErrorCode::BoardTooLarge, limits::collapseSide),
                        {.line = pack.levels.back().line});
    }
    if (pack.size() > limits::levels)
        return fail(ErrorCode::TooManyLevels, limits::levels);

    // A lone number in prose, such as a year, does not make the text a pack.
    const bool hasGrid =
        hasId || std::ranges::any_of(pack.levels, [](const Draft& draft) { return draft.rows.size() > 1; }) ||
        (!pack.levels.empty() && !hasProse && isRow(pack.levels.front().rows.front()));
    if (!hasGrid)
        return fail(ErrorCode::NoLevels);
    return pack;
}

} // namespace tercet::collapse
