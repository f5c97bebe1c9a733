#pragma once

#include <QRectF>

#include <optional>

class QPainter;

namespace tercet {

class Theme;

/// What a level has earned.
struct Award {
    bool solved = false;
    /// Empty for a level without thresholds, which shows a tick instead.
    std::optional<int> stars;
};

/// In the theme's own style, from the top left of `where` and as high as it is.
void paintAward(QPainter& painter, const Theme& theme, Award award, const QRectF& where);
[[nodiscard]] qreal awardWidth(Award award, qreal height);

} // namespace tercet
