#include "app/scene/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace tercet {
namespace {

constexpr qsizetype cachedBytes = qsizetype{24} << 20;

void roundCorners(QPainter& painter, qreal side, Corners corners)
{
    const qreal radius = side * 0.2;
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.translate(side / 2, side / 2);
    QPainterPath corner({-side / 2, (-side / 2) + radius});
    corner.arcTo(-side / 2, -side / 2, 2 * radius, 2 * radius, 180, -90);
    corner.lineTo(-side / 2, -side / 2);
    for (unsigned i = 0; i < 4; ++i, painter.rotate(90)) {
        if ((static_cast<unsigned>(corners) & (1U << i)) != 0)
            painter.fillPath(corner, Qt::black);
    }
}

} // namespace

Theme::Theme(QString folder) : m_folder(std::move(folder)), m_pixmaps(cachedBytes)
{
    QFile manifest(m_folder + "/theme.json");
    if (!manifest.open(QIODevice::ReadOnly))
        return;
    const QJsonObject colors =
        QJsonDocument::fromJson(manifest.readAll()).object().value("colors").toObject();
    for (const QString& name : colors.keys())
        m_colors.insert(name, QColor(colors.value(name).toString()));
}

Theme::~Theme() = default;

QPixmap Theme::pixmap(Art art, qreal side, qreal ratio, Corners corners) const
{
    const Key key{art.name, std::max(1, qRound(side * ratio)), ratio, corners};
    if (const QPixmap* const cached = m_pixmaps.object(key))
        return *cached;
    QPixmap rendered = render(key);
    m_pixmaps.insert(key, new QPixmap(rendered), qsizetype{4} * key.pixels * key.pixels);
    return rendered;
}

QPixmap Theme::render(const Key& key) const
{
    std::unique_ptr<QSvgRenderer>& renderer = m_renderers[{key.name}];
    if (!renderer)
        renderer = std::make_unique<QSvgRenderer>(
            m_folder + '/' + QLatin1String(key.name.data(), std::ssize(key.name)) + ".svg");

    QImage image(key.pixels, key.pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    renderer->render(&painter);
    roundCorners(painter, key.pixels, key.corners);
    painter.end();
    image.setDevicePixelRatio(key.ratio);
    return QPixmap::fromImage(std::move(image));
}

QPixmap Theme::lettering(const QString& text, Lettering style, int pixelSize, qreal ratio) const
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setWeight(style != Lettering::OnPill ? QFont::ExtraBold : QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const QRectF box(0, 0, metrics.horizontalAdvance(text) + (1.6 * pixelSize), 2.0 * pixelSize);

    QPixmap pixmap((box.size() * ratio).toSize());
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (style == Lettering::OnPill) {
        painter.setPen(QPen(color("window"), 2));
        painter.setBrush(color("text"));
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), pixelSize - 1, pixelSize - 1);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter, text);
    } else {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addText(0.8 * pixelSize, (box.height() + metrics.capHeight()) / 2, font, text);
        painter.strokePath(
            path, QPen(color("window"), pixelSize * 0.26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(path, color("text"));
    }
    return pixmap;
}

} // namespace tercet
