#pragma once

#include "core/base/grid.h"
#include "core/base/random.h"

namespace tercet::sokoban {

[[nodiscard]] inline std::uint64_t boxKeyOf(Cell box)
{
    return Random(Seed{static_cast<std::uint32_t>((box.y << 16) + box.x)}).next();
}

/// The sum of the boxes' keys, so a push updates it in constant time.
[[nodiscard]] inline std::uint64_t boxHashOf(const Grid<bool>& boxes)
{
    std::uint64_t hash = 0;
    for (const Cell cell : boxes.size())
        hash += boxes[cell] ? boxKeyOf(cell) : 0;
    return hash;
}

} // namespace tercet::sokoban
