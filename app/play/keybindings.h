#pragma once

#include "app/play/commands.h"
#include "app/storage/settings.h"

namespace tercet {

/// Whether the player may give this key to a command.
[[nodiscard]] bool canBindKey(int key);
[[nodiscard]] QString keyName(int key);

/// The commands whose keys the player can change.
[[nodiscard]] std::vector<const Command*> bindableCommands(const Commands& commands);

/// The keys that the player has chosen for the command, or else its own.
[[nodiscard]] PlainKeys keysOf(const Command& command, const Settings& settings);
/// The same in words, as "Z, Backspace".
[[nodiscard]] QString keysText(const Command& command, const Settings& settings);

/// Makes `key` the command's key number `index`, 0 or 1, and takes it from whatever command had it.
void bindKey(const Commands& commands, const Command& command, int index, int key, Settings& settings);
void resetKeys(const Commands& commands, Settings& settings);

} // namespace tercet
