#include "core/sokoban/solver/hint.h"

#include "core/base/limits.h"
#include "core/game/instant.h"
#include "core/sokoban/game.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"

namespace tercet::sokoban {

namespace {

/// A solver's first solution has needless pushes, which would make poor advice. This cuts them for as long as
/// a hint that was asked for at `asked` still feels instant or, if the player has had to wait, for a part of
/// that wait.
Moves polished(const Layout& layout, const Position& position, const Moves& moves,
               Budget::Clock::time_point asked, Budget budget)
{
    constexpr int waitDivisor = 4;
    constexpr std::chrono::milliseconds longest{400};
    const Budget::Clock::time_point now = Budget::Clock::now();
    budget.deadline = std::max(asked + instantSearchTime,
                               now + std::min<Budget::Clock::duration>((now - asked) / waitDivisor, longest));
    return optimiseFrom(layout, position, moves, Metric::Measure, budget).moves;
}

Replayed replayUpTo(Record game, int cursor)
{
    game.moves.resize(cursor);
    return replay(std::move(game));
}

std::optional<Rescue> lastSolvable(const Record& game, std::chrono::milliseconds longestProbe,
                                   const Budget& budget)
{
    // The candidates are the start, and the position right after each push.
    std::vector<int> cursors{0};
    for (int i = 0; i < std::ssize(game.moves); ++i) {
        if (unpack(game.moves[i]).kind == Step::Kind::Push)
            cursors.push_back(i + 1);
    }

    // Every position after a lost one is lost too, so a binary search finds the last good one. The mistake is
    // likely to be recent: the steps back double until a position is solved, and only then is the gap halved.
    std::optional<Rescue> rescue;
    int solvable = -1;
    int lost = static_cast<int>(cursors.size()) - 1;
    for (int step = 1; lost - solvable > 1 && !budget.isSpent(); step = std::min(2 * step, limits::moves)) {
        const int probe = rescue ? (solvable + lost) / 2 : std::max(0, lost - step);
        const Replayed replayed = replayUpTo(game, cursors[probe]);
        const auto& state = dynamic_cast<const Game&>(*replayed.game);
        // A probe gets a quarter of the time that is left. The start is the last hope, and may have all of
        // it.
        Budget slice = budget;
        slice.deadline -= (budget.deadline - Budget::Clock::now()) / 4 * (probe == 0 ? 0 : 3);
        slice.deadline = std::min(slice.deadline, Budget::Clock::now() + longestProbe);
        Answer answer = solveFrom(state.layout(), state.position(), slice);
        (answer.verdict == Answer::Verdict::Solved ? solvable : lost) = probe;
        if (answer.verdict == Answer::Verdict::Solved)
            rescue = Rescue{cursors[probe], std::move(answer.moves)};
    }
    return rescue;
}

} // namespace

Answer hintFrom(const Layout& layout, const Position& position, const Budget& budget)
{
    const Budget::Clock::time_point asked = Budget::Clock::now();
    Answer answer = solveFrom(layout, position, budget);
    if (answer.verdict == Answer::Verdict::Solved)
        answer.moves = polished(layout, position, answer.moves, asked, budget);
    return answer;
}

std::optional<Rescue> findRescue(const Record& game, const Budget& budget)
{
    const Budget::Clock::time_point asked = Budget::Clock::now();
    // A lost position can take long to prove, while a good one is mostly solved at once. So the first try is
    // brief.
    constexpr std::chrono::milliseconds briefProbe{150};
    std::optional<Rescue> rescue = lastSolvable(game, briefProbe, budget);
    if (!rescue)
        rescue = lastSolvable(game, hintTime, budget);
    if (rescue) {
        const Replayed then = replayUpTo(game, rescue->cursor);
        const auto& state = dynamic_cast<const Game&>(*then.game);
        rescue->moves = polished(state.layout(), state.position(), rescue->moves, asked, budget);
    }
    return rescue;
}

} // namespace tercet::sokoban
