#pragma once

#include "app/play/commands.h"
#include "app/play/keyboard.h"
#include "app/storage/settings.h"

namespace tercet {

/// How a key of the keyboard answers to one of a command's. The best that any command has decides.
enum class KeyMatch : std::uint8_t {
    None,
    /// On AZERTY, W and Z have changed places. Z walks there, so W does what Z would.
    Exchanged,
    Letter,
    /// The usual W, A, S and D are places, whatever is printed there.
    Place,
    /// The player has chosen this very key.
    Chosen
};

/// Whether the player may give this key to a command.
[[nodiscard]] bool canBindKey(int key);
[[nodiscard]] QString keyName(int key);

/// The commands whose keys the player can change.
[[nodiscard]] std::vector<const Command*> bindableCommands(const Commands& commands);

/// The keys that the player has chosen for the command, or else its own.
[[nodiscard]] PlainKeys keysOf(const Command& command, const Settings& settings);
[[nodiscard]] KeyMatch matchOf(const Command& command, PlacedKey pressed, const Settings& settings);

/// The command's keys as they are marked in the `layout`, with 0 for one that no key of it leads to.
[[nodiscard]] PlainKeys markedKeys(const Command& command, const Settings& settings,
                                   const std::vector<PlacedKey>& layout = presentLayout());
/// The same in words, as "Z, Backspace".
[[nodiscard]] QString keysText(const Command& command, const Settings& settings);

/// Makes `pressed` the command's key number `index`, 0 or 1, and takes it from whatever command had it. A key
/// of 0 leaves the command without one.
void bindKey(const Commands& commands, const Command& command, int index, PlacedKey pressed,
             Settings& settings);
void resetKeys(const Commands& commands, Settings& settings);

} // namespace tercet
