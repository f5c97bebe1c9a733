#pragma once

class QAccessibleInterface;
class QObject;
class QString;

namespace tercet {

/// A factory for QAccessible, which makes each BoardView a table of its board's cells.
[[nodiscard]] QAccessibleInterface* makeAccessibleBoard(const QString& className, QObject* object);

} // namespace tercet
