#include "core/match3/fallgraph.h"

#include "core/match3/board.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// The effort of visiting a cell in the search for a way back.
constexpr Effort visitEffort = 25;

/// What a piece meets when it leaves a cell in one direction, through any holes.
struct Sight {
    bool isWalled = false;
    /// Empty at a wall and at the edge.
    std::optional<Cell> cell;
};

Sight look(const Board& board, const Terrain& terrain, Cell cell, Direction direction)
{
    do {
        if (terrain.hasWall(cell, direction))
            return {.isWalled = true};
        cell = cell + direction;
    } while (board.contains(cell) && board[cell].isHole());
    return {.cell = board.contains(cell) ? std::optional(cell) : std::nullopt};
}

bool fallsInto(const Terrain& terrain, Cell from, Cell to)
{
    const Direction direction = terrain.at(from).gravity;
    const Fixtures ahead = terrain.at(to);
    return !ahead.isPortalExit() &&
           (from + direction == to ? ahead.gravity != opposite(direction) : ahead.gravity == direction);
}

/// The neighbour diagonally behind a cell on one side, if a piece can slide in from there: it has the cell's
/// gravity, and one of the two ways round the corner has no wall.
std::optional<Cell> diagonalDonor(const Board& board, const Terrain& terrain, Cell cell, Direction side)
{
    const Direction gravity = terrain.fixtures[cell].gravity;
    const Direction back = opposite(gravity);
    const Cell donor = cell + back + side;
    const auto isOpen = [&](Direction first, Direction second) {
        return !terrain.hasWall(cell, first) && !terrain.hasWall(cell + first, second);
    };
    if (side == gravity || side == back || board[donor].isHole() ||
        terrain.fixtures[donor].gravity != gravity)
        return std::nullopt;
    return isOpen(back, side) || isOpen(side, back) ? std::optional(donor) : std::nullopt;
}

/// Whether the steps, listed by the cell that they leave, lead from one cell to the other.
bool leads(const Grid<std::vector<Cell>>& steps, Shift way, Effort& effort)
{
    Grid<bool> seen(steps.size());
    effort += steps.size().area() / 4;
    for (std::vector<Cell> open{way.from}; !open.empty() && !seen[way.to]; effort += visitEffort) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell further : steps[cell]) {
            if (!std::exchange(seen[further], true))
                open.push_back(further);
        }
    }
    return seen[way.to];
}

} // namespace

Result<FallGraph> FallGraph::build(const Board& board, const Terrain& terrain, Effort& effort)
{
    FallGraph graph;
    graph.m_nodes = Grid<Node>(board.size());
    graph.linkCells(board, terrain);

    // Each cell leads to one other, so a walk that meets its own trail has found a circle.
    Grid<int> walkOf(board.size());
    int walk = 0;
    for (const Cell start : board.size()) {
        ++walk;
        std::optional<Cell> cell = start;
        for (; cell && walkOf[*cell] == 0; cell = graph.next(*cell))
            walkOf[*cell] = walk;
        if (cell && walkOf[*cell] == walk)
            return fail(makeError(ErrorCode::FallsInCircle), {.row = cell->y + 1, .column = cell->x + 1});
    }

    graph.gatherLanes(board, terrain);
    graph.findSlides(board, terrain, effort);
    return graph;
}

void FallGraph::linkCells(const Board& board, const Terrain& terrain)
{
    for (const Cell cell : board.size()) {
        if (board[cell].isHole() || terrain.at(cell).isPortalEntrance())
            continue;
        const Sight ahead = look(board, terrain, cell, terrain.at(cell).gravity);
        if (!ahead.cell || !fallsInto(terrain, cell, *ahead.cell)) {
            m_nodes[cell].isExit = !ahead.isWalled;
            continue;
        }
        m_nodes[cell].next = ahead.cell;
        // Where flows meet, the lane goes on from straight behind, or else from the first in reading order.
        if (std::optional<Cell>& previous = m_nodes[*ahead.cell].previous;
            !previous || terrain.at(cell).gravity == terrain.at(*ahead.cell).gravity)
            previous = cell;
    }
    for (const Shift portal : terrain.portals) {
        m_nodes[portal.from].next = portal.to;
        m_nodes[portal.to].previous = portal.from;
    }
}

void FallGraph::gatherLanes(const Board& board, const Terrain& terrain)
{
    for (int x = 0; x < board.size().width; ++x) {
        for (Cell end{x, 0}; end.y < board.size().height; ++end.y) {
            if (const std::optional<Cell> onward = next(end);
                board[end].isHole() || (onward && previous(*onward) == end))
                continue;
            Lane lane{.hasExit = isExit(end)};
            lane.cells.reserve(board.size().height);
            for (std::optional<Cell> cell = end; cell; cell = previous(*cell)) {
                m_nodes[*cell].lane = static_cast<int>(m_lanes.size());
                lane.cells.push_back(*cell);
            }
            const Fixtures head = terrain.at(lane.cells.back());
            lane.hasSource = terrain.refills &&
                             (head.hasDispenser() ||
                              !look(board, terrain, lane.cells.back(), opposite(head.gravity)).isWalled);
            m_lanes.push_back(std::move(lane));
        }
    }
}

void FallGraph::findSlides(const Board& board, const Terrain& terrain, Effort& effort)
{
    // If all falls straight down, every slide leads to a lower row, none can close a circle, and no lanes
    // join.
    bool canCircle = !terrain.portals.empty();
    for (const Cell cell : board.size())
        canCircle = canCircle || terrain.at(cell).gravity != Direction::Down;
    Grid<std::vector<Cell>> steps(canCircle ? board.size() : Size{});
    for (const Cell cell : steps.size()) {
        if (const std::optional<Cell> onward = next(cell))
            steps[cell].push_back(*onward);
    }

    const auto addDiagonal = [&](Shift step) {
        if (canCircle && leads(steps, {step.to, step.from}, effort))
            return;
        if (canCircle)
            steps[step.from].push_back(step.to);
        m_slides.push_back(step);
    };

    m_slides.reserve(std::size_t{2} * board.size().area());
    for (int y = board.size().height - 1; y >= 0; --y) {
        for (Cell cell{0, y}; cell.x < board.size().width; ++cell.x) {
            if (board[cell].isHole() || terrain.fixtures[cell].isPortalExit())
                continue;
            for (const Direction side : allDirections) {
                if (canCircle && next(cell + side) == cell && previous(cell) != cell + side)
                    m_slides.push_back({cell + side, cell});
            }
            for (const Direction side : allDirections) {
                // Without refills, diagonal slides would flatten every pile.
                if (const std::optional<Cell> donor = diagonalDonor(board, terrain, cell, side);
                    donor && terrain.refills)
                    addDiagonal({*donor, cell});
            }
        }
    }
}

} // namespace tercet::match3
