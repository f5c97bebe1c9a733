#include "app/scene/collage.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

#include <map>
#include <mutex>

namespace tercet {
namespace {

/// Owns the names, which an Art only points to. Entries are never changed or removed.
struct CollageRegistry {
    std::mutex mutex;
    std::map<std::string, std::vector<CollagePart>, std::less<>> parts;
};

CollageRegistry& collageRegistry()
{
    static CollageRegistry registry;
    return registry;
}

/// Round the painter's origin, within a square of `side`.
void paintCollageLabel(QPainter& painter, const QString& label, qreal side)
{
    // Outlines are scaled from one size of the font, since hinting would distort those of a small one.
    constexpr int fontPixels = 100;
    constexpr qreal heightShare = 0.5;
    constexpr qreal widthShare = 0.72;
    QFont font = QGuiApplication::font();
    font.setPixelSize(fontPixels);
    font.setWeight(QFont::Black);
    QPainterPath outline;
    outline.addText(0, 0, font, label);
    const QRectF box = outline.boundingRect();
    if (box.isEmpty())
        return;
    const qreal scale = side * std::min(heightShare / box.height(), widthShare / box.width());
    painter.scale(scale, scale);
    painter.translate(-box.center());
    painter.strokePath(
        outline, QPen(QColor(20, 20, 20), 0.2 * fontPixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(outline, Qt::white);
}

} // namespace

Art collage(const std::string& name, std::vector<CollagePart> parts)
{
    CollageRegistry& registry = collageRegistry();
    const std::scoped_lock lock(registry.mutex);
    const auto [entry, isNew] = registry.parts.try_emplace(name);
    if (isNew)
        entry->second = std::move(parts);
    return {entry->first};
}

Art artNamed(const std::string& name)
{
    return collage(name, {});
}

qreal degreesFromDown(Direction direction)
{
    return 90.0 * ((indexOf(direction) - indexOf(Direction::Down) + 4) % 4);
}

Art turned(Art art, Direction towards)
{
    const qreal degrees = degreesFromDown(towards);
    return degrees == 0 ? art
                        : collage(std::string(art.name) + '@' + std::to_string(qRound(degrees)),
                                  {{.art = art, .degrees = degrees}});
}

const std::vector<CollagePart>* partsOf(Art art)
{
    CollageRegistry& registry = collageRegistry();
    const std::scoped_lock lock(registry.mutex);
    const auto entry = registry.parts.find(art.name);
    return entry == registry.parts.end() || entry->second.empty() ? nullptr : &entry->second;
}

QPixmap paintCollage(const std::vector<CollagePart>& parts, int pixels,
                     const std::function<QPixmap(Art, int)>& pixmapOf)
{
    QPixmap whole(pixels, pixels);
    whole.fill(Qt::transparent);
    QPainter painter(&whole);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const CollagePart& part : parts) {
        // A part's corner falls on a pixel, so that it stays sharp, and cuts of one picture join up.
        const int side = std::max(1, qRound(part.size * pixels));
        const QPointF half(side / 2.0, side / 2.0);
        const QPoint corner = (((part.center + QPointF(0.5, 0.5)) * pixels) - half).toPoint();
        painter.setTransform(
            QTransform().translate(corner.x() + half.x(), corner.y() + half.y()).rotate(part.degrees));
        painter.setOpacity(part.opacity);
        if (!part.art.name.empty())
            painter.drawPixmap(-half, pixmapOf(part.art, side));
        if (!part.label.isEmpty())
            paintCollageLabel(painter, part.label, side);
    }
    return whole;
}

} // namespace tercet
