#include "core/collapse/deal.h"

#include <algorithm>

namespace tercet::collapse {
namespace {

/// A click in reverse: a bar of tiles, lying or standing, that lifts what is above it.
struct Insertion {
    int x = 0;
    /// From the bottom.
    int y = 0;
    Size size;
    /// It is the first of a new column on the right.
    bool opensColumn = false;
};

// Every number here decides which board a number gives.

/// So many insertions that fail in a row are a dead end. A lower limit backtracks sooner, often needlessly.
constexpr int failuresPerDeadEnd = 500;
/// A dead end undoes up to so many insertions, and one more for each dead end since the last progress.
constexpr int baseBacktrack = 4;
/// Insertions go into so many columns from the first open one. More mix the board better, and get stuck
/// oftener.
constexpr int maxWorkingColumns = 5;
constexpr int deadEndsPerColumnLess = 16;
/// One bar in so many has three tiles and not two; and one in so many stands although it could lie.
constexpr int longBarOdds = 6;
constexpr int standingBarOdds = 5;

/// Fills an empty board with groups that touch no tile of their own colour. Clicking them in the reverse
/// order then takes each out whole, and clears the board.
class ReverseDealer {
public:
    ReverseDealer(Size size, int colors, Random& random) : m_size(size), m_colors(colors), m_random(&random)
    {
    }

    ClearableBoard deal()
    {
        for (int failures = 0, setbacks = 0, farthest = 0; firstOpenColumn() < m_size.width;) {
            if (const Insertion insertion = drawInsertion(); fits(insertion) && insert(insertion)) {
                failures = 0;
                setbacks = firstOpenColumn() > farthest ? 0 : setbacks;
                farthest = std::max(farthest, firstOpenColumn());
            } else if (++failures == failuresPerDeadEnd) {
                failures = 0;
                ++m_deadEnds;
                for (int i = 1 + m_random->below(baseBacktrack + ++setbacks); i > 0 && !m_insertions.empty();
                     --i)
                    undoLast();
            }
        }
        ClearableBoard board{Tiles(m_size), {}};
        for (const Cell cell : m_size)
            board.tiles[cell] = m_columns[cell.x][m_size.height - 1 - cell.y];
        for (const Insertion& insertion : m_insertions)
            board.clicks.push_back({insertion.x, m_size.height - 1 - insertion.y});
        std::ranges::reverse(board.clicks);
        return board;
    }

private:
    [[nodiscard]] int width() const { return static_cast<int>(m_columns.size()); }
    [[nodiscard]] int heightAt(int x) const
    {
        return x >= 0 && x < width() ? static_cast<int>(m_columns[x].size()) : 0;
    }

    /// The first column that is not full.
    [[nodiscard]] int firstOpenColumn() const
    {
        int x = 0;
        while (heightAt(x) == m_size.height)
            ++x;
        return x;
    }

    /// Work stays near the first open column, so that taking back a few steps undoes a dead end. After many
    /// of those it fills one column at a time, which has neighbours on one side only.
    Insertion drawInsertion()
    {
        const int first = firstOpenColumn();
        int x = first + m_random->below(
                            std::min(std::max(1, maxWorkingColumns - (m_deadEnds / deadEndsPerColumnLess)),
                                     std::min(width() + 1, m_size.width) - first));
        // A low column between high ones would soon have no colour left to take.
        while (x > first && heightAt(x) > heightAt(x - 1))
            --x;
        const int length = m_random->below(longBarOdds) == 0 ? 3 : 2;
        if (x == width())
            return {x, 0, {1, length}, true};
        const int y = m_random->below(heightAt(x) + 1);
        const Insertion lying{x, y, {length, 1}, false};
        if (m_random->below(standingBarOdds) != 0 && fits(lying))
            return lying;
        return {x, y, {1, m_size.height - heightAt(x) == 3 ? 3 : length}, false};
    }

    /// It never leaves a column one tile short, which a standing bar could not fill.
    [[nodiscard]] bool fits(const Insertion& bar) const
    {
        if (!bar.opensColumn && bar.x + bar.size.width > width())
            return false;
        for (int x = bar.x; x < bar.x + bar.size.width; ++x) {
            const int height = heightAt(x);
            const int room = m_size.height - height - bar.size.height;
            if (bar.y > height || room < 0 || room == 1)
                return false;
        }
        return true;
    }

    /// Inserts the bar in a random colour. False, with nothing changed, if that joins it to a neighbour.
    bool insert(const Insertion& bar)
    {
        if (bar.opensColumn)
            m_columns.emplace_back();
        const Color color = colorAt(m_random->below(m_colors));
        for (int x = bar.x; x < bar.x + bar.size.width; ++x)
            m_columns[x].insert(m_columns[x].begin() + bar.y, bar.size.height, color);
        m_insertions.push_back(bar);

        for (const Cell offset : bar.size) {
            for (const Direction direction : allDirections) {
                const Cell next = Cell{bar.x, bar.y} + offset + direction;
                if (!bar.size.contains(offset + direction) && next.y >= 0 && next.y < heightAt(next.x) &&
                    m_columns[next.x][next.y] == color) {
                    undoLast();
                    return false;
                }
            }
        }
        return true;
    }

    void undoLast()
    {
        const Insertion bar = m_insertions.back();
        m_insertions.pop_back();
        for (int x = bar.x; x < bar.x + bar.size.width; ++x)
            m_columns[x].erase(m_columns[x].begin() + bar.y, m_columns[x].begin() + bar.y + bar.size.height);
        if (bar.opensColumn)
            m_columns.pop_back();
    }

    Size m_size;
    int m_colors;
    Random* m_random;
    /// Each from the bottom up.
    std::vector<std::vector<Color>> m_columns;
    std::vector<Insertion> m_insertions;
    int m_deadEnds = 0;
};

} // namespace

Tiles dealTiles(Size size, int colors, Random& random)
{
    Tiles tiles(size);
    for (const Cell cell : size)
        tiles[cell] = colorAt(random.below(colors));
    return tiles;
}

ClearableBoard dealClearable(Size size, int colors, Random& random)
{
    return ReverseDealer(size, colors, random).deal();
}

} // namespace tercet::collapse
