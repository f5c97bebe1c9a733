#pragma once

#include "core/sokoban/screenshot/pixels.h"

namespace tercet::sokoban::screenshot {

/// What a tile looks like: the mean colours of 6 x 6 spots. It leaves out a rim, where neighbours cast
/// shadows and a grid may be a little off.
class Look {
public:
    static constexpr int side = 6;

    Look() = default;
    /// From side x side colours.
    explicit Look(const Pixels& spots);

    [[nodiscard]] Rgb spot(Cell at) const { return m_spots[(at.y * side) + at.x]; }
    /// How far its spots are from their mean. Like all distances here it is a root mean square, in levels of
    /// a colour channel.
    [[nodiscard]] double contrast() const { return m_contrast; }
    /// The squared distance in each quarter of the tile.
    [[nodiscard]] std::array<double, 4> quarterGaps(const Look& other) const;
    [[nodiscard]] double distanceTo(const Look& other) const;
    /// Whether the distance is at most `limit`. It is quick when they are far apart.
    [[nodiscard]] bool isWithin(double limit, const Look& other) const;
    [[nodiscard]] Look upsideDown() const;

private:
    std::array<Rgb, std::size_t{side} * side> m_spots{};
    /// The same by quarters. Each has 27 values, and is padded so that its loop becomes vector instructions.
    std::array<std::array<std::int16_t, 32>, 4> m_quarters{};
    std::array<float, 3> m_mean{};
    float m_contrast = 0;
};

[[nodiscard]] Grid<Look> looksOf(const AreaSums& sums, const TileGrid& grid);

/// Tiles that look the same. Groups are numbered from 0.
struct Grouping {
    Grid<int> groupAt;
    /// The mean of each group.
    std::vector<Look> looks;
    std::vector<std::vector<Cell>> cells;

    [[nodiscard]] int count() const { return static_cast<int>(looks.size()); }
};

/// Flat tiles are grouped within `tolerance`. Those with more contrast get more, since a grid that is off by
/// part of a pixel changes them more.
[[nodiscard]] Grouping groupTiles(const Grid<Look>& looks, double tolerance);

/// The distance of a look from a set of walls, each quarter from whichever wall is nearest there. A wall
/// that is joined to other neighbours is made of the quarters of other walls.
class WallDistance {
public:
    void addWall(const Look& wall, const Look& look);
    [[nodiscard]] double value() const;

private:
    std::array<double, 4> m_gaps{1e9, 1e9, 1e9, 1e9};
};

} // namespace tercet::sokoban::screenshot
