#include "core/sokoban/screenshot/looks.h"

#include <algorithm>
#include <cmath>

namespace tercet::sokoban::screenshot {
namespace {

constexpr Size spotGrid{Look::side, Look::side};
constexpr int quarterSide = Look::side / 2;
constexpr int valuesInQuarter = 3 * quarterSide * quarterSide;

/// The quarter of a spot, and the place of its red in that.
std::pair<int, int> placeOfSpot(Cell at)
{
    return {(at.x / quarterSide) + (2 * (at.y / quarterSide)),
            3 * ((at.x % quarterSide) + (quarterSide * (at.y % quarterSide)))};
}

int squaredGap(const std::array<std::int16_t, 32>& a, const std::array<std::int16_t, 32>& b)
{
    int sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto gap = static_cast<std::int16_t>(a[i] - b[i]);
        sum += gap * gap;
    }
    return sum;
}

Look meanLook(const Grid<Look>& looks, const std::vector<Cell>& cells)
{
    // More tiles would hardly change the mean.
    constexpr std::size_t maxSamples = 24;
    const std::size_t count = std::min(cells.size(), maxSamples);
    if (count == 1)
        return looks[cells.front()];
    Pixels spots(spotGrid);
    for (const Cell at : spotGrid) {
        std::array<std::size_t, 3> sum{};
        for (std::size_t i = 0; i < count; ++i) {
            const Rgb color = looks[cells[i * cells.size() / count]].spot(at);
            sum = {sum[0] + color.red, sum[1] + color.green, sum[2] + color.blue};
        }
        const auto mean = [&](std::size_t c) {
            return static_cast<std::uint8_t>((sum[c] + (count / 2)) / count);
        };
        spots[at] = {mean(0), mean(1), mean(2)};
    }
    return Look(spots);
}

} // namespace

Look::Look(const Pixels& spots)
{
    std::array<int, 3> sums{};
    int squares = 0;
    for (const Cell at : spotGrid) {
        m_spots[(at.y * side) + at.x] = spots[at];
        const auto [quarter, first] = placeOfSpot(at);
        const std::array<std::int16_t, 3> channels{spots[at].red, spots[at].green, spots[at].blue};
        for (int c = 0; c < 3; ++c) {
            m_quarters[quarter][first + c] = channels[c];
            sums[c] += channels[c];
            squares += channels[c] * channels[c];
        }
    }
    double variance = squares / (4.0 * valuesInQuarter);
    for (int c = 0; c < 3; ++c) {
        const double mean = static_cast<double>(sums[c]) / spotGrid.area();
        m_mean[c] = static_cast<float>(mean);
        variance -= mean * mean / 3;
    }
    m_contrast = static_cast<float>(std::sqrt(std::max(0.0, variance)));
}

std::array<double, 4> Look::quarterGaps(const Look& other) const
{
    std::array<double, 4> gaps{};
    for (std::size_t i = 0; i < gaps.size(); ++i)
        gaps[i] = static_cast<double>(squaredGap(m_quarters[i], other.m_quarters[i])) / valuesInQuarter;
    return gaps;
}

double Look::distanceTo(const Look& other) const
{
    const std::array<double, 4> gaps = quarterGaps(other);
    return std::sqrt((gaps[0] + gaps[1] + gaps[2] + gaps[3]) / 4);
}

bool Look::isWithin(double limit, const Look& other) const
{
    // The means are never further apart than the spots.
    const std::array gaps{m_mean[0] - other.m_mean[0], m_mean[1] - other.m_mean[1],
                          m_mean[2] - other.m_mean[2]};
    if ((gaps[0] * gaps[0]) + (gaps[1] * gaps[1]) + (gaps[2] * gaps[2]) > 3 * limit * limit)
        return false;
    double left = limit * limit * 4 * valuesInQuarter;
    for (std::size_t i = 0; i < m_quarters.size() && left >= 0; ++i)
        left -= squaredGap(m_quarters[i], other.m_quarters[i]);
    return left >= 0;
}

Look Look::upsideDown() const
{
    Pixels spots(spotGrid);
    for (const Cell at : spotGrid)
        spots[at] = spot({at.x, side - 1 - at.y});
    return Look(spots);
}

Grid<Look> looksOf(const AreaSums& sums, const TileGrid& grid)
{
    // A tile is sampled at 8 x 8 spots, of which the outer ones are its rim.
    constexpr int step = Look::side + 2;
    const Pixels all = sums.means({grid.area, {grid.size.width * step, grid.size.height * step}});
    Grid<Look> looks(grid.size);
    Pixels spots(spotGrid);
    for (const Cell cell : grid.size) {
        for (const Cell at : spotGrid)
            spots[at] = all[{(cell.x * step) + 1 + at.x, (cell.y * step) + 1 + at.y}];
        looks[cell] = Look(spots);
    }
    return looks;
}

Grouping groupTiles(const Grid<Look>& looks, double tolerance)
{
    // The contrast at which the tolerance has doubled.
    constexpr double doublingContrast = 25;
    // A photograph has a group for each tile. Comparing with only the latest bounds the work.
    constexpr std::size_t maxCompared = 400;
    Grouping grouping{Grid<int>(looks.size())};
    // The groups, the one that was last joined at the back. A group's first tile stands for it.
    std::vector<int> recent;
    for (const Cell cell : looks.size()) {
        const Look& look = looks[cell];
        const auto matches = [&](int group) {
            const Look& first = grouping.looks[group];
            return look.isWithin(
                tolerance * (1 + (std::min(look.contrast(), first.contrast()) / doublingContrast)), first);
        };
        const auto found = std::find_if(recent.rbegin(), recent.rend(), matches);
        if (found != recent.rend()) {
            std::rotate(found.base() - 1, found.base(), recent.end());
        } else {
            if (recent.size() == maxCompared)
                recent.erase(recent.begin());
            recent.push_back(grouping.count());
            grouping.looks.push_back(look);
            grouping.cells.emplace_back();
        }
        grouping.groupAt[cell] = recent.back();
        grouping.cells[recent.back()].push_back(cell);
    }
    for (int group = 0; group < grouping.count(); ++group)
        grouping.looks[group] = meanLook(looks, grouping.cells[group]);
    return grouping;
}

void WallDistance::addWall(const Look& wall, const Look& look)
{
    const std::array<double, 4> gaps = look.quarterGaps(wall);
    for (std::size_t i = 0; i < gaps.size(); ++i)
        m_gaps[i] = std::min(m_gaps[i], gaps[i]);
}

double WallDistance::value() const
{
    return std::sqrt((m_gaps[0] + m_gaps[1] + m_gaps[2] + m_gaps[3]) / 4);
}

} // namespace tercet::sokoban::screenshot
