#include "core/collapse/goals.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

/// The tiles of `color` that are alone between two columns that hold `asleep` and not `color`, or the edges.
void addCutOffTiles(const Tiles& tiles, Color color, std::optional<Color> asleep, std::vector<Cell>& found)
{
    std::vector<Cell> part;
    for (int x = 0; x <= tiles.size().width; ++x) {
        const std::size_t before = part.size();
        bool staysOpen = x == tiles.size().width;
        for (int y = 0; y < tiles.size().height; ++y) {
            const std::optional<Color> tile = tiles.valueAt({x, y});
            staysOpen = staysOpen || (tile && tile == asleep);
            if (tile == color)
                part.push_back({x, y});
        }
        if (staysOpen && part.size() == before) {
            if (part.size() == 1)
                found.push_back(part.front());
            part.clear();
        }
    }
}

bool hasChickAbove(const Tiles& tiles, Cell cell)
{
    while (--cell.y >= 0) {
        if (tiles[cell] == chick)
            return true;
    }
    return false;
}

} // namespace

std::vector<Release> releaseChicks(RuleSet rules, Tiles& tiles)
{
    std::vector<Release> releases;
    for (;;) {
        Release release;
        for (Cell cell{0, tiles.size().height - 1}; cell.x < tiles.size().width; ++cell.x) {
            if (tiles[cell] == chick) {
                tiles[cell].reset();
                release.chicks.push_back(cell);
            }
        }
        if (release.chicks.empty())
            return releases;
        release.fallen = fall(tiles);
        release.slid = slideLeft(rules, tiles);
        releases.push_back(std::move(release));
    }
}

std::vector<Cell> chickCells(const Tiles& tiles)
{
    std::vector<Cell> cells;
    for (const Cell cell : tiles.size()) {
        if (tiles[cell] == chick)
            cells.push_back(cell);
    }
    return cells;
}

std::optional<Color> sleepingColor(const GoalRules& goals, const Tiles& tiles)
{
    if (!goals.savedColor)
        return std::nullopt;
    for (const Cell cell : tiles.size()) {
        if (isTile(tiles[cell]) && tiles[cell] != goals.savedColor)
            return goals.savedColor;
    }
    return std::nullopt;
}

bool isFinalBoard(RuleSet rules, const GoalRules& goals, const Tiles& tiles)
{
    return (goals.isRescue && chickCells(tiles).empty()) ||
           !hasClearableGroup(rules, tiles, sleepingColor(goals, tiles));
}

std::vector<Cell> blockingTiles(RuleSet rules, const GoalRules& goals, const Tiles& tiles)
{
    std::vector<Cell> cells;
    if (minGroupSize(rules) == 1 || (!goals.savedColor && chickCells(tiles).empty()))
        return cells;
    const std::optional<Color> asleep = sleepingColor(goals, tiles);
    for (int index = 0; index < maxColors; ++index)
        addCutOffTiles(tiles, colorAt(index), asleep, cells);
    if (!goals.savedColor)
        std::erase_if(cells, [&](Cell cell) { return !hasChickAbove(tiles, cell); });
    std::sort(cells.begin(), cells.end());
    return cells;
}

} // namespace tercet::collapse
