#pragma once

#include "app/play/messagecard.h"
#include "app/play/modeui.h"

namespace tercet {

/// What the side panel says at the end of the player's own game. `best` is their best before it.
[[nodiscard]] MessageCard::Content resultCard(const Session& session, const ModeUi& mode,
                                              const Advice& advice, const std::optional<Best>& best,
                                              const Commands& commands);

/// What it says while a replay is watched. The replay's result is held back until the board `isAtRest`.
[[nodiscard]] MessageCard::Content replayCard(const Session& session, bool isAtRest,
                                              const Commands& commands);

} // namespace tercet
