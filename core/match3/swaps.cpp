#include "core/match3/matches.h"
#include "core/match3/rowmasks.h"

#include <bit>

// Lists all legal swaps at once, a row of bits at a time. The bots spend much of their time here.
namespace tercet::match3 {
namespace {

/// A set of swaps, each marked at its left or upper cell.
struct SwapMasks {
    RowMasks right;
    RowMasks down;
};

/// Adds the swaps that bring a gem of one colour into a match.
void addMatches(const RowMasks& gems, int height, bool squares, SwapMasks& swaps)
{
    const RowMask allowSquares = squares ? ~RowMask{0} : 0;
    for (int y = 0; y < height; ++y) {
        // Each names the cells whose neighbour on that side has the colour, or whose two next ones do.
        const RowMask left = gems[y] << 1U;
        const RowMask right = gems[y] >> 1U;
        const RowMask up = gems[y - 1];
        const RowMask down = gems[y + 1];
        const RowMask twoLeft = left & (left << 1U);
        const RowMask twoRight = right & (right >> 1U);
        const RowMask twoUp = up & gems[y - 2];
        const RowMask twoDown = down & gems[y + 2];
        const RowMask across = twoLeft | twoRight | (left & right);
        const RowMask along = twoUp | twoDown | (up & down);
        const RowMask upLeft = allowSquares & up & left & (up << 1U);
        const RowMask upRight = allowSquares & up & right & (up >> 1U);
        const RowMask downLeft = allowSquares & down & left & (down << 1U);
        const RowMask downRight = allowSquares & down & right & (down >> 1U);

        // The gem that comes in cannot also be one of those that it matches.
        const RowMask other = ~gems[y];
        swaps.right[y] |= ((other & left & (twoRight | along | upRight | downRight)) >> 1U) |
                          (other & right & (twoLeft | along | upLeft | downLeft));
        swaps.down[y - 1] |= other & up & (twoDown | across | downLeft | downRight);
        swaps.down[y] |= other & down & (twoUp | across | upLeft | upRight);
    }
}

/// Adds the swaps that set a special off without a match.
void addSpecialSwaps(const Board& board, Cell special, SwapMasks& swaps)
{
    for (const Cell first : {special, special + Direction::Left}) {
        if (firesOnSwap(board[first], board[first + Direction::Right]))
            swaps.right[first.y] |= RowMask{1} << first.x;
    }
    for (const Cell first : {special, special + Direction::Up}) {
        if (firesOnSwap(board[first], board[first + Direction::Down]))
            swaps.down[first.y] |= RowMask{1} << first.x;
    }
}

} // namespace

Moves legalSwaps(const Board& board, Specials specials)
{
    const Size size = board.size();
    std::array<RowMasks, maxColors> colors;
    unsigned present = 0;
    RowMasks loose;
    SwapMasks swaps;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Tile tile = board[{x, y}];
            loose[y] |= RowMask{tile.isLoose()} << x;
            if (tile.piece.color != noColor) {
                colors[indexOf(tile.piece.color)][y] |= RowMask{1} << x;
                present |= 1U << indexOf(tile.piece.color);
            }
            if (tile.isSpecial())
                addSpecialSwaps(board, {x, y}, swaps);
        }
    }
    for (; present != 0; present &= present - 1)
        addMatches(colors[std::countr_zero(present)], size.height, specials.flyer, swaps);

    const Terrain& terrain = board.terrain();
    Moves moves;
    moves.reserve(32);
    for (int y = 0; y < size.height; ++y) {
        const RowMask right = swaps.right[y] & loose[y] & (loose[y] >> 1U) & ~terrain.wallsRight[y];
        const RowMask down = swaps.down[y] & loose[y] & loose[y + 1] & ~terrain.wallsBelow[y];
        for (RowMask either = right | down; either != 0; either &= either - 1) {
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
