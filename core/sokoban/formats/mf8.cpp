#include "core/sokoban/formats/mf8.h"

#include "core/base/byteset.h"
#include "core/base/text.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/mode.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr ByteSet mf8Symbols("H_-ax$.* ");
constexpr int minMf8Rows = 3;
/// Room for "[soko=256,256]" with blanks.
constexpr std::size_t maxTagBytes = 24;

std::string xsbOfMf8(std::string_view row)
{
    constexpr std::string_view from = "HhaAxX";
    constexpr std::string_view to = "##@@++";
    std::string xsb(row);
    for (char& c : xsb)
        c = from.find(c) == std::string_view::npos ? c : to[from.find(c)];
    return xsb;
}

/// Where "[soko" or "[/soko" starts, in any case.
std::size_t findSokoTag(std::string_view line, std::string_view name)
{
    for (std::size_t at = line.find('['); at != std::string_view::npos; at = line.find('[', at + 1)) {
        const std::string tag = lowered(line.substr(at + 1, maxTagBytes));
        if (tag.starts_with(name) && hasAny(tag, "]") && hasAny(tag.substr(name.size(), 1), "=] "))
            return at;
    }
    return std::string_view::npos;
}

/// 0 for what the tag does not say.
Size sizeInTag(std::string_view tag)
{
    const auto takeNumber = [&] {
        tag.remove_prefix(std::min(tag.find_first_of("0123456789"), tag.size()));
        const std::string_view digits = tag.substr(0, tag.find_first_not_of("0123456789"));
        tag.remove_prefix(digits.size());
        return static_cast<int>(std::min<std::int64_t>(toInteger(digits).value_or(0), limits::items));
    };
    const int width = takeNumber();
    return {width, takeNumber()};
}

/// Copies a text with its MF8 boards as XSB. Lines keep their numbers, unless a tag shares its line.
class Mf8Translator {
public:
    Mf8Translator(std::string_view text, Warnings& warnings) : m_lines(text), m_warnings(&warnings)
    {
        bool inComment = false;
        while (const std::optional<std::string_view> raw = m_lines.next()) {
            const std::string_view line = unquoted(*raw);
            inComment = line == "Comment:" || (inComment && line != "Comment-End:");
            // One board more than a pack may have is enough for the reader to refuse it.
            if (inComment || std::ssize(boardLines) > limits::levels || !(takeTagged(line) || takeBare(line)))
                write(*raw);
        }
    }

    std::string text;
    /// The first lines of the boards that were MF8, rising.
    std::vector<int> boardLines;

private:
    void write(std::string_view line)
    {
        text.append(line).append("\n");
        ++m_written;
    }

    bool takeTagged(std::string_view line)
    {
        const std::size_t start = findSokoTag(line, "soko");
        if (start == std::string_view::npos)
            return false;
        const std::size_t end = line.find(']', start) + 1;
        const Size stated = sizeInTag(line.substr(start, end - start));
        write(line.substr(0, start));
        boardLines.push_back(m_written + 1);

        Rows rows;
        std::string_view rest = line.substr(end);
        std::size_t close = findSokoTag(rest, "/soko");
        for (;; close = findSokoTag(rest, "/soko")) {
            addRows(trimmedRight(rest.substr(0, close)), stated, rows);
            LineReader ahead = m_lines;
            const std::optional<std::string_view> next = ahead.next();
            // Without its closing tag a board ends at the first line of words.
            if (close != std::string_view::npos || !next || std::ssize(rows) > limits::sokobanSide ||
                !(isInTags(trimmed(unquoted(*next))) ||
                  findSokoTag(*next, "/soko") != std::string_view::npos))
                break;
            m_lines = ahead;
            rest = unquoted(*next);
        }
        for (const std::string& row : rows)
            write(row);
        if (const Size size = sizeOf(rows); stated.height > size.height && stated.width > 0)
            m_warnings->push_back(
                makeError(ErrorCode::NotStatedSize, size.width, size.height, stated.width, stated.height)
                    .at({.line = boardLines.back()}));
        if (close != std::string_view::npos)
            writeAfterBoard(rest.substr(rest.find(']', close) + 1));
        return true;
    }

    /// It stands for the closing tag, and keeps the board apart from the next.
    void writeAfterBoard(std::string_view words)
    {
        LineReader ahead = m_lines;
        const std::string_view next = trimmed(unquoted(ahead.next().value_or("")));
        if (!trimmed(words).empty() || next.empty() || hasAny(next, "#"))
            write(words);
    }

    /// A typing error stays in its board, to be reported.
    static bool isInTags(std::string_view line)
    {
        return 2 * mf8Symbols.countIn(line) >= std::ssize(line) || hasOnly(line, "#@+hAX_-$.* ");
    }

    /// A page may have run all the rows into one line.
    static void addRows(std::string_view line, Size stated, Rows& rows)
    {
        std::string cells(line);
        std::erase_if(cells, [](char c) { return c == ' ' || c == '|'; });
        const bool isRunTogether =
            stated.height > 1 && std::ssize(cells) == std::int64_t{stated.width} * stated.height;
        for (std::size_t at = 0;
             isRunTogether && at < cells.size() && std::ssize(rows) <= limits::sokobanSide;
             at += stated.width)
            rows.push_back(xsbOfMf8(cells.substr(at, stated.width)));
        if (!isRunTogether && !line.empty())
            rows.push_back(xsbOfMf8(line));
    }

    bool takeBare(std::string_view line)
    {
        const auto isRow = [](std::string_view row) { return hasAny(row, "H") && mf8Symbols.covers(row); };
        if (m_lines.number() <= m_refusedUpTo || !isRow(line))
            return false;
        std::string rows = std::string(line) + '\n';
        LineReader last = m_lines;
        for (LineReader ahead = last; isRow(line = unquoted(ahead.next().value_or(""))); last = ahead)
            rows.append(line).append("\n");
        m_refusedUpTo = last.number();
        if (last.number() - m_lines.number() + 1 < minMf8Rows || !hasAny(rows, "ax") || !hasAny(rows, "$*"))
            return false;
        boardLines.push_back(m_written + 1);
        m_written += last.number() - m_lines.number() + 1;
        text += xsbOfMf8(rows);
        m_lines = last;
        return true;
    }

    LineReader m_lines;
    Warnings* m_warnings;
    int m_written = 0;
    /// The last line of the rows that were last looked at as a board without tags.
    int m_refusedUpTo = 0;
};

/// Of two equal boards that follow each other in different notations, the first gets what the second has.
void mergeTwins(Pack& pack, const std::vector<int>& mf8Lines)
{
    const auto isMf8 = [&](const Draft& draft) { return std::ranges::binary_search(mf8Lines, draft.line); };
    std::vector<Draft> levels;
    bool mayHaveTwin = false;
    for (Draft& draft : pack.levels) {
        mayHaveTwin = !(mayHaveTwin && isMf8(levels.back()) != isMf8(draft) &&
                        mode().plainRows(levels.back()) == mode().plainRows(draft));
        if (mayHaveTwin) {
            levels.push_back(std::move(draft));
            continue;
        }
        Draft& first = levels.back();
        for (const auto part : {&About::title, &About::author, &About::notes}) {
            if ((first.about.*part).empty())
                first.about.*part = std::move(draft.about.*part);
        }
        std::ranges::move(draft.games, std::back_inserter(first.games));
    }
    pack.levels = std::move(levels);
}

} // namespace

std::optional<Result<Pack>> readMf8(std::string_view text, Warnings& warnings)
{
    // It takes a copy of the text, and posts are short.
    constexpr std::size_t maxBytes = 16U << 20U;
    if (text.size() > maxBytes ||
        (text.find("HHH") == std::string_view::npos && findSokoTag(text, "soko") == std::string_view::npos))
        return std::nullopt;
    Warnings found;
    const Mf8Translator translated(text, found);
    if (translated.boardLines.empty())
        return std::nullopt;
    warnings = std::move(found);
    Result<Pack> pack = readSok(translated.text, warnings);
    if (pack)
        mergeTwins(*pack, translated.boardLines);
    return pack;
}

} // namespace tercet::sokoban
