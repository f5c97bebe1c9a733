#pragma once

#include <QPixmap>
#include <QString>

// The label of a level that its author has marked as hard.
namespace tercet {

class GamePainter;
class Theme;

[[nodiscard]] QString hardText();
/// In design units, of which one is `unit` pixels.
[[nodiscard]] qreal hardMarkWidth(qreal unit);
void paintHardMark(GamePainter& painter, QPointF center);
/// For a page that is not laid out in design units.
[[nodiscard]] QPixmap hardMarkPixmap(const Theme& theme, qreal ratio);

} // namespace tercet
