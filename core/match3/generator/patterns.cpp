#include "core/match3/generator/patterns.h"

#include <algorithm>
#include <cstdlib>

namespace tercet::match3 {
namespace {

/// A cell's distances from the nearer side, the top and the bottom, and from the middle column and row.
struct CellDistances {
    int side = 0;
    int top = 0;
    int bottom = 0;
    int across = 0;
    int along = 0;
};

CellDistances distancesOf(Cell cell, Size size)
{
    return {std::min(cell.x, size.width - 1 - cell.x), cell.y, size.height - 1 - cell.y,
            std::abs((2 * cell.x) - size.width + 1) / 2, std::abs((2 * cell.y) - size.height + 1) / 2};
}

constexpr int edgeKinds = 8;

/// `depth` is the distance from the top or the bottom edge.
bool isCutFromEdge(int kind, const CellDistances& at, int depth)
{
    switch (kind) {
    case 1: return at.side + depth < 1;
    case 2: return at.side + depth < 2;
    case 3: return at.side < 2 && depth < 2;
    case 4: return at.across + depth < 2;
    case 5: return depth == 0 && (at.side == 0 || at.across == 0);
    case 6: return at.side + depth < 3 && at.across > 1;
    case 7: return at.side == 0 && depth < 3;
    default: return false;
    }
}

/// Kinds from 5 up cut nothing, so that most boards have no hole in the middle.
bool isCutFromMiddle(int kind, const CellDistances& at)
{
    switch (kind) {
    case 1: return at.across == 0 && at.along == 0;
    case 2: return at.side == 0 && at.along == 0;
    case 3: return at.side + at.along < 2;
    case 4: return at.side == 2 && at.along == 0;
    default: return false;
    }
}

constexpr int motifKinds = 12;

/// The order in which a motif of this kind takes cells: lower rings first.
int ringOf(int kind, const CellDistances& at)
{
    switch (kind) {
    case 0: return at.bottom;
    case 1: return at.across + at.along;
    case 2: return std::max(at.across, at.along);
    case 3: return std::abs((2 * std::max(at.across, at.along)) - 4 + 1) + (at.across == at.along ? 1 : 0);
    case 4: return (3 * std::min(at.across, at.along)) + (std::max(at.across, at.along) / 2);
    case 5: return (3 * std::abs(at.across - at.along)) + (std::max(at.across, at.along) / 2);
    case 6: return at.bottom + at.across;
    case 7: return at.bottom + at.side;
    case 8: return (2 * at.along) + (at.side == 0 ? 1 : 0);
    case 9: return std::abs(at.side - 1) + at.along;
    case 10: return (2 * std::abs(at.across + at.along - 3)) + (at.side == 0 ? 1 : 0);
    default: return (2 * std::abs(at.bottom - 1 - at.across)) + (at.side == 0 ? 1 : 0);
    }
}

} // namespace

Grid<bool> drawOutline(Random& random)
{
    // A board with fewer cells has too few swaps, and is often reshuffled.
    constexpr int minCells = 45;
    while (true) {
        const Size size{7 + random.below(3), 7 + random.below(3)};
        const int top = random.below(edgeKinds);
        const int bottom = random.below(3) == 0 ? top : random.below(edgeKinds);
        const int middle = random.below(10);
        Grid<bool> outline(size);
        for (const Cell cell : size) {
            const CellDistances at = distancesOf(cell, size);
            outline[cell] = !isCutFromEdge(top, at, at.top) && !isCutFromEdge(bottom, at, at.bottom) &&
                            !isCutFromMiddle(middle, at);
        }
        // A cell that sticks out alone can hardly be matched.
        int cells = 0;
        bool ragged = !outline[{0, size.height / 2}] && !outline[{0, 1}] && !outline[{0, size.height - 2}];
        for (const Cell cell : size) {
            const auto isOpen = [&](Direction side) { return outline.valueAt(cell + side); };
            cells += outline[cell] ? 1 : 0;
            ragged = ragged || (outline[cell] && std::ranges::count_if(allDirections, isOpen) < 2);
        }
        if (!ragged && cells >= minCells)
            return outline;
    }
}

std::vector<std::pair<int, Cell>> drawMotif(const Grid<bool>& allowed, int count, bool sparse, Random& random)
{
    const int kind = random.below(motifKinds);
    std::vector<std::pair<int, Cell>> cells;
    for (const Cell cell : allowed.size()) {
        const CellDistances at = distancesOf(cell, allowed.size());
        if (allowed[cell] && (!sparse || (at.across + at.bottom) % 2 == 1))
            cells.emplace_back(ringOf(kind, at), cell);
    }
    std::ranges::stable_sort(cells, {}, &std::pair<int, Cell>::first);
    int taken = 0;
    for (int end = 1; end <= std::ssize(cells); ++end) {
        const bool endsRing = end == std::ssize(cells) || cells[end].first != cells[end - 1].first;
        if (endsRing && (taken < 3 || std::abs(end - count) < std::abs(taken - count)))
            taken = end;
    }
    cells.resize(taken);
    return cells;
}

} // namespace tercet::match3
