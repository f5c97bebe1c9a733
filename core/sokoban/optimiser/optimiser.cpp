#include "core/sokoban/optimiser/optimiser.h"

#include "core/game/record.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/level.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/optimiser/rounds.h"
#include "core/sokoban/optimiser/scheduler.h"
#include "core/sokoban/optimiser/secondarymetrics.h"

namespace tercet::sokoban {
namespace {

GraphPosition positionAfterMoves(const BoardGraph& graph, const GraphPosition& start, const Moves& moves)
{
    GraphPosition position = positionAfter(graph, {&start, pushesOf(graph, start, moves)});
    position.keeper = start.keeper;
    for (const Move move : moves)
        position.keeper = graph.next(position.keeper, indexOf(unpack(move).direction));
    return position;
}

/// Makes a problem of its own of the moves in the task's range, and puts each answer back in their place.
Optimised improveRange(const OptimiserTask& task, const BoardGraph& graph, const GraphPosition& start,
                       const Budget& budget)
{
    const Moves& win = task.wins.front();
    const auto first = win.begin() + std::clamp<std::ptrdiff_t>(task.range->first, 0, std::ssize(win));
    const auto end =
        win.begin() + std::clamp<std::ptrdiff_t>(task.range->end, first - win.begin(), std::ssize(win));
    if (first == end)
        return {win, true, Optimised::Ending::Proved};

    const std::vector<Moves> part{Moves(first, end)};
    const GraphPosition before = positionAfterMoves(graph, start, {win.begin(), first});
    const GraphPosition after = positionAfterMoves(graph, before, part.front());
    const Targets goals(graph, SearchDirection::Forward, after.boxes);
    const OptimiserProblem problem{goals, before, task.metric,
                                   end == win.end() ? std::nullopt : std::optional(after.keeper)};

    std::vector<Pushes> otherPushes;
    for (const Moves& other : std::span(task.wins).subspan(1))
        otherPushes.push_back(pushesOf(graph, start, other));
    std::vector<Trail> others;
    others.reserve(otherPushes.size());
    for (const Pushes& pushes : otherPushes)
        others.push_back({&start, pushes});

    const auto inWhole = [&](Optimised found) {
        found.moves.insert(found.moves.begin(), win.begin(), first);
        found.moves.insert(found.moves.end(), end, win.end());
        // The new moves may happen to win the level on their way, and then the game ends there.
        found.moves = replay({task.level, Variant::plain, defaultSeed, std::move(found.moves)}).record.moves;
        return found;
    };
    const auto report = [&](const Optimised& found) {
        if (task.onImproved)
            task.onImproved(inWhole(found));
    };
    return inWhole(runTactics(problem, part, others, budget, report));
}

class SokobanOptimiser final : public Optimiser {
public:
    [[nodiscard]] Optimised improve(const OptimiserTask& task, const Budget& budget) const override
    {
        const Layout& layout = dynamic_cast<const Level&>(*task.level).layout();
        const BoardGraph graph(layout.floor);
        const GraphPosition start = graph.positionOf(layout.start);
        if (task.range)
            return improveRange(task, graph, start, budget);
        const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals));
        return runTactics({goals, start, task.metric}, task.wins, {}, budget, task.onImproved);
    }

    [[nodiscard]] std::vector<SecondaryMetric> secondaryMetrics() const override
    {
        return {{"boxLines", phrase("Measure", "Box lines"),
                 phrase("Measure", "Pushes of one box in one direction count as one line.")},
                {"boxChanges", phrase("Measure", "Box changes"),
                 phrase("Measure", "How often the keeper takes on another box, the first one included.")},
                {"pushingSessions", phrase("Measure", "Pushing sessions"),
                 phrase("Measure", "Pushes without a step between them count as one session.")},
                {"playerLines", phrase("Measure", "Player lines"),
                 phrase("Measure", "Moves in one direction count as one line, whether they push or not.")}};
    }

    [[nodiscard]] std::vector<int> secondaryCounts(const Moves& moves, Variant variant) const override
    {
        const SecondaryCounts counts = countSecondaryMetrics(moves, variant);
        return {counts.boxLines, counts.boxChanges, counts.pushingSessions, counts.playerLines};
    }
};

} // namespace

const Optimiser& optimiser()
{
    static const SokobanOptimiser instance;
    return instance;
}

Optimised optimiseFrom(const Layout& layout, const Position& position, const Moves& moves, Metric metric,
                       const Budget& budget)
{
    const BoardGraph graph(layout.floor);
    const Targets goals(graph, SearchDirection::Forward, graph.squaresOf(layout.goals));
    return optimiseInRounds({goals, graph.positionOf(position), metric}, moves, budget);
}

} // namespace tercet::sokoban
