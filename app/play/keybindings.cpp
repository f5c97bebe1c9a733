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

QString keysText(const Command& command, const Settings& settings)
{
    QStringList names;
    for (const int key : keysOf(command, settings)) {
        if (key != 0)
            names.append(keyName(key));
    }
    return listText(names);
}

void bindKey(const Commands& commands, const Command& command, int index, int key, Settings& settings)
{
    for (const Command* const other : bindableCommands(commands)) {
        PlainKeys keys = keysOf(*other, settings);
        std::ranges::replace(keys, key, 0);
        if (other == &command)
            keys[index] = key;
        storeKeys(*other, keys, settings);
    }
}

void resetKeys(const Commands& commands, Settings& settings)
{
    for (const Command* const command : bindableCommands(commands))
        storeKeys(*command, command->keys, settings);
}

} // namespace tercet
