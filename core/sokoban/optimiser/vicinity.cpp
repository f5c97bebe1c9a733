#include "core/sokoban/optimiser/vicinity.h"

namespace tercet::sokoban {
namespace {

/// The filter has a word for every two placements, within these bounds. A smaller one lets more strangers
/// through.
constexpr std::int64_t minFilterWords = 64;
constexpr std::int64_t maxFilterWords = 1 << 24;
/// So many placements, or squares of a flood, take about as long as one position of a search.
constexpr int placementsPerPosition = 64;

} // namespace

std::vector<std::vector<int>> Vicinity::usualRadii()
{
    // A radius that covers all squares of a usual level.
    constexpr int anywhere = 999;
    return {{4},
            {20},
            {anywhere},
            {3, 3},
            {8, 8},
            {20, 10},
            {anywhere, 10},
            {3, 3, 3},
            {anywhere, anywhere},
            {8, 8, 8},
            {3, 3, 3, 3},
            {anywhere, 10, 10},
            {anywhere, anywhere, anywhere},
            {8, 8, 8, 8}};
}

std::int64_t Vicinity::sizeFor(const OptimiserProblem& problem, std::span<const Trail> solutions, Radii radii)
{
    const auto live = std::ranges::count(problem.goals.live(), 1);
    std::int64_t size = 0;
    for (const Trail& solution : solutions)
        size += std::ssize(solution.pushes) + 1;
    for (std::int64_t i = 0, equals = 0; i < std::min(std::ssize(radii), std::ssize(problem.start.boxes));
         ++i) {
        equals = i > 0 && radii[i] == radii[i - 1] ? equals + 1 : 1;
        // The cap only keeps the product from overflowing.
        size = std::min(size, std::int64_t{1} << 30) * (std::ssize(problem.start.boxes) - i) *
               std::min<std::int64_t>(radii[i], live) / equals;
    }
    return size;
}

Vicinity::Vicinity(const OptimiserProblem& problem, std::span<const Trail> solutions, Radii radii,
                   Meter& meter)
    : m_goals(&problem.goals),
      m_meter(&meter),
      m_largestRadius(radii.empty() ? 0 : radii.front()),
      m_bits(std::bit_ceil(static_cast<std::size_t>(
          std::clamp<std::int64_t>(sizeFor(problem, solutions, radii) / 2, minFilterWords, maxFilterWords)))),
      m_nearest(m_goals->graph().size()),
      m_scratch(m_goals->graph())
{
    SearchState state(m_goals->graph());
    for (const Trail& solution : solutions) {
        state.load(solution.start->boxes);
        addAround(state, state.boxHash(), radii, 0);
        for (const Push push : solution.pushes) {
            state.move(push.from, destinationOf(m_goals->graph(), SearchDirection::Forward, push));
            addAround(state, state.boxHash(), radii, 0);
            if (radii.empty())
                meter.spend(1, m_goals->graph().words());
            if (meter.isSpent())
                return;
        }
    }
}

const Squares& Vicinity::nearestTo(SquareId square)
{
    Squares& nearest = m_nearest[square];
    if (!nearest.empty())
        return nearest;
    m_scratch.clear();
    m_scratch.add(square);
    for (int i = 0; i < m_scratch.size() && std::ssize(nearest) < m_largestRadius; ++i) {
        if (i > 0 && m_goals->live()[m_scratch[i]] != 0)
            nearest.push_back(m_scratch[i]);
        for (const SquareId next : m_goals->graph().around(m_scratch[i])) {
            if (next != m_goals->graph().wall())
                m_scratch.add(next);
        }
    }
    m_meter->spend(1 + (m_scratch.size() / placementsPerPosition));
    return nearest;
}

void Vicinity::addAround(SearchState& state, std::uint64_t hash, Radii radii, std::size_t firstBox)
{
    setBit(m_bits.data(), bitOf(hash));
    const BoardGraph& graph = m_goals->graph();
    for (std::size_t index = firstBox; !radii.empty() && index < state.boxes().size() && !m_meter->isSpent();
         ++index) {
        const SquareId box = state.boxes()[index];
        if (!state.hasBox(box))
            continue;
        const Squares& nearest = nearestTo(box);
        const auto places = std::span(nearest).first(std::min<std::size_t>(radii.front(), nearest.size()));
        m_meter->spend(1 + (std::ssize(places) / placementsPerPosition));
        // Boxes with equal radii need only be chosen in one order.
        const std::size_t nextBox = radii.size() > 1 && radii[1] == radii[0] ? index + 1 : 0;
        state.lift(box);
        for (const SquareId to : places) {
            if (state.isFree(to))
                addAround(state, hash + graph.boxKey(to) - graph.boxKey(box), radii.subspan(1), nextBox);
        }
        state.put(box);
    }
}

} // namespace tercet::sokoban
