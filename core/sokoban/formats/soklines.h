#pragma once

#include "core/base/allowance.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The first step in reading SOK and XSB text: what each line is.
namespace tercet::sokoban {

struct SokLine {
    enum class Kind : std::uint8_t {
        Blank,
        Text,
        /// Inside a `Comment:` block, where nothing is a board, moves or a key.
        Comment,
        Row,
    };

    SokLine(std::string_view text, int lineNumber, Kind lineKind)
        : start(text.data()),
          length(text.size() & ((1U << 30U) - 1)),
          kind(lineKind),
          number(lineNumber)
    {
    }

    /// Without quotation marks and trailing blanks.
    [[nodiscard]] std::string_view text() const { return {start, length}; }

    // A file may have millions of lines, so this is packed into 16 bytes.
    const char* start;
    std::uint32_t length : 30;
    Kind kind : 2;
    int number;
};

/// `text` has LF line ends and must outlive the lines. Lines that say nothing, such as `::`
/// remarks and the marks of a comment block, are left out. It takes from `memory` for the lines and for what
/// a pack will keep of them, and is empty if that runs out. `rowLines` is as in SokDialect.
[[nodiscard]] std::vector<SokLine> classifyLines(std::string_view text, Allowance& memory,
                                                 const std::vector<bool>& rowLines);

/// A line such as "Author: Name".
struct KeyLine {
    /// In lower case, and in English if it is the Chinese word for the title or the author.
    std::string key;
    std::string_view value;
};

[[nodiscard]] std::optional<KeyLine> keyOf(std::string_view line);

/// Whether the line, standing alone, would be read as a row of a board.
[[nodiscard]] bool looksLikeRow(std::string_view line);

/// A line of a comment block that would open or close one is written behind a backslash.
[[nodiscard]] bool needsBackslash(std::string_view commentLine);

} // namespace tercet::sokoban
