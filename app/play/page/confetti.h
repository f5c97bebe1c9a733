#pragma once

#include <QRectF>

namespace tercet {

class GamePainter;

/// For so many seconds there is confetti in the air.
inline constexpr qreal confettiSeconds = 3.4;

/// Confetti that is shot up from both lower corners of `area`, as it is `seconds` later.
void paintConfetti(GamePainter& painter, const QRectF& area, qreal seconds);

/// Still beams of light round a point.
void paintRays(GamePainter& painter, QPointF center, qreal radius);

} // namespace tercet
