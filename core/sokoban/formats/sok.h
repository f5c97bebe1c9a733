#pragma once

#include "core/game/pack.h"

// The SOK format. XSB and TXT files are read as SOK too: they use only a part of it.
namespace tercet::sokoban {

/// `text` has LF line ends. Fails with NoLevels if it holds no board.
[[nodiscard]] Result<Pack> readSok(std::string_view text, Warnings& warnings);
/// The levels that `readSok` would find, without the memory for them. 0 if it would refuse the text.
[[nodiscard]] int countSokBoards(std::string_view text);

/// Writes what `readSok` reads back the same: titles, authors, notes and stored games.
[[nodiscard]] std::string writeSok(const Pack& pack);

/// Whether a heading such as "Solution 33/8" promises a win.
[[nodiscard]] bool promisesWin(std::string_view heading);

} // namespace tercet::sokoban
