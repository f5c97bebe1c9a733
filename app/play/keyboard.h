#pragma once

#include "app/files/platform.h"

#include <QKeySequence>

#include <vector>

class QKeyEvent;

// Where keys are, whatever the layout prints on them. A place is named by the Qt::Key that a US keyboard has
// there.
namespace tercet {

/// A key of the player's keyboard.
struct PlacedKey {
    /// The Qt::Key that the layout gives it.
    int key = 0;
    /// 0 if it is not known, and outside the block of letters, digits and signs.
    int place = 0;

    /// The key; or its place, if that says more. This is so for a letter of another script, beside which a
    /// Latin one is printed, and for the row of digits, which needs Shift in some layouts.
    [[nodiscard]] int latin() const;
};

[[nodiscard]] PlacedKey placedKeyOf(const QKeyEvent& event);
/// The same for an event with the native codes of a platform of Qt's, such as "windows".
[[nodiscard]] PlacedKey placedKeyOf(const QKeyEvent& event, const QString& platform);

/// The letters, digits and signs of the present layout. It is empty on macOS, where the system is not asked.
/// X11 and Wayland give the first of the player's layouts.
[[nodiscard]] std::vector<PlacedKey> presentLayout();

/// The shortcuts of a command on this kind of system. On macOS, Qt's Ctrl is the Command key, with which H
/// hides the program and M minimises it. Those two take the Control key there.
[[nodiscard]] QList<QKeySequence> shortcutsOn(System system, QList<QKeySequence> shortcuts);

} // namespace tercet
