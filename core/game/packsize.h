#pragma once

#include "core/game/pack.h"

namespace tercet {

/// About the memory that a draft takes.
[[nodiscard]] std::int64_t bytesOf(const Draft& draft);

/// For a writer to call before each level or game: false once the text is past the limit of a file. It also
/// gives a large text all its room at once, because a string that grows holds its content twice for a moment.
[[nodiscard]] bool makeRoomToWrite(std::string& text);

/// Cuts each text and each board that is past the limit, with a warning. Whatever shows or writes a level
/// copies them several times. A board that was cut is still too large to play.
void cutLongTexts(Pack& pack, Warnings& warnings);

} // namespace tercet
