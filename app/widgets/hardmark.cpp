#include "app/widgets/hardmark.h"

#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QCoreApplication>

namespace tercet {
namespace {

/// In design units.
constexpr qreal hardMarkHeight = 22;
constexpr Lettering hardLettering{.size = 14, .color = tones::white, .weight = QFont::Black};

} // namespace

QString hardText()
{
    return QCoreApplication::translate("HardMark", "Hard");
}

qreal hardMarkWidth(qreal unit)
{
    return GamePainter::textWidth(hardText(), hardLettering, unit) + hardMarkHeight;
}

void paintHardMark(GamePainter& painter, QPointF center)
{
    const QRectF body = around(center, hardMarkWidth(painter.unit()), hardMarkHeight);
    painter.box(body, hardMarkHeight / 2, painter.shading(body, tones::plum.mid, tones::plum.dark),
                tones::cream.light, 2);
    painter.text(body, hardText(), hardLettering);
}

QPixmap hardMarkPixmap(const Theme& theme, qreal ratio)
{
    const QRectF all(0, 0, hardMarkWidth(1) + 4, hardMarkHeight + 4);
    QPixmap pixmap((all.size() * ratio).toSize());
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    GamePainter painter(&pixmap, theme, 1);
    paintHardMark(painter, all.center());
    painter.end();
    return pixmap;
}

} // namespace tercet
