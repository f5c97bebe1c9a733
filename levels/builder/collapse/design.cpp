#include "levels/builder/collapse/design.h"

#include "core/base/errortext.h"

#include <stdexcept>

namespace tercet::journey {
namespace {

/// Red, blue, green, yellow, violet, orange, cyan, pink, white and brown: the colours 0 to 9.
constexpr std::string_view colorLetters = "RBGYVOCPWN";

std::vector<Color> colorsOf(std::string_view letters)
{
    std::vector<Color> colors;
    for (const char letter : letters) {
        const std::size_t index = colorLetters.find(letter);
        if (index == std::string_view::npos)
            throw std::runtime_error(std::string("no colour has the letter ") + letter);
        colors.push_back(colorAt(static_cast<int>(index)));
    }
    return colors;
}

std::optional<Color> colorOf(std::string_view letter)
{
    return letter.empty() ? std::nullopt : std::optional(colorsOf(letter).front());
}

/// A symbol of an open cell is a key of the level, whose value lists the colours that it may take.
collapse::Sketch readSketch(const Rows& rows, Fields& fields)
{
    collapse::Sketch sketch{Grid<std::vector<Color>>(sizeOf(rows)), fields.flag("mirror").value_or(false)};
    for (const Cell cell : sketch.choices.size()) {
        if (std::ssize(rows[cell.y]) != sketch.choices.size().width)
            throw std::runtime_error(
                describe(makeError(ErrorCode::RaggedRow, rows[cell.y].size(), sketch.choices.size().width)
                             .at({.row = cell.y + 1})));
        const std::string symbol(1, rows[cell.y][cell.x]);
        if (symbol.front() == collapse::chickSymbol) {
            sketch.choices[cell] = {collapse::chick};
        } else if (symbol != ".") {
            const std::string open = fields.text(symbol);
            sketch.choices[cell] = colorsOf(open.empty() ? symbol : open);
        }
        if (cell.y > 0 && sketch.choices[cell].empty() && !sketch.choices[cell + Direction::Up].empty())
            throw std::runtime_error(
                describe(makeError(ErrorCode::FloatingTile).at({.row = cell.y, .column = cell.x + 1})));
    }
    return sketch;
}

Design readFields(const Draft& draft)
{
    using collapse::Brief;
    if (draft.problem)
        throw std::runtime_error(describe(*draft.problem));
    Fields fields(draft.fields);
    Design design{draft, fields.number("released", 1, 1000)};
    if (!design.released) {
        design.sketch = readSketch(draft.rows, fields);
        design.bait = colorOf(fields.text("trap"));
        design.seed = fields.seed("seed").value_or(defaultSeed);
        design.brief = {
            .rules =
                static_cast<collapse::RuleSet>(fields.choice("rules", collapse::ruleSetNames()).value_or(0)),
            .goal = static_cast<Brief::Goal>(
                fields.choice("goal", {"clear", "rescue", "score", "tiles", "clicks"}).value_or(0)),
            .savedColor = colorOf(fields.text("last")),
            .maxClicks = fields.number("moves", 1, 100),
            .carelessWins = fields.number("wins", 0, 1000).value_or(0),
            .isGentle = fields.flag("gentle").value_or(false),
            .isTrap = design.bait.has_value()};
    }
    if (const std::optional<Error> problem = fields.problem())
        throw std::runtime_error(describe(*problem));
    return design;
}

} // namespace

Design readDesign(const Draft& draft)
{
    try {
        return readFields(draft);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(draft.about.title + ": " + error.what());
    }
}

} // namespace tercet::journey
