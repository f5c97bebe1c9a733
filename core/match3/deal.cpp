#include "core/match3/deal.h"

#include "core/match3/matches.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

constexpr int tries = 64;

/// Three cells that give a legal swap when they share a colour: two of a run, and a neighbour
/// of the gap that they leave in it.
using Site = std::array<Cell, 3>;

std::vector<Site> swapSites(const Board& board)
{
    const auto open = [&](Cell cell) { return !board.valueAt(cell).isHole(); };
    std::vector<Site> sites;
    for (const Cell first : board.size()) {
        for (const Direction axis : {Direction::Right, Direction::Down}) {
            const Site run{first, first + axis, first + axis + axis};
            if (!std::ranges::all_of(run, open))
                continue;
            for (int gap = 0; gap < 3; ++gap) {
                for (const Direction side : allDirections) {
                    Site site = run;
                    site[gap] = run[gap] + side;
                    if (open(site[gap]) && std::ranges::count(run, site[gap]) == 0)
                        sites.push_back(site);
                }
            }
        }
    }
    return sites;
}

std::vector<Color> quietColors(const Board& board, Cell cell, int colors)
{
    std::vector<Color> quiet;
    for (int i = 0; i < colors; ++i) {
        if (!completesRun(board, cell, colorAt(i)))
            quiet.push_back(colorAt(i));
    }
    return quiet;
}

Board emptied(Board board)
{
    for (const Cell cell : board.size()) {
        if (board[cell].isGem())
            board[cell] = Tile::empty();
    }
    return board;
}

bool fillQuietly(Board& board, int colors, Random& random)
{
    for (const Cell cell : board.size()) {
        if (board[cell] != Tile::empty())
            continue;
        const std::optional<Color> color = drawQuietColor(board, cell, colors, random);
        if (!color)
            return false;
        board[cell] = Tile::gem(*color);
    }
    return true;
}

/// Gives the empty cells of a site the colour of its gems, or a drawn one.
bool plant(Board& board, const Site& site, int colors, Random& random)
{
    const auto fixed = std::ranges::find_if(site, [&](Cell cell) { return board[cell].isGem(); });
    const Tile gem = fixed != site.end() ? board[*fixed] : Tile::gem(colorAt(random.below(colors)));
    return std::ranges::all_of(site, [&](Cell cell) {
        if (board[cell] == Tile::empty() && indexOf(gem.color) < colors &&
            !completesRun(board, cell, gem.color))
            board[cell] = gem;
        return board[cell] == gem;
    });
}

/// Draws freely at first; where luck gives no legal swap, plants one at each site in turn.
std::optional<Board> tryDeal(const Board& layout, int colors, Random& random)
{
    for (int i = 0; i < tries; ++i) {
        if (Board board = layout; fillQuietly(board, colors, random) && hasLegalSwap(board))
            return board;
    }
    std::vector<Site> sites = swapSites(layout);
    random.shuffle(sites);
    for (const Site& site : sites) {
        if (Board board = layout;
            plant(board, site, colors, random) && fillQuietly(board, colors, random) && hasLegalSwap(board))
            return board;
    }
    return std::nullopt;
}

/// Deals the shape anew. With three colours and no fixed gems, each try succeeds with a fair chance.
Board dealAfresh(const Board& shape, int colors, Random& random)
{
    const Board layout = emptied(shape);
    std::optional<Board> board;
    while (!board)
        board = tryDeal(layout, colors, random);
    return *board;
}

/// Puts the gems down in a drawn order, passing over those that would match.
std::optional<Reshuffle> tryReorder(Board& board, Random& random)
{
    std::vector<Cell> cells;
    for (const Cell cell : board.size()) {
        if (board[cell].isGem())
            cells.push_back(cell);
    }
    std::vector<Cell> sources = cells;
    random.shuffle(sources);

    Board reordered = emptied(board);
    Reshuffle result;
    auto unused = sources.begin();
    for (const Cell cell : cells) {
        const auto source = std::find_if(unused, sources.end(), [&](Cell from) {
            return !completesRun(reordered, cell, board[from].color);
        });
        if (source == sources.end())
            return std::nullopt;
        reordered[cell] = board[*source];
        result.shifts.push_back({*source, cell});
        std::iter_swap(unused++, source);
    }
    if (!hasLegalSwap(reordered))
        return std::nullopt;
    board = std::move(reordered);
    return result;
}

} // namespace

std::optional<Color> drawQuietColor(const Board& board, Cell cell, int colors, Random& random)
{
    const std::vector<Color> quiet = quietColors(board, cell, colors);
    if (quiet.empty())
        return std::nullopt;
    return quiet[random.below(static_cast<int>(quiet.size()))];
}

bool hasRoomToSwap(const Board& board)
{
    return !swapSites(board).empty();
}

std::optional<Cell> forcedMatch(const Board& layout, int colors)
{
    for (const Cell cell : layout.size()) {
        if (layout[cell] == Tile::empty() && quietColors(layout, cell, colors).empty())
            return cell;
    }
    return std::nullopt;
}

Board deal(const Board& layout, int colors, Random& random)
{
    if (const std::optional<Board> board = tryDeal(layout, colors, random))
        return *board;
    Board board = layout;
    if (!fillQuietly(board, colors, random))
        return dealAfresh(layout, colors, random);
    reshuffle(board, colors, random);
    return board;
}

Reshuffle reshuffle(Board& board, int colors, Random& random)
{
    for (int i = 0; i < tries; ++i) {
        if (const std::optional<Reshuffle> result = tryReorder(board, random))
            return *result;
    }
    const Board fresh = dealAfresh(board, colors, random);
    Reshuffle result;
    for (const Cell cell : board.size()) {
        if (fresh[cell] != board[cell])
            result.recolored.push_back({cell, fresh[cell]});
    }
    board = fresh;
    return result;
}

} // namespace tercet::match3
