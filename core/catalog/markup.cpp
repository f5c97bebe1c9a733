#include "core/catalog/markup.h"

#include "core/base/byteset.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace tercet {
namespace {

/// Room for a link with its address.
constexpr std::size_t maxMarkupTagBytes = 400;
constexpr ByteSet markupStarts("[<&`\\");

constexpr auto blockTags = std::to_array<std::string_view>(
    {"code", "pre", "quote", "blockquote", "spoiler", "hide",    "p",     "div",      "li",     "tr",
     "h1",   "h2",  "h3",    "h4",         "h5",      "h6",      "title", "textarea", "center", "list",
     "ul",   "ol",  "table", "hr",         "details", "summary", "html",  "head",     "body"});
constexpr auto inlineTags = std::to_array<std::string_view>(
    {"b",      "i",       "u",     "s",         "a",   "em",  "strong", "tt",   "kbd",   "samp",  "span",
     "font",   "size",    "color", "backcolor", "url", "img", "td",     "th",   "tbody", "align", "left",
     "indent", "noparse", "mono",  "small",     "big", "wbr", "meta",   "link", "br",    "style", "script"});

struct MarkupTag {
    std::string name;
    std::size_t length = 0;
    bool closes = false;
};

/// The known tag that the text starts with, in square or angle brackets.
std::optional<MarkupTag> markupTagAt(std::string_view text)
{
    if (!text.starts_with('[') && !text.starts_with('<'))
        return std::nullopt;
    constexpr std::size_t maxNameLength = 12;
    const bool closes = text.substr(1).starts_with('/');
    const std::string_view rest = text.substr(closes ? 2 : 1, maxNameLength);
    const std::string name = lowered(
        {rest.begin(), std::ranges::find_if(rest, [](char c) { return !isLetter(c) && !isDigit(c); })});
    if (name.empty() || !hasAny("]> =/:", rest.substr(name.size(), 1)) ||
        (std::ranges::count(blockTags, name) == 0 && std::ranges::count(inlineTags, name) == 0))
        return std::nullopt;
    const std::size_t end =
        text.substr(0, maxMarkupTagBytes).find_first_of(text.front() == '[' ? "]\n" : ">\n");
    return end == std::string_view::npos || text[end] == '\n'
               ? std::nullopt
               : std::optional(MarkupTag{name, end + 1, closes});
}

std::string utf8Of(std::uint32_t code)
{
    if (code < 0x80)
        return {static_cast<char>(code)};
    const unsigned continuations = (code >= 0x800 ? 2U : 1U) + (code >= 0x10000 ? 1U : 0U);
    std::string text{static_cast<char>((0xFF80U >> continuations) | (code >> (6 * continuations)))};
    for (unsigned i = continuations; i > 0; --i)
        text += static_cast<char>(0x80U | ((code >> (6 * (i - 1))) & 0x3FU));
    return text;
}

/// What the entity that the text starts with stands for, and its length.
std::optional<std::pair<std::string, std::size_t>> entityAt(std::string_view text)
{
    static constexpr auto named =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"nbsp", " "},
                                                                      {"ensp", " "},
                                                                      {"amp", "&"},
                                                                      {"lt", "<"},
                                                                      {"gt", ">"},
                                                                      {"quot", "\""},
                                                                      {"apos", "'"},
                                                                      {"num", "#"},
                                                                      {"commat", "@"},
                                                                      {"dollar", "$"},
                                                                      {"ast", "*"},
                                                                      {"plus", "+"},
                                                                      {"period", "."}});
    constexpr std::size_t maxLength = 10;
    const std::size_t end = text.substr(0, maxLength).find(';');
    if (!text.starts_with('&') || end == std::string_view::npos)
        return std::nullopt;
    std::string_view name = text.substr(1, end - 1);
    if (const auto known = std::ranges::find_if(named, [&](const auto& pair) { return pair.first == name; });
        known != named.end())
        return std::pair(std::string(known->second), end + 1);
    if (!name.starts_with('#'))
        return std::nullopt;
    const bool isHex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(isHex ? 2 : 1);
    std::uint32_t code = 0;
    const char* const last = name.data() + name.size();
    if (std::from_chars(name.data(), last, code, isHex ? 16 : 10).ptr != last || code == 0 ||
        code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return std::nullopt;
    return std::pair(utf8Of(code), end + 1);
}

bool isFence(std::string_view line)
{
    return line.starts_with("```") || (line.starts_with("~~~") && line.size() > 3 && isLetter(line[3]));
}

/// Markdown's backslash before a symbol of a board.
bool isEscapeAt(std::string_view text)
{
    return text.size() > 1 && text.front() == '\\' && hasAny("#*_$.+-@[]", text.substr(1, 1));
}

/// A line without the marks of a fence, a heading or bold words. Walls and boxes on goals look the same, but
/// have no words between them.
std::string_view withoutMarkdownMarks(std::string_view line)
{
    const std::string_view text = trimmed(unquoted(line));
    if (isFence(text) &&
        std::ranges::all_of(text.substr(std::min(text.find_first_not_of("`~"), text.size())), isLetter))
        return {};
    const std::size_t first = text.find_first_not_of("#* ");
    const std::string_view words =
        first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of("*:") + 1 - first);
    const bool isMarked =
        (text.starts_with('#') && first != std::string_view::npos && text[first - 1] == ' ') ||
        text.starts_with("**");
    const auto letters = std::ranges::count_if(
        words, [](char c) { return (isLetter(c) && !hasAny("pPbB", {&c, 1})) || (c & 0x80) != 0; });
    return isMarked && letters >= 3 && !hasAny(words, "#") ? words : line;
}

class MarkupStripper {
public:
    explicit MarkupStripper(std::string_view text)
    {
        for (std::size_t at = text.find("[/"); at != std::string_view::npos; at = text.find("[/", at + 1)) {
            if (const std::optional<MarkupTag> tag = markupTagAt(text.substr(at)))
                m_closed.insert(tag->name);
        }
        for (LineReader lines(text); const std::optional<std::string_view> line = lines.next();)
            strip(withoutMarkdownMarks(*line));
    }

    std::string plain;

private:
    void strip(std::string_view rest)
    {
        m_hasWords = false;
        m_breakIsDue = false;
        while (!rest.empty()) {
            std::size_t length = 1;
            if (const std::optional<MarkupTag> tag = markupTagAt(rest); tag && isTag(*tag, rest.front())) {
                length = tag->length;
                apply(*tag);
            } else if (const auto entity = entityAt(rest)) {
                length = entity->second;
                write(entity->first);
            } else if (rest.starts_with("<!") && hasAny(rest.substr(0, maxMarkupTagBytes), ">")) {
                length = rest.find('>') + 1;
            } else if (rest.front() != '`' && !isEscapeAt(rest)) {
                length += markupStarts.lengthBefore(rest.substr(1));
                write(rest.substr(0, length));
            }
            rest.remove_prefix(length);
        }
        plain += '\n';
    }

    /// "[u]" that is never closed is a jump.
    [[nodiscard]] bool isTag(const MarkupTag& tag, char bracket) const
    {
        return bracket == '<' || m_closed.contains(tag.name) || tag.name == "code" || tag.name == "quote" ||
               tag.name == "br";
    }

    void apply(const MarkupTag& tag)
    {
        if (tag.name == "style" || tag.name == "script")
            m_isHidden = !tag.closes;
        if (tag.name == "br" && m_breakIsDue)
            plain += '\n';
        m_breakIsDue =
            m_breakIsDue || (m_hasWords && (tag.name == "br" || std::ranges::count(blockTags, tag.name) > 0));
    }

    void write(std::string_view text)
    {
        if (m_isHidden)
            return;
        if (std::exchange(m_breakIsDue, false))
            plain += '\n';
        m_hasWords = m_hasWords || !hasOnly(text, "> \t");
        plain += text;
    }

    /// The names of the BBCode tags that are closed somewhere.
    std::set<std::string> m_closed;
    bool m_hasWords = false;
    /// A tag has ended the line. That is written only if more follows before the line's own end.
    bool m_breakIsDue = false;
    bool m_isHidden = false;
};

bool showsMarkup(std::string_view line)
{
    // Tercet's own files have free text behind these.
    static constexpr auto starts = std::to_array<std::string_view>(
        {"Title:", "Author:", "Collection:", "Guidance:", "Player:", "Date:", "Level ", "Solution",
         "Snapshot", ";", "::"});
    if (!markupStarts.anyIn(line) ||
        std::ranges::any_of(starts, [&](std::string_view start) { return line.starts_with(start); }))
        return false;
    if (isFence(line) || (line.starts_with('`') && line.ends_with('`')) || line.starts_with("\\#"))
        return true;
    for (; !line.empty(); line.remove_prefix(1 + markupStarts.lengthBefore(line.substr(1)))) {
        const std::optional<MarkupTag> tag = markupTagAt(line);
        if ((tag && (tag->closes || tag->name == "br" || tag->name == "code" || tag->name == "pre")) ||
            entityAt(line))
            return true;
    }
    return false;
}

} // namespace

bool hasMarkup(std::string_view text)
{
    // No post is longer, and a file that is would be copied for nothing.
    constexpr std::size_t maxPostBytes = 8U << 20U;
    bool inComment = false;
    for (LineReader lines(text.size() <= maxPostBytes ? text : "");
         const std::optional<std::string_view> line = lines.next();) {
        inComment = *line == "Comment:" || (inComment && *line != "Comment-End:");
        if (!inComment && showsMarkup(trimmed(unquoted(*line))))
            return true;
    }
    return false;
}

std::string withoutMarkup(std::string_view text)
{
    return normalized(MarkupStripper(text).plain);
}

} // namespace tercet
