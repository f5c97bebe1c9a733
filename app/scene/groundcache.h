#pragma once

#include "app/scene/painting.h"
#include "app/scene/tones.h"

#include <QCache>

namespace tercet {

/// Paints a board's ground and its rim from square tiles, which are rendered as they come into view. Around
/// the board they are transparent, so that the scenery shows.
class GroundCache {
public:
    explicit GroundCache(const Theme& theme);

    [[nodiscard]] const Ground& ground() const { return m_ground; }
    void setGround(Ground ground);
    /// Empty for none.
    void setRim(const std::optional<Tones>& rim);
    void setScale(Scale scale);

    /// With the board's top left at the origin.
    void paint(QPainter& painter, const QRectF& exposed);

private:
    [[nodiscard]] QPixmap render(const QRectF& area) const;
    void paintRim(QPainter& painter, const QRectF& area, const Tones& rim) const;

    const Theme* m_theme;
    Ground m_ground;
    std::optional<Tones> m_rim;
    Scale m_scale;
    /// By column and row.
    QCache<QPoint, QPixmap> m_tiles;
};

} // namespace tercet
