#pragma once

#include "core/match3/game.h"
#include "tests/support/samples.h"

// Match-3 boards for tests, in one layer of text with "/" between rows.
namespace tercet::test {

/// A pack of one level. `_` is a background gem of the colours 5 to 9, in a pattern without matches.
/// `- | w f x k` are gems of colour 0 with that mark, and `= ! W F` are those of colour 1. Other
/// symbols are as in a pack. Refills are of the colours 2 to 4, unless `keys` say otherwise.
[[nodiscard]] std::string gemPack(const QString& board, const QString& keys = {}, int rulesVersion = 1);

/// It has the newest rules.
[[nodiscard]] match3::Game gemGame(const QString& board, const QString& keys = {},
                                   Variant variant = Variant::plain);

/// Plays one move that must be legal.
match3::Events act(match3::Game& game, std::string_view move);

} // namespace tercet::test
