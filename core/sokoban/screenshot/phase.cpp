#include "core/sokoban/screenshot/phase.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tercet::sokoban::screenshot {
namespace {

/// The places within a tile that are tried for its edge.
constexpr int phaseSteps = 12;
/// It bounds the work for a pitch that is far too small. A board of 150 x 100 still fits.
constexpr int maxSearchedTiles = 16000;

using PhaseCosts = std::array<double, phaseSteps>;

int colorGap(Rgb a, Rgb b)
{
    // So much is noise.
    constexpr int noiseGap = 12;
    return std::max(0, std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) -
                           noiseGap);
}

/// Cut at the right places, a line of the picture falls into pieces that are repeated in the tiles nearby.
/// Cut elsewhere, each piece has parts of two tiles and is rarer. So the cost of a phase is how far each
/// piece is from its best match.
PhaseCosts repeatCosts(const Pixels& lines, int linesPerTile)
{
    // In tiles along the line, and across it.
    constexpr std::array<Cell, 10> matchOffsets{
        {{-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
    const Size size = lines.size();
    PhaseCosts costs{};
    std::vector<int> gaps(size.width + 1);
    std::vector<int> best(size.width);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(best, std::numeric_limits<int>::max());
        for (const Cell offset : matchOffsets) {
            const Cell shift{offset.x * phaseSteps, offset.y * linesPerTile};
            if (y + shift.y < 0 || y + shift.y >= size.height)
                continue;
            for (int x = 0; x < size.width; ++x) {
                const Rgb other = lines[{std::clamp(x + shift.x, 0, size.width - 1), y + shift.y}];
                gaps[x + 1] = gaps[x] + colorGap(lines[{x, y}], other);
            }
            for (int x = 0; x + phaseSteps <= size.width; ++x)
                best[x] = std::min(best[x], gaps[x + phaseSteps] - gaps[x]);
        }
        // The root favours a rare thing that lies in one piece over one that is cut in two.
        for (int x = 0; x + phaseSteps < size.width; ++x)
            costs[x % phaseSteps] += std::sqrt(best[x]);
    }
    return costs;
}

/// As a share of a tile. Where the tiles have a margin, many phases are as good, and smoothing finds the
/// middle one.
double cheapestPhase(const PhaseCosts& raw)
{
    const auto around = [](const PhaseCosts& costs, int step) {
        return costs[(step + phaseSteps) % phaseSteps];
    };
    PhaseCosts costs{};
    for (int step = 0; step < phaseSteps; ++step)
        costs[step] = around(raw, step - 1) + (2 * raw[step]) + around(raw, step + 1);
    const auto step = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    const double before = around(costs, step - 1) - costs[step];
    const double after = around(costs, step + 1) - costs[step];
    return (step + (before + after > 0 ? (before - after) / (2 * (before + after)) : 0)) / phaseSteps;
}

/// Most tiles are about the same in a mirror, so their outlines lie evenly round their middles and round
/// their edges. Returns one of those two places, as a share of a tile.
double mirrorPhase(const Pixels& lines)
{
    std::array<double, phaseSteps> outlines{};
    for (const Cell at : lines.size()) {
        if (at.x > 0)
            outlines[at.x % phaseSteps] += std::sqrt(colorGap(lines[at], lines[at + Direction::Left]));
    }
    std::array<double, phaseSteps> overlaps{};
    for (const Cell pair : Size{phaseSteps, phaseSteps})
        overlaps[(pair.x + pair.y) % phaseSteps] += outlines[pair.x] * outlines[pair.y];
    return static_cast<double>(std::ranges::max_element(overlaps) - overlaps.begin()) / (2 * phaseSteps);
}

/// The likeliest first. `lines` has phaseSteps samples for each tile along it.
std::vector<double> likelyPhases(const Pixels& lines, int linesPerTile)
{
    const PhaseCosts costs = repeatCosts(lines, linesPerTile);
    const auto costAt = [&](double phase) {
        const auto half = static_cast<int>(std::lround(2 * phase * phaseSteps));
        return costs[(half / 2) % phaseSteps] + costs[((half + 1) / 2) % phaseSteps];
    };
    const double mirror = mirrorPhase(lines);
    std::vector<double> phases{mirror, mirror + 0.5};
    if (costAt(phases[1]) < costAt(phases[0]))
        std::swap(phases[0], phases[1]);
    constexpr double samePhaseShare = 0.1;
    const double cheapest = cheapestPhase(costs);
    if (std::ranges::none_of(phases, [&](double phase) {
            return std::abs(std::remainder(phase - cheapest, 1)) < samePhaseShare;
        }))
        phases.insert(phases.begin() + 1, cheapest);
    return phases;
}

Pixels transposed(const Pixels& pixels)
{
    Pixels result({pixels.size().height, pixels.size().width});
    for (const Cell at : result.size())
        result[at] = pixels[{at.y, at.x}];
    return result;
}

/// The first line and the number of tiles along one side.
std::pair<double, int> tilesAlong(double start, double length, double pitch, double phase)
{
    // A picture may be cut close to the board, and a skin may trim the outer walls.
    constexpr double maxShareOutside = 0.45;
    const double first = start + (pitch * (phase - std::floor(phase + maxShareOutside)));
    return {first, static_cast<int>(((start + length - first) / pitch) + maxShareOutside)};
}

} // namespace

std::optional<TileGrid> gridThrough(double x, double y, const Pitch& pitch, const Area& within)
{
    const auto [left, columns] = tilesAlong(within.left, within.width, pitch.x, (x - within.left) / pitch.x);
    const auto [top, rows] = tilesAlong(within.top, within.height, pitch.y, (y - within.top) / pitch.y);
    if (std::min(columns, rows) < 3 || columns * rows > maxSearchedTiles)
        return std::nullopt;
    return TileGrid{{left, top, columns * pitch.x, rows * pitch.y}, {columns, rows}};
}

std::vector<TileGrid> likelyGrids(const AreaSums& sums, const Area& within, const Pitch& pitch)
{
    if (!gridThrough(0, 0, pitch, within))
        return {};
    const Area core = pitch.core.grown(2 * pitch.x, 2 * pitch.y, within);
    // A tile more on each side lets every phase see the same pixels.
    const Size tiles{static_cast<int>(core.width / pitch.x) + 3, static_cast<int>(core.height / pitch.y) + 3};
    const Area area{core.left - pitch.x, core.top - pitch.y, tiles.width * pitch.x, tiles.height * pitch.y};
    constexpr int manyTiles = 1000;
    const int lines = tiles.area() > manyTiles ? 2 : 4;
    const std::vector<double> xs =
        likelyPhases(sums.means({area, {tiles.width * phaseSteps, tiles.height * lines}}), lines);
    const std::vector<double> ys =
        likelyPhases(transposed(sums.means({area, {tiles.width * lines, tiles.height * phaseSteps}})), lines);

    std::vector<TileGrid> grids;
    // By their places in the two lists.
    for (const auto [x, y] : {Cell{0, 0}, {1, 1}, {0, 1}, {1, 0}, {0, 2}, {2, 0}, {2, 2}}) {
        if (x >= std::ssize(xs) || y >= std::ssize(ys))
            continue;
        if (const std::optional<TileGrid> grid =
                gridThrough(area.left + (xs[x] * pitch.x), area.top + (ys[y] * pitch.y), pitch, within))
            grids.push_back(*grid);
    }
    return grids;
}

} // namespace tercet::sokoban::screenshot
