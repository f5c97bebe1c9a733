#pragma once

#include "app/play/modeui.h"
#include "app/play/page/message.h"

namespace tercet {

/// What the play page says at the end of the player's own game, or of the solver's.
[[nodiscard]] Message resultMessage(const Session& session, const ModeUi& mode, const Advice& advice,
                                    const Commands& commands);

/// A warning also offers the review, since a game that is lost need not have ended.
[[nodiscard]] Message adviceMessage(const Advice& advice, const Commands& commands);

/// What it says while a replay is watched. The replay's result is held back until the board `isAtRest`.
[[nodiscard]] Message replayMessage(const Session& session, bool isAtRest, const Commands& commands);

/// The level's guidance, if it has any. Just after a restart or the like, it offers the way back.
[[nodiscard]] std::optional<Message> guidanceMessage(const Attempt& attempt, const QString& guidance,
                                                     const Commands& commands);

} // namespace tercet
