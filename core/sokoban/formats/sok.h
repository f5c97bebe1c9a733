#pragma once

#include "core/game/descriptor.h"

// The SOK format. XSB and TXT files are read as SOK too: they use only a part of it.
namespace tercet::sokoban {

struct SokDialect {
    int readerVersion = newestReaderVersion;
    /// For each line from the first, whether it is a row of a board. Empty to have that found out.
    std::vector<bool> rowLines;
};

/// `text` has LF line ends. Fails with NoLevels if it holds no board.
[[nodiscard]] Result<Pack> readSok(std::string_view text, Warnings& warnings, const SokDialect& dialect = {});
/// The levels that `readSok` would find, without the memory for them. 0 if it would refuse the text.
[[nodiscard]] int countSokBoards(std::string_view text);

/// Writes what `readSok` reads back the same: titles, authors, notes and stored games, under the headings
/// that other programs know.
[[nodiscard]] std::string writeSok(const Pack& pack);

} // namespace tercet::sokoban
