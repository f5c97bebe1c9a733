#include "core/sokoban/review/knownwins.h"

namespace tercet::sokoban {
namespace {

/// Each push floods the floor, which on a large board takes long. A budget is only asked after so many
/// squares.
constexpr std::int64_t floodedSquaresPerCheck = 2'000'000;

bool isTimeToStop(std::ptrdiff_t pushes, const BoardGraph& graph, const Budget& budget)
{
    return (pushes + 1) % (1 + (floodedSquaresPerCheck / graph.size())) == 0 && budget.isSpent();
}

} // namespace

void KnownWins::load(const GraphPosition& position)
{
    m_state.load(position.boxes);
    m_state.placeKeeper(position.keeper);
}

void KnownWins::make(Push push)
{
    m_state.move(push.from, destinationOf(m_state.graph(), SearchDirection::Forward, push));
    m_state.placeKeeper(push.from);
}

void KnownWins::offer(std::uint64_t hash, Win win)
{
    Win& known = m_wins.try_emplace(hash, win).first->second;
    if (win.pushes < known.pushes || (win.pushes == known.pushes && win.isShortest))
        known = win;
}

std::optional<KnownWins::Win> KnownWins::from(const GraphPosition& position)
{
    load(position);
    const auto found = m_wins.find(m_state.hash());
    return found == m_wins.end() ? std::nullopt : std::optional(found->second);
}

Pushes KnownWins::solutionFrom(const GraphPosition& position, const Budget& budget)
{
    Pushes solution;
    if (!from(position))
        return solution;
    // A level may start with every box on a goal, and is only won after a push.
    while (solution.empty() || !isWon()) {
        if (isTimeToStop(std::ssize(solution), m_state.graph(), budget))
            return {};
        solution.push_back(m_wins.at(m_state.hash()).first);
        make(solution.back());
    }
    return solution;
}

void KnownWins::learn(const GraphPosition& position, const Pushes& solution, bool isShortest,
                      const Budget& budget)
{
    const BoardGraph& graph = m_state.graph();
    m_state.load(position.boxes);
    for (const Push push : solution)
        m_state.move(push.from, destinationOf(graph, SearchDirection::Forward, push));
    // From the end, so that each known position always leads on to another.
    for (int left = 1; left <= std::ssize(solution) && !isTimeToStop(left, graph, budget); ++left) {
        const Push push = solution[solution.size() - left];
        m_state.move(destinationOf(graph, SearchDirection::Forward, push), push.from);
        m_state.placeKeeper(graph.next(push.from, push.side));
        offer(m_state.hash(), {left, push, isShortest || left == 1});
    }
}

void KnownWins::tryPush(const GraphPosition& position, Push push)
{
    const std::optional<Win> before = from(position);
    const std::uint64_t hash = m_state.hash();
    make(push);
    if (isWon()) {
        offer(hash, {1, push, true});
    } else if (const auto after = m_wins.find(m_state.hash()); after != m_wins.end()) {
        // One push cannot bring a win more than one push nearer.
        if (before && before->isShortest && after->second.pushes + 1 == before->pushes)
            after->second.isShortest = true;
        offer(hash, {after->second.pushes + 1, push, false});
    }
}

} // namespace tercet::sokoban
