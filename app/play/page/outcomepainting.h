#pragma once

#include "app/play/page/outcome.h"
#include "app/widgets/award.h"

// The parts of the card at the end of a game. All lengths are in design units. Each `progress` runs from 0 to
// 1 as its part arrives.

namespace tercet {

class GamePainter;

/// Three stars in an arch, of which `arrived` are there, with a fraction for the one on its way. An award
/// without stars is a tick.
void paintAwardArch(GamePainter& painter, Award award, const QRectF& rect, qreal arrived);
/// The score or the like, and the moves, both counting up.
void paintCounters(GamePainter& painter, const Outcome& outcome, const QRectF& rect, qreal progress);
void paintChest(GamePainter& painter, const Outcome::Chest& chest, const QRectF& rect, qreal progress);
[[nodiscard]] QString chestText(const Outcome::Chest& chest);

/// A card of its own.
void paintTopTen(GamePainter& painter, const std::vector<Outcome::Placing>& placings, const QRectF& rect);
inline constexpr QSizeF topTenSize(340, 490);

} // namespace tercet
