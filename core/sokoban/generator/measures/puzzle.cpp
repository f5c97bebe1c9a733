#include "core/sokoban/generator/measures/puzzle.h"

#include "core/sokoban/xsb.h"

#include <algorithm>

namespace tercet::sokoban::design {
namespace {

/// Calls `visit` with the direction of each step of the keeper, and whether it is a push.
template <typename Board, typename Visit>
void forEachStep(const Puzzle<Board>& puzzle, const typename Puzzle<Board>::Pushes& pushes, Visit visit)
{
    Board boxes = puzzle.boxes;
    Board keeper = Board::at(puzzle.keeper);
    Direction heading = Direction::Right;
    std::vector<Board> within;
    for (const BoxPush<Board> push : pushes) {
        // The squares within 0, 1, 2... steps of where the walk ends.
        within.assign(1, Board::at(push.behind()));
        while (!(within.back() & keeper).any())
            within.push_back(within.back().grown() & (puzzle.floor - boxes));
        for (within.pop_back(); !within.empty(); within.pop_back()) {
            while (!(keeper.moved(heading) & within.back()).any())
                heading = allDirections[(indexOf(heading) + 1) % 4];
            keeper = keeper.moved(heading);
            visit(heading, false);
        }
        visit(push.direction, true);
        heading = push.direction;
        keeper = Board::at(push.from);
        boxes = push.appliedTo(boxes);
    }
}

} // namespace

template <typename Board>
std::optional<Puzzle<Board>> Puzzle<Board>::of(const Layout& layout)
{
    Cell min = layout.start.keeper;
    Cell max = min;
    for (const Cell cell : layout.size()) {
        if (layout.floor[cell]) {
            min = {std::min(min.x, cell.x), std::min(min.y, cell.y)};
            max = {std::max(max.x, cell.x), std::max(max.y, cell.y)};
        }
    }
    const bool transposes = !Board::maxSize.contains(max - min);
    const auto placeOf = [&](Cell cell) {
        return transposes ? Cell{cell.y - min.y, cell.x - min.x} : cell - min;
    };
    if (!Board::maxSize.contains(placeOf(max)))
        return std::nullopt;
    const auto boardOf = [&](const Grid<bool>& grid) {
        Board squares;
        for (const Cell cell : layout.size()) {
            if (grid[cell])
                squares |= Board::at(placeOf(cell));
        }
        return squares;
    };
    return Puzzle{boardOf(layout.floor), boardOf(layout.goals), boardOf(layout.start.boxes),
                  Board::squareOf(placeOf(layout.start.keeper))};
}

template <typename Board>
Rows Puzzle<Board>::rows() const
{
    const Size size{Board::maxSize.width + 4, Board::maxSize.height + 4};
    const Cell margin{2, 2};
    Grid<bool> outside(size);
    flood(outside, {},
          [&](Cell cell) { return !(Board::rectangle(cell - margin - Cell{1, 1}, {3, 3}) & floor).any(); });
    const auto symbol = [&](Cell place) {
        const Cell cell = place - margin;
        if (!floor.has(cell))
            return outside[place] ? ' ' : '#';
        const char* const symbols = goals.has(cell) ? ".*+" : " $@";
        return symbols[cell == Board::cellOf(keeper) ? 2 : static_cast<int>(boxes.has(cell))];
    };
    return plainXsb(rowsOf(size, symbol)).value();
}

template <typename Board>
std::string Puzzle<Board>::lurdOf(const Pushes& pushes) const
{
    std::string text;
    forEachStep(*this, pushes, [&](Direction direction, bool isPush) {
        text += (isPush ? "LURD" : "lurd")[indexOf(direction)];
    });
    return text;
}

template <typename Board>
Board Puzzle<Board>::squaresUsedBy(const Pushes& pushes) const
{
    int square = keeper;
    Board used = boxes | goals | Board::at(square);
    forEachStep(*this, pushes, [&](Direction direction, bool /*isPush*/) {
        square += Board::step(direction);
        used |= Board::at(square);
    });
    return used;
}

template struct Bitboard<16, 2>;
template struct Bitboard<32, 9>;
template struct Puzzle<SmallBoard>;
template struct Puzzle<LargeBoard>;

} // namespace tercet::sokoban::design
