#include "app/scene/wordart.h"

#include "app/scene/theme.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <algorithm>
#include <array>

namespace tercet {
namespace {

// In logical pixels. The upper limit bounds the pixmap on a large board that is zoomed in.
constexpr qreal minWordArtSize = 16;
constexpr qreal maxWordArtSize = 200;

struct LetterInks {
    QColor top;
    QColor bottom;
    QColor edge;
    /// Whether a white border surrounds the edge.
    bool bordered = true;
};

LetterInks inksOf(WordArt::Style style, const Theme& theme)
{
    if (theme.isGreyscale())
        return {Qt::white, Qt::white, Qt::black, style >= WordArt::Style::Praise};
    return std::array<LetterInks, 5>{{{0xfff9cf, 0xffe680, 0x7a2a86, false},
                                      {0xffffff, 0xffc2b6, 0xa82a2e, false},
                                      {0xfffbe0, 0xffb02e, 0x9c1c56},
                                      {0xffffff, 0xcfeaff, 0x1a4aa8},
                                      {0xffffff, 0xffd9c8, 0xc4262c}}}[static_cast<int>(style)];
}

/// The outlines of the lines, each centred on x = 0. The middle of the first one's capitals is at y = 0.
QPainterPath letterOutlines(const QString& text, qreal size)
{
    constexpr qreal furtherLineShare = 0.58;
    QFont font = QGuiApplication::font();
    font.setWeight(QFont::Black);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    qreal middle = 0;
    for (const QString& line : text.split('\n')) {
        font.setPixelSize(qRound(middle == 0 ? size : size * furtherLineShare));
        // The outlines would close the gaps between words.
        font.setWordSpacing(0.16 * size);
        const QFontMetricsF metrics(font);
        path.addText(-metrics.horizontalAdvance(line) / 2, middle + (metrics.capHeight() / 2), font, line);
        middle += 1.05 * size;
    }
    return path;
}

void paintLetterGlow(QPainter& painter, const QRectF& area)
{
    QRadialGradient glow(0.5, 0.5, 0.5);
    glow.setCoordinateMode(QGradient::ObjectMode);
    glow.setStops(
        {{0, QColor(255, 122, 208, 190)}, {0.55, QColor(255, 122, 208, 90)}, {1, QColor(255, 122, 208, 0)}});
    painter.fillRect(area, glow);
}

void paintLetters(QPainter& painter, const QPainterPath& letters, qreal size, const LetterInks& inks)
{
    const auto outline = [&](const QColor& color, qreal width, qreal drop) {
        painter.strokePath(letters.translated(0, drop * size),
                           QPen(color, width * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    if (inks.bordered)
        outline(Qt::white, 0.34, 0.03);
    outline(inks.edge, inks.bordered ? 0.2 : 0.24, 0.03);
    QLinearGradient face(0, -0.3 * size, 0, 0.4 * size);
    face.setStops({{0, inks.top}, {1, inks.bottom}});
    painter.fillPath(letters, face);
}

QPixmap drawWordArt(const WordArt& wordArt, const Theme& theme, Scale scale)
{
    qreal size = std::clamp(wordArt.size * scale.cell, minWordArtSize, maxWordArtSize);
    QPainterPath letters = letterOutlines(wordArt.text, size);
    if (const qreal excess = letters.controlPointRect().width() / (wordArt.maxWidth * scale.cell);
        excess > 1) {
        size = std::max(minWordArtSize, size / excess);
        letters = letterOutlines(wordArt.text, size);
    }

    constexpr qreal praiseTiltDegrees = -6;
    const bool praises = wordArt.style == WordArt::Style::Praise;
    const QTransform tilt = QTransform().rotate(praises ? praiseTiltDegrees : 0);
    const qreal margin = (praises ? 0.55 : 0.24) * size;
    const QRectF area = letters.controlPointRect().adjusted(-margin, -margin, margin, margin);
    const QRectF bounds = tilt.mapRect(area);

    QPixmap pixmap((bounds.size() * scale.ratio).toSize());
    pixmap.setDevicePixelRatio(scale.ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.setTransform(tilt, true);
    if (praises && !theme.isGreyscale())
        paintLetterGlow(painter, area);
    paintLetters(painter, letters, size, inksOf(wordArt.style, theme));
    return pixmap;
}

} // namespace

QPixmap wordArtPixmap(const WordArt& wordArt, const Theme& theme, Scale scale)
{
    const QString key = QString("wordArt %1 %2 %3 %4 %5 ")
                            .arg(static_cast<int>(wordArt.style))
                            .arg(wordArt.size * scale.cell)
                            .arg(wordArt.maxWidth * scale.cell)
                            .arg(scale.ratio)
                            .arg(static_cast<int>(theme.isGreyscale())) +
                        wordArt.text;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = drawWordArt(wordArt, theme, scale);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace tercet
