#pragma once

#include <cstdint>

// The largest input that is accepted. Anything past a limit is refused before its memory is taken.
namespace tercet::limits {

inline constexpr int fileMegabytes = 64;
inline constexpr std::int64_t fileBytes = std::int64_t{fileMegabytes} << 20;
/// In one pack.
inline constexpr int levels = 100'000;
/// The most columns, and the most rows, of a board.
inline constexpr int sokobanSide = 256;
inline constexpr int collapseSide = 64;
inline constexpr int match3Side = 32;
/// In one game, after counts are expanded.
inline constexpr int moves = 2'000'000;
/// The depth of groups in move text, of JSON and of XML.
inline constexpr int nesting = 64;
/// Rows of one board, and items of one JSON list. Past this the whole file is refused. A board that is too
/// large but has fewer rows is only one unplayable level.
inline constexpr int items = 1'000'000;

} // namespace tercet::limits
