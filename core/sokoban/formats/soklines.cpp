#include "core/sokoban/formats/soklines.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace tercet::sokoban {
namespace {

constexpr std::string_view plainSymbols = "#@+$*.-_ \t";
constexpr std::string_view rowSymbols = "#@+$*.-_ \tpPbB0123456789()|";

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
    for (const char* const close : {"comment-end", "comment_end", "comment end", "commentend"}) {
        if (start == close || start.starts_with(std::string(close) + ':'))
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

void readCommentBlock(std::string_view opening, LineReader& reader, std::vector<SokLine>& lines)
{
    const std::string_view margin = opening.substr(0, opening.find_first_of("Cc"));
    if (const std::string_view first = trimmed(opening.substr(opening.find(':') + 1)); !first.empty())
        lines.push_back({first, reader.number(), SokLine::Kind::Comment});
    for (auto line = reader.next(); line && markerOf(*line) != Marker::Close; line = reader.next()) {
        std::string_view text = *line;
        text.remove_prefix(std::ranges::mismatch(text, margin).in1 - text.begin());
        if (text.starts_with('\\') && needsBackslash(text))
            text.remove_prefix(1);
        lines.push_back({trimmedRight(text), reader.number(), SokLine::Kind::Comment});
    }
}

/// How many characters of the line belong in no board.
auto unknownSymbolsIn(std::string_view line)
{
    return std::ranges::count_if(
        line, [](char c) { return !hasAny(rowSymbols, {&c, 1}) && !continuesCharacter(c); });
}

bool usesRuns(std::string_view row)
{
    return hasAny(row, "0123456789|");
}

/// Whether a line that does not look like a row by itself is one next to a board: it has no wall, or a typing
/// error.
bool mayJoinBoard(std::string_view line, bool amongRuns)
{
    line = trimmed(line);
    if (hasOnly(line, plainSymbols))
        return true;
    if (hasOnly(line, rowSymbols) && !isDigit(line.back())) {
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
        return line.kind == SokLine::Kind::Text && hasOnly(line.text, plainSymbols);
    };
    for (auto first = lines.begin(); first != lines.end();) {
        first = std::find_if(first, lines.end(), isPlain);
        const std::span<SokLine> run(first, std::find_if_not(first, lines.end(), isPlain));
        const auto holds = [&](std::string_view symbols) {
            return std::ranges::any_of(run, [&](const SokLine& line) { return hasAny(line.text, symbols); });
        };
        if (holds("@+") && holds("$*") && holds(".*+")) {
            for (SokLine& line : run)
                line.kind = SokLine::Kind::Row;
        }
        first += std::ssize(run);
    }
}

/// Extends each board downwards and upwards over the lines that may join it.
void growBoards(std::vector<SokLine>& lines)
{
    const auto grow = [](auto first, const auto& last) {
        bool afterRow = false;
        bool amongRuns = false;
        for (; first != last; ++first) {
            if (afterRow && first->kind == SokLine::Kind::Text && mayJoinBoard(first->text, amongRuns))
                first->kind = SokLine::Kind::Row;
            afterRow = first->kind == SokLine::Kind::Row;
            amongRuns = afterRow && (amongRuns || usesRuns(first->text));
        }
    };
    grow(lines.begin(), lines.end());
    grow(lines.rbegin(), lines.rend());
}

} // namespace

std::vector<SokLine> classifyLines(std::string_view text)
{
    std::vector<SokLine> lines;
    LineReader reader(text);
    while (const std::optional<std::string_view> raw = reader.next()) {
        const std::string_view line = trimmedRight(unquoted(*raw));
        const Marker marker = markerOf(line);
        if (marker == Marker::Open && blockCloses(reader)) {
            readCommentBlock(*raw, reader, lines);
        } else if (hasOnly(line, "~ \t") || trimmed(line).starts_with("::") || marker == Marker::Close) {
            if (!lines.empty() && lines.back().kind != SokLine::Kind::Blank)
                lines.push_back({{}, reader.number(), SokLine::Kind::Blank});
        } else {
            lines.push_back(
                {line, reader.number(), looksLikeRow(line) ? SokLine::Kind::Row : SokLine::Kind::Text});
        }
    }
    markBoardsWithoutWalls(lines);
    growBoards(lines);
    return lines;
}

std::optional<KeyLine> keyOf(std::string_view line)
{
    line = trimmed(line);
    if (line.starts_with(';'))
        line = trimmed(line.substr(1));
    const std::size_t colon = line.substr(0, maxKeyLength).find(':');
    if (colon == std::string_view::npos || !isLetter(line.front()))
        return std::nullopt;
    return KeyLine{lowered(trimmed(line.substr(0, colon))), trimmed(line.substr(colon + 1))};
}

bool looksLikeRow(std::string_view line)
{
    line = trimmed(line);
    // A count needs something to repeat, so "#3" is a title; so are "#3 b" and "#12 (2)".
    const bool numbered =
        line.size() > 1 && line[0] == '#' && isDigit(line[1]) && !hasAny(line.substr(1), "#*|");
    return hasAny(line, "#") && hasOnly(line, rowSymbols) && !isDigit(line.back()) && !numbered;
}

bool needsBackslash(std::string_view commentLine)
{
    commentLine.remove_prefix(std::min(commentLine.find_first_not_of('\\'), commentLine.size()));
    return markerOf(commentLine) != Marker::None;
}

} // namespace tercet::sokoban
