#include "app/scene/theme.h"

#include "app/scene/collage.h"
#include "app/scene/paintedart.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <algorithm>
#include <ranges>
#include <span>

namespace tercet {
namespace {

/// The cache of rendered pictures. More spares rendering while zooming, and costs memory.
constexpr qsizetype cachedBytes = qsizetype{24} << 20;

/// It also raises the contrast, because most colours come out as middle greys.
void turnGrey(QImage& image)
{
    // The greys from `black` to `white` are stretched over the whole range.
    constexpr int black = 40;
    constexpr int white = 200;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
        const int grey = std::clamp((qGray(qUnpremultiply(pixel)) - black) * 256 / (white - black), 0, 255);
        pixel = qPremultiply(qRgba(grey, grey, grey, qAlpha(pixel)));
    }
}

void roundCorners(QPainter& painter, qreal side, Corners corners)
{
    constexpr qreal radiusShare = 0.2;
    const qreal radius = side * radiusShare;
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

Theme::Theme() : m_pixmaps(cachedBytes)
{
    load(defaultTheme);
}

QStringList Theme::load(const QString& id, const QString& ownFolder)
{
    QStringList problems;
    m_folders.clear();
    for (QString next = id; !next.isEmpty(); next = m_folders.back().base)
        m_folders.push_back(readThemeFolder(next, ownFolder, problems));
    m_colors.clear();
    for (const ThemeFolder& folder : m_folders | std::views::reverse)
        m_colors.insert(folder.colors);
    m_renderers.clear();
    m_pixmaps.clear();
    return problems;
}

QString Theme::pathOf(Art art) const
{
    for (const ThemeFolder& folder : m_folders) {
        if (QString path = folder.pathOf(art); !path.isEmpty())
            return path;
    }
    return {};
}

bool Theme::isGreyscale() const
{
    return std::ranges::any_of(m_folders, &ThemeFolder::greyscale);
}

QColor Theme::tinted(const QColor& color) const
{
    const int grey = qGray(color.rgb());
    return isGreyscale() ? QColor(grey, grey, grey, color.alpha()) : color;
}

Theme::~Theme() = default;

QPixmap Theme::pixmap(Art art, qreal side, qreal ratio, Corners corners) const
{
    const PixmapKey key{art.name, std::max(1, qRound(side * ratio)), ratio, corners};
    if (const QPixmap* const cached = m_pixmaps.object(key))
        return *cached;
    QPixmap rendered = render(key);
    m_pixmaps.insert(key, new QPixmap(rendered), qsizetype{4} * key.pixels * key.pixels);
    return rendered;
}

QPixmap Theme::render(const PixmapKey& key) const
{
    if (const PaintedArt::Painter* const painter = PaintedArt::painterOf({key.name})) {
        QPixmap painted = QPixmap::fromImage((*painter)(key.pixels));
        painted.setDevicePixelRatio(key.ratio);
        return painted;
    }
    const std::vector<CollagePart>* const parts = partsOf({key.name});
    if (parts == nullptr)
        return renderFile(key);
    QPixmap whole =
        paintCollage(*parts, key.pixels, [this](Art art, int pixels) { return pixmap(art, pixels, 1); });
    whole.setDevicePixelRatio(key.ratio);
    return whole;
}

QPixmap Theme::renderFile(const PixmapKey& key) const
{
    const QString path = pathOf({key.name});
    QImage image(key.pixels, key.pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (path.endsWith(".png")) {
        painter.drawImage(0, 0,
                          QImage(path).scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        std::unique_ptr<QSvgRenderer>& renderer = m_renderers[{key.name}];
        if (!renderer) {
            renderer = std::make_unique<QSvgRenderer>(path);
            renderer->setFramesPerSecond(0);
        }
        renderer->render(&painter);
    }
    roundCorners(painter, key.pixels, key.corners);
    painter.end();
    // A greyscale theme turns only the pictures that it inherits.
    for (const ThemeFolder& folder : m_folders) {
        if (!folder.pathOf({key.name}).isEmpty())
            break;
        if (folder.greyscale)
            turnGrey(image);
    }
    image.setDevicePixelRatio(key.ratio);
    return QPixmap::fromImage(std::move(image));
}

QPixmap Theme::labelPixmap(const QString& text, int pixelSize, qreal ratio) const
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setWeight(QFont::DemiBold);
    const QFontMetricsF metrics(font);
    const qreal padding = 0.8 * pixelSize;
    const QRectF box(0, 0, metrics.horizontalAdvance(text) + (2 * padding), 2.0 * pixelSize);

    QPixmap pixmap((box.size() * ratio).toSize());
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color("window"), 2));
    painter.setBrush(color("text"));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), pixelSize - 1, pixelSize - 1);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, text);
    return pixmap;
}

} // namespace tercet
