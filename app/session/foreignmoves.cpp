#include "app/session/foreignmoves.h"

namespace tercet {

ForeignMoves solverMoves(const History& history, const Moves& onward)
{
    ForeignMoves foreign{MoveSource::Solver, history.record(), history.cursor()};
    foreign.record.moves.insert(foreign.record.moves.end(), onward.begin(), onward.end());
    return foreign;
}

} // namespace tercet
