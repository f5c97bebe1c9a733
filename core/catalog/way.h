#pragma once

#include "core/game/record.h"

// The .way format: one game with its whole level, as text that survives being pasted into a message.
namespace tercet {

/// A .way as it was read: a pack of one level with one stored game, neither of them checked.
struct WayText {
    Pack pack;
    Claims claims;
};

/// `text` has LF line ends, for both.
[[nodiscard]] bool isWay(std::string_view text);
[[nodiscard]] Result<WayText> readWayText(std::string_view text);

/// A .way whose level is valid and whose moves are legal.
struct Way {
    Record record;
    Claims claims;
};

[[nodiscard]] Result<Way> checkWay(const WayText& way, Effort maxEffort = anyEffort);
/// Reads a .way with any line ends, and checks it.
[[nodiscard]] Result<Way> readWay(std::string_view text);

/// `record` must be legal.
[[nodiscard]] std::string writeWay(const Record& record, const Claims& claims);

} // namespace tercet
