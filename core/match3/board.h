#pragma once

#include "core/game/tileboard.h"

namespace tercet::match3 {

/// The colour of whatever cannot be part of a match.
inline constexpr Color noColor{15};

/// What a cell holds, and the ice under it.
struct Tile {
    enum class Kind : std::uint8_t {
        Hole,
        Empty,
        Crate,
        Moss,
        Item,
        Gem,
        RowStriped,
        ColumnStriped,
        Wrapped,
        Flyer,
        Rainbow
    };

    Kind kind = Kind::Hole;
    Color color = noColor;
    /// The hits that it takes without moving: those left in a crate or moss, or 1 for a chain.
    std::uint8_t hits = 0;
    /// Layers of ice. They belong to the cell, and stay when the tile moves.
    std::uint8_t ice = 0;

    [[nodiscard]] static constexpr Tile gem(Color color) { return {Kind::Gem, color}; }
    [[nodiscard]] static constexpr Tile empty() { return {Kind::Empty}; }

    [[nodiscard]] constexpr bool isHole() const { return kind == Kind::Hole; }
    [[nodiscard]] constexpr bool isEmpty() const { return kind == Kind::Empty; }
    [[nodiscard]] constexpr bool isBlocker() const { return kind == Kind::Crate || kind == Kind::Moss; }
    /// A gem or a special: what a hit clears.
    [[nodiscard]] constexpr bool isGem() const { return kind >= Kind::Gem; }
    [[nodiscard]] constexpr bool isSpecial() const { return kind > Kind::Gem; }
    [[nodiscard]] constexpr bool isChained() const { return isGem() && hits > 0; }
    /// Whether it falls and can be swapped.
    [[nodiscard]] constexpr bool isLoose() const { return kind >= Kind::Item && hits == 0; }
    [[nodiscard]] constexpr bool isPlain() const { return kind == Kind::Gem && hits == 0; }

    friend constexpr bool operator==(Tile, Tile) = default;
};

/// The cells, with two rings of holes round them so that looking for runs needs no range checks.
class Board {
public:
    Board() = default;
    explicit Board(Size size)
        : m_size(size),
          m_tiles((size.height + (2 * margin) + 1) * std::size_t{stride()})
    {
    }

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] bool contains(Cell cell) const { return m_size.contains(cell); }

    [[nodiscard]] std::size_t bytes() const { return m_tiles.size() * sizeof(Tile); }

    /// The cell may lie up to two cells beyond the edge, where there are holes.
    [[nodiscard]] const Tile& operator[](Cell cell) const { return m_tiles[index(cell)]; }
    [[nodiscard]] Tile& operator[](Cell cell) { return m_tiles[index(cell)]; }
    /// The cell may lie any distance beyond the edge.
    [[nodiscard]] Tile valueAt(Cell cell) const { return contains(cell) ? (*this)[cell] : Tile{}; }

    /// `put` and `swap` leave the ice where it is.
    void put(Cell cell, Tile tile)
    {
        tile.ice = (*this)[cell].ice;
        (*this)[cell] = tile;
    }
    void swap(Cell a, Cell b)
    {
        const Tile first = (*this)[a];
        put(a, (*this)[b]);
        put(b, first);
    }

    /// The lowest cell of a column that is no hole: where items leave.
    [[nodiscard]] std::optional<Cell> exitOf(int x) const
    {
        for (Cell cell{x, m_size.height - 1}; cell.y >= 0; --cell.y) {
            if (!(*this)[cell].isHole())
                return cell;
        }
        return std::nullopt;
    }

    template <typename Condition>
    [[nodiscard]] std::vector<Cell> cellsWhere(Condition condition) const
    {
        std::vector<Cell> cells;
        for (const Cell cell : m_size) {
            if (condition((*this)[cell]))
                cells.push_back(cell);
        }
        return cells;
    }

    friend bool operator==(const Board&, const Board&) = default;

private:
    static constexpr int margin = 2;

    /// The margin at the end of one row is also that at the start of the next.
    [[nodiscard]] unsigned stride() const { return m_size.width + margin; }
    [[nodiscard]] int index(Cell cell) const
    {
        return ((cell.y + margin) * (m_size.width + margin)) + cell.x + margin;
    }

    Size m_size;
    std::vector<Tile> m_tiles;
};

} // namespace tercet::match3
