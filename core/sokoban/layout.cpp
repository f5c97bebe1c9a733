#include "core/sokoban/layout.h"

#include "core/base/text.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

char symbolAt(const Layout& layout, const Position& position, Cell cell)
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

} // namespace

Result<Layout> readLayout(const Rows& rows)
{
    const Size size = sizeOf(rows);
    if (size.area() == 0)
        return fail(ErrorCode::EmptyBoard);

    const Grid<bool> blank(size);
    Layout layout{blank, blank, blank, blank, blank, {blank}};
    std::vector<Cell> keepers;
    for (const Cell cell : size) {
        const std::string& row = rows[cell.y];
        const char symbol = cell.x < std::ssize(row) ? row[cell.x] : ' ';
        if (!hasAny("#@+$*. ", {&symbol, 1}))
            return fail(makeError(ErrorCode::BadSymbol, characterAt(row, cell.x)),
                        {.row = cell.y + 1, .column = cell.x + 1});
        layout.walls[cell] = symbol == '#';
        layout.decorativeBoxes[cell] = symbol == '$' || symbol == '*';
        layout.decorativeGoals[cell] = symbol == '.' || symbol == '*' || symbol == '+';
        if (symbol == '@' || symbol == '+')
            keepers.push_back(cell);
    }
    if (keepers.empty())
        return fail(ErrorCode::NoKeeper);
    if (keepers.size() > 1)
        return fail(makeError(ErrorCode::KeeperCount, keepers.size()),
                    {.row = keepers[1].y + 1, .column = keepers[1].x + 1});

    layout.start.keeper = keepers.front();
    int goalCount = 0;
    for (const Cell cell :
         flood(layout.floor, keepers.front(), [&](Cell next) { return !layout.walls[next]; })) {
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
