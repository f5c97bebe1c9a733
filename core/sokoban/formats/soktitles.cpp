#include "core/sokoban/formats/soktitles.h"

#include "core/base/text.h"
#include "core/sokoban/formats/movelines.h"
#include "core/sokoban/lurd.h"

#include <algorithm>
#include <array>

namespace tercet::sokoban {
namespace {

/// A line that ends in a digit and is no longer than this, such as "Level 12", is a title even right under
/// other text.
constexpr std::size_t maxNumberedTitleLength = 12;
/// A longer line among others is a sentence, and no name.
constexpr std::size_t maxNameBytes = 60;
/// The most lines of a heading that has no keys, and of one that has.
constexpr std::size_t maxBareHeadingLines = 5;
constexpr std::size_t maxKeyedHeadingLines = 20;

bool isBlank(const SokLine& line)
{
    return line.kind == SokLine::Kind::Blank;
}

LineRange withoutLeadingBlanks(LineRange lines)
{
    return {std::ranges::find_if_not(lines, isBlank), lines.end()};
}

LineRange firstParagraph(LineRange lines)
{
    lines = withoutLeadingBlanks(lines);
    return {lines.begin(), std::ranges::find_if(lines, isBlank)};
}

LineRange lastParagraph(LineRange lines)
{
    lines = withoutTrailingBlanks(lines);
    return {std::find_if(lines.rbegin(), lines.rend(), isBlank).base(), lines.end()};
}

bool isKey(const SokLine& line, std::string_view name)
{
    const std::optional<KeyLine> key = keyIn(line);
    return key && key->key == name;
}

bool isQuotedName(std::string_view text)
{
    return text.size() > 2 && hasAny("'\"", text.substr(0, 1)) && text.back() == text.front();
}

bool isNumbered(std::string_view text)
{
    return !text.empty() && isDigit(text.back()) && text.size() <= maxNumberedTitleLength;
}

/// "Level: 12" starts the heading of a level.
bool isNumberKey(const SokLine& line)
{
    static constexpr auto names =
        std::to_array<std::string_view>({"level", "maze", "puzzle", "stage", "map"});
    const std::optional<KeyLine> key = keyIn(line);
    return key && std::ranges::count(names, key->key) > 0 && toInteger(key->value);
}

/// Somebody's best results, as in "230/97  B 12:05" or "Moves 230, pushes 97".
bool isRecords(const SokLine& line)
{
    constexpr int maxLetters = 4;
    const std::string_view text = line.text();
    if (text.size() > 2 * maxNameBytes || std::ranges::none_of(text, isDigit))
        return false;
    bool hasPair = false;
    for (std::size_t i = 1; i + 1 < text.size(); ++i)
        hasPair =
            hasPair || ((text[i] == '/' || text[i] == ':') && isDigit(text[i - 1]) && isDigit(text[i + 1]));
    const std::string words = lowered(text);
    return (hasPair && std::ranges::count_if(text, isLetter) <= maxLetters) ||
           (words.find("moves") != std::string::npos && words.find("push") != std::string::npos);
}

bool isBareName(const SokLine& line)
{
    return mayBeTitle(line) && (!keyIn(line) || line.text().starts_with(';')) && !isRecords(line);
}

/// Whether the file puts a key above each board. Its first board then has it above, its last has none below,
/// and none follows a board at once and is parted from the next.
bool keysStandAbove(std::span<const LineRange> sections, std::string_view name)
{
    const auto holdsKey = [&](LineRange lines) {
        return std::ranges::any_of(lines, [&](const SokLine& line) { return isKey(line, name); });
    };
    const auto nearBoard = [](LineRange lines) {
        return lines.last(std::min(lines.size(), maxKeyedHeadingLines));
    };
    if (!holdsKey(nearBoard(sections.front())) || holdsKey(sections.back()))
        return false;
    const std::span<const LineRange> between = sections.subspan(1, sections.size() - 2);
    std::size_t keyed = 0;
    for (const LineRange section : between) {
        const LineRange touching(section.begin(), std::ranges::find_if(section, isBlank));
        if (touching.size() < section.size() && holdsKey(touching))
            return false;
        keyed += holdsKey(nearBoard(section)) ? 1 : 0;
    }
    return keyed > 0 && 2 * keyed >= between.size();
}

/// Whether most boards have a title line under them, and nothing looks like one above the next.
bool titleLinesStandBelow(std::span<const LineRange> sections)
{
    const std::size_t boards = sections.size() - 1;
    const auto titleUnder = [](LineRange words) { return takeTitleBelow(words); };
    if (titleUnder(sections.back()).empty())
        return false;
    std::size_t titled = 0;
    bool isApart = false;
    for (std::size_t i = 1; i <= boards; ++i) {
        const LineRange section = sections[i];
        const LineRange last = lastParagraph(section);
        const bool hasTitleAbove = last.size() == 1 && last.data() != firstParagraph(section).data() &&
                                   mayBeTitle(last[0]) && !looksLikeLurd(last[0].text());
        if (i < boards && !section.empty() && (!isBlank(section.back()) || hasTitleAbove))
            return false;
        if (!titleUnder(section).empty()) {
            ++titled;
            isApart = isApart || isBlank(section.front());
        }
    }
    if (3 * titled <= 2 * boards || (boards == 1 && (isApart || !sections.front().empty())))
        return false;
    // A line with empty ones on both sides could as well be the next board's, unless it says that it is the
    // first.
    LineRange header = sections.front();
    const std::string first = titleUnder(sections[1]);
    const std::string_view number = std::string_view(first).substr(first.find_last_not_of("0123456789") + 1);
    return !isApart || takeTitle(header).empty() || toInteger(number) == 1;
}

/// A first line, and with it a quoted name further down or, after a number, the only other name.
std::string titleOfParagraph(LineRange lines)
{
    std::string title(withoutSemicolon(lines.front().text()));
    const LineRange rest = lines.subspan(1);
    auto name = std::ranges::find_if(
        rest, [](const SokLine& line) { return isQuotedName(withoutSemicolon(line.text())); });
    if (name == rest.end() && isNumbered(title) && std::ranges::count_if(rest, isBareName) == 1)
        name = std::ranges::find_if(rest, isBareName);
    if (name != rest.end() && name->text().size() <= maxNameBytes)
        title.append(" ").append(withoutSemicolon(name->text()));
    return title;
}

/// The lines from the paragraph that holds the next board's keys on; empty if there is none.
LineRange keyedHeading(LineRange words, const TitleStyle& style)
{
    const std::size_t limit = words.size() - std::min(words.size(), maxKeyedHeadingLines);
    bool hasTitle = false;
    bool hasAuthor = false;
    std::size_t start = words.size();
    for (; start > limit; --start) {
        const SokLine& line = words[start - 1];
        const std::optional<KeyLine> key = keyIn(line);
        const bool isTitle = key && key->key == "title";
        const bool isAuthor = key && key->key == "author";
        if ((isBlank(line) && (hasTitle || (hasAuthor && !style.hasTitleKeysAbove))) ||
            (key && namesCollection(key->key)) || (isTitle && (hasTitle || !style.hasTitleKeysAbove)) ||
            (isAuthor && (hasAuthor || !style.hasAuthorKeysAbove)))
            break;
        hasTitle = hasTitle || isTitle;
        hasAuthor = hasAuthor || isAuthor;
    }
    return hasTitle || hasAuthor ? words.subspan(start) : LineRange();
}

/// Whether a paragraph is a title with further lines, such as a number, records and a name.
bool isBareHeading(LineRange lines, bool touchesBoard)
{
    if (lines.size() < 2 || lines.size() > maxBareHeadingLines || !isBareName(lines.front()))
        return false;
    const LineRange rest = lines.subspan(1);
    if (touchesBoard && isNumbered(withoutSemicolon(lines.front().text())))
        return true;
    return std::ranges::any_of(rest, isRecords) && std::ranges::all_of(rest, [](const SokLine& line) {
               return isRecords(line) || isQuotedName(withoutSemicolon(line.text()));
           });
}

} // namespace

LineRange withoutTrailingBlanks(LineRange lines)
{
    while (!lines.empty() && isBlank(lines.back()))
        lines = lines.first(lines.size() - 1);
    return lines;
}

std::string_view withoutSemicolon(std::string_view line)
{
    line = trimmed(line);
    return line.starts_with(';') ? trimmed(line.substr(1)) : line;
}

std::optional<KeyLine> keyIn(const SokLine& line)
{
    return line.kind == SokLine::Kind::Text ? keyOf(line.text()) : std::nullopt;
}

bool namesCollection(std::string_view key)
{
    static constexpr auto keys =
        std::to_array<std::string_view>({"collection", "collection name", "collection title", "set",
                                         "set name", "levelset", "level set", "pack"});
    return std::ranges::count(keys, key) > 0;
}

bool mayBeTitle(const SokLine& line)
{
    // clang-format off
    static constexpr auto properties = std::to_array<std::string_view>({
        "title", "author", "comment", "name", "info", "description", "copyright", "license", "licence", "date", "id",
        "email", "e-mail", "url", "web site", "website", "homepage", "difficulty", "time", "solver", "optimizer",
        "note", "notes", "boxorder", "goalorder", "date created", "date of last change", "http", "https",
        "solution name", "solution comment", "solution comment end", "own solution"});
    // clang-format on
    const std::optional<KeyLine> key = keyIn(line);
    return line.kind == SokLine::Kind::Text &&
           !(key && (std::ranges::count(properties, key->key) > 0 || namesCollection(key->key))) &&
           !hasOnly(line.text(), "-=_*;# \t");
}

TitleStyle titleStyleOf(std::span<const LineRange> sections)
{
    TitleStyle style{keysStandAbove(sections, "title"), keysStandAbove(sections, "author")};
    style.hasTitleLinesBelow = !style.hasTitleKeysAbove && titleLinesStandBelow(sections);
    return style;
}

std::string takeTitle(LineRange& words)
{
    LineRange rest = withoutTrailingBlanks(words);
    if (rest.empty() || !mayBeTitle(rest.back()))
        return {};
    const bool touches = rest.size() == words.size();
    const std::string_view last = trimmed(rest.back().text());
    std::string title(withoutSemicolon(last));
    rest = rest.first(rest.size() - 1);

    const auto afterBreak = [](LineRange before) {
        return before.empty() || isBlank(before.back()) || withoutSemicolon(before.back().text()).empty();
    };
    if (const LineRange above = withoutTrailingBlanks(rest);
        isQuotedName(title) && !above.empty() && mayBeTitle(above.back()) && !isRecords(above.back()) &&
        isDigit(above.back().text().back())) {
        title = std::string(withoutSemicolon(above.back().text())) + ' ' + title;
        rest = above.first(above.size() - 1);
    } else if (!afterBreak(rest) && !last.starts_with(';') && !(touches && !mayBeTitle(rest.back())) &&
               !isNumbered(title) && !(touches && isQuotedName(title))) {
        return {};
    }
    words = rest;
    return title;
}

Heading takeHeading(LineRange& words, const TitleStyle& style, bool startsFile)
{
    if (const LineRange keyed = keyedHeading(words, style); !keyed.empty()) {
        words = words.first(words.size() - keyed.size());
        LineRange details = withoutTrailingBlanks(keyed);
        if (isBareName(details.front()))
            return {titleOfParagraph(firstParagraph(details)), details.subspan(1)};
        const std::string title = takeTitle(details);
        const bool hasTitleKey =
            std::ranges::any_of(details, [](const SokLine& line) { return isKey(line, "title"); });
        return {title.empty() && !(startsFile && hasTitleKey) ? takeTitle(words) : title, details};
    }
    if (style.hasTitleLinesBelow)
        return {};
    const LineRange last = lastParagraph(words);
    const LineRange before(words.begin(), last.begin());
    if (!startsFile && before.empty())
        return {takeTitle(words)};
    if (const auto number = std::ranges::find_if(last, isNumberKey);
        number != last.end() && last.size() <= maxKeyedHeadingLines) {
        words = {words.begin(), number};
        return {std::string(withoutSemicolon(number->text())), {number + 1, last.end()}};
    }
    if (isBareHeading(last, last.end() == words.end())) {
        words = before;
        // A name that went into the title is no note.
        std::string title = titleOfParagraph(last);
        const bool endsInName = title.ends_with(withoutSemicolon(last.back().text()));
        return {std::move(title), last.subspan(1, last.size() - (endsInName ? 2 : 1))};
    }
    return {takeTitle(words)};
}

std::string takeTitleBelow(LineRange& words)
{
    const LineRange first = firstParagraph(words);
    if (first.empty() || !isBareName(first[0]) || looksLikeLurd(first[0].text()) ||
        promisesWin(first[0].text()) ||
        (first.size() > 1 && (isBlank(words[0]) || first[0].text().size() > maxNameBytes)))
        return {};
    words = {first.begin() + 1, words.end()};
    return std::string(withoutSemicolon(first[0].text()));
}

} // namespace tercet::sokoban
