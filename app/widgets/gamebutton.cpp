#include "app/widgets/gamebutton.h"

#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"
#include "app/widgets/widgets.h"

#include <QFocusEvent>

namespace tercet {

namespace {

/// Lays out a picture and a text side by side, in the middle of `rect`.
void paintPictureAndText(GamePainter& painter, const QRectF& rect, Art art, qreal side, const QString& text,
                         const Lettering& lettering, qreal unit)
{
    const qreal taken = art.name.empty() ? 0 : side + (text.isEmpty() ? 0 : 6);
    const qreal width = std::min(rect.width() - taken, GamePainter::textWidth(text, lettering, unit) + 2);
    const qreal left = rect.center().x() - ((taken + width) / 2);
    painter.picture(art, {left + (side / 2), rect.center().y()}, side);
    painter.text({left + taken, rect.top(), width, rect.height()}, text, lettering);
}

} // namespace

GameButton::GameButton(const Theme& theme, Shape shape, const Tones& tones, Art art, const QString& text,
                       QWidget* parent)
    : QPushButton(parent),
      m_theme(&theme),
      m_shape(shape),
      m_tones(tones),
      m_art(art)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setLabel(text);
}

void GameButton::setShape(Shape shape)
{
    if (std::exchange(m_shape, shape) != shape)
        update();
}

void GameButton::setLabel(const QString& text)
{
    m_label = text;
    setText(QString(text).replace('&', "&&"));
    if (m_shape == Shape::Disc)
        setTip(text);
}

void GameButton::setTip(const QString& tip)
{
    m_tip = tip;
    setToolTip(plainToolTip(tip));
    describe();
}

void GameButton::describe()
{
    // Without a description, screen readers would be given the tool tip with its markup.
    const QString description = shownText((m_badge + '\n' + m_tip).trimmed());
    if (description != accessibleDescription())
        setAccessibleDescription(description);
}

void GameButton::setArt(Art art)
{
    if (std::exchange(m_art, art) != art)
        update();
}

void GameButton::setTones(const Tones& tones)
{
    if (std::exchange(m_tones, tones) != tones)
        update();
}

void GameButton::setBadge(const QString& badge)
{
    if (std::exchange(m_badge, badge) != badge) {
        describe();
        update();
    }
}

void GameButton::focusInEvent(QFocusEvent* event)
{
    // A page gives its main button the keyboard, and that needs no ring.
    if (event->reason() != Qt::ActiveWindowFocusReason)
        m_isFocusedByKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QPushButton::focusInEvent(event);
}

qreal GameButton::unit() const
{
    constexpr qreal slabHeight = 88;
    constexpr qreal glassHeight = 52;
    switch (m_shape) {
    case Shape::Slab: return height() / slabHeight;
    case Shape::Disc: return height() / discSize.height();
    case Shape::Glass: return height() / glassHeight;
    case Shape::Tool:
    case Shape::CardTool: break;
    }
    return height() / toolSize.height();
}

void GameButton::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int hoverLightness = 112;
    constexpr qreal pressDepth = 2;
    GamePainter painter(this, *m_theme, unit());
    const QRectF all({}, QSizeF(size()) / unit());
    Tones tones = isEnabled() ? m_tones : tones::slate;
    if (isEnabled() && underMouse())
        tones = {tones.light.lighter(hoverLightness), tones.mid.lighter(hoverLightness), tones.dark};
    if (isDown())
        painter.translate(0, pressDepth);

    if (m_shape == Shape::Slab) {
        paintSlab(painter, all, tones);
    } else if (m_shape == Shape::Glass) {
        paintGlass(painter, all, tones);
    } else if (m_shape == Shape::Disc) {
        paintDisc(painter, {all.center().x(), 30}, 26, tones);
    } else {
        paintDisc(painter, {all.center().x(), 40}, 34, tones);
        const QColor color = m_shape == Shape::CardTool ? tones::softInk
                             : isEnabled()              ? tones::white
                                                        : tones::slate.light;
        painter.text({0, 80, all.width(), 22}, m_label, {.size = 15, .color = color});
    }
}

void GameButton::paintSlab(GamePainter& painter, const QRectF& all, const Tones& tones) const
{
    const QRectF body = all.adjusted(4, 4, -4, -8);
    painter.slab(body, tones);
    paintPictureAndText(painter, body.adjusted(14, 0, -14, -4), m_art, 34, m_label,
                        {.size = 30, .color = tones::white, .weight = QFont::Black, .edge = tones.dark},
                        unit());
    if (showsFocus())
        painter.focusRing(body.adjusted(-1, -1, 1, 1), 25);
}

void GameButton::paintDisc(GamePainter& painter, QPointF center, qreal radius, const Tones& tones) const
{
    painter.disc(center, radius, isChecked() ? tones::gold : tones);
    // A glyph needs air round it, and a picture of a thing does not.
    const qreal side = radius * (m_art.name.starts_with("glyph-") ? 1.2 : 1.42);
    painter.setOpacity(isEnabled() ? 1 : 0.6);
    painter.picture(m_art, center, side);
    painter.setOpacity(1);
    if (showsFocus())
        painter.focusRing(around(center, (2 * radius) + 2, (2 * radius) + 2), radius + 1);
    if (m_badge.isEmpty())
        return;
    const Lettering lettering{.size = 15, .color = tones::white, .weight = QFont::Black};
    const QRectF badge = around(center + (QPointF(0.82, 0.62) * radius),
                                std::max(28.0, GamePainter::textWidth(m_badge, lettering, unit()) + 12), 28);
    painter.box(badge, 14, isEnabled() ? tones::berry.mid : tones::slate.dark, tones::white, 2.5);
    painter.text(badge, m_badge, lettering);
}

void GameButton::paintGlass(GamePainter& painter, const QRectF& all, const Tones& tones) const
{
    const QRectF body = all.adjusted(3, 3, -3, -3);
    const qreal radius = body.height() / 2;
    painter.glass(body, radius);
    if (isChecked())
        painter.box(body.adjusted(1, 1, -1, -1), radius - 1,
                    painter.shading(body, tones.mid, tones.dark, 1.6));
    else if (isEnabled() && underMouse())
        painter.box(body, radius, tones::rgb(0xffffff, 36));
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    paintPictureAndText(painter, body.adjusted(12, 0, -12, 0), m_art, 24, m_label,
                        {.size = 16, .color = tones::white}, unit());
    painter.setOpacity(1);
    if (showsFocus())
        painter.focusRing(body, radius);
}

} // namespace tercet
