#include "app/scene/groundcache.h"

#include "app/scene/theme.h"

#include <QPainter>

#include <cmath>

namespace tercet {
namespace {

/// In device pixels.
constexpr int groundTileSide = 256;
/// Enough for a 4K screen.
constexpr int maxGroundTiles = 170;

} // namespace

GroundCache::GroundCache(const Theme& theme) : m_theme(&theme), m_tiles(maxGroundTiles) {}

void GroundCache::setGround(Ground ground)
{
    m_ground = std::move(ground);
    m_tiles.clear();
}

void GroundCache::setRim(const std::optional<Tones>& rim)
{
    if (std::exchange(m_rim, rim) != rim)
        m_tiles.clear();
}

void GroundCache::setScale(Scale scale)
{
    if (std::exchange(m_scale, scale) != scale)
        m_tiles.clear();
}

void GroundCache::paint(QPainter& painter, const QRectF& exposed)
{
    const qreal margin = m_scale.pixels(groundMargin);
    const QRectF all = QRectF(0, 0, m_ground.size.width * m_scale.cell, m_ground.size.height * m_scale.cell)
                           .adjusted(-margin, -margin, margin, margin);
    const QRectF wanted = (exposed & all).translated(margin, margin);
    const qreal side = groundTileSide / m_scale.ratio;
    if (wanted.isEmpty())
        return;
    for (int row = static_cast<int>(wanted.top() / side); row * side < wanted.bottom(); ++row) {
        for (int column = static_cast<int>(wanted.left() / side); column * side < wanted.right(); ++column) {
            const QPoint key(column, row);
            const QRectF area(all.topLeft() + (QPointF(key) * side), QSizeF(side, side));
            if (!m_tiles.contains(key))
                m_tiles.insert(key, new QPixmap(render(area)));
            painter.drawPixmap(area.topLeft(), *m_tiles.object(key));
        }
    }
}

QPixmap GroundCache::render(const QRectF& area) const
{
    QPixmap pixmap(groundTileSide, groundTileSide);
    pixmap.setDevicePixelRatio(m_scale.ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.translate(-area.topLeft());
    if (m_rim)
        paintRim(painter, area, *m_rim);
    paintGround(painter, m_ground, *m_theme, m_scale, area);
    return pixmap;
}

void GroundCache::paintRim(QPainter& painter, const QRectF& area, const Tones& rim) const
{
    const auto isBoard = [this](Cell cell) {
        return m_ground.size.contains(cell) &&
               std::ranges::any_of(m_ground.layers, [cell](const GroundLayer& layer) {
                   return !layer.patches[cell].art.name.empty();
               });
    };
    // The cells at the edge, and the gaps between the middles of such a cell and its neighbours.
    std::vector<QRectF> edgeCells;
    std::vector<QLineF> joints;
    const Cell first = cellAt(area.topLeft() / m_scale.cell) - Cell{1, 1};
    const Cell last = cellAt(area.bottomRight() / m_scale.cell) + Cell{1, 1};
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const Cell cell{x, y};
            if (!isBoard(cell) ||
                std::ranges::all_of(allDirections, [&](Direction way) { return isBoard(cell + way); }))
                continue;
            edgeCells.emplace_back(QPointF(x, y) * m_scale.cell, QSizeF(m_scale.cell, m_scale.cell));
            for (const Direction way : allDirections) {
                if (isBoard(cell + way))
                    joints.emplace_back(centerOf(cell) * m_scale.cell, centerOf(cell + way) * m_scale.cell);
            }
        }
    }

    // From the outside in, each band is the board's outline, grown by a share of a cell.
    struct Band {
        qreal growth = 0;
        qreal drop = 0;
        QColor color;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Band& band : {Band{0.21, 0.07, rim.dark}, Band{0.2, 0, rim.dark}, Band{0.17, 0, rim.light},
                             Band{0.125, 0, rim.mid}, Band{0.055, 0, tones::indigo.dark}}) {
        const qreal growth = m_scale.pixels(band.growth);
        const qreal radius = growth + (0.16 * m_scale.cell);
        const QColor color = m_theme->tinted(band.color);
        const QPointF drop(0, m_scale.pixels(band.drop));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const QRectF& cell : edgeCells)
            painter.drawRoundedRect(cell.adjusted(-growth, -growth, growth, growth).translated(drop), radius,
                                    radius);
        // These fill the notches that the round corners leave between two cells.
        painter.setPen(QPen(color, m_scale.cell + (2 * growth), Qt::SolidLine, Qt::FlatCap));
        for (const QLineF& joint : joints)
            painter.drawLine(joint.translated(drop));
    }
    painter.restore();
}

} // namespace tercet
