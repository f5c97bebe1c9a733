#pragma once

#include "app/session/packlevel.h"
#include "app/storage/levelref.h"
#include "app/storage/scoreentry.h"

#include <span>

// A game is stored with its titles in the language in which it was played. These give them in the present
// one.
namespace tercet {

class Library;

[[nodiscard]] QString dailyTitle(QDate day);
/// Of a board that is made from a number.
[[nodiscard]] QString boardTitle(qint64 number);

/// The title of a level that is in no pack. One that Tercet has not made up is returned as it is.
[[nodiscard]] QString presentTitle(const QString& stored);
/// The title of a saved game's level, which stood at `where`. No pack is read for it but the bundled ones.
[[nodiscard]] LevelTitle presentTitle(const Level& level, const LevelRef& where, Library& library);
/// Gives the games of bundled levels and of side games their `title` and `packTitle` in the present language.
void retitle(std::span<ScoreEntry> games, Library& library);

} // namespace tercet
