#include "core/sokoban/layout.h"

#include "core/base/text.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

inline char symbolAt(const Layout& layout, const Position& position, Cell cell)
{
    const bool goal = layout.goals[cell] || layout.decorativeGoals[cell];
    if (layout.walls[cell])
        return '#';
    if (position.boxes[cell] || layout.decorativeBoxes[cell])
        return goal ? '*' : '$';
    if (cell == position.keeper)
        return goal ? '+' : '@';
    return goal ? '.' : ' ';
}

/// A scan-line fill from the keeper, which is several times as quick as a flood on a large board.
void markFloor(Layout& layout)
{
    const Size size = layout.size();
    const auto isNew = [&](int x, int y) { return !layout.walls[{x, y}] && !layout.floor[{x, y}]; };
    for (std::vector<Cell> seeds{layout.start.keeper}; !seeds.empty();) {
        const Cell seed = seeds.back();
        seeds.pop_back();
        int first = seed.x;
        while (first > 0 && isNew(first - 1, seed.y))
            --first;
        int end = first;
        for (; end < size.width && isNew(end, seed.y); ++end)
            layout.floor[{end, seed.y}] = true;
        for (const int y : {seed.y - 1, seed.y + 1}) {
            bool inRun = false;
            for (int x = first; x < end && y >= 0 && y < size.height; ++x) {
                if (!std::exchange(inRun, isNew(x, y)) && inRun)
                    seeds.push_back({x, y});
            }
        }
    }
}

} // namespace

Result<Layout> readLayout(const Rows& rows)
{
    const Size size = sizeOf(rows);
    if (size.area() == 0)
        return fail(ErrorCode::EmptyBoard);

    const Grid<bool> blank(size);
    Layout layout{blank, blank, blank, blank, blank, {blank}};
    std::vector<Cell> keepers;
    for (int y = 0; y < size.height; ++y) {
        const std::string_view row = rows[y];
        for (int x = 0; x < std::ssize(row); ++x) {
            const char symbol = row[x];
            if (symbol == ' ')
                continue;
            if (!xsbSymbols.has(symbol))
                return fail(makeError(ErrorCode::BadSymbol, characterAt(row, x)),
                            {.row = y + 1, .column = x + 1});
            layout.walls[{x, y}] = symbol == '#';
            layout.decorativeBoxes[{x, y}] = symbol == '$' || symbol == '*';
            layout.decorativeGoals[{x, y}] = symbol == '.' || symbol == '*' || symbol == '+';
            if (symbol == '@' || symbol == '+')
                keepers.push_back({x, y});
        }
    }
    if (keepers.empty())
        return fail(ErrorCode::NoKeeper);
    if (keepers.size() > 1)
        return fail(makeError(ErrorCode::KeeperCount, keepers.size()),
                    {.row = keepers[1].y + 1, .column = keepers[1].x + 1});

    layout.start.keeper = keepers.front();
    int goalCount = 0;
    markFloor(layout);
    for (const Cell cell : size) {
        if (!layout.floor[cell] || !(layout.decorativeBoxes[cell] || layout.decorativeGoals[cell]))
            continue;
        std::swap(layout.start.boxes[cell], layout.decorativeBoxes[cell]);
        std::swap(layout.goals[cell], layout.decorativeGoals[cell]);
        layout.boxCount += layout.start.boxes[cell] ? 1 : 0;
        goalCount += layout.goals[cell] ? 1 : 0;
    }
    if (layout.boxCount != goalCount)
        return fail(ErrorCode::UnequalBoxes, layout.boxCount, goalCount);
    if (layout.boxCount == 0)
        return fail(ErrorCode::NoBoxes);
    return layout;
}

Rows writeRows(const Layout& layout, const Position& position)
{
    Rows rows = rowsOf(layout.size(), [&](Cell cell) { return symbolAt(layout, position, cell); });
    for (std::string& row : rows)
        row.resize(trimmedRight(row).size());
    return rows;
}

Rows canonicalRows(const Layout& layout)
{
    Cell first = layout.start.keeper;
    Cell last = first;
    for (const Cell cell : layout.size()) {
        if (layout.floor[cell]) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        }
    }
    return rowsOf({last.x - first.x + 1, last.y - first.y + 1}, [&](Cell cell) {
        return layout.floor[first + cell] ? symbolAt(layout, layout.start, first + cell) : '#';
    });
}

} // namespace tercet::sokoban
