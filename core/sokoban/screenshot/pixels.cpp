#include "core/sokoban/screenshot/pixels.h"

#include <algorithm>

namespace tercet::sokoban::screenshot {
namespace {

/// The lines between `count` equal steps, kept within the picture and a little apart.
std::vector<double> cutsAlong(double start, double length, int count, int pixels)
{
    const double gap = std::min(0.02, 0.5 / count);
    std::vector<double> cuts(count + 1);
    for (int i = 0; i <= count; ++i)
        cuts[i] = std::clamp(start + (length * i / count), i * gap, pixels - ((count - i) * gap));
    return cuts;
}

} // namespace

Area Area::grown(double marginX, double marginY, const Area& bounds) const
{
    const double x = std::max(bounds.left, left - marginX);
    const double y = std::max(bounds.top, top - marginY);
    return {x, y, std::min(bounds.right(), right() + marginX) - x,
            std::min(bounds.bottom(), bottom() + marginY) - y};
}

AreaSums::AreaSums(const Pixels& pixels)
    : m_size(pixels.size()),
      m_sums({m_size.width + 1, m_size.height + 1})
{
    for (int y = 0; y < m_size.height; ++y) {
        std::array<std::uint32_t, 3> row{};
        for (int x = 0; x < m_size.width; ++x) {
            const Rgb color = pixels[{x, y}];
            row = {row[0] + color.red, row[1] + color.green, row[2] + color.blue};
            const std::array<std::uint32_t, 3>& above = m_sums[{x + 1, y}];
            m_sums[{x + 1, y + 1}] = {above[0] + row[0], above[1] + row[1], above[2] + row[2]};
        }
    }
}

Pixels AreaSums::means(const TileGrid& grid) const
{
    const std::vector<double> xs = cutsAlong(grid.area.left, grid.area.width, grid.size.width, m_size.width);
    const std::vector<double> ys =
        cutsAlong(grid.area.top, grid.area.height, grid.size.height, m_size.height);
    Pixels result(grid.size);
    std::vector<std::array<double, 3>> upper(xs.size());
    std::vector<std::array<double, 3>> lower(xs.size());
    for (int row = 0; row <= grid.size.height; ++row, upper.swap(lower)) {
        // Between the corners of a pixel the table is exactly bilinear.
        const int y = std::min(static_cast<int>(ys[row]), m_size.height - 1);
        const double down = ys[row] - y;
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const int x = std::min(static_cast<int>(xs[i]), m_size.width - 1);
            const double across = xs[i] - x;
            const auto& topLeft = m_sums[{x, y}];
            const auto& topRight = m_sums[{x + 1, y}];
            const auto& bottomLeft = m_sums[{x, y + 1}];
            const auto& bottomRight = m_sums[{x + 1, y + 1}];
            for (std::size_t c = 0; c < 3; ++c)
                lower[i][c] = ((1 - down) * (topLeft[c] + (across * (topRight[c] - topLeft[c])))) +
                              (down * (bottomLeft[c] + (across * (bottomRight[c] - bottomLeft[c]))));
        }
        for (int x = 0; row > 0 && x < grid.size.width; ++x) {
            const double share = 1 / std::max(1e-9, (xs[x + 1] - xs[x]) * (ys[row] - ys[row - 1]));
            const auto mean = [&](std::size_t c) {
                const double sum = lower[x + 1][c] - lower[x][c] - upper[x + 1][c] + upper[x][c];
                return static_cast<std::uint8_t>(std::clamp((sum * share) + 0.5, 0.0, 255.0));
            };
            result[{x, row - 1}] = {mean(0), mean(1), mean(2)};
        }
    }
    return result;
}

} // namespace tercet::sokoban::screenshot
