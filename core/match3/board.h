#pragma once

#include "core/match3/terrain.h"

#include <memory>

namespace tercet::match3 {

/// The tiles, with two rings of holes round them so that looking for runs needs no range checks. Copies share
/// their terrain.
class Board {
public:
    Board() = default;
    /// All holes.
    explicit Board(Size size)
        : m_size(size),
          m_tiles((size.height + (2 * margin) + 1) * std::size_t{stride()})
    {
    }

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] bool contains(Cell cell) const { return m_size.contains(cell); }

    [[nodiscard]] std::size_t bytes() const { return m_tiles.size() * sizeof(Tile); }

    /// Until one is set, it has no fixtures and nothing falls.
    [[nodiscard]] const Terrain& terrain() const
    {
        static const Terrain none;
        return m_terrain ? *m_terrain : none;
    }
    void setTerrain(Terrain terrain) { m_terrain = std::make_shared<const Terrain>(std::move(terrain)); }

    /// The cell may lie up to two cells beyond the edge, where there are holes.
    [[nodiscard]] const Tile& operator[](Cell cell) const { return m_tiles[index(cell)]; }
    [[nodiscard]] Tile& operator[](Cell cell) { return m_tiles[index(cell)]; }
    /// The cell may lie any distance beyond the edge.
    [[nodiscard]] Tile valueAt(Cell cell) const { return contains(cell) ? (*this)[cell] : Tile{}; }

    /// Exchanges the pieces with their overlays. The floors stay.
    void swap(Cell a, Cell b)
    {
        std::swap((*this)[a].piece, (*this)[b].piece);
        std::swap((*this)[a].overlay, (*this)[b].overlay);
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
    [[nodiscard]] std::vector<Cell> cellsWith(Piece::Kind kind) const
    {
        return cellsWhere([kind](Tile tile) { return tile.is(kind); });
    }

    /// The sum of `amount` over all tiles.
    template <typename Amount>
    [[nodiscard]] int sum(Amount amount) const
    {
        int total = 0;
        for (const Cell cell : m_size)
            total += static_cast<int>(amount((*this)[cell]));
        return total;
    }
    [[nodiscard]] int count(Piece::Kind kind) const
    {
        return sum([kind](Tile tile) { return tile.is(kind); });
    }

    /// It compares the tiles alone.
    friend bool operator==(const Board& a, const Board& b)
    {
        return a.m_size == b.m_size && a.m_tiles == b.m_tiles;
    }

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
    std::shared_ptr<const Terrain> m_terrain;
};

} // namespace tercet::match3
