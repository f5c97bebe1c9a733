#include "core/sokoban/fitter/decisions.h"

#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/solver/guide/movelister.h"

namespace tercet::sokoban {
namespace {

std::vector<MacroMove> macroMovesOf(const BoardGraph& graph, Pushes pushes, SearchDirection direction)
{
    if (direction == SearchDirection::Backward) {
        std::ranges::reverse(pushes);
        for (Push& push : pushes)
            push.from = destinationOf(graph, SearchDirection::Forward, push);
    }
    std::vector<MacroMove> moves;
    for (const Push push : pushes) {
        if (moves.empty() || moves.back().to != push.from)
            moves.push_back({push.from});
        moves.back().to = destinationOf(graph, direction, push);
        moves.back().side = push.side;
    }
    return moves;
}

/// The targets are filled in the order in which they get their last boxes.
PackingPlan planOf(const Targets& targets, const std::vector<MacroMove>& moves)
{
    std::vector<int> filledAt(targets.graph().size());
    for (int time = 0; const MacroMove& move : moves)
        filledAt[move.to] = ++time;
    Squares order = targets.squares();
    std::ranges::stable_sort(order, {}, [&](SquareId square) { return filledAt[square]; });
    std::vector<Squares> stages;
    for (std::ptrdiff_t count = 0; count <= std::ssize(order); ++count)
        stages.emplace_back(order.begin(), order.begin() + count);
    return {targets, stages};
}

void follow(Course& course, const PackingPlan* plan, SquareId keeper, const std::vector<MacroMove>& moves,
            Meter& meter, std::vector<Decision>& decisions)
{
    MoveLister lister(course, guideFor(course.direction()), plan, meter);
    std::vector<MoveTraits> traits;
    lister.recordTraits(traits);
    PlaneState state(course.graph(), course.grid());
    state.load(course.starts().squares());
    Assignment assignment(course.targets());
    assignment.solve(state.boxes());
    RecentMoves recent;
    std::vector<BitWord> optionsBefore(lister.optionWords());
    for (const MacroMove& move : moves) {
        state.placeKeeper(course.planes(), keeper);
        std::vector<BitWord> options(lister.optionWords());
        traits.clear();
        lister.list(state, assignment, recent, optionsBefore.data(), options.data());
        // A solution may leave a PI-corral for later, and then its move is not listed.
        const auto made = std::ranges::find_if(lister.moves(), [&](const MoveLister::RatedMove& each) {
            return each.move.from == move.from && each.move.to == move.to &&
                   ((each.sides >> move.side) & 1U) != 0;
        });
        if (made != lister.moves().end() && traits.size() > 1)
            decisions.push_back({traits, static_cast<std::size_t>(made - lister.moves().begin())});
        state.move(move.from, move.to);
        assignment.move(move.from, move.to);
        keeper = course.graph().next(move.to, move.side);
        recent = recent.after(move);
        optionsBefore = options;
    }
}

} // namespace

std::vector<Decision> decisionsOf(const Layout& layout, const Moves& solution, SearchDirection direction)
{
    const BoardGraph graph(layout.floor);
    const BitGrid grid(graph);
    const GraphPosition start = graph.positionOf(layout.start);
    const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals));
    const Targets starts(graph, SearchDirection::Backward, start.boxes);
    const Pushes pushes = pushesOf(graph, start, solution);
    std::vector<Decision> decisions;
    if (grid.words() == 0 || !goals.hasDistanceTable() || pushes.empty())
        return decisions;

    const bool isForward = direction == SearchDirection::Forward;
    const Budget unlimited;
    Meter meter(unlimited);
    Course course(grid, isForward ? goals : starts, isForward ? starts : goals, meter);
    const std::vector<MacroMove> moves = macroMovesOf(graph, pushes, direction);
    const PackingPlan plan = planOf(course.targets(), moves);
    for (const PackingPlan* const each : {static_cast<const PackingPlan*>(nullptr), &plan})
        follow(course, each, isForward ? start.keeper : pushes.back().from, moves, meter, decisions);
    return decisions;
}

} // namespace tercet::sokoban
