#include "app/modes/sokoban/drawing.h"

namespace tercet::sokoban {

Ground groundOf(Size size, const std::function<Plot(Cell)>& plotAt)
{
    Grid<Plot> plots(size);
    for (const Cell cell : size)
        plots[cell] = plotAt(cell);
    const auto isWall = [&](Cell cell) { return plots.valueAt(cell).wall; };
    const auto isFloor = [&](Cell cell) { return plots.valueAt(cell).floor; };

    GroundLayer floor{Grid<Patch>(size)};
    GroundLayer goals = floor;
    GroundLayer walls = floor;
    GroundLayer sides{Grid<Patch>(size), 0, 0.14};
    for (const Cell cell : size) {
        const Art tile{(cell.x + cell.y) % 2 == 0 ? "floor-even" : "floor-odd"};
        if (isWall(cell)) {
            const Corners corners = outerCorners(cell, isWall);
            walls.patches[cell] = {{"wall"}, corners};
            if (!isWall(cell + Direction::Down))
                sides.patches[cell] = {{"wall-side"}, corners};
            // Floor shows where a rounded corner faces floor, and not where it faces the outside.
            const auto outside = static_cast<unsigned>(outerCorners(cell, isFloor));
            if ((static_cast<unsigned>(corners) & ~outside) != 0)
                floor.patches[cell] = {tile, static_cast<Corners>(outside)};
        } else if (isFloor(cell)) {
            floor.patches[cell] = {tile,
                                   outerCorners(cell, [&](Cell other) { return size.contains(other); })};
        }
        if (plots[cell].goal)
            goals.patches[cell] = {{"goal"}};
    }
    return {size, {std::move(floor), std::move(goals), std::move(sides), std::move(walls)}};
}

Grid<Plot> plotsOf(const Game& game, Symmetry view)
{
    const Layout& layout = game.layout();
    Grid<Plot> plots(view.map(layout.size()));
    for (const Cell cell : layout.size())
        plots[view.map(cell, layout.size())] = {layout.walls[cell], layout.isFloor(cell),
                                                game.targets()[cell] || layout.decorativeGoals[cell]};
    return plots;
}

Ground groundOf(const Game& game, Symmetry view)
{
    const Grid<Plot> plots = plotsOf(game, view);
    return groundOf(plots.size(), [&](Cell cell) { return plots[cell]; });
}

std::vector<PlacedArt> piecesOf(const Game& game, Symmetry view)
{
    const Layout& layout = game.layout();
    std::vector<PlacedArt> pieces;
    for (const Cell cell : layout.size()) {
        if (game.position().boxes[cell] || layout.decorativeBoxes[cell])
            pieces.push_back({boxArt(game, cell), view.map(cell, layout.size())});
    }
    pieces.push_back({restingKeeperArt(game, view), view.map(game.position().keeper, layout.size())});
    return pieces;
}

Art boxArt(const Game& game, Cell cell)
{
    return {game.targets()[cell] || game.layout().decorativeGoals[cell] ? "box-placed" : "box"};
}

bool isKeeperOnGoal(const Game& game)
{
    return game.targets()[game.position().keeper];
}

Art keeperArt(const Game& game, Symmetry view)
{
    constexpr std::array walking{"keeper-left", "keeper-up", "keeper-right", "keeper-down"};
    constexpr std::array pushing{"keeper-push-left", "keeper-push-up", "keeper-push-right",
                                 "keeper-push-down"};
    const Step step = game.lastStep();
    if (game.counters().moves == 0)
        return {"keeper-down"};
    if (step.kind != Step::Kind::Push)
        return {walking[indexOf(view.map(step.direction))]};
    return {pushing[indexOf(
        view.map(game.variant() == reversePlay ? opposite(step.direction) : step.direction))]};
}

Art restingKeeperArt(const Game& game, Symmetry view)
{
    return game.status() == Status::Won ? Art{"keeper-down"} : keeperArt(game, view);
}

} // namespace tercet::sokoban
