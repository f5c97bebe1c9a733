#pragma once

#include "core/game/record.h"

namespace tercet {

/// A booster among the moves of a game.
struct BoosterUse {
    /// Of the move, from 0.
    int index = 0;
    /// The move's text, a space, and a hash of the game up to it. Games that start alike share their keys, so
    /// a booster is counted once however often its game is resumed, undone or finished.
    std::string key;
};

[[nodiscard]] std::vector<BoosterUse> boosterUsesIn(const Record& record);

} // namespace tercet
