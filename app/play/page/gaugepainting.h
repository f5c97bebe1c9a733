#pragma once

#include "app/play/gauge.h"
#include "app/scene/tones.h"
#include "app/widgets/award.h"

// How gauges and awards look, on the scoreboard and on the cards. All lengths are in design units.

namespace tercet {

class GamePainter;

[[nodiscard]] qreal gaugeHeight(const Gauge& gauge);

/// Any gauge but a headline, in a `rect` of its height. `flash` falls from 1 to 0 after a piece has landed on
/// a goal.
void paintGauge(GamePainter& painter, const Gauge& gauge, const QRectF& rect, qreal flash = 0);
/// As the coloured top of a card. `flash` swells its figure.
void paintHeadline(GamePainter& painter, const Gauge& gauge, const QRectF& rect, qreal flash);

/// The middle of the picture of a goal that is painted in `rect`.
[[nodiscard]] QPointF goalPictureCenter(const QRectF& rect);
/// A goal's picture on the dark square that makes it look as it does on the board.
void paintGoalPicture(GamePainter& painter, Art art, QPointF center, qreal side, qreal scale = 1);

/// Three stars, earned or hollow, or a tick, from the middle of their left edge.
void paintStars(GamePainter& painter, Award award, QPointF left, qreal side);
[[nodiscard]] qreal starsWidth(Award award, qreal side);

/// For screen readers.
[[nodiscard]] QString spokenText(const Gauge& gauge);
[[nodiscard]] QString spokenText(Award award);

} // namespace tercet
