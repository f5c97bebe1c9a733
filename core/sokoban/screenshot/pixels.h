#pragma once

#include "core/base/grid.h"

// Reading a level from a picture of a board. docs/pictures.md describes the steps.
namespace tercet::sokoban::screenshot {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

using Pixels = Grid<Rgb>;

/// A larger picture must be shrunk first. Reading takes about 16 bytes a pixel.
inline constexpr int maxPixels = 2560 * 1600;

/// A rectangle of a picture, in pixels that need not be whole.
struct Area {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return left + width; }
    [[nodiscard]] double bottom() const { return top + height; }
    /// With a margin on every side, as far as that is within `bounds`.
    [[nodiscard]] Area grown(double marginX, double marginY, const Area& bounds) const;
    friend bool operator==(const Area&, const Area&) = default;
};

/// An area that is divided into equal tiles. It may reach past the picture.
struct TileGrid {
    Area area;
    Size size;

    [[nodiscard]] double tileWidth() const { return area.width / size.width; }
    [[nodiscard]] double tileHeight() const { return area.height / size.height; }
    /// So many of its tiles, from `first`.
    [[nodiscard]] TileGrid part(Cell first, Size tiles = {1, 1}) const
    {
        return {{area.left + (first.x * tileWidth()), area.top + (first.y * tileHeight()),
                 tiles.width * tileWidth(), tiles.height * tileHeight()},
                tiles};
    }
    friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

/// A summed-area table: it gives the mean colour of any rectangle at the same small cost.
class AreaSums {
public:
    explicit AreaSums(const Pixels& pixels);

    /// The mean colour of each tile. Past the picture, its edge goes on.
    [[nodiscard]] Pixels means(const TileGrid& grid) const;

private:
    Size m_size;
    /// Of all that is above and left of each corner of a pixel.
    Grid<std::array<std::uint32_t, 3>> m_sums;
};

} // namespace tercet::sokoban::screenshot
