#include "core/match3/setup.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/deal.h"
#include "core/match3/elements/element.h"
#include "core/match3/matches.h"
#include "core/match3/settle.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr int minLevelColors = 3;

/// Empty unless the value is a list of whole numbers in the range.
std::optional<std::vector<int>> numbersIn(const Json& value, int min, int max)
{
    const auto* const list = value.as<Json::List>();
    if (list == nullptr)
        return std::nullopt;
    std::vector<int> numbers;
    for (const Json& item : *list) {
        const auto* const number = item.as<std::int64_t>();
        if (number == nullptr || *number < min || *number > max)
            return std::nullopt;
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

std::vector<int> readColors(Fields& fields)
{
    fields.require("colors");
    const Json* const value = fields.value("colors");
    std::vector<int> colors;
    if (value == nullptr || value->as<Json::List>() == nullptr) {
        colors.resize(fields.number("colors", minLevelColors, maxColors).value_or(0));
        std::iota(colors.begin(), colors.end(), 0);
        return colors;
    }
    colors = numbersIn(*value, 0, maxColors - 1).value_or(colors);
    if (colors.size() < minLevelColors || colors.size() > maxColors ||
        std::ranges::any_of(colors, [&](int color) { return std::ranges::count(colors, color) > 1; }))
        fields.reject("colors", makeError(ErrorCode::NeedsColors));
    return colors;
}

ColorDistribution readDistribution(Fields& fields)
{
    const std::vector<int> colors = readColors(fields);
    std::vector<int> weights(colors.size(), 1);
    if (const Json* const value = fields.value("weights")) {
        if (const auto given = numbersIn(*value, 1, Setup::maxWeight);
            given && given->size() == colors.size())
            weights = *given;
        else
            fields.reject("weights", makeError(ErrorCode::NeedsWeights, colors.size(), Setup::maxWeight));
    }
    ColorDistribution distribution;
    for (std::size_t i = 0; i < colors.size(); ++i)
        distribution.weights[colors[i]] = weights[i];
    return distribution;
}

constexpr std::array<std::pair<const char*, bool Specials::*>, 4> specialNames{
    {{"striped", &Specials::striped},
     {"wrapped", &Specials::wrapped},
     {"rainbow", &Specials::rainbow},
     {"flyer", &Specials::flyer}}};

Specials readSpecials(Fields& fields)
{
    if (fields.value("specials") == nullptr)
        return {};
    Specials specials{false, false, false, false};
    for (const std::string& name : fields.texts("specials")) {
        const auto known =
            std::ranges::find_if(specialNames, [&](const auto& entry) { return name == entry.first; });
        if (known == specialNames.end())
            fields.reject("specials", makeError(ErrorCode::NeedsOneOf, "striped, wrapped, rainbow, flyer"));
        else
            specials.*known->second = true;
    }
    return specials;
}

/// Lists the level's elements, unless one is newer than its rules.
Result<void> findElements(Setup& setup, int rulesVersion)
{
    // Most cells are holes or plain gems, and have no element. The first stands for those that the whole
    // board has.
    const Board& board = setup.layout;
    std::vector<Cell> unusual;
    for (const Cell cell : board.size()) {
        const Tile tile = board[cell];
        if (unusual.empty() || board.terrain().fixtures[cell] != Fixtures{} ||
            !(tile.isHole() || tile == Tile::of(Piece::gem(tile.piece.color))))
            unusual.push_back(cell);
    }
    for (const Element* const element : elements()) {
        const auto found =
            std::ranges::find_if(unusual, [&](Cell cell) { return element->isAt(board, cell); });
        const std::optional<Cell> cell = found == unusual.end() ? std::nullopt : std::optional(*found);
        if (cell && element->rulesVersion > rulesVersion) {
            const Error error = makeError(ErrorCode::NeedsRulesVersion, element->rulesVersion);
            if (!element->symbols.empty() || element->layer)
                return failAt(error, *cell, element->symbols.empty() ? element->layer->key : "");
            return fail(error);
        }
        if (cell)
            setup.elements.push_back(element);
    }
    return {};
}

Result<void> checkElements(const Setup& setup)
{
    for (const Element* const element : elements()) {
        if (Result<void> checked = element->check != nullptr ? element->check(setup) : Result<void>{};
            !checked)
            return checked;
    }
    return {};
}

Result<void> checkGoals(const Setup& setup)
{
    if (setup.goals.empty())
        return fail(ErrorCode::NoGoals);
    for (const Goal& goal : setup.goals) {
        if (const std::string_view verb = ruleOf(goal.kind).verb;
            !verb.empty() && remaining(goal, setup.layout, {}) == 0)
            return fail(makeError(ErrorCode::NothingToClear), {.key = "goals." + std::string(verb)});
        const auto ofColor = [&](Tile tile) { return tile.piece.color == goal.color; };
        if (goal.kind == Goal::Kind::Collect &&
            (setup.distribution.weights[indexOf(goal.color)] == 0 || setup.isPuzzle()) &&
            std::ssize(setup.layout.cellsWhere(ofColor)) < goal.amount)
            return fail(makeError(ErrorCode::ColorNeverComes, indexOf(goal.color)), {.key = "goals.color"});
    }
    return {};
}

Result<void> checkLayout(Setup& setup, Effort& effort)
{
    const auto at = [](ErrorCode code, Cell cell) { return failAt(makeError(code), cell); };
    if (const std::vector<Match> matches = findMatches(setup.layout, setup.specials); !matches.empty())
        return at(ErrorCode::ReadyMatch, matches.front().cells.front());

    Board settled = setup.layout;
    Random random(defaultSeed);
    if (const std::vector<Fall> falls = settle(settled, {&setup.distribution, &random}); !falls.empty()) {
        const Fall& first = falls.front();
        if (!first.delivered.empty())
            return at(ErrorCode::ItemAtExit, first.delivered.front());
        return at(ErrorCode::OpenGap,
                  first.shifts.empty() ? first.spawns.front().cell : first.shifts.front().to);
    }

    if (const std::optional<Cell> cell = forcedMatch(setup.layout, setup.distribution, setup.specials))
        return at(ErrorCode::ForcedMatch, *cell);
    std::optional<Board> dealt = deal(setup.layout, setup.distribution, setup.specials, random, effort);
    if (!dealt)
        return fail(ErrorCode::NoRoomToSwap);
    setup.fallbackDeal = std::move(*dealt);
    return {};
}

} // namespace

Result<Setup> readSetup(const Draft& draft, int rulesVersion, Effort& effort)
{
    Fields fields(draft.fields);
    Result<Board> layout = readBoard(draft.rows, fields);
    if (!layout)
        return fail(layout.error());

    Setup setup{std::move(*layout), readDistribution(fields), readSpecials(fields),
                fields.number("moves", 1, limits::moves)};
    if (const std::optional<int> seconds = fields.number("seconds", 1, Setup::maxSeconds))
        setup.maxTime = std::chrono::seconds(*seconds);
    setup.maxWaves = fields.number("cascade", 1, Setup::maxCascadeLimit).value_or(setup.maxWaves);
    setup.goals = readGoals(fields);
    setup.seed = fields.seed("seed");
    setup.stars = readStarScores(fields);
    if (const std::optional<Error> problem = fields.problem())
        return fail(*problem);
    if (setup.maxMoves.has_value() == setup.maxTime.has_value())
        return fail(ErrorCode::NeedsOneLimit);
    if (setup.isPuzzle())
        setup.seed = defaultSeed;
    return findElements(setup, rulesVersion)
        .and_then([&] { return connect(setup.layout, effort); })
        .and_then([&] { return checkGoals(setup); })
        .and_then([&] { return checkElements(setup); })
        .and_then([&] { return checkLayout(setup, effort); })
        .map([&] { return std::move(setup); });
}

std::string canonicalText(const Setup& setup)
{
    std::string text = "match3\n" + join(tileRows(setup.layout), "\n");
    const auto addNumbers = [&](std::string_view name, const std::vector<Score>& numbers) {
        text.append("\n").append(name);
        for (const Score number : numbers)
            text.append(" ").append(std::to_string(number));
    };
    for (const std::string_view key : layerKeys()) {
        const auto usesKey = [key](const Element* element) {
            return element->layer && element->layer->key == key;
        };
        if (std::ranges::none_of(setup.elements, usesKey))
            continue;
        if (const std::string layer = join(layerRows(setup.layout, key), "/"); !hasOnly(layer, "./"))
            text.append("\n").append(key).append(" ").append(layer);
    }
    for (const Element* const element : setup.elements) {
        if (element->writeKeys != nullptr)
            text.append("\n").append(element->writeKeys(setup.layout.terrain()));
    }
    addNumbers("weights", {setup.distribution.weights.begin(), setup.distribution.weights.end()});
    for (const auto& [name, allowed] : specialNames) {
        if (setup.specials.*allowed)
            addNumbers(name, {});
    }
    if (setup.maxMoves)
        addNumbers("moves", {*setup.maxMoves});
    if (setup.maxTime)
        addNumbers("milliseconds", {setup.maxTime->count()});
    addNumbers("cascade", {setup.maxWaves});
    for (const Goal& goal : setup.goals) {
        const GoalRule& rule = ruleOf(goal.kind);
        if (goal.kind == Goal::Kind::Collect)
            addNumbers("collect", {goal.amount, indexOf(goal.color)});
        else
            addNumbers((rule.verb.empty() ? "" : std::string(rule.verb) + ' ') + std::string(rule.name),
                       {goal.amount});
    }
    if (setup.seed)
        addNumbers("seed", {static_cast<std::uint32_t>(*setup.seed)});
    return text;
}

} // namespace tercet::match3
