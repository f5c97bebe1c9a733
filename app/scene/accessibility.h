#pragma once

#include <QAccessible>

class QWidget;

// What a screen reader needs from widgets that paint their own words.
namespace tercet {

/// Without a role, such a widget is a filler, which readers pass over.
void setAccessibleRole(QWidget& widget, QAccessible::Role role);

/// Has a reader say `text`, wherever the keyboard is. That happens once the present event has been handled,
/// since a change of focus would cut it short, and only if `source` is on show by then.
void announce(QWidget& source, const QString& text);

/// Sets the accessible description, and has a reader say the new one if the widget has the keyboard.
void describeAloud(QWidget& widget, const QString& text);

} // namespace tercet
