#pragma once

#include "core/base/cell.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text in the core is UTF-8. Case and white space are ASCII's, whatever the locale.
namespace tercet {

[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Whether it is a continuation byte of UTF-8: any of a character but the first.
[[nodiscard]] constexpr bool continuesCharacter(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string_view trimmedRight(std::string_view text);
[[nodiscard]] std::string lowered(std::string_view text);
/// Whether any byte, or every byte, of the text is one of `characters`.
[[nodiscard]] bool hasAny(std::string_view text, std::string_view characters);
[[nodiscard]] bool hasOnly(std::string_view text, std::string_view characters);
[[nodiscard]] std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// Empty unless the whole text is a decimal number that fits.
[[nodiscard]] std::optional<std::int64_t> toInteger(std::string_view text);

/// The whole character that starts at byte `offset`.
[[nodiscard]] std::string_view characterAt(std::string_view text, std::size_t offset);
/// The start of a text, of at most `maxBytes`, that does not end inside a valid character.
[[nodiscard]] std::string_view leftOf(std::string_view text, std::size_t maxBytes);
/// The start of a text that may be too long to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);
/// Control characters as visible escapes, so that the text is safe for a terminal and stays one line. They
/// are C0, C1 and DEL, the bidirectional controls, the line and paragraph separators, and U+FFFE and U+FFFF.
/// A byte that is not UTF-8 is escaped too.
[[nodiscard]] std::string printable(std::string_view text);
/// The same for a text of several lines: its tabs and line feeds stay, and CRLF becomes a line feed.
[[nodiscard]] std::string printableLines(std::string_view text);
/// A JSON string with the same value, in which the control characters that JSON allows are escaped as well.
[[nodiscard]] std::string printableJson(std::string json);
/// "X,Y", counted from 1.
[[nodiscard]] std::string textOf(Cell cell);

/// Undoes what editors and web pages do to a text: drops byte order marks and zero-width spaces,
/// and turns CRLF and CR into LF and no-break spaces into spaces.
[[nodiscard]] std::string normalized(std::string_view text);
/// A line without the `>` marks of a quoted message. Spaces after the last mark stay.
[[nodiscard]] std::string_view unquoted(std::string_view line);
/// `unquoted` for each line of a text.
[[nodiscard]] std::string unquotedLines(std::string_view text);
/// Lines of at most `width` characters, broken at spaces if the text has any.
[[nodiscard]] std::string wrapped(std::string_view text, std::size_t width);

/// Hands out the lines of a text with LF line ends, one at a time.
class LineReader {
public:
    explicit LineReader(std::string_view text) : m_rest(text) {}

    [[nodiscard]] std::optional<std::string_view> next();
    /// The number of the last line handed out, from 1.
    [[nodiscard]] int number() const { return m_number; }

private:
    std::string_view m_rest;
    int m_number = 0;
};

/// The number of the line that holds byte `offset`, from 1.
[[nodiscard]] int lineAt(std::string_view text, std::size_t offset);

} // namespace tercet
