#include "levels/builder/sokoban/report.h"

#include "core/base/text.h"
#include "core/sokoban/generator/measures/qualities.h"
#include "core/sokoban/level.h"
#include "core/sokoban/mode.h"

#include <algorithm>
#include <functional>
#include <iostream>

namespace tercet::journey {
namespace {

using namespace sokoban::design;

/// More measures more of the large levels, and takes longer.
constexpr MeasureLimits measureLimits{.positions = 1'000'000, .positionsPerWall = 300'000};

struct Measured {
    int boxes = 0;
    int placed = 0;
    Size size;
    int floor = 0;
    std::optional<Qualities> qualities;
};

/// Empty if the level is unplayable.
std::optional<Measured> measured(const Draft& draft)
{
    const Result<LevelPtr> level = sokoban::mode().check(draft, 1);
    if (!level)
        return std::nullopt;
    const sokoban::Layout& layout = dynamic_cast<const sokoban::Level&>(**level).layout();
    Measured result{.boxes = layout.boxCount,
                    .size = layout.size(),
                    .qualities = measureQualities(layout, measureLimits)};
    for (const Cell cell : layout.size()) {
        result.placed += layout.goals[cell] && layout.start.boxes[cell] ? 1 : 0;
        result.floor += layout.floor[cell] ? 1 : 0;
    }
    return result;
}

/// A line of the table: a value of each level that has one, and how the values are summed up.
struct Row {
    std::string name;
    std::function<std::string(std::vector<int>)> summary;
    std::function<std::optional<int>(const Measured&)> value;
};

std::string countOf(const std::vector<int>& values)
{
    return std::to_string(values.size());
}

/// Of the values that are not 0.
std::string shareOf(const std::vector<int>& values)
{
    const auto hits = std::ssize(values) - std::ranges::count(values, 0);
    return std::to_string(((200 * hits) + std::ssize(values)) / (2 * std::ssize(values))) + '%';
}

/// The least, the quartiles and the most.
std::string spreadOf(std::vector<int> values)
{
    std::ranges::sort(values);
    std::vector<std::string> parts;
    for (std::size_t quarter = 0; quarter <= 4; ++quarter)
        parts.push_back(std::to_string(values[(values.size() - 1) * quarter / 4]));
    parts[2] = "**" + parts[2] + "**";
    return join(parts, " ");
}

template <typename Value>
auto exact(Value value)
{
    return [value](const Measured& level) -> std::optional<int> {
        if (!level.qualities)
            return std::nullopt;
        return std::invoke(value, *level.qualities);
    };
}

std::vector<Row> rowsOfTable()
{
    const auto strengthOf = [](Idea idea) {
        return exact([idea](const Qualities& q) { return q.strength(idea); });
    };
    std::vector<Row> rows{{"levels", countOf, &Measured::boxes},
                          {"boxes", spreadOf, &Measured::boxes},
                          {"width", spreadOf, [](const Measured& level) { return level.size.width; }},
                          {"height", spreadOf, [](const Measured& level) { return level.size.height; }},
                          {"squares of floor", spreadOf, &Measured::floor},
                          {"a box starts on a goal", shareOf, &Measured::placed},
                          {"levels measured exactly", countOf, exact(&Qualities::pushes)},
                          {"fewest pushes", spreadOf, exact(&Qualities::pushes)},
                          {"box lines", spreadOf, exact(&Qualities::lines)},
                          {"the obvious first push loses", shareOf, exact(&Qualities::obviousFirstPushLoses)},
                          {"traps", spreadOf, strengthOf(Idea::Traps)},
                          {"pushes away from the goals", spreadOf, strengthOf(Idea::MovingAway)},
                          {"parkings", spreadOf, strengthOf(Idea::Parking)},
                          {"spare floor, in %", spreadOf,
                           exact([](const Qualities& q) { return 100 * q.spareFloor / q.floor; })},
                          {"levels with their walls measured", countOf, exact(&Qualities::spareWalls)},
                          {"spare walls", spreadOf, exact(&Qualities::spareWalls)}};
    for (std::size_t idea = 0; idea < ideaNames.size(); ++idea)
        rows.push_back(
            {"has `" + std::string(ideaNames[idea]) + '`', shareOf, strengthOf(static_cast<Idea>(idea))});
    return rows;
}

} // namespace

void printComparison(const std::vector<std::string>& names, const std::vector<Pack>& packs)
{
    std::vector<std::vector<Measured>> columns;
    for (const Pack& pack : packs) {
        columns.emplace_back();
        for (const Draft& draft : pack.levels) {
            if (const std::optional<Measured> level = measured(draft))
                columns.back().push_back(*level);
        }
    }
    std::cout << "| | " << join(names, " | ") << " |\n|"
              << join(std::vector<std::string>(names.size() + 1, "---"), "|") << "|\n";
    for (const Row& row : rowsOfTable()) {
        std::cout << "| " << row.name;
        for (const std::vector<Measured>& column : columns) {
            std::vector<int> values;
            for (const Measured& level : column) {
                if (const std::optional<int> value = row.value(level))
                    values.push_back(*value);
            }
            std::cout << " | " << (values.empty() ? "none" : row.summary(values));
        }
        std::cout << " |\n";
    }
}

void printLevels(const Pack& pack)
{
    std::cout << "level\tboxes\tplaced\tfloor\tpositions\tpushes\tdepth\tfirst push loses\tspare "
                 "floor\tspare walls\t"
              << join({ideaNames.begin(), ideaNames.end()}, "\t") << '\n';
    for (int index = 0; index < pack.size(); ++index) {
        std::cout << index + 1;
        const std::optional<Measured> level = measured(pack.levels[index]);
        if (level)
            std::cout << '\t' << level->boxes << '\t' << level->placed << '\t' << level->floor;
        if (level && level->qualities) {
            const Qualities& q = *level->qualities;
            std::cout << '\t' << q.positions << '\t' << q.pushes << '\t' << q.lines + q.changes << '\t'
                      << q.obviousFirstPushLoses << '\t' << q.spareFloor << '\t'
                      << (q.spareWalls ? std::to_string(*q.spareWalls) : "?");
            for (const int strength : q.strengths)
                std::cout << '\t' << strength;
        }
        std::cout << '\n';
    }
}

} // namespace tercet::journey
