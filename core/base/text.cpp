#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace tercet {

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
    return text.find_first_of(characters) != std::string_view::npos;
}

bool hasOnly(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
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
    constexpr std::string_view hex = "0123456789abcdef";
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto code = static_cast<unsigned char>(text[i]);
        const bool highControl =
            code == 0xC2 && i + 1 < text.size() && (static_cast<unsigned char>(text[i + 1]) & 0xE0U) == 0x80U;
        if (highControl)
            code = static_cast<unsigned char>(text[++i]);
        if (code == '\n')
            safe += "\\n";
        else if (highControl || code < 0x20 || code == 0x7F)
            safe += {'\\', 'x', hex[code >> 4U], hex[code & 15U]};
        else
            safe += text[i];
    }
    return safe;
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
    while (!text.empty()) {
        const bool plain = (text[0] >= ' ' && text[0] <= '~') || text[0] == '\n';
        const auto found =
            plain ? replacements.end() : std::ranges::find_if(replacements, [&](const auto& pair) {
                return text.starts_with(pair.first);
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
