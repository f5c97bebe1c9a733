#pragma once

#include "app/session/awards/report.h"

#include <QCoreApplication>
#include <QPointF>

// How an achievement is shown, wherever it is.
namespace tercet {

class GamePainter;

/// In its metal once it is earned. Until then it is pale, in a ring that fills.
void paintMedal(GamePainter& painter, const AchievementProgress& progress, QPointF center, qreal side);

class AchievementText {
    Q_DECLARE_TR_FUNCTIONS(AchievementText)

public:
    [[nodiscard]] static QString title(const Achievement& achievement);
    [[nodiscard]] static QString task(const Achievement& achievement);
    [[nodiscard]] static QString metal(Medal medal);
    /// When it was earned, or how far the player has come.
    [[nodiscard]] static QString standing(const AchievementProgress& progress);
};

} // namespace tercet
