#include "core/collapse/rules.h"

#include <algorithm>
#include <numeric>

namespace tercet::collapse {
namespace {

void moveTile(Tiles& tiles, Cell from, Cell to, std::vector<Shift>& shifts)
{
    if (from == to)
        return;
    tiles[to] = std::exchange(tiles[from], std::nullopt);
    shifts.push_back({from, to});
}

std::vector<Cell> floodGroup(const Tiles& tiles, Cell start, Grid<bool>& seen)
{
    return flood(seen, start, [&](Cell cell) { return tiles[cell] == tiles[start]; });
}

} // namespace

std::vector<std::string> ruleSetNames()
{
    return {"samegame", "popstar", "clickomania", "slide"};
}

Rows rowsOf(const Tiles& tiles)
{
    return tercet::rowsOf(tiles.size(), [&](Cell cell) {
        const std::optional<Color> color = tiles[cell];
        if (color == chick)
            return chickSymbol;
        return color ? digitOf(*color) : '.';
    });
}

int minGroupSize(RuleSet rules)
{
    return rules == RuleSet::Slide ? 1 : 2;
}

Score groupScore(RuleSet rules, int tiles)
{
    const Score n = tiles;
    switch (rules) {
    case RuleSet::SameGame: return (n - 2) * (n - 2);
    case RuleSet::PopStar: return 5 * n * n;
    case RuleSet::Clickomania: return n;
    case RuleSet::Slide: return (n - 1) * (n - 1);
    }
    return 0;
}

ColorCounts countColors(const Tiles& tiles)
{
    ColorCounts counts{};
    for (const Cell cell : tiles.size()) {
        if (const std::optional<Color> color = tiles[cell]; color && *color != chick)
            ++counts[indexOf(*color)];
    }
    return counts;
}

int countTiles(const Tiles& tiles)
{
    const ColorCounts counts = countColors(tiles);
    return std::accumulate(counts.begin(), counts.end(), 0);
}

int loneTiles(RuleSet rules, const ColorCounts& counts)
{
    return minGroupSize(rules) > 1 ? static_cast<int>(std::ranges::count(counts, 1)) : 0;
}

Score endBonus(RuleSet rules, const ColorCounts& left)
{
    const Score tiles = std::accumulate(left.begin(), left.end(), 0);
    if (rules == RuleSet::PopStar)
        return std::max<Score>(0, 2000 - (20 * tiles * tiles));
    if (rules != RuleSet::SameGame)
        return 0;
    Score bonus = tiles == 0 ? sameGameClearBonus : 0;
    for (const int count : left)
        bonus -= count > 0 ? groupScore(rules, count) : 0;
    return bonus;
}

std::vector<Cell> groupAt(const Tiles& tiles, Cell cell)
{
    if (!isTile(tiles.valueAt(cell)))
        return {};
    Grid<bool> seen(tiles.size());
    return floodGroup(tiles, cell, seen);
}

std::vector<Cell> clearableGroups(RuleSet rules, const Tiles& tiles, std::optional<Color> asleep)
{
    std::vector<Cell> firsts;
    Grid<bool> seen(tiles.size());
    for (const Cell cell : tiles.size()) {
        if (isTile(tiles[cell]) && tiles[cell] != asleep && !seen[cell] &&
            std::ssize(floodGroup(tiles, cell, seen)) >= minGroupSize(rules))
            firsts.push_back(cell);
    }
    return firsts;
}

bool hasClearableGroup(RuleSet rules, const Tiles& tiles, std::optional<Color> asleep)
{
    for (const Cell cell : tiles.size()) {
        if (isTile(tiles[cell]) && tiles[cell] != asleep &&
            (minGroupSize(rules) == 1 || tiles.valueAt(cell + Direction::Right) == tiles[cell] ||
             tiles.valueAt(cell + Direction::Down) == tiles[cell]))
            return true;
    }
    return false;
}

std::vector<Shift> fall(Tiles& tiles)
{
    std::vector<Shift> shifts;
    for (int x = 0; x < tiles.size().width; ++x) {
        int lowest = tiles.size().height - 1;
        for (int y = lowest; y >= 0; --y) {
            if (tiles[{x, y}])
                moveTile(tiles, {x, y}, {x, lowest--}, shifts);
        }
    }
    return shifts;
}

std::vector<Shift> slideLeft(RuleSet rules, Tiles& tiles)
{
    std::vector<Shift> shifts;
    const int bottom = tiles.size().height - 1;
    // The bottom row goes last, because it tells the rows above which columns are empty.
    for (int y = 0; y <= bottom; ++y) {
        int leftmost = 0;
        for (int x = 0; x < tiles.size().width; ++x) {
            if (!tiles[{x, rules == RuleSet::Slide ? y : bottom}])
                continue;
            if (tiles[{x, y}])
                moveTile(tiles, {x, y}, {leftmost, y}, shifts);
            ++leftmost;
        }
    }
    return shifts;
}

} // namespace tercet::collapse
