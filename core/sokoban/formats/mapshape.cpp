#include "core/sokoban/formats/mapshape.h"

#include <algorithm>
#include <numeric>

namespace tercet::sokoban {
namespace {

GlyphCounts glyphCountsOf(const Grid<Glyph>& grid, const std::vector<Cell>& cells)
{
    GlyphCounts counts;
    for (const Cell cell : cells)
        ++counts[grid[cell]];
    return counts;
}

std::vector<int> fallingCounts(const GlyphCounts& counts)
{
    std::vector<int> numbers;
    for (const auto& [glyph, count] : counts)
        numbers.push_back(count);
    std::ranges::sort(numbers, std::greater());
    return numbers;
}

/// Whether two of the falling counts could be those of the boxes and the goals.
bool hasEqualPair(const std::vector<int>& counts)
{
    return std::ranges::adjacent_find(counts) != counts.end();
}

bool isMirroredBothWays(const Grid<Glyph>& grid)
{
    const Size size = grid.size();
    for (const Cell cell : size) {
        if (grid[cell] != grid[{size.width - 1 - cell.x, cell.y}] ||
            grid[cell] != grid[{cell.x, size.height - 1 - cell.y}])
            return false;
    }
    return true;
}

/// A frame of one colour is rare enough. What is in it needs only a keeper, or mostly floor with boxes and
/// goals.
bool isLikeRoom(const Grid<Glyph>& grid, const MapShape& shape)
{
    std::vector<int> counts = fallingCounts(shape.inRoom);
    if (counts.size() < 3)
        return false;
    if (counts.back() > 1)
        return 2 * counts.front() >= std::ssize(shape.room) && hasEqualPair(counts) &&
               !isMirroredBothWays(grid);
    counts.pop_back();
    // Rings of colour around one cell are a picture.
    return hasEqualPair(counts) || !isMirroredBothWays(grid);
}

/// Whether there are dots with nothing but dots above them, as in a collapse grid that is not full.
bool isHeapUnderDots(const Grid<Glyph>& grid)
{
    bool hasDots = false;
    for (const Cell cell : grid.size()) {
        if (grid[cell] == U'.' && grid.valueAt(cell + Direction::Up, U'.') != U'.')
            return false;
        hasDots = hasDots || grid[cell] == U'.';
    }
    return hasDots;
}

/// Without a frame all must fit: one keeper, as many boxes as goals, and far more floor and walls than
/// either.
bool isLikeOpenLevel(const Grid<Glyph>& grid, const MapShape& shape)
{
    constexpr int minCells = 25;
    constexpr int maxPiecesPercent = 25;
    const int area = grid.size().area();
    std::vector<int> counts = fallingCounts(shape.inRoom);
    if (area < minCells || counts.size() < 4 || counts.back() > 1 || isHeapUnderDots(grid))
        return false;
    counts.pop_back();
    counts.erase(counts.begin());
    const int pieces = std::accumulate(counts.begin(), counts.end(), 1);
    return hasEqualPair(counts) && 100 * pieces <= maxPiecesPercent * area &&
           2 * pieces <= std::ssize(shape.room);
}

} // namespace

Grid<Glyph> gridOf(const SymbolMap& map)
{
    const std::size_t width = std::ranges::max(map.rows, {}, &GlyphRow::size).size();
    Grid<Glyph> grid({static_cast<int>(width), static_cast<int>(map.rows.size())}, U' ');
    for (const Cell cell : grid.size()) {
        if (cell.x < std::ssize(map.rows[cell.y]))
            grid[cell] = map.rows[cell.y][cell.x];
    }
    return grid;
}

MapShape shapeOf(const Grid<Glyph>& grid, Glyph wall)
{
    const Size size = grid.size();
    const auto isOnEdge = [&](Cell cell) {
        return cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
    };
    MapShape shape;
    std::vector<Cell> outside;
    std::vector<Cell> notWalls;
    Grid<bool> seen(size);
    for (const Cell start : size) {
        if (grid[start] == wall || seen[start])
            continue;
        std::vector<Cell> area = flood(seen, start, [&](Cell cell) { return grid[cell] != wall; });
        notWalls.insert(notWalls.end(), area.begin(), area.end());
        if (std::ranges::any_of(area, isOnEdge))
            outside.insert(outside.end(), area.begin(), area.end());
        else if (area.size() > shape.room.size())
            shape.room = std::move(area);
    }
    GlyphCounts around = glyphCountsOf(grid, outside);
    around.erase(U' ');
    shape.isEnclosed = around.size() <= 1 && shape.room.size() >= 3;
    if (!shape.isEnclosed)
        shape.room = std::move(notWalls);
    shape.inRoom = glyphCountsOf(grid, shape.room);
    shape.isLikeSokoban = shape.isEnclosed ? isLikeRoom(grid, shape) : isLikeOpenLevel(grid, shape);
    return shape;
}

} // namespace tercet::sokoban
