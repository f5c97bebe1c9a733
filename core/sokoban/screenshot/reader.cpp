#include "core/sokoban/screenshot/reader.h"

#include "core/base/limits.h"
#include "core/sokoban/screenshot/guess.h"
#include "core/sokoban/screenshot/phase.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace tercet::sokoban::screenshot {
namespace {

/// For `groupTiles`. A faint goal needs a small one, and a noisy picture a large one. Grids are compared with
/// the first list, and the best is read with the second.
constexpr std::array quickTolerances{3.0, 6.0};
constexpr std::array allTolerances{1.5, 3.0, 4.5, 6.0, 9.0, 14.0};
/// A casting that costs more is no level at all.
constexpr double maxCastingCost = 14;
/// One that costs less is hardly ever wrong, so the unlikely grids are not tried after it.
constexpr double convincingCost = 2.5;
/// In tiles: what is searched round a guess, which may lack a part of the board.
constexpr double boardMargin = 2.5;

/// Keeps the best guess of all the grids that it is given.
class BoardSearch {
public:
    BoardSearch(const Pixels& pixels, const Budget& budget)
        : m_pixels(&pixels),
          m_sums(pixels),
          m_budget(&budget)
    {
    }

    [[nodiscard]] const std::optional<Guess>& best() const { return m_best; }
    [[nodiscard]] const AreaSums& sums() const { return m_sums; }

    /// A small room may be a pattern in an icon or in the background.
    [[nodiscard]] bool isConvinced() const
    {
        constexpr std::size_t minCells = 15;
        return m_best && m_best->casting.cost < convincingCost && m_best->room.cells.size() >= minCells;
    }

    void tryArea(const Area& within, int rounds, std::size_t maxPitches)
    {
        if (m_budget->isSpent())
            return;
        std::vector<Pitch> pitches = likelyPitches(*m_pixels, within, rounds);
        pitches.resize(std::min(pitches.size(), maxPitches));
        // Each with its turn: the second phase of the best pitch comes soon, the last of the worst never.
        std::vector<std::pair<std::size_t, TileGrid>> otherPhases;
        for (std::size_t i = 0; i < pitches.size() && !m_budget->isSpent() && (i == 0 || !isConvinced());
             ++i) {
            const std::vector<TileGrid> grids = likelyGrids(m_sums, within, pitches[i]);
            if (grids.empty())
                continue;
            tryGrid(grids.front(), quickTolerances, false);
            for (std::size_t phase = 1; phase < grids.size(); ++phase)
                otherPhases.emplace_back(phase * (i + 1), grids[phase]);
        }
        std::ranges::stable_sort(otherPhases, {}, &std::pair<std::size_t, TileGrid>::first);
        constexpr std::size_t maxOtherPhases = 12;
        for (std::size_t i = 0; i < std::min(otherPhases.size(), maxOtherPhases) && !isConvinced(); ++i)
            tryGrid(otherPhases[i].second, quickTolerances, false);
    }

    /// The board of the best guess with a margin of so many tiles.
    [[nodiscard]] Area areaOfBest(double margin, const Area& bounds) const
    {
        const Crop crop = boardOf(*m_best);
        const TileGrid board = m_best->grid.part(crop.first, crop.size);
        return board.area.grown(margin * board.tileWidth(), margin * board.tileHeight(), bounds);
    }

    /// Moves the best grid by `step` of a tile each way, since bevels and shadows mislead the search for
    /// edges.
    void tryShifts(double step, const Area& bounds)
    {
        for (const Direction way : allDirections) {
            const TileGrid grid = m_best->grid;
            const Pitch pitch{grid.tileWidth(), grid.tileHeight()};
            const Cell offset = Cell{} + way;
            if (const std::optional<TileGrid> moved = gridThrough(
                    grid.area.left + (offset.x * step * pitch.x), grid.area.top + (offset.y * step * pitch.y),
                    pitch, areaOfBest(boardMargin, bounds)))
                tryGrid(*moved, quickTolerances, false);
        }
    }

    void tryGrid(const TileGrid& grid, std::span<const double> tolerances, bool mayBeOpen)
    {
        const Grid<Look> looks = looksOf(m_sums, grid);
        for (const double tolerance : tolerances) {
            if (m_budget->isSpent())
                return;
            const Grouping grouping = groupTiles(looks, tolerance);
            for (const Room& room : findRooms(grouping, mayBeOpen))
                tryRoom(grid, grouping, room);
        }
    }

private:
    static double pixelsIn(const TileGrid& grid, const Room& room)
    {
        return static_cast<double>(room.cells.size()) * grid.tileWidth() * grid.tileHeight();
    }

    /// Walls are thin. Where they are far more than the room needs, they are probably a background.
    static double bulkCost(const Grouping& grouping, const Room& room)
    {
        std::size_t walls = 0;
        for (const int group : room.wallGroups)
            walls += grouping.cells[group].size();
        return std::clamp(std::log(static_cast<double>(walls) / static_cast<double>(16 + room.cells.size())),
                          0.0, 1.5) *
               1.3;
    }

    void tryRoom(const TileGrid& grid, const Grouping& grouping, const Room& room)
    {
        // A large room is seldom chance. Its pixels count for more than its tiles, or half the pitch would
        // win.
        constexpr double openRoomCost = 4;
        constexpr double oblongTileCost = 1;
        const bool isOblong = std::abs(std::log(grid.tileWidth() / grid.tileHeight())) > 0.03;
        const double reward = (1.4 * std::log(pixelsIn(grid, room))) +
                              (0.8 * std::log(static_cast<double>(room.cells.size()))) -
                              (room.isOpen ? openRoomCost : 0) - (isOblong ? oblongTileCost : 0) -
                              bulkCost(grouping, room);
        const double maxCost = m_best ? std::min(maxCastingCost, reward - m_best->merit) : maxCastingCost;
        if (maxCost <= 0 || m_budget->isSpent())
            return;
        if (std::optional<Casting> casting = castRoles(grouping, room, maxCost)) {
            const double merit = reward - casting->cost;
            m_best = {grid, grouping, room, std::move(*casting), merit};
        }
    }

    const Pixels* m_pixels;
    AreaSums m_sums;
    const Budget* m_budget;
    std::optional<Guess> m_best;
};

/// For a grid in which no room was found: the most common group is the floor, and the player names the rest.
Guess blindGuess(const AreaSums& sums, const TileGrid& grid)
{
    Guess guess{grid, groupTiles(looksOf(sums, grid), allTolerances.back())};
    const std::vector<std::vector<Cell>>& cells = guess.grouping.cells;
    const auto floor =
        static_cast<int>(std::ranges::max_element(cells, {}, &std::vector<Cell>::size) - cells.begin());
    guess.casting.roles[floor] = Role::Floor;
    for (const Cell cell : grid.size)
        guess.room.cells.push_back(cell);
    return guess;
}

} // namespace

std::optional<Reading> findBoard(const Pixels& pixels, const Area& within, const Budget& budget)
{
    const Area whole = within.grown(
        0, 0, {0, 0, static_cast<double>(pixels.size().width), static_cast<double>(pixels.size().height)});
    if (std::min(whole.width, whole.height) < 3 * minPitch)
        return std::nullopt;
    BoardSearch search(pixels, budget);
    // 1. Everywhere.
    search.tryArea(whole, 3, 12);
    // 2. In the middle, where menus, panels and the background disturb less.
    if (!search.isConvinced())
        search.tryArea(whole.grown(-0.17 * whole.width, -0.1 * whole.height, whole), 2, 4);
    if (!search.best())
        return std::nullopt;
    // 3. Round the best guess alone, which gives its grid more exactly.
    search.tryArea(search.areaOfBest(boardMargin, whole), 1, 3);
    for (const double step : {0.2, 0.08})
        search.tryShifts(step, whole);
    search.tryGrid(TileGrid(search.best()->grid), allTolerances, false);

    const Crop crop = boardOf(*search.best());
    if (std::max(crop.size.width, crop.size.height) > limits::sokobanSide)
        return std::nullopt;
    return readingOf(*search.best(), crop);
}

Reading readGrid(const Pixels& pixels, const TileGrid& grid, const Budget& budget)
{
    BoardSearch search(pixels, budget);
    search.tryGrid(grid, allTolerances, true);
    return readingOf(search.best() ? *search.best() : blindGuess(search.sums(), grid), {{}, grid.size});
}

} // namespace tercet::sokoban::screenshot
