#include "levels/builder/match3/design.h"

#include "core/base/text.h"
#include "levels/builder/journeyfiles.h"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace tercet::journey {
namespace {

/// In the order of their numbers.
constexpr std::array<std::string_view, 7> colorWords{"red",    "blue",   "green", "yellow",
                                                     "purple", "orange", "cyan"};
constexpr std::array<std::string_view, 3> countedWords{"acorns", "bombs", "stones"};
constexpr std::array<std::string_view, 8> wholeWords{"ice",   "crates", "chains", "moss",
                                                     "locks", "geodes", "paint",  "gems"};

/// With "colors 4+", the fifth colour comes this many times less often than the others.
constexpr int rarity = 3;

using Words = std::span<const std::string_view>;

std::optional<int> placeIn(Words words, std::string_view word)
{
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
}

int choice(Words words, std::string_view word)
{
    if (const std::optional<int> place = placeIn(words, word))
        return *place;
    throw std::runtime_error("\"" + std::string(word) + "\" is not one of " +
                             join({words.begin(), words.end()}, ", "));
}

int number(std::string_view word)
{
    const std::int64_t value = toInteger(word).value_or(0);
    if (value < 1 || value > 999)
        throw std::runtime_error("\"" + std::string(word) + "\" is not a number from 1 to 999");
    return static_cast<int>(value);
}

/// The parts between the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0)
            parts.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> headAndRest(std::string_view text)
{
    const std::size_t end = std::min(text.find(' '), text.size());
    return {text.substr(0, end), trimmed(text.substr(end))};
}

void readIntent(std::string_view text, Design& design)
{
    const std::vector<std::string_view> words = split(text, " ,");
    if (words.size() != 3)
        throw std::runtime_error("an intent is a role, a subject and a pace");
    design.role = static_cast<Role>(choice(roleNames, words[0]));
    design.subject = words[1];
    design.pace = static_cast<Pace>(choice(paceNames, words[2]));
    design.draft.isHard = design.pace == Pace::Hard;
}

GoalDesign readGoal(std::string_view text)
{
    const auto [word, amount] = headAndRest(text);
    const bool isCounted = placeIn(colorWords, word) || placeIn(countedWords, word);
    if (!isCounted && (!placeIn(wholeWords, word) || !amount.empty()))
        throw std::runtime_error("\"" + std::string(text) + "\" is not a goal");
    return {std::string(word), amount.empty() ? std::nullopt : std::optional(number(amount))};
}

void readColors(std::string_view value, Json::Object& fields)
{
    const bool hasRare = value.ends_with('+');
    const int common = number(value.substr(0, value.size() - (hasRare ? 1 : 0)));
    assign(fields, "colors", common + (hasRare ? 1 : 0));
    if (hasRare) {
        Json::List weights(common, Json(rarity));
        weights.emplace_back(1);
        assign(fields, "weights", weights);
    }
}

void readRule(std::string_view text, Design& design)
{
    const auto [key, value] = headAndRest(text);
    if (key == "colors")
        readColors(value, design.draft.fields);
    else if (key == "moves")
        design.moves = number(value);
    else if (key == "swaps")
        design.swaps = number(value);
    else
        assign(design.draft.fields, key, number(value));
}

/// Reads the lines after the one that names the layers, up to an empty line.
void readLayers(const std::vector<std::string_view>& names, LineReader& lines, Draft& draft)
{
    std::vector<Rows> layers(names.size());
    for (std::optional<std::string_view> line = lines.next(); line && !line->empty(); line = lines.next()) {
        const std::vector<std::string_view> rows = split(*line, " ");
        if (rows.size() != names.size())
            throw std::runtime_error("the line needs a row for each of " + std::to_string(names.size()) +
                                     " layers");
        for (std::size_t i = 0; i < rows.size(); ++i)
            layers[i].emplace_back(rows[i]);
    }
    draft.rows = layers.front();
    for (std::size_t i = names.size() - 1; i > 0; --i)
        draft.fields.emplace(draft.fields.begin(), names[i], layers[i]);
}

void readLine(std::string_view line, LineReader& lines, Design& design)
{
    const auto [key, rest] = headAndRest(line);
    if (key == "intent") {
        readIntent(rest, design);
    } else if (key == "goals") {
        std::ranges::transform(split(rest, ","), std::back_inserter(design.goals), readGoal);
    } else if (key == "rules") {
        for (const std::string_view rule : split(rest, ","))
            readRule(rule, design);
    } else if (key == "says") {
        design.draft.guidance = rest;
    } else if (key == "released") {
        design.isReleased = true;
    } else if (key == "tiles") {
        readLayers(split(line, " "), lines, design.draft);
    } else {
        throw std::runtime_error("no line begins with \"" + std::string(key) + "\"");
    }
}

std::vector<Design> readDesigns(LineReader& lines)
{
    std::vector<Design> designs;
    std::string chapter;
    while (const std::optional<std::string_view> line = lines.next()) {
        const auto [key, rest] = headAndRest(*line);
        if (key == "chapter")
            chapter = rest;
        else if (key == "level")
            designs.push_back({.draft = {.about = {.title = std::string(rest)}, .chapter = chapter}});
        else if (!line->empty() && (designs.empty() || chapter.empty()))
            throw std::runtime_error(R"(a file begins with "chapter" and "level")");
        else if (!line->empty())
            readLine(*line, lines, designs.back());
    }
    if (designs.size() != chapterLength || designs.back().role != Role::Finale)
        throw std::runtime_error("a chapter has ten levels, and the last is its finale");
    return designs;
}

} // namespace

bool GoalDesign::needsAmount() const
{
    return !amount && !placeIn(wholeWords, word);
}

Json GoalDesign::toJson(int chosen) const
{
    if (const std::optional<int> color = placeIn(colorWords, word))
        return Json::Object{{"collect", amount.value_or(chosen)}, {"color", *color}};
    if (placeIn(countedWords, word))
        return Json::Object{{word == "acorns" ? "items" : word, amount.value_or(chosen)}};
    return Json::Object{{word == "paint" ? "cover" : "clear", word}};
}

Draft Design::draftWith(int limit, int chosenAmount) const
{
    Draft level = draft;
    assign(level.fields, "moves", limit);
    if (swaps)
        assign(level.fields, "refill", false);
    assign(level.fields, "specials", std::vector<std::string>{"striped", "wrapped", "rainbow", "flyer"});
    Json::List written;
    for (const GoalDesign& goal : goals)
        written.push_back(goal.toJson(chosenAmount));
    assign(level.fields, "goals", written);
    return level;
}

std::vector<Design> readChapter(int number)
{
    const std::string path =
        std::string("builder/match3/chapters/") + (number < 10 ? "0" : "") + std::to_string(number) + ".txt";
    const std::string text = readText(path);
    LineReader lines(text);
    try {
        return readDesigns(lines);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ", line " + std::to_string(lines.number()) + ": " + error.what());
    }
}

} // namespace tercet::journey
