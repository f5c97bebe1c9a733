#include "core/sokoban/review/reasons.h"

#include "core/sokoban/analysis/deadlocks/deadlock.h"
#include "core/sokoban/analysis/deadlocks/freezedetector.h"

namespace tercet::sokoban {
namespace {

/// Each goal takes a search of the floor, so a huge level has only its first few looked at.
constexpr int maxGoalsToTry = 32;

/// An empty goal to which no box can be pushed past the `obstacles`.
std::optional<Cell> goalShutIn(const Layout& layout, const Position& position,
                               const std::vector<Cell>& obstacles)
{
    Grid<bool> floor = layout.floor;
    Grid<bool> loose = position.boxes;
    for (const Cell cell : obstacles)
        floor[cell] = loose[cell] = false;
    const BoardGraph graph(floor);
    const Squares boxes = graph.squaresOf(loose);
    int tried = 0;
    for (const Cell goal : layout.size()) {
        if (!layout.goals[goal] || position.boxes[goal] || ++tried > maxGoalsToTry)
            continue;
        const Targets toGoal(graph, SearchDirection::Forward, {graph.squareAt(goal)}, KeeperModel::Teleports);
        if (std::ranges::none_of(boxes, [&](SquareId box) { return toGoal.isLive(box); }))
            return goal;
    }
    return std::nullopt;
}

/// Empty unless `box` is among them.
std::vector<Cell> frozenBoxesWith(const Layout& layout, const Position& position, Cell box)
{
    const BoardGraph graph(layout.floor);
    const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals),
                        KeeperModel::Teleports);
    SearchState state(graph);
    state.load(graph.squaresOf(position.boxes));
    std::vector<Cell> frozen = graph.cellsOf(FreezeDetector(goals).frozenBoxes(state));
    return std::ranges::count(frozen, box) > 0 ? frozen : std::vector<Cell>{};
}

Phrase whyDeadSquare(const Layout& layout, Cell box)
{
    const auto isWalled = [&](Direction side) {
        return !layout.isFloor(box + side) || !layout.isFloor(box - side);
    };
    if (isWalled(Direction::Left) && isWalled(Direction::Up))
        return phrase("Review", "In that corner the box can never move again, and there is no goal.");
    if (isWalled(Direction::Left))
        return phrase("Review",
                      "Against that wall the box can only slide up or down, and never gets to a goal.");
    if (isWalled(Direction::Up))
        return phrase("Review",
                      "Against that wall the box can only slide sideways, and never gets to a goal.");
    return phrase("Review", "From there this box can no longer reach a goal.");
}

} // namespace

Reason whyLost(const Layout& layout, const Position& after, Shift box, bool isProved)
{
    const std::vector<Cell> frozen = frozenBoxesWith(layout, after, box.to);
    if (!frozen.empty() && std::ranges::all_of(frozen, [&](Cell cell) { return layout.goals[cell]; })) {
        if (const std::optional<Cell> goal = goalShutIn(layout, after, frozen))
            return {
                phrase("Review", "The marked goal had to be filled first: this box now bars the way to it."),
                {*goal}};
    }
    std::optional<Deadlock> deadlock = findDeadlock(layout, after);
    if (!deadlock)
        return {isProved ? phrase("Review",
                                  "No box is stuck yet, but the solver tried every way on, and none wins.")
                         : phrase("Review", "The solver found a win before this push, and none after it.")};
    // The board is shown as it was before the push.
    std::ranges::replace(deadlock->boxes, box.to, box.from);
    switch (deadlock->kind) {
    case Deadlock::Kind::DeadSquare: return {whyDeadSquare(layout, box.to)};
    case Deadlock::Kind::Frozen:
        return {phrase("Review", "The marked boxes now hold each other fast, and not all are on goals."),
                deadlock->boxes};
    case Deadlock::Kind::NoGoalLeft:
        return {phrase("Review", "After this push too few goals are left that the marked boxes can reach."),
                deadlock->boxes};
    case Deadlock::Kind::SealedArea: break;
    }
    return {
        phrase(
            "Review",
            "The marked boxes now seal off a part of the floor, and cannot open it without getting stuck."),
        deadlock->boxes};
}

Reason whyDetour(const Layout& layout, Shift box, const std::vector<Cell>& later)
{
    if (std::ranges::count(later, box.from) > 0)
        return {layout.goals[box.from]
                    ? phrase("Review", "This box was well placed on its goal, and has to come back.")
                    : phrase("Review", "This box has to be pushed back to where it was.")};
    if (layout.goals[box.to] && !later.empty())
        return {phrase("Review", "The box comes to this goal too early, and has to make way again.")};
    return {later.empty()
                ? phrase("Review", "With this box there, the others have longer ways to their goals.")
                : phrase("Review", "This push starts the box on a longer way than it needs.")};
}

Reason meritOfTrip(const Layout& layout, const Position& before, const Position& after, Shift box)
{
    const BoardGraph graph(layout.floor);
    const auto regionsIn = [&](const Position& position) {
        return regionsAround(graph, graph.squaresOf(position.boxes)).size();
    };
    if (layout.goals[box.to])
        return {layout.goals[box.from]
                    ? phrase("Review", "It moves the box on to another goal, and so makes room.")
                    : phrase("Review", "It fills a goal, and leaves the other boxes a way to theirs.")};
    if (regionsIn(after) < regionsIn(before))
        return {phrase("Review", "It opens the way to floor that the boxes had cut off.")};
    const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals),
                        KeeperModel::Teleports);
    return {
        goals.distance(graph.squareAt(box.to)) < goals.distance(graph.squareAt(box.from))
            ? phrase("Review", "It brings the box nearer to a goal, and stops where it is not in the way.")
            : phrase("Review",
                     "It takes the box out of the way, although that leads it no nearer to a goal.")};
}

} // namespace tercet::sokoban
