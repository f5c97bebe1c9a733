#include "app/storage/scoreentry.h"

namespace tercet {
namespace {

Score cost(const Counters& counters)
{
    return counters.pushes ? *counters.pushes : -counters.score.value_or(0);
}

} // namespace

void Best::add(const Counters& win)
{
    if (std::pair(cost(win), win.moves) < std::pair(cost(overall), overall.moves))
        overall = win;
    if (std::pair(win.moves, cost(win)) < std::pair(fewestMoves.moves, cost(fewestMoves)))
        fewestMoves = win;
}

void addWin(Bests& bests, const Bests::key_type& key, const Counters& win, ScoreEntry::Origin origin)
{
    Best& best = bests.try_emplace(key, Best{win, win, true}).first->second;
    best.add(win);
    best.imported = best.imported && origin == ScoreEntry::Origin::Imported;
}

} // namespace tercet
