#include "core/base/text.h"

#include "core/base/byteset.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace tercet {
namespace {

struct Character {
    /// Empty for a byte that does not start a valid UTF-8 sequence.
    std::optional<char32_t> code;
    std::size_t bytes = 1;
};

/// `text` must not be empty.
Character firstCharacter(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0)
        return {lead};
    if (bytes == 1 || bytes > 4 || bytes > text.size())
        return {};
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if (!continuesCharacter(next))
            return {};
        code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
    }
    constexpr std::array<char32_t, 3> leastCodes{0x80, 0x800, 0x10000};
    const bool isValid =
        code >= leastCodes[bytes - 2] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return isValid ? Character{code, bytes} : Character{};
}

bool isControl(char32_t code)
{
    static constexpr std::array<std::pair<char32_t, char32_t>, 7> ranges{{
        {0x0000, 0x001F}, // C0
        {0x007F, 0x009F}, // DEL and C1
        {0x061C, 0x061C}, // Arabic letter mark
        {0x200E, 0x200F}, // left-to-right and right-to-left marks
        {0x2028, 0x202E}, // line and paragraph separators, embeddings and overrides
        {0x2066, 0x2069}, // isolates
        {0xFFFE, 0xFFFF}, // not characters, and forbidden in XML
    }};
    return std::ranges::any_of(ranges,
                               [code](auto range) { return code >= range.first && code <= range.second; });
}

bool isPrintableAscii(char c)
{
    return c >= ' ' && c <= '~';
}

std::string hexEscape(const char* prefix, char32_t code, int digits)
{
    std::string escape = prefix;
    for (int digit = digits - 1; digit >= 0; --digit)
        escape += "0123456789abcdef"[(code >> (4 * digit)) & 15U];
    return escape;
}

std::string visibleEscape(char32_t code)
{
    if (code == '\n')
        return "\\n";
    return code <= 0xFF ? hexEscape("\\x", code, 2) : hexEscape("\\u", code, 4);
}

/// Replaces each control character, and each byte that is not UTF-8, with what `escape` makes of its code.
std::string withEscapes(std::string_view text, std::string (*escape)(char32_t))
{
    std::string safe;
    safe.reserve(text.size());
    while (!text.empty()) {
        const Character character = firstCharacter(text);
        if (isPrintableAscii(text.front()) || (character.code && !isControl(*character.code)))
            safe += text.substr(0, character.bytes);
        else
            safe += escape(character.code.value_or(static_cast<unsigned char>(text.front())));
        text.remove_prefix(character.bytes);
    }
    return safe;
}

} // namespace

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return trimmedRight(text);
}

std::string lowered(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool hasAny(std::string_view text, std::string_view characters)
{
    if (characters.size() == 1)
        return text.find(characters.front()) != std::string_view::npos;
    return ByteSet(characters).anyIn(text);
}

bool hasOnly(std::string_view text, std::string_view characters)
{
    return ByteSet(characters).covers(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::optional<std::int64_t> toInteger(std::string_view text)
{
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

std::string_view characterAt(std::string_view text, std::size_t offset)
{
    std::size_t end = offset + 1;
    while (end < text.size() && continuesCharacter(text[end]))
        ++end;
    return text.substr(offset, end - offset);
}

std::string_view leftOf(std::string_view text, std::size_t maxBytes)
{
    if (text.size() <= maxBytes)
        return text;
    constexpr std::size_t maxContinuations = 3;
    std::size_t length = maxBytes;
    while (length > 0 && maxBytes - length < maxContinuations && continuesCharacter(text[length]))
        --length;
    return text.substr(0, length);
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t maxBytes = 24;
    std::size_t length = maxBytes;
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && continuesCharacter(text[length]))
        --length;
    return std::string(text.substr(0, length)) + "...";
}

std::string printable(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return isPrintableAscii(c); })
               ? std::string(text)
               : withEscapes(text, visibleEscape);
}

std::string printableLines(std::string_view text)
{
    std::string safe;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find("\r\n", at), text.size());
        safe += withEscapes(text.substr(at, end - at), [](char32_t code) {
            return code == '\n' || code == '\t' ? std::string(1, static_cast<char>(code))
                                                : visibleEscape(code);
        });
        at = end + 1;
    }
    return safe;
}

std::string printableJson(std::string json)
{
    if (std::ranges::all_of(json, isPrintableAscii))
        return json;
    return withEscapes(json, [](char32_t code) { return hexEscape("\\u", code, 4); });
}

std::string textOf(Cell cell)
{
    return std::to_string(cell.x + 1) + ',' + std::to_string(cell.y + 1);
}

std::string normalized(std::string_view text)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 9> replacements{{
        {"\r\r\n", "\n"},
        {"\r\n", "\n"},
        {"\r", "\n"},
        {"\x1A", ""},          // the end-of-file mark of DOS
        {"\xC2\xA0", " "},     // no-break space
        {"\xE2\x80\x87", " "}, // figure space
        {"\xE2\x80\xAF", " "}, // narrow no-break space
        {"\xE2\x80\x8B", ""},  // zero-width space
        {"\xEF\xBB\xBF", ""},  // byte order mark
    }};
    std::string clean;
    clean.reserve(text.size());
    static constexpr ByteSet firstBytes("\r\x1A\xC2\xE2\xEF");
    while (!text.empty()) {
        if (const std::size_t plain = firstBytes.lengthBefore(text); plain > 0) {
            clean += text.substr(0, plain);
            text.remove_prefix(plain);
            continue;
        }
        const auto found = std::ranges::find_if(replacements, [&](const auto& pair) {
            return text.front() == pair.first.front() && text.starts_with(pair.first);
        });
        if (found == replacements.end()) {
            clean += text[0];
            text.remove_prefix(1);
        } else {
            clean += found->second;
            text.remove_prefix(found->first.size());
        }
    }
    return clean;
}

std::string_view unquoted(std::string_view line)
{
    if (line.empty() || (line.front() != '>' && !isSpace(line.front())))
        return line;
    const std::size_t mark = line.substr(0, line.find_first_not_of("> \t")).rfind('>');
    return mark == std::string_view::npos ? line : line.substr(mark + 1);
}

std::string unquotedLines(std::string_view text)
{
    std::string plain;
    LineReader lines(text);
    while (const std::optional<std::string_view> line = lines.next())
        plain.append(unquoted(*line)).append("\n");
    return plain;
}

std::string wrapped(std::string_view text, std::size_t width)
{
    std::string lines;
    while (text.size() > width) {
        const std::size_t space = text.rfind(' ', width);
        const bool atSpace = space != std::string_view::npos;
        lines += text.substr(0, atSpace ? space : width);
        lines += '\n';
        text.remove_prefix(atSpace ? space + 1 : width);
    }
    lines += text;
    return lines;
}

std::optional<std::string_view> LineReader::next()
{
    if (m_rest.empty())
        return std::nullopt;
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    ++m_number;
    return line;
}

int lineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace tercet
