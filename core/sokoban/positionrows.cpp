#include "core/sokoban/positionrows.h"

namespace tercet::sokoban {

Rows positionRows(const Layout& layout, const Position& position)
{
    const Size size = layout.size();
    bool isOpen = false;
    for (const Cell cell : size) {
        const bool isOnEdge = !size.contains(cell - Cell{1, 1}) || !size.contains(cell + Cell{1, 1});
        isOpen = isOpen || (isOnEdge && layout.floor[cell]);
    }
    Rows rows = writeRows(layout, position);
    if (!isOpen)
        return rows;
    for (std::string& row : rows)
        row = '#' + row + std::string(size.width - row.size(), ' ') + '#';
    rows.insert(rows.begin(), std::string(size.width + 2, '#'));
    rows.push_back(rows.front());
    return rows;
}

} // namespace tercet::sokoban
