#include "app/storage/scoreentry.h"

namespace tercet {

void addWin(Bests& bests, const Bests::key_type& key, const Counters& win, const Measure& measure,
            ScoreEntry::Origin origin)
{
    Best& best = bests.try_emplace(key, Best{win, win, true}).first->second;
    best.add(win, measure);
    best.imported = best.imported && origin == ScoreEntry::Origin::Imported;
}

} // namespace tercet
