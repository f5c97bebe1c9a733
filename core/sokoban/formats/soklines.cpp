#include "core/sokoban/formats/soklines.h"

#include "core/base/byteset.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace tercet::sokoban {
namespace {

constexpr ByteSet plainSymbols("#@+$*.-_ \t");
constexpr ByteSet rowSymbols("#@+$*.-_ \tpPbB0123456789()|");
constexpr ByteSet runMarks("0123456789|");
constexpr ByteSet blankSymbols("~ \t");

/// A row with more unknown characters is text. A higher number would take titles such as "#1 of #9" for
/// broken rows.
constexpr int maxTyposInRow = 2;
/// A colon farther into a line than this belongs to a sentence, and ends no key.
constexpr std::size_t maxKeyLength = 80;

enum class Marker : std::uint8_t { None, Open, Close };

Marker markerOf(std::string_view line)
{
    line = trimmed(unquoted(line));
    if (!line.starts_with('C') && !line.starts_with('c'))
        return Marker::None;
    const std::string start = lowered(line.substr(0, 12));
    for (const std::string_view close : {"comment-end", "comment_end", "comment end", "commentend"}) {
        if (start.starts_with(close) && (start.size() == close.size() || start[close.size()] == ':'))
            return Marker::Close;
    }
    return start.starts_with("comment:") ? Marker::Open : Marker::None;
}

/// A `Comment:` opens a block only if a closing mark comes before the next `Comment:`.
bool blockCloses(LineReader ahead)
{
    while (const std::optional<std::string_view> line = ahead.next()) {
        if (const Marker marker = markerOf(*line); marker != Marker::None)
            return marker == Marker::Close;
    }
    return false;
}

/// Adds a line, unless the memory has run out.
void addLine(SokLine line, std::vector<SokLine>& lines, Allowance& memory)
{
    // A row becomes a string. Other lines are added to one that grows, and each of them takes longer to read.
    constexpr std::int64_t bytesPerWords = 24;
    const std::size_t length = line.text().size();
    const std::int64_t kept =
        line.kind == SokLine::Kind::Row ? bytesOfText(length) : bytesPerWords + (2 * std::ssize(line.text()));
    if (memory.take(std::int64_t{sizeof(SokLine)} + kept))
        lines.push_back(line);
}

void readCommentBlock(std::string_view opening, LineReader& reader, std::vector<SokLine>& lines,
                      Allowance& memory)
{
    const std::string_view margin = opening.substr(0, opening.find_first_of("Cc"));
    if (const std::string_view first = trimmed(opening.substr(opening.find(':') + 1)); !first.empty())
        addLine({first, reader.number(), SokLine::Kind::Comment}, lines, memory);
    for (auto line = reader.next(); line && markerOf(*line) != Marker::Close && !memory.isSpent();
         line = reader.next()) {
        std::string_view text = *line;
        text.remove_prefix(std::ranges::mismatch(text, margin).in1 - text.begin());
        if (text.starts_with('\\') && needsBackslash(text))
            text.remove_prefix(1);
        addLine({trimmedRight(text), reader.number(), SokLine::Kind::Comment}, lines, memory);
    }
}

/// How many characters of the line belong in no board.
auto unknownSymbolsIn(std::string_view line)
{
    return std::ranges::count_if(line, [](char c) { return !rowSymbols.has(c) && !continuesCharacter(c); });
}

bool usesRuns(std::string_view row)
{
    return runMarks.anyIn(row);
}

/// Whether a line that does not look like a row by itself is one next to a board: it has no wall, or a typing
/// error.
bool mayJoinBoard(std::string_view line, bool amongRuns)
{
    line = trimmed(line);
    if (plainSymbols.covers(line))
        return true;
    if (rowSymbols.covers(line) && !isDigit(line.back())) {
        // Between two boards "500+" is a title, and as a row it would have several keepers.
        return amongRuns ? !hasAny(line, "+@pP") : !usesRuns(line) && hasAny(line, " -_.");
    }
    return line.starts_with('#') && std::ranges::count(line, '#') >= 2 &&
           unknownSymbolsIn(line) <= maxTyposInRow;
}

/// A board with open edges all round has no wall to be known by, but it has a keeper and a box.
void markBoardsWithoutWalls(std::vector<SokLine>& lines)
{
    const auto isPlain = [](const SokLine& line) {
        return line.kind == SokLine::Kind::Text && plainSymbols.covers(line.text());
    };
    for (auto first = lines.begin(); first != lines.end();) {
        first = std::find_if(first, lines.end(), isPlain);
        const std::span<SokLine> run(first, std::find_if_not(first, lines.end(), isPlain));
        const auto holds = [&](std::string_view symbols) {
            return std::ranges::any_of(run,
                                       [&](const SokLine& line) { return hasAny(line.text(), symbols); });
        };
        if (holds("@+") && holds("$*") && holds(".*+")) {
            for (SokLine& line : run)
                line.kind = SokLine::Kind::Row;
        }
        first += std::ssize(run);
    }
}

std::optional<KeyLine> chineseKeyOf(std::string_view line)
{
    static constexpr auto keys = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"标题", "title"}, {"標題", "title"}, {"作者", "author"}, {"关卡集", "collection"}});
    for (const auto& [word, key] : keys) {
        const std::string_view rest =
            line.starts_with(word) ? trimmed(line.substr(word.size())) : std::string_view();
        for (const std::string_view colon : {":", "："}) {
            if (rest.starts_with(colon))
                return KeyLine{std::string(key), trimmed(rest.substr(colon.size()))};
        }
    }
    return std::nullopt;
}

/// Extends each board downwards and upwards over the lines that may join it.
void growBoards(std::vector<SokLine>& lines)
{
    const auto grow = [](auto first, const auto& last) {
        bool afterRow = false;
        bool amongRuns = false;
        for (; first != last; ++first) {
            if (afterRow && first->kind == SokLine::Kind::Text && mayJoinBoard(first->text(), amongRuns))
                first->kind = SokLine::Kind::Row;
            afterRow = first->kind == SokLine::Kind::Row;
            amongRuns = afterRow && (amongRuns || usesRuns(first->text()));
        }
    };
    grow(lines.begin(), lines.end());
    grow(lines.rbegin(), lines.rend());
}

} // namespace

std::vector<SokLine> classifyLines(std::string_view text, Allowance& memory,
                                   const std::vector<bool>& rowLines)
{
    std::vector<SokLine> lines;
    lines.reserve(std::clamp<std::int64_t>(memory.left() / std::int64_t{3 * sizeof(SokLine)}, 0,
                                           1 + std::ranges::count(text, '\n')));
    LineReader reader(text);
    while (const std::optional<std::string_view> raw = reader.next()) {
        if (memory.isSpent())
            return {};
        if (raw->empty() && (lines.empty() || lines.back().kind == SokLine::Kind::Blank))
            continue;
        const std::string_view line = trimmedRight(unquoted(*raw));
        const Marker marker = markerOf(line);
        if (marker == Marker::Open && blockCloses(reader)) {
            readCommentBlock(*raw, reader, lines, memory);
        } else if (blankSymbols.covers(line) || trimmed(line).starts_with("::") || marker == Marker::Close) {
            if (!lines.empty() && lines.back().kind != SokLine::Kind::Blank)
                addLine({{}, reader.number(), SokLine::Kind::Blank}, lines, memory);
        } else {
            const bool isRow = rowLines.empty() ? looksLikeRow(line) : rowLines[reader.number() - 1];
            addLine({line, reader.number(), isRow ? SokLine::Kind::Row : SokLine::Kind::Text}, lines, memory);
        }
    }
    if (memory.isSpent())
        return {};
    if (rowLines.empty()) {
        markBoardsWithoutWalls(lines);
        growBoards(lines);
    }
    return lines;
}

std::optional<KeyLine> keyOf(std::string_view line)
{
    line = trimmed(line);
    if (line.starts_with(';'))
        line = trimmed(line.substr(1));
    if (!line.empty() && (line.front() & 0x80) != 0)
        return chineseKeyOf(line);
    const std::size_t colon = line.substr(0, maxKeyLength).find(':');
    if (colon == std::string_view::npos || !isLetter(line.front()))
        return std::nullopt;
    return KeyLine{lowered(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1))};
}

bool looksLikeRow(std::string_view line)
{
    line = trimmed(line);
    if (!line.empty() && line.front() == '#' && plainSymbols.covers(line))
        return true;
    // A count needs something to repeat, so "#3" is a title; so are "#3 b" and "#12 (2)".
    const bool numbered =
        line.size() > 1 && line[0] == '#' && isDigit(line[1]) && !hasAny(line.substr(1), "#*|");
    return hasAny(line, "#") && rowSymbols.covers(line) && !isDigit(line.back()) && !numbered;
}

bool needsBackslash(std::string_view commentLine)
{
    commentLine.remove_prefix(std::min(commentLine.find_first_not_of('\\'), commentLine.size()));
    return markerOf(commentLine) != Marker::None;
}

} // namespace tercet::sokoban
