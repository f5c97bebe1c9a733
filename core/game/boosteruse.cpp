#include "core/game/boosteruse.h"

#include "core/game/mode.h"

namespace tercet {

std::vector<BoosterUse> boosterUsesIn(const Record& record)
{
    constexpr std::size_t hashDigits = 16;
    const Mode& mode = record.level->mode();
    std::vector<BoosterUse> uses;
    Record before{record.level, record.variant, record.seed};
    for (const Move move : record.moves) {
        if (mode.isBooster(move))
            uses.push_back(
                {static_cast<int>(before.moves.size()), mode.writeMoves({&move, 1}, record.variant) + ' ' +
                                                            before.fingerprint().substr(0, hashDigits)});
        before.moves.push_back(move);
    }
    return uses;
}

} // namespace tercet
