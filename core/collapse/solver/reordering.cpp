#include "core/collapse/solver/reordering.h"

#include <algorithm>
#include <bit>

namespace tercet::collapse {
namespace {

/// Tiles, each by the cell in which it started, in a fixed order.
using StartCells = std::vector<Cell>;

/// A board that knows where each of its tiles started. Tiles never pass each other, so it only has to note
/// which are left.
class TrackedBoard {
public:
    explicit TrackedBoard(const Tiles& start) : m_start(&start), m_rowsLeft(start.size().width)
    {
        for (const Cell cell : start.size())
            m_rowsLeft[cell.x] |= start[cell] ? bitOf(cell) : 0;
    }

    /// The columns that have tiles, to the left of the one that started at `x`.
    [[nodiscard]] int columnsBefore(int x) const
    {
        const auto columns = std::span(m_rowsLeft).first(std::clamp(x, 0, m_start->size().width));
        return static_cast<int>(std::ssize(columns) - std::ranges::count(columns, 0U));
    }

    [[nodiscard]] bool has(Cell tile) const { return (m_rowsLeft[tile.x] & bitOf(tile)) != 0; }

    [[nodiscard]] Cell cellOf(Cell tile) const { return {columnsBefore(tile.x), bottom() - heightOf(tile)}; }

    [[nodiscard]] Cell tileAt(Cell cell) const
    {
        int x = nextColumn(-1, 1);
        for (int i = 0; i < cell.x; ++i)
            x = nextColumn(x, 1);
        return tileIn(x, bottom() - cell.y).value();
    }

    /// Clicks the tile, and returns its group.
    const StartCells& take(Cell tile)
    {
        m_group.assign(1, tile);
        for (std::size_t i = 0; i < m_group.size(); ++i) {
            const Cell from = m_group[i];
            const int height = heightOf(from);
            for (const std::optional<Cell> next :
                 {tileIn(from.x, height - 1), tileIn(from.x, height + 1),
                  tileIn(nextColumn(from.x, -1), height), tileIn(nextColumn(from.x, 1), height)}) {
                if (next && (*m_start)[*next] == (*m_start)[tile] &&
                    std::ranges::find(m_group, *next) == m_group.end())
                    m_group.push_back(*next);
            }
        }
        for (const Cell each : m_group)
            m_rowsLeft[each.x] &= ~bitOf(each);
        std::ranges::sort(m_group, {}, [](Cell cell) { return std::pair(cell.x, cell.y); });
        return m_group;
    }

    /// Clicks one of these tiles, and returns whether exactly they went.
    bool takesExactly(const StartCells& group) { return take(group.front()) == group; }

private:
    [[nodiscard]] int bottom() const { return m_start->size().height - 1; }
    [[nodiscard]] std::uint64_t bitOf(Cell tile) const { return std::uint64_t{1} << (bottom() - tile.y); }
    [[nodiscard]] int heightOf(Cell tile) const
    {
        return std::popcount(m_rowsLeft[tile.x] & (bitOf(tile) - 1));
    }
    [[nodiscard]] bool hasColumn(int x) const { return x >= 0 && x < m_start->size().width; }

    /// The nearest column with tiles in that direction, or one past the edge.
    [[nodiscard]] int nextColumn(int x, int step) const
    {
        x += step;
        while (hasColumn(x) && m_rowsLeft[x] == 0)
            x += step;
        return x;
    }

    [[nodiscard]] std::optional<Cell> tileIn(int x, int height) const
    {
        std::uint64_t rows = hasColumn(x) && height >= 0 ? m_rowsLeft[x] : 0;
        for (int i = 0; i < height; ++i)
            rows &= rows - 1;
        return rows == 0 ? std::nullopt : std::optional(Cell{x, bottom() - std::countr_zero(rows)});
    }

    const Tiles* m_start;
    /// For each column of the start, a bit for each of its tiles that is left, from the bottom.
    std::vector<std::uint64_t> m_rowsLeft;
    StartCells m_group;
};

/// Whether the group can go now, and those that wait can still follow it as they were.
bool canGoFirst(TrackedBoard board, const StartCells& group, const std::vector<StartCells>& waiting)
{
    return board.takesExactly(group) &&
           std::ranges::all_of(waiting, [&](const StartCells& each) { return board.takesExactly(each); });
}

} // namespace

ReorderedGame postponeStrip(const Tiles& tiles, std::span<const Cell> clicks, Strip strip, int keptClicks,
                            Meter& meter)
{
    TrackedBoard played(tiles);
    TrackedBoard reordered(tiles);
    std::vector<StartCells> waiting;
    ReorderedGame game;
    for (int index = 0; index < std::ssize(clicks); ++index) {
        const StartCells& group = played.take(played.tileAt(clicks[index]));
        const bool mayGoFirst =
            index + 1 < std::ssize(clicks) &&
            (index < keptClicks ||
             std::ranges::none_of(group, [&](Cell tile) { return strip.contains(tile.x); }));
        if (mayGoFirst && meter.spend(1 + (std::ssize(waiting) / 4)) &&
            canGoFirst(reordered, group, waiting)) {
            game.opening.push_back(reordered.cellOf(group.front()));
            reordered.take(group.front());
        } else {
            waiting.push_back(group);
        }
    }
    game.strip = {reordered.columnsBefore(strip.first), reordered.columnsBefore(strip.end)};
    for (const StartCells& group : waiting) {
        game.ending.push_back(reordered.cellOf(group.front()));
        reordered.take(group.front());
    }
    return game;
}

std::vector<Cell> sameGroupsAfter(const Tiles& tiles, std::span<const Cell> clicks, Cell first)
{
    TrackedBoard played(tiles);
    TrackedBoard other(tiles);
    other.take(other.tileAt(first));
    std::vector<Cell> same;
    for (const Cell click : clicks) {
        const StartCells& group = played.take(played.tileAt(click));
        const auto tile = std::ranges::find_if(group, [&](Cell each) { return other.has(each); });
        if (tile == group.end())
            continue;
        const Cell cell = other.cellOf(*tile);
        if (other.take(*tile).size() < 2)
            break;
        same.push_back(cell);
    }
    return same;
}

} // namespace tercet::collapse
