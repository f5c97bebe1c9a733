#pragma once

#include "app/storage/scoreentry.h"

// Whose a game is. An author is stored in English, as NewScore::author, and shown in the present language.
namespace tercet {

inline constexpr QLatin1StringView solverAuthor("Tercet's solver");

/// The author of what the optimiser has made of a win by `source`.
[[nodiscard]] QString optimiserAuthor(const QString& source);

/// The solver, player and optimiser that a game's notes or its heading name; else the name of `file`.
[[nodiscard]] QString authorOf(const StoredGame& game, const QString& file);
/// `claims` are those of the entry's record. Empty if nothing tells.
[[nodiscard]] QString authorOf(const ScoreEntry& entry, const Claims& claims);

[[nodiscard]] QString shownAuthor(const QString& author);

/// What the optimiser calls a win that it has found, in the present language.
[[nodiscard]] QString optimisedName(const Measure& measure, Metric metric);
/// The entry's own name, which follows the language if Tercet gave it. Empty if it has none.
[[nodiscard]] QString presentName(const ScoreEntry& entry);

} // namespace tercet
