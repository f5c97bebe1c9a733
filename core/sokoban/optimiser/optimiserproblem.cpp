#include "core/sokoban/optimiser/optimiserproblem.h"

#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/analysis/walkfinder.h"

namespace tercet::sokoban {

std::optional<Moves> movesOf(const OptimiserProblem& problem, std::span<const Push> pushes,
                             const Budget& budget)
{
    const BoardGraph& graph = problem.goals.graph();
    if (!problem.exit) {
        return pushes.empty() ? std::nullopt
                              : movesOf(graph, problem.start, problem.goals.squares(), pushes,
                                        WalkStyle::Straight, budget);
    }
    // Without goals, since the boxes may stand on them while the keeper is still shut off from the exit.
    std::optional<Moves> moves = movesOf(graph, problem.start, {}, pushes, WalkStyle::Straight, budget);
    if (!moves)
        return std::nullopt;
    const GraphPosition end = positionAfter(graph, {&problem.start, pushes});
    SearchState state(graph);
    state.load(end.boxes);
    WalkFinder walks(graph);
    walks.search(state, end.keeper, *problem.exit);
    if (!walks.reaches(*problem.exit))
        return std::nullopt;
    std::ranges::copy(walks.walkTo(*problem.exit), std::back_inserter(*moves));
    return moves;
}

GraphPosition positionAfter(const BoardGraph& graph, const Trail& trail)
{
    GraphPosition position = *trail.start;
    const std::vector<int> boxes = pushedBoxes(graph, trail);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        position.boxes[boxes[i]] = destinationOf(graph, SearchDirection::Forward, trail.pushes[i]);
        position.keeper = trail.pushes[i].from;
    }
    return position;
}

std::vector<int> pushedBoxes(const BoardGraph& graph, const Trail& trail)
{
    std::vector<int> boxOn(graph.size());
    for (int box = 0; box < std::ssize(trail.start->boxes); ++box)
        boxOn[trail.start->boxes[box]] = box;
    std::vector<int> boxes;
    boxes.reserve(trail.pushes.size());
    for (const Push push : trail.pushes) {
        boxes.push_back(boxOn[push.from]);
        boxOn[destinationOf(graph, SearchDirection::Forward, push)] = boxes.back();
    }
    return boxes;
}

} // namespace tercet::sokoban
