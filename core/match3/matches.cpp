#include "core/match3/matches.h"

#include "core/base/limits.h"

#include <algorithm>
#include <bitset>

namespace tercet::match3 {
namespace {

using enum Direction;

/// How many cells in a row have a colour in each direction from a cell, counted up to two.
struct Surroundings {
    std::array<int, 4> sameColor{};

    Surroundings(const Board& board, Cell cell, Color color)
    {
        for (const Direction direction : allDirections) {
            const int near = board[cell + direction].color == color ? 1 : 0;
            sameColor[indexOf(direction)] =
                near + (near & (board[cell + direction + direction].color == color ? 1 : 0));
        }
    }

    [[nodiscard]] int at(Direction direction) const { return sameColor[indexOf(direction)]; }
    [[nodiscard]] bool inRun(Direction axis) const { return at(axis) + at(opposite(axis)) >= 2; }
};

/// Whether the cell is in a square of four with its neighbours at `side` and at the next side clockwise.
bool inSquare(const Board& board, Cell cell, Color color, const Surroundings& around, Direction side)
{
    const Direction next = allDirections[(indexOf(side) + 1) % 4];
    return around.at(side) > 0 && around.at(next) > 0 && board[cell + side + next].color == color;
}

bool isInMatch(const Board& board, Cell cell, Color color, const Surroundings& around, Specials specials)
{
    return around.inRun(Right) || around.inRun(Down) ||
           (specials.flyer && std::ranges::any_of(allDirections, [&](Direction side) {
                return inSquare(board, cell, color, around, side);
            }));
}

/// Whether the gem at `from` would match one step further on.
bool matchesAfterStep(const Board& board, Cell from, Direction direction, Specials specials)
{
    const Color color = board[from].color;
    if (color == noColor)
        return false;
    Surroundings around(board, from + direction, color);
    around.sameColor[indexOf(opposite(direction))] = 0;
    return isInMatch(board, from + direction, color, around, specials);
}

int runLength(const Board& board, Cell start, Direction axis)
{
    int length = 1;
    for (Cell cell = start + axis; board[cell].color == board[start].color; cell = cell + axis)
        ++length;
    return length >= 3 ? length : 0;
}

class CellSet {
public:
    /// Returns whether the cell is new.
    bool add(Cell cell)
    {
        const bool known = has(cell);
        m_bits[(cell.y * limits::match3Side) + cell.x] = true;
        return !known;
    }
    [[nodiscard]] bool has(Cell cell) const { return m_bits[(cell.y * limits::match3Side) + cell.x]; }

private:
    std::bitset<std::size_t{limits::match3Side} * limits::match3Side> m_bits;
};

/// The whole match that holds `first`. Runs that only lie side by side stay apart: a match spreads along its
/// runs and squares alone.
Match growMatch(const Board& board, Cell first, Specials specials, CellSet& seen)
{
    Match match{board[first].color};
    match.cells.reserve(8);
    match.cells.push_back(first);
    seen.add(first);
    std::optional<Cell> crossing;
    for (std::size_t i = 0; i < match.cells.size(); ++i) {
        const Cell cell = match.cells[i];
        const Surroundings around(board, cell, match.color);
        for (const Direction side : allDirections) {
            const bool square = specials.flyer && (inSquare(board, cell, match.color, around, side) ||
                                                   inSquare(board, cell, match.color, around,
                                                            allDirections[(indexOf(side) + 3) % 4]));
            match.hasSquare = match.hasSquare || square;
            if (around.at(side) > 0 && (square || around.inRun(side)) && seen.add(cell + side))
                match.cells.push_back(cell + side);
        }
        match.across = std::max(match.across, runLength(board, cell, Right));
        match.down = std::max(match.down, runLength(board, cell, Down));
        if (around.inRun(Right) && around.inRun(Down) && (!crossing || cell < *crossing))
            crossing = cell;
    }
    std::sort(match.cells.begin(), match.cells.end());
    match.center = crossing.value_or(match.cells[match.cells.size() / 2]);
    return match;
}

} // namespace

bool completesMatch(const Board& board, Cell cell, Color color, Specials specials)
{
    return isInMatch(board, cell, color, Surroundings(board, cell, color), specials);
}

std::vector<Match> findMatches(const Board& board, Specials specials)
{
    std::vector<Match> found;
    CellSet seen;
    for (const Cell cell : board.size()) {
        // The first cell of a match starts a run or is the top left of a square.
        const Color color = board[cell].color;
        const auto same = [&](int x, int y) {
            return static_cast<unsigned>(board[cell + Cell{x, y}].color == color);
        };
        const unsigned starts =
            (same(1, 0) & same(2, 0)) | (same(0, 1) & same(0, 2)) |
            (static_cast<unsigned>(specials.flyer) & same(1, 0) & same(0, 1) & same(1, 1));
        if (starts != 0 && color != noColor && !seen.has(cell))
            found.push_back(growMatch(board, cell, specials, seen));
    }
    return found;
}

std::optional<Tile> specialOf(const Match& match, Specials specials)
{
    const int longest = std::max(match.across, match.down);
    if (specials.rainbow && longest >= 5)
        return Tile{Tile::Kind::Rainbow};
    if (specials.wrapped && match.across > 0 && match.down > 0)
        return Tile{Tile::Kind::Wrapped, match.color};
    // The stripes lie along the swap that made the line, and so across the line.
    if (specials.striped && longest >= 4)
        return Tile{match.across == longest ? Tile::Kind::ColumnStriped : Tile::Kind::RowStriped,
                    match.color};
    return match.hasSquare ? std::optional(Tile{Tile::Kind::Flyer, match.color}) : std::nullopt;
}

bool firesOnSwap(Tile a, Tile b)
{
    return a.isGem() && b.isGem() &&
           ((a.isSpecial() && b.isSpecial()) || a.kind == Tile::Kind::Rainbow ||
            b.kind == Tile::Kind::Rainbow);
}

bool isLegalSwap(const Board& board, Cell cell, Direction direction, Specials specials)
{
    const Tile mine = board[cell];
    const Tile other = board[cell + direction];
    if (!mine.isLoose() || !other.isLoose())
        return false;
    return firesOnSwap(mine, other) ||
           (mine.color != other.color &&
            (matchesAfterStep(board, cell, direction, specials) ||
             matchesAfterStep(board, cell + direction, opposite(direction), specials)));
}

bool hasLegalSwap(const Board& board, Specials specials)
{
    for (const Cell cell : board.size()) {
        if (isLegalSwap(board, cell, Right, specials) || isLegalSwap(board, cell, Down, specials))
            return true;
    }
    return false;
}

} // namespace tercet::match3
