#pragma once

#include <QRectF>

namespace tercet {

/// Where the parts of the play page stand, in design units. The board takes all that the others leave.
struct PlayLayout {
    QRectF back;
    QRectF heading;
    QRectF help;
    QRectF settings;
    QRectF scoreboard;
    QRectF board;
    QRectF rail;
    /// A message stands at the foot of this.
    QRectF messages;
    QRectF drawer;

    PlayLayout(QSizeF page, bool isDrawerOpen);
};

} // namespace tercet
