#include "core/base/limits.h"
#include "core/match3/matches.h"

#include <bit>

// Lists all legal swaps at once, a row of bits at a time. The bots spend much of their time here.
namespace tercet::match3 {
namespace {

/// Bit x stands for column x.
using Row = std::uint64_t;

/// The cells that have something in common, with two empty rows above and below.
class Plane {
public:
    [[nodiscard]] Row& operator[](int y) { return m_rows[y + 2]; }
    [[nodiscard]] Row operator[](int y) const { return m_rows[y + 2]; }

private:
    std::array<Row, limits::match3Side + 4> m_rows{};
};

/// By the left or upper cell of the swap.
struct Swaps {
    Plane right;
    Plane down;
};

/// Adds the swaps that bring a gem of one colour into a match.
void addMatches(const Plane& gems, int height, bool squares, Swaps& swaps)
{
    const Row allowSquares = squares ? ~Row{0} : 0;
    for (int y = 0; y < height; ++y) {
        // Each names the cells whose neighbour on that side has the colour, or whose two next ones do.
        const Row left = gems[y] << 1U;
        const Row right = gems[y] >> 1U;
        const Row up = gems[y - 1];
        const Row down = gems[y + 1];
        const Row twoLeft = left & (left << 1U);
        const Row twoRight = right & (right >> 1U);
        const Row twoUp = up & gems[y - 2];
        const Row twoDown = down & gems[y + 2];
        const Row across = twoLeft | twoRight | (left & right);
        const Row along = twoUp | twoDown | (up & down);
        const Row upLeft = allowSquares & up & left & (up << 1U);
        const Row upRight = allowSquares & up & right & (up >> 1U);
        const Row downLeft = allowSquares & down & left & (down << 1U);
        const Row downRight = allowSquares & down & right & (down >> 1U);

        // The gem that comes in cannot also be one of those that it matches.
        const Row other = ~gems[y];
        swaps.right[y] |= ((other & left & (twoRight | along | upRight | downRight)) >> 1U) |
                          (other & right & (twoLeft | along | upLeft | downLeft));
        swaps.down[y - 1] |= other & up & (twoDown | across | downLeft | downRight);
        swaps.down[y] |= other & down & (twoUp | across | upLeft | upRight);
    }
}

void addFirings(const Board& board, Cell special, Swaps& swaps)
{
    for (const Cell first : {special, special + Direction::Left}) {
        if (firesOnSwap(board[first], board[first + Direction::Right]))
            swaps.right[first.y] |= Row{1} << first.x;
    }
    for (const Cell first : {special, special + Direction::Up}) {
        if (firesOnSwap(board[first], board[first + Direction::Down]))
            swaps.down[first.y] |= Row{1} << first.x;
    }
}

} // namespace

Moves legalSwaps(const Board& board, Specials specials)
{
    const Size size = board.size();
    std::array<Plane, maxColors> colors;
    unsigned present = 0;
    Plane loose;
    Swaps swaps;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Tile tile = board[{x, y}];
            loose[y] |= Row{tile.isLoose()} << x;
            if (tile.color != noColor) {
                colors[indexOf(tile.color)][y] |= Row{1} << x;
                present |= 1U << indexOf(tile.color);
            }
            if (tile.isSpecial())
                addFirings(board, {x, y}, swaps);
        }
    }
    for (; present != 0; present &= present - 1)
        addMatches(colors[std::countr_zero(present)], size.height, specials.flyer, swaps);

    Moves moves;
    moves.reserve(32);
    for (int y = 0; y < size.height; ++y) {
        const Row right = swaps.right[y] & loose[y] & (loose[y] >> 1U);
        const Row down = swaps.down[y] & loose[y] & loose[y + 1];
        for (Row either = right | down; either != 0; either &= either - 1) {
            const int x = std::countr_zero(either);
            if (((right >> x) & 1U) != 0)
                moves.push_back(cellMove({x, y}, Direction::Right));
            if (((down >> x) & 1U) != 0)
                moves.push_back(cellMove({x, y}, Direction::Down));
        }
    }
    return moves;
}

} // namespace tercet::match3
