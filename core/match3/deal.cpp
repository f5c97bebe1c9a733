#include "core/match3/deal.h"

#include "core/match3/matches.h"

#include <algorithm>
#include <span>

namespace tercet::match3 {
namespace {

using Weights = ColorDistribution::Weights;

// These numbers are a part of the rules: replays depend on them.

/// Random deals that are tried before a swap is planted. More keep a deal unbiased, and take longer.
constexpr int freeTries = 8;
/// The backtracks of one try, and the steps of all tries together. They bound the time on a large board, and
/// let a small one be searched whole.
constexpr int maxBacktracks = 2000;
constexpr int maxSteps = 1'000'000;

/// The effort of trying one colour on one gem, and for each cell, of beginning a try and of listing the
/// sites.
constexpr Effort paintEffort = 80;
constexpr Effort tryEffortPerCell = 6;
constexpr Effort sitesEffortPerCell = 1200;

bool needsColor(Tile tile)
{
    return tile.isGem() && tile.piece.kind != Piece::Kind::Rainbow && tile.piece.color == noColor;
}

/// Cells that give a legal swap when they share a colour: a run or a square but for one gap, and
/// a neighbour that can be swapped into the gap.
std::vector<std::vector<Cell>> swapSites(const Board& board, Specials specials)
{
    std::vector<std::vector<Cell>> shapes{{{0, 0}, {1, 0}, {2, 0}}, {{0, 0}, {0, 1}, {0, 2}}};
    if (specials.flyer)
        shapes.push_back({{0, 0}, {1, 0}, {0, 1}, {1, 1}});
    const auto takesColor = [&](Cell cell) {
        return board.valueAt(cell).isGem() && board[cell].piece.kind != Piece::Kind::Rainbow;
    };

    std::vector<std::vector<Cell>> sites;
    for (const Cell origin : board.size()) {
        for (std::vector<Cell> shape : shapes) {
            for (Cell& cell : shape)
                cell = origin + cell;
            for (int option = 0; option < std::ssize(shape) * 4; ++option) {
                std::vector<Cell> site = shape;
                const Cell gap = shape[option / 4];
                const Cell source = site[option / 4] = gap + allDirections[option % 4];
                if (board.valueAt(gap).isLoose() && board.valueAt(source).isLoose() &&
                    !board.terrain().hasWall(gap, allDirections[option % 4]) &&
                    std::ranges::count(shape, source) == 0 && std::ranges::all_of(site, takesColor))
                    sites.push_back(std::move(site));
            }
        }
    }
    return sites;
}

/// A backtracking search over the colours of the gems that have none.
class ColorSearch {
public:
    /// With a `Limited` stock the weights are the numbers of gems to use up. Otherwise they are only chances.
    enum class Stock : std::uint8_t { Endless, Limited };

    ColorSearch(const Board& blank, const Weights& weights, Stock stock, Specials specials, Random& random,
                Effort& effort)
        : m_blank(blank),
          m_allWeights(weights),
          m_stock(stock),
          m_specials(specials),
          m_random(&random),
          m_effort(&effort)
    {
    }

    std::optional<Board> withoutMatch()
    {
        return attempt({}, noColor) ? std::optional(m_board) : std::nullopt;
    }

    /// Draws freely at first. Where luck gives no legal swap, it plants one at each site in turn.
    std::optional<Board> withLegalSwap()
    {
        for (int i = 0; i < freeTries; ++i) {
            if (attempt({}, noColor) && hasLegalSwap(m_board, m_specials))
                return m_board;
        }
        std::vector<std::vector<Cell>> sites = swapSites(m_blank, m_specials);
        *m_effort += sitesEffortPerCell * m_blank.size().area();
        m_random->shuffle(sites);
        const int firstColor = m_random->below(maxColors);
        for (const std::vector<Cell>& site : sites) {
            for (int i = 0; i < maxColors && m_steps < maxSteps; ++i) {
                if (attempt(site, colorAt((firstColor + i) % maxColors)) && hasLegalSwap(m_board, m_specials))
                    return m_board;
            }
        }
        return std::nullopt;
    }

private:
    /// Gives the cells of `site` the colour, and all others any that make no match.
    bool attempt(const std::vector<Cell>& site, Color color)
    {
        const auto suits = [&](Cell cell) {
            return needsColor(m_blank[cell]) ? m_allWeights[indexOf(color)] > 0
                                             : m_blank[cell].piece.color == color;
        };
        if (!std::ranges::all_of(site, suits))
            return false;
        *m_effort += tryEffortPerCell * m_blank.size().area();
        m_board = m_blank;
        m_weights = m_allWeights;
        for (const Cell cell : site) {
            if (needsColor(m_board[cell]) && !paint(cell, color))
                return false;
        }
        m_backtracks = 0;
        return fill(m_board.cellsWhere(needsColor));
    }

    bool paint(Cell cell, Color color)
    {
        *m_effort += paintEffort;
        if (m_weights[indexOf(color)] == 0 || completesMatch(m_board, cell, color, m_specials))
            return false;
        m_board[cell].piece.color = color;
        m_weights[indexOf(color)] -= m_stock == Stock::Limited ? 1 : 0;
        return true;
    }

    bool fill(std::span<const Cell> cells)
    {
        if (cells.empty())
            return true;
        ++m_steps;
        for (Weights untried = m_weights; untried != Weights{} && m_backtracks < maxBacktracks;) {
            const Color color = ColorDistribution::draw(untried, *m_random);
            untried[indexOf(color)] = 0;
            if (!paint(cells.front(), color))
                continue;
            if (fill(cells.subspan(1)))
                return true;
            m_board[cells.front()].piece.color = noColor;
            m_weights[indexOf(color)] += m_stock == Stock::Limited ? 1 : 0;
            ++m_backtracks;
        }
        return false;
    }

    Board m_blank;
    Weights m_allWeights;
    Stock m_stock;
    Specials m_specials;
    Random* m_random;
    Effort* m_effort;
    Board m_board;
    Weights m_weights{};
    int m_backtracks = 0;
    int m_steps = 0;
};

/// The weights, with 0 for each colour that would make a match at the cell.
Weights weightsWithoutMatch(const Board& board, Cell cell, const ColorDistribution& distribution,
                            Specials specials)
{
    Weights matchless = distribution.weights;
    for (int i = 0; i < maxColors; ++i)
        matchless[i] =
            matchless[i] > 0 && !completesMatch(board, cell, colorAt(i), specials) ? matchless[i] : 0;
    return matchless;
}

} // namespace

std::optional<Cell> forcedMatch(const Board& layout, const ColorDistribution& distribution, Specials specials)
{
    for (const Cell cell : layout.cellsWhere(needsColor)) {
        const auto hasColor = [&](Direction side) { return layout[cell + side].piece.color != noColor; };
        if (std::ranges::any_of(allDirections, hasColor) &&
            weightsWithoutMatch(layout, cell, distribution, specials) == Weights{})
            return cell;
    }
    return std::nullopt;
}

void colorWithoutMatches(Board& board, const ColorDistribution& distribution, Specials specials,
                         Random& random, Effort& effort)
{
    if (std::optional<Board> matchless =
            ColorSearch(board, distribution.weights, ColorSearch::Stock::Endless, specials, random, effort)
                .withoutMatch())
        board = std::move(*matchless);
    for (const Cell cell : board.cellsWhere(needsColor)) {
        const Weights matchless = weightsWithoutMatch(board, cell, distribution, specials);
        board[cell].piece.color =
            ColorDistribution::draw(matchless == Weights{} ? distribution.weights : matchless, random);
    }
}

std::optional<Board> deal(const Board& layout, const ColorDistribution& distribution, Specials specials,
                          Random& random, Effort& effort)
{
    ColorSearch search(layout, distribution.weights, ColorSearch::Stock::Endless, specials, random, effort);
    if (std::optional<Board> board = search.withLegalSwap())
        return board;
    std::optional<Board> board = search.withoutMatch();
    return board && reshuffle(*board, specials, random, effort) ? board : std::nullopt;
}

std::optional<std::vector<Shift>> reshuffle(Board& board, Specials specials, Random& random, Effort& effort)
{
    const std::vector<Cell> cells = board.cellsWhere([](Tile tile) { return tile.isPlain(); });
    Board blank = board;
    Weights stock{};
    std::array<std::vector<Cell>, maxColors> sources;
    for (const Cell cell : cells) {
        const int color = indexOf(std::exchange(blank[cell].piece.color, noColor));
        ++stock[color];
        sources[color].push_back(cell);
    }
    std::optional<Board> reordered =
        ColorSearch(blank, stock, ColorSearch::Stock::Limited, specials, random, effort).withLegalSwap();
    if (!reordered)
        return std::nullopt;

    board = std::move(*reordered);
    std::vector<Shift> shifts;
    for (const Cell cell : cells) {
        std::vector<Cell>& from = sources[indexOf(board[cell].piece.color)];
        shifts.push_back({from.back(), cell});
        from.pop_back();
    }
    return shifts;
}

} // namespace tercet::match3
