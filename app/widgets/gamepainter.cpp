#include "app/widgets/gamepainter.h"

#include "app/scene/theme.h"
#include "app/widgets/designspace.h"
#include "app/widgets/plaintext.h"

#include <QGuiApplication>
#include <QPainterPath>

namespace tercet {

namespace {

using tones::rgb;

/// In logical pixels.
constexpr qreal minTextPixels = 11;
/// A text that does not fit shrinks to this share of its size.
constexpr qreal minTextShrink = 0.62;
constexpr unsigned shadowColor = 0x12083a;
constexpr QColor recessEdge = rgb(0xe3c79c);

QColor mixed(const QColor& from, const QColor& to, float share)
{
    const auto mix = [share](float first, float second) { return first + ((second - first) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QFont gameFont(qreal size, QFont::Weight weight, qreal unit)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(std::max(size, minTextPixels / unit)));
    font.setWeight(weight);
    // Heavy letters and their outlines would run words together.
    font.setWordSpacing(0.09 * font.pixelSize());
    // Hinted glyphs would change their widths as the page scales.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal wrappedHeight(const QFont& font, const QString& words, qreal width)
{
    return QFontMetricsF(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, words).height();
}

} // namespace

GamePainter::GamePainter(QPaintDevice* device, const Theme& theme, qreal unit)
    : QPainter(device),
      m_theme(&theme),
      m_unit(unit)
{
    setRenderHints(Antialiasing | SmoothPixmapTransform);
    scale(unit, unit);
}

QColor GamePainter::tinted(const QColor& color) const
{
    return m_theme->tinted(color);
}

QBrush GamePainter::shading(const QRectF& rect, const QColor& top, const QColor& foot, qreal reach) const
{
    QLinearGradient gradient(0, rect.top(), 0, rect.top() + (reach * rect.height()));
    gradient.setStops({{0, tinted(top)}, {1, tinted(foot)}});
    return gradient;
}

void GamePainter::box(const QRectF& rect, qreal radius, const QBrush& fill, const QColor& edge,
                      qreal edgeWidth)
{
    setPen(edge.isValid() ? QPen(tinted(edge), edgeWidth) : QPen(Qt::NoPen));
    setBrush(fill.style() == Qt::SolidPattern ? QBrush(tinted(fill.color())) : fill);
    drawRoundedRect(rect, radius, radius);
}

void GamePainter::card(const QRectF& rect, qreal radius)
{
    for (const qreal spread : {10, 6, 2})
        box(rect.adjusted(-spread, 7 - spread, spread, 11 + spread), radius + spread, rgb(shadowColor, 18));
    box(rect.translated(0, 6), radius, tones::cream.dark);
    box(rect.adjusted(1, 1, -1, -1), radius - 1, shading(rect, tones::cream.light, tones::cream.mid),
        tones::white);
}

void GamePainter::header(const QRectF& rect, const Tones& tones, qreal radius)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(rect, radius, radius);
    shape.addRect(rect.adjusted(0, rect.height() / 2, 0, 0));
    fillPath(shape, shading(rect, tones.light, tones.mid));
    box({rect.left(), rect.bottom() - 3, rect.width(), 4}, 0, mixed(tones.mid, tones.dark, 0.55F));
    box({rect.left() + radius, rect.top() + 3, rect.width() - (2 * radius), 3}, 1.5, rgb(0xffffff, 112));
}

void GamePainter::hollow(const QRectF& rect, qreal radius)
{
    box(rect, radius, recessEdge);
    box(rect.adjusted(0, 2.5, 0, 0), radius, rgb(0xf1ddb9));
}

void GamePainter::glass(const QRectF& rect, qreal radius)
{
    box(rect, radius, rgb(tones::glass.rgb(), 208), rgb(0xffffff, 70), 1.5);
}

void GamePainter::ribbon(const QRectF& rect, const Tones& tones, const QString& words, qreal size)
{
    const qreal top = rect.top() + 14;
    const qreal foot = rect.bottom() + 14;
    for (const qreal side : {-1, 1}) {
        const auto x = [&](qreal past) { return rect.center().x() + (side * ((rect.width() / 2) + past)); };
        setPen(QPen(tinted(tones.dark), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        setBrush(tinted(mixed(tones.mid, tones.dark, 0.35F)));
        drawPolygon(QPolygonF(
            {{x(-26), top}, {x(46), top}, {x(28), (top + foot) / 2}, {x(46), foot}, {x(-26), foot}}));
        setPen(Qt::NoPen);
        setBrush(tinted(mixed(tones.dark, tones::glass, 0.4F)));
        drawPolygon(QPolygonF({{x(-26), rect.bottom()}, {x(0), rect.bottom()}, {x(-26), foot}}));
    }
    box(rect.adjusted(-2, -2, 2, 5), 12, tones.dark);
    box(rect, 10, shading(rect, tones.light, tones.mid, 0.6));
    setPen(QPen(rgb(0xffffff, 96), 2, Qt::DashLine));
    for (const qreal y : {rect.top() + 6, rect.bottom() - 6})
        drawLine(QLineF(rect.left() + 14, y, rect.right() - 14, y));
    text(rect.adjusted(16, 0, -16, -2), words,
         {.size = size, .color = tones::white, .weight = QFont::Black, .edge = tones.dark});
}

void GamePainter::slab(const QRectF& rect, const Tones& tones)
{
    const qreal radius = std::min(24.0, rect.height() / 3);
    const qreal lip = std::max(4.0, rect.height() * 0.08);
    box(rect.adjusted(-1, 5, 1, 5), radius + 1, rgb(shadowColor, 48));
    box(rect, radius, tones.dark);
    box(rect.adjusted(2, 2, -2, -lip), radius - 2, shading(rect, tones.light, tones.mid, 0.65));
    const QRectF gloss(rect.left() + 8, rect.top() + 5, rect.width() - 16, rect.height() * 0.38);
    box(gloss, std::min(radius - 6, gloss.height() / 2),
        shading(gloss, rgb(0xffffff, 112), rgb(0xffffff, 12)));
}

void GamePainter::disc(QPointF center, qreal radius, const Tones& tones)
{
    const auto circle = [&](qreal drop, qreal reach, const QBrush& fill) {
        box(around(center + QPointF(0, drop), 2 * reach, 2 * reach), reach, fill);
    };
    circle(5, radius + 1, rgb(shadowColor, 48));
    circle(3, radius, tones.dark);
    circle(0, radius, tones.dark);
    circle(0, radius - 2, shading(around(center, 2 * radius, 2 * radius), tones.light, tones.mid, 0.7));
    const QRectF gloss = around(center - QPointF(0, 0.46 * radius), 1.24 * radius, 0.76 * radius);
    setBrush(shading(gloss, rgb(0xffffff, 128), rgb(0xffffff, 8)));
    drawEllipse(gloss);
}

QRectF GamePainter::pill(QPointF center, const QString& words, const Tones& tones, qreal size, qreal maxWidth)
{
    constexpr int darkestLightFace = 190;
    const bool isLight = qGray(tones.mid.rgb()) > darkestLightFace;
    const Lettering lettering{
        .size = size, .color = isLight ? tones::ink : tones::white, .weight = QFont::Black};
    const qreal height = 14 + std::max(size, minTextPixels / m_unit);
    const QRectF rect =
        around(center, std::min(maxWidth, textWidth(words, lettering, m_unit) + height + 2), height);
    box(rect, height / 2,
        isLight ? shading(rect, tones.light, tones.mid) : mixed(tones.mid, tones.dark, 0.3F), tones.dark);
    text(rect.adjusted(height / 3, 0, -height / 3, 0), words, lettering);
    return rect;
}

void GamePainter::bar(const QRectF& rect, qreal share, const Tones& tones)
{
    const qreal radius = rect.height() / 2;
    box(rect, radius, rgb(0xdcbf92));
    if (share <= 0)
        return;
    const QRectF filled(rect.topLeft(),
                        QSizeF(std::max(rect.height(), rect.width() * std::min(1.0, share)), rect.height()));
    box(filled, radius, shading(rect, tones.light, tones.mid), mixed(tones.mid, tones.dark, 0.6F), 1.2);
    box(filled.adjusted(radius, 0.4 * radius, -radius, -1.24 * radius), 1, rgb(0xffffff, 128));
}

void GamePainter::glow(QPointF center, qreal radius, const QColor& color)
{
    QRadialGradient gradient(center, radius);
    gradient.setStops({{0, tinted(color)},
                       {0.5, tinted(rgb(color.rgb(), color.alpha() / 3))},
                       {1, tinted(rgb(color.rgb(), 0))}});
    fillRect(around(center, 2 * radius, 2 * radius), gradient);
}

void GamePainter::focusRing(const QRectF& rect, qreal radius)
{
    box(rect, radius, Qt::NoBrush, tones::night, 5.5);
    box(rect, radius, Qt::NoBrush, tones::white, 3);
}

void GamePainter::picture(Art art, QPointF center, qreal side, qreal degrees, qreal scale)
{
    if (art.name.empty() || m_theme->pathOf(art).isEmpty())
        return;
    const qreal ratio = device()->devicePixelRatioF();
    const QPixmap pixmap = m_theme->pixmap(art, side * m_unit, ratio);
    const QRectF own = around({}, pixmap.width() / ratio, pixmap.height() / ratio);
    const QTransform before = worldTransform();
    QTransform place = QTransform(before)
                           .translate(center.x(), center.y())
                           .rotate(degrees)
                           .scale(scale / m_unit, scale / m_unit);
    if (degrees == 0 && qFuzzyCompare(place.m11(), 1)) {
        // Unscaled, it is sharp only on whole device pixels.
        const QPointF shift = QPointF((place.map(own.topLeft()) * ratio).toPoint()) / ratio - own.topLeft();
        place = QTransform::fromTranslate(shift.x(), shift.y());
    }
    setWorldTransform(place);
    drawPixmap(own.topLeft(), pixmap);
    setWorldTransform(before);
}

void GamePainter::star(QPointF center, qreal side, bool isEarned, qreal degrees, qreal scale)
{
    picture({"star-outline"}, center, side * 1.14, degrees, scale);
    // Gold in grey is as pale as a hollow star.
    const Art earned{m_theme->isGreyscale() ? "star-solid" : "star"};
    picture(isEarned ? earned : Art{"star-hollow"}, center, side, degrees, scale);
}

void GamePainter::text(const QRectF& rect, const QString& words, const Lettering& lettering)
{
    QString line = shownName(words);
    const qreal fit = rect.width() / (textWidth(line, lettering, m_unit) + 1);
    const qreal size = fit >= 1 ? lettering.size : std::floor(lettering.size * std::max(fit, minTextShrink));
    const QFont font = gameFont(size, lettering.weight, m_unit);
    const QFontMetricsF metrics(font);
    line = metrics.elidedText(line, Qt::ElideRight, rect.width() + 1);

    const qreal spare = rect.width() - metrics.horizontalAdvance(line);
    const qreal indent = lettering.alignment.testFlag(Qt::AlignRight)     ? spare
                         : lettering.alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                          : 0;
    constexpr qreal capitalShare = 0.73;
    const QPointF origin(rect.left() + indent, rect.center().y() + (font.pixelSize() * capitalShare / 2));
    if (!lettering.edge.isValid()) {
        setFont(font);
        setPen(tinted(lettering.color));
        drawText(origin, line);
        return;
    }
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(origin, font, line);
    const QPen pen(tinted(lettering.edge), 1.5 + (0.14 * font.pixelSize()), Qt::SolidLine, Qt::RoundCap,
                   Qt::RoundJoin);
    strokePath(path.translated(0, 0.06 * font.pixelSize()), pen);
    strokePath(path, pen);
    fillPath(path, tinted(lettering.color));
}

void GamePainter::caption(const QRectF& rect, const QString& words, const QColor& color)
{
    text(rect, words.toUpper(), {.size = 14, .color = color, .weight = QFont::Black});
}

void GamePainter::paragraph(const QRectF& rect, const QString& words, const Lettering& lettering)
{
    const QString shown = withBreaks(shownText(words));
    qreal size = lettering.size;
    while (size > lettering.size * minTextShrink &&
           wrappedHeight(gameFont(size, lettering.weight, m_unit), shown, rect.width()) > rect.height() + 1)
        --size;
    setFont(gameFont(size, lettering.weight, m_unit));
    setPen(tinted(lettering.color));
    const bool fits = wrappedHeight(font(), shown, rect.width()) <= rect.height() + 1;
    drawText(rect,
             (lettering.alignment | (fits ? Qt::AlignVCenter : Qt::AlignTop)).toInt() | Qt::TextWordWrap,
             shown);
}

qreal GamePainter::textWidth(const QString& words, const Lettering& lettering, qreal unit)
{
    return QFontMetricsF(gameFont(lettering.size, lettering.weight, unit))
        .horizontalAdvance(shownName(words));
}

qreal GamePainter::paragraphHeight(const QString& words, qreal width, const Lettering& lettering, qreal unit)
{
    return words.isEmpty() ? 0
                           : wrappedHeight(gameFont(lettering.size, lettering.weight, unit),
                                           withBreaks(shownText(words)), width);
}

} // namespace tercet
