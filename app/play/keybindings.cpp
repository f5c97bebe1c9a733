#include "app/play/keybindings.h"

#include "app/files/qttext.h"

#include <algorithm>

namespace tercet {
namespace {

Setting<int> keySetting(const Command& command, int index)
{
    return {QString("keys/%1%2").arg(command.id).arg(index + 1), command.keys[index]};
}

void storeKeys(const Command& command, PlainKeys keys, Settings& settings)
{
    for (const int index : {0, 1}) {
        if (keys[index] != settings.get(keySetting(command, index)))
            settings.set(keySetting(command, index), keys[index]);
    }
}

bool isWalkingKey(int key)
{
    return key == Qt::Key_W || key == Qt::Key_A || key == Qt::Key_S || key == Qt::Key_D;
}

int capitalOf(int key)
{
    return key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key;
}

/// One of a command's two keys. If the player has chosen its usual letter on a keyboard that has it in
/// another place, it is stored as a small letter, which tells it from the usual key.
struct Binding {
    int key = 0;
    bool isChosen = false;
    bool isPlace = false;

    Binding(const Command& command, int index, const Settings& settings)
        : key(keysOf(command, settings)[index]),
          isChosen(key != command.keys[index]),
          isPlace(!isChosen && !command.keyLabel.isEmpty() && isWalkingKey(key))
    {
        key = capitalOf(key);
    }

    [[nodiscard]] KeyMatch match(PlacedKey pressed) const
    {
        if (key == 0)
            return KeyMatch::None;
        if (isChosen && key == pressed.key)
            return KeyMatch::Chosen;
        if (isPlace && pressed.place != 0)
            return key == pressed.place ? KeyMatch::Place : KeyMatch::None;
        if (key == pressed.latin())
            return KeyMatch::Letter;
        const bool isExchanged =
            !isChosen && key == Qt::Key_Z && pressed.place == key && pressed.key == Qt::Key_W;
        return isExchanged ? KeyMatch::Exchanged : KeyMatch::None;
    }
};

/// What is stored when the player puts `pressed` in the stead of the `usual` key.
int storedKey(int usual, PlacedKey pressed)
{
    if (isWalkingKey(usual) && pressed.place == usual)
        return usual;
    const int key = pressed.latin();
    const bool isElsewhere = key == usual && pressed.place != 0 && pressed.place != usual;
    return isElsewhere && key >= Qt::Key_A && key <= Qt::Key_Z ? key - 'A' + 'a' : key;
}

} // namespace

bool canBindKey(int key)
{
    // What prints a character, the arrows, and three that nothing else on the page uses.
    return (key >= Qt::Key_Space && key < Qt::Key_Escape) || (key >= Qt::Key_Left && key <= Qt::Key_Down) ||
           key == Qt::Key_Backspace || key == Qt::Key_Insert || key == Qt::Key_Delete;
}

QString keyName(int key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QChar(u'\u2190' + key - Qt::Key_Left);
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

std::vector<const Command*> bindableCommands(const Commands& commands)
{
    std::vector<const Command*> bindable;
    for (const Commands::Entry& entry : commands.entries()) {
        if (!entry.command.keyLabel.isEmpty())
            bindable.push_back(&entry.command);
    }
    return bindable;
}

PlainKeys keysOf(const Command& command, const Settings& settings)
{
    if (command.keyLabel.isEmpty())
        return command.keys;
    return {settings.get(keySetting(command, 0)), settings.get(keySetting(command, 1))};
}

KeyMatch matchOf(const Command& command, PlacedKey pressed, const Settings& settings)
{
    return std::max(Binding(command, 0, settings).match(pressed),
                    Binding(command, 1, settings).match(pressed));
}

PlainKeys markedKeys(const Command& command, const Settings& settings, const std::vector<PlacedKey>& layout)
{
    const auto marked = [&](const Binding& binding) {
        bool isTaken = false;
        for (const PlacedKey key : layout) {
            const KeyMatch match = binding.match(key);
            if (match == KeyMatch::Letter && isWalkingKey(key.place) && command.scope == KeyScope::Play)
                isTaken = true;
            else if (match != KeyMatch::None)
                return match == KeyMatch::Place || match == KeyMatch::Exchanged ? key.key : binding.key;
        }
        return isTaken ? 0 : binding.key;
    };
    return {marked({command, 0, settings}), marked({command, 1, settings})};
}

QString keysText(const Command& command, const Settings& settings)
{
    QStringList names;
    for (const int key : markedKeys(command, settings)) {
        if (key != 0)
            names.append(keyName(key));
    }
    return listText(names);
}

void bindKey(const Commands& commands, const Command& command, int index, PlacedKey pressed,
             Settings& settings)
{
    const std::vector<const Command*> bindable = bindableCommands(commands);
    KeyMatch best = KeyMatch::Exchanged;
    for (const Command* const other : bindable)
        best = std::max(best, matchOf(*other, pressed, settings));
    for (const Command* const other : bindable) {
        PlainKeys keys = keysOf(*other, settings);
        for (const int slot : {0, 1}) {
            if (Binding(*other, slot, settings).match(pressed) == best)
                keys[slot] = 0;
        }
        if (other == &command)
            keys[index] = storedKey(command.keys[index], pressed);
        storeKeys(*other, keys, settings);
    }
}

void resetKeys(const Commands& commands, Settings& settings)
{
    for (const Command* const command : bindableCommands(commands))
        storeKeys(*command, command->keys, settings);
}

} // namespace tercet
