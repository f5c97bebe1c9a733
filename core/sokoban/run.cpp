#include "core/sokoban/run.h"

#include "core/sokoban/mode.h"

namespace tercet::sokoban {

Moves turnedRun(std::span<const Move> run, Symmetry symmetry)
{
    Moves turned;
    for (const Move move : run)
        turned.push_back(mode().turnedMove(move, symmetry));
    return turned;
}

RunFit fitRun(Game game, std::span<const Move> run, int maxRepeats)
{
    RunFit fit;
    while (fit.repeats < maxRepeats && !run.empty() && game.status() == Status::Playing) {
        int steps = 0;
        for (; steps < std::ssize(run) && game.status() == Status::Playing; ++steps) {
            if (const Result<Move> played = game.play(run[steps]); !played || *played != run[steps]) {
                fit.failedStep = steps + 1;
                return fit;
            }
        }
        fit.moves.insert(fit.moves.end(), run.begin(), run.begin() + steps);
        ++fit.repeats;
    }
    return fit;
}

} // namespace tercet::sokoban
