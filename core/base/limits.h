#pragma once

#include <cstdint>

// The largest input that is accepted. Anything past a limit is refused before its memory is taken.
namespace tercet::limits {

inline constexpr int fileMegabytes = 64;
inline constexpr std::int64_t fileBytes = std::int64_t{fileMegabytes} << 20;
/// A file's text in UTF-8. Chinese, Japanese and Korean grow by half when they are decoded.
inline constexpr int decodedMegabytes = 96;
/// The memory of a file's text and of all that is read from it, and that of one level of a .tercet or a .way.
inline constexpr int readingMegabytes = 340;
inline constexpr int levelMegabytes = 48;
/// One title, one level's notes or one board. A longer one is cut, and the file opens.
inline constexpr int textMegabytes = 4;
/// In millions of steps of Effort: checking the levels and games of one file, playing one game, and telling
/// the boards of a Sokoban text apart.
inline constexpr int checkingEffort = 3000;
inline constexpr int playingEffort = 30'000;
inline constexpr int boardFindingEffort = 1500;
/// In one pack.
inline constexpr int levels = 100'000;
/// In one folder or archive, at any depth, and the depth of archives within archives.
inline constexpr int files = 200'000;
inline constexpr int archiveNesting = 4;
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
