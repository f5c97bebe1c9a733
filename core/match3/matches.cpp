#include "core/match3/matches.h"

#include "core/match3/rowmasks.h"

#include <algorithm>
#include <bit>

namespace tercet::match3 {
namespace {

using enum Direction;

/// How many cells in a row have a colour in each direction from a cell, counted up to two.
struct Surroundings {
    std::array<int, 4> sameColor{};

    Surroundings(const Board& board, Cell cell, Color color)
    {
        for (const Direction direction : allDirections) {
            const int near = board[cell + direction].piece.color == color ? 1 : 0;
            sameColor[indexOf(direction)] =
                near + (near & (board[cell + direction + direction].piece.color == color ? 1 : 0));
        }
    }

    [[nodiscard]] int at(Direction direction) const { return sameColor[indexOf(direction)]; }
    [[nodiscard]] bool inRun(Direction axis) const { return at(axis) + at(opposite(axis)) >= 2; }
};

/// Whether the cell is in a square of four with its neighbours at `side` and at the next side clockwise.
bool inSquare(const Board& board, Cell cell, Color color, const Surroundings& around, Direction side)
{
    const Direction next = allDirections[(indexOf(side) + 1) % 4];
    return around.at(side) > 0 && around.at(next) > 0 && board[cell + side + next].piece.color == color;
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
    const Color color = board[from].piece.color;
    if (color == noColor)
        return false;
    Surroundings around(board, from + direction, color);
    around.sameColor[indexOf(opposite(direction))] = 0;
    return isInMatch(board, from + direction, color, around, specials);
}

/// The links between neighbours that stand in a run or a square together. A match spreads along these alone,
/// so runs that only lie side by side stay apart.
class MatchLinks {
public:
    MatchLinks(const Board& board, Specials specials)
    {
        const int height = board.size().height;
        RowMasks sameRight;
        RowMasks sameDown;
        for (int y = 0; y < height; ++y) {
            RowMask right = 0;
            RowMask down = 0;
            for (int x = board.size().width - 1; x >= 0; --x) {
                const Color color = board[{x, y}].piece.color;
                const RowMask matchable = color != noColor ? 1 : 0;
                right = (right << 1U) | (matchable & RowMask{board[{x + 1, y}].piece.color == color});
                down = (down << 1U) | (matchable & RowMask{board[{x, y + 1}].piece.color == color});
            }
            sameRight[y] = right;
            sameDown[y] = down;
        }
        for (int y = 0; y < height; ++y) {
            const RowMask startsAcross = sameRight[y] & (sameRight[y] >> 1U);
            const RowMask startsDown = sameDown[y] & sameDown[y + 1];
            m_squares[y] = specials.flyer ? sameRight[y] & sameRight[y + 1] & sameDown[y] : 0;
            m_runsRight[y] = startsAcross | (startsAcross << 1U);
            m_runsDown[y] = startsDown | (sameDown[y - 1] & sameDown[y]);
            m_right[y] = m_runsRight[y] | m_squares[y] | m_squares[y - 1];
            m_down[y] = m_runsDown[y] | m_squares[y] | (m_squares[y] << 1U);
            m_unseen[y] = m_right[y] | (m_right[y] << 1U) | m_down[y] | m_down[y - 1];
        }
    }

    /// The cells of a row that are in a match that has not been taken.
    [[nodiscard]] RowMask unseen(int y) const { return m_unseen[y]; }

    /// The whole match whose first cell is `first`.
    Match take(Cell first, Color color)
    {
        const int last = flood(first);
        Match match{color};
        match.cells.reserve(8);
        std::optional<Cell> crossing;
        for (int y = first.y; y <= last; ++y) {
            const RowMask row = std::exchange(m_match[y], 0);
            m_unseen[y] &= ~row;
            for (RowMask rest = row; rest != 0; rest &= rest - 1)
                match.cells.push_back({std::countr_zero(rest), y});
            match.hasSquare = match.hasSquare || (row & m_squares[y]) != 0;

            // Each turn of these loops keeps the runs that are one cell longer.
            int length = 2;
            for (RowMask runs = row & m_runsRight[y]; runs != 0; runs &= runs >> 1U)
                match.across = std::max(match.across, length++);
            length = 2;
            for (RowMask runs = row & m_runsDown[y] & ~m_runsDown[y - 1]; runs != 0;
                 runs &= m_runsDown[y + length++ - 1])
                match.down = std::max(match.down, length);

            const RowMask crossings =
                row & (m_runsRight[y] | (m_runsRight[y] << 1U)) & (m_runsDown[y] | m_runsDown[y - 1]);
            if (crossings != 0 && !crossing)
                crossing = Cell{std::countr_zero(crossings), y};
        }
        match.center = crossing.value_or(match.cells[match.cells.size() / 2]);
        return match;
    }

private:
    /// Marks the cells that are linked to `first` in `m_match`, and returns the last row that has any.
    int flood(Cell first)
    {
        int last = first.y;
        m_match[first.y] = RowMask{1} << first.x;
        for (int y = first.y; y <= last;) {
            RowMask& row = m_match[y];
            for (RowMask before = 0; std::exchange(before, row) != row;)
                row |= ((row & m_right[y]) << 1U) | ((row >> 1U) & m_right[y]);
            m_match[y + 1] |= row & m_down[y];
            last = std::max(last, m_match[y + 1] != 0 ? y + 1 : y);
            const RowMask newAbove = row & m_down[y - 1] & ~m_match[y - 1];
            m_match[y - 1] |= newAbove;
            y += newAbove != 0 ? -1 : 1;
        }
        return last;
    }

    /// A link is marked at its left or upper cell, and a square at its top left one.
    RowMasks m_runsRight;
    RowMasks m_runsDown;
    RowMasks m_squares;
    /// The links of both runs and squares.
    RowMasks m_right;
    RowMasks m_down;
    RowMasks m_unseen;
    RowMasks m_match;
};

} // namespace

bool completesMatch(const Board& board, Cell cell, Color color, Specials specials)
{
    return isInMatch(board, cell, color, Surroundings(board, cell, color), specials);
}

std::vector<Match> findMatches(const Board& board, Specials specials)
{
    std::vector<Match> found;
    MatchLinks links(board, specials);
    for (int y = 0; y < board.size().height; ++y) {
        while (links.unseen(y) != 0) {
            const Cell first{std::countr_zero(links.unseen(y)), y};
            found.push_back(links.take(first, board[first].piece.color));
        }
    }
    return found;
}

std::optional<Piece> specialOf(const Match& match, Specials specials)
{
    const int longest = std::max(match.across, match.down);
    if (specials.rainbow && longest >= 5)
        return Piece{Piece::Kind::Rainbow};
    if (specials.wrapped && match.across > 0 && match.down > 0)
        return Piece{Piece::Kind::Wrapped, match.color};
    // The stripes lie along the swap that made the line, and so across the line.
    if (specials.striped && longest >= 4)
        return Piece{match.across == longest ? Piece::Kind::ColumnStriped : Piece::Kind::RowStriped,
                     match.color};
    return match.hasSquare ? std::optional(Piece{Piece::Kind::Flyer, match.color}) : std::nullopt;
}

bool firesOnSwap(Tile a, Tile b)
{
    return a.isGem() && b.isGem() &&
           ((a.isSpecial() && b.isSpecial()) || a.piece.kind == Piece::Kind::Rainbow ||
            b.piece.kind == Piece::Kind::Rainbow);
}

bool isLegalSwap(const Board& board, Cell cell, Direction direction, Specials specials)
{
    const Tile mine = board[cell];
    const Tile other = board[cell + direction];
    if (!mine.isLoose() || !other.isLoose())
        return false;
    const bool clears = firesOnSwap(mine, other) ||
                        (mine.piece.color != other.piece.color &&
                         (matchesAfterStep(board, cell, direction, specials) ||
                          matchesAfterStep(board, cell + direction, opposite(direction), specials)));
    return clears && !board.terrain().hasWall(cell, direction);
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
