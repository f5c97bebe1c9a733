#include "core/sokoban/screenshot/reading.h"

#include "core/base/text.h"

namespace tercet::sokoban::screenshot {

Grid<Role> Reading::roles() const
{
    Grid<Role> roles(grid.size);
    for (const TileGroup& group : groups) {
        for (const Cell cell : group.cells)
            roles[cell] = group.role;
    }
    return roles;
}

Rows xsbOf(const Grid<Role>& roles)
{
    Rows rows = rowsOf(roles.size(), [&](Cell cell) { return symbolOf(roles[cell]); });
    for (std::string& row : rows)
        row.resize(trimmedRight(row).size());
    return rows;
}

} // namespace tercet::sokoban::screenshot
