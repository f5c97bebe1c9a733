#include "core/game/counters.h"

#include <utility>

namespace tercet {

bool ranksAbove(const Counters& a, const Counters& b, const Measure& measure, Metric metric)
{
    const auto cost = [&](const Counters& counters) {
        const Score moves = counters.moves;
        const Score measured = measure.kind == Measure::Kind::Cost ? counters.measured : -counters.measured;
        return metric == Metric::Moves ? std::pair(moves, measured) : std::pair(measured, moves);
    };
    return cost(a) < cost(b);
}

void Best::add(const Counters& win, const Measure& measure)
{
    if (ranksAbove(win, byMeasure, measure, Metric::Measure))
        byMeasure = win;
    if (ranksAbove(win, byMoves, measure, Metric::Moves))
        byMoves = win;
}

} // namespace tercet
