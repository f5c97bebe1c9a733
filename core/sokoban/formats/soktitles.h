#pragma once

#include "core/game/pack.h"
#include "core/sokoban/formats/soklines.h"

#include <span>

// Which of the words between the boards of a SOK or XSB text are titles, and whose.
namespace tercet::sokoban {

using LineRange = std::span<const SokLine>;

[[nodiscard]] LineRange withoutTrailingBlanks(LineRange lines);
[[nodiscard]] std::string_view withoutSemicolon(std::string_view line);
[[nodiscard]] std::optional<KeyLine> keyIn(const SokLine& line);
/// A colon alone does not rule out a title: "Level 3: The Cellar" is one.
[[nodiscard]] bool mayBeTitle(const SokLine& line);
/// Whether a key in lower case names the whole file, as "collection" does.
[[nodiscard]] bool namesCollection(std::string_view key);

/// Where a file departs from the rule of the format, that a title line stands above its board and keys below.
struct TitleStyle {
    bool hasTitleKeysAbove = false;
    bool hasAuthorKeysAbove = false;
    bool hasTitleLinesBelow = false;
};

/// `sections` are the lines before the first board, between the boards, and after the last.
[[nodiscard]] TitleStyle titleStyleOf(std::span<const LineRange> sections);

/// The words above a board that belong to it.
struct Heading {
    std::string title;
    /// Its keys and notes.
    LineRange details;
};

/// Takes the title line off the end of the words before a board or moves. It is their last line, if that
/// stands alone, follows an empty line, or is marked with a semicolon.
[[nodiscard]] std::string takeTitle(LineRange& words);
/// The same before a board, whose heading may have several lines. `startsFile` says that no board is above.
[[nodiscard]] Heading takeHeading(LineRange& words, const TitleStyle& style, bool startsFile);
/// Takes the title line off the start of the words under a board, if they have one.
[[nodiscard]] std::string takeTitleBelow(LineRange& words);

} // namespace tercet::sokoban
