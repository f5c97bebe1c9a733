#include "core/sokoban/review/pushanalysis.h"

#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/game.h"
#include "core/sokoban/optimiser/rounds.h"
#include "core/sokoban/review/reasons.h"
#include "core/sokoban/solver/solver.h"

namespace tercet::sokoban {
namespace {

/// A level gets a DistanceTable if its boxes can stand on its live squares in at most so many ways. Few of
/// those can be won. With more, the table would take time from searches that get further.
constexpr double maxPlacementsForTable = 3e7;
/// Up to so many squares times boxes, every push of a position is looked up among the known wins, and not
/// only the one that was played. A table needs that too.
constexpr int maxSizeForAllPushes = 20'000;

bool isSmall(const Targets& goals)
{
    return goals.graph().size() * std::ssize(goals.squares()) <= maxSizeForAllPushes;
}

bool suitsTable(const Targets& goals)
{
    const auto live = static_cast<double>(std::ranges::count(goals.live(), 1));
    double placements = 1;
    for (int box = 0; box < std::ssize(goals.squares()); ++box)
        placements *= (live - box) / (box + 1);
    return isSmall(goals) && placements <= maxPlacementsForTable;
}

} // namespace

PushAnalysis::PushAnalysis(LevelPtr level)
    : m_level(std::move(level)),
      m_layout(&dynamic_cast<const Level&>(*m_level).layout()),
      m_graph(m_layout->floor),
      m_goals(m_graph, SearchDirection::Forward, m_graph.squaresOf(m_layout->goals)),
      m_deadlocks(*m_layout),
      m_wins(m_goals)
{
    if (suitsTable(m_goals))
        m_table.emplace(m_graph, m_goals.squares(), m_graph.squaresOf(m_layout->start.boxes));
}

Pushes PushAnalysis::legalPushes(const GraphPosition& position) const
{
    SearchState state(m_graph);
    state.load(position.boxes);
    state.placeKeeper(position.keeper);
    Pushes pushes;
    forEachPush(state, m_goals, position.boxes, [&](Push push, SquareId /*to*/) {
        pushes.push_back(push);
        return false;
    });
    return pushes;
}

Pushes PushAnalysis::solutionInTable(GraphPosition position) const
{
    SearchState state(m_graph);
    Pushes solution;
    for (int left = std::numeric_limits<int>::max(); left > 0;) {
        std::optional<Push> best;
        for (const Push push : legalPushes(position)) {
            state.load(positionAfter(m_graph, {&position, {&push, 1}}).boxes);
            state.placeKeeper(push.from);
            if (const int distance = m_table.value().distanceOf(state.hash()).value_or(left);
                distance < left) {
                left = distance;
                best = push;
            }
        }
        if (!best)
            return {};
        solution.push_back(*best);
        position = {positionAfter(m_graph, {&position, {&*best, 1}}).boxes, best->from};
    }
    return solution;
}

bool PushAnalysis::consultTable(const GraphPosition& position, const Budget& budget)
{
    while (m_table) {
        if (const Pushes solution = solutionInTable(position); !solution.empty()) {
            m_wins.learn(position, solution, true, budget);
            break;
        }
        if (m_table->isComplete())
            return false;
        if (budget.isSpent() || m_table->bytes() > budget.memoryBytes / 4)
            break;
        m_table->grow();
    }
    return true;
}

bool PushAnalysis::search(const Position& position, const Budget& budget)
{
    const GraphPosition start = m_graph.positionOf(position);
    std::optional<Moves> moves;
    if (m_wins.from(start)) {
        moves = movesOf(m_graph, start, m_goals.squares(), m_wins.solutionFrom(start, budget),
                        WalkStyle::Straight, budget);
    } else if (const Answer answer = solveFrom(*m_layout, position, budget);
               answer.verdict == Answer::Verdict::Unsolvable) {
        return false;
    } else {
        moves = answer.moves;
    }
    if (!moves || moves->empty())
        return true;
    const Optimised shorter = optimiseInRounds({m_goals, start}, *moves, budget, OptimiserAim::FirstMetric);
    m_wins.learn(start, pushesOf(m_graph, start, shorter.moves), shorter.isOptimal, budget);
    return true;
}

Outlook PushAnalysis::study(const Turn& turn, const Budget& budget)
{
    const auto& game = dynamic_cast<const Game&>(turn.game);
    const Score pushes = game.counters().measured;
    if (game.status() == Status::Won)
        return {true, -pushes, true};
    const Outlook lost{false, std::nullopt, true};
    if (turn.isKnownLost)
        return lost;

    // Step 1. Go by what is known of the positions one push further.
    const GraphPosition position = m_graph.positionOf(game.position());
    const auto lookAhead = [&] {
        for (const Push push : isSmall(m_goals)
                                   ? legalPushes(position)
                                   : pushesOf(m_graph, position, {turn.played.begin(), turn.played.end()}))
            m_wins.tryPush(position, push);
        return m_wins.from(position);
    };
    const auto isExact = [&] { return m_wins.from(position).value_or(KnownWins::Win{}).isShortest; };

    // Step 2. Try the deadlock tests, then the table, and then the solver and the optimiser.
    if ((!lookAhead() && m_deadlocks.explain(game.position())) ||
        (!isExact() && !consultTable(position, shareOf(budget, 2))) ||
        (!isExact() && !budget.isSpent() && !search(game.position(), budget)))
        return lost;

    const std::optional<KnownWins::Win> win = lookAhead();
    if (!win)
        return {};
    return {.isWinnable = true,
            .value = -(pushes + win->pushes),
            .isExact = win->isShortest,
            .best = movesOf(m_graph, position, m_goals.squares(), {&win->first, 1}).value()};
}

Reason PushAnalysis::explain(const Turn& turn, const Moves& /*better*/, std::optional<bool> isWinnable)
{
    const std::unique_ptr<tercet::Game> played = gameAfter(turn.game, turn.played);
    const Position& after = dynamic_cast<const Game&>(*played).position();
    const Shift box{after.keeper, after.keeper + unpack(turn.played.back()).direction};
    if (isWinnable != true)
        return whyLost(*m_layout, after, box, isWinnable.has_value());

    std::vector<Cell> later;
    SquareId square = m_graph.squareAt(box.to);
    for (const Push push : m_wins.solutionFrom(m_graph.positionOf(after), {.deadline = {}})) {
        if (push.from == square) {
            square = destinationOf(m_graph, SearchDirection::Forward, push);
            later.push_back(m_graph.cellOf(square));
        }
    }
    return whyDetour(*m_layout, box, later);
}

} // namespace tercet::sokoban
