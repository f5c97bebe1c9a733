#include "app/scene/sprite.h"

#include "app/scene/spritebatch.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace tercet {

void Sprite::reset(Layer layer, SpriteBatch& painter, Scale scale)
{
    m_layer = layer;
    m_painter = &painter;
    m_scale = scale;
    m_look = {};
}

void Sprite::rescale(Scale scale)
{
    m_scale = scale;
    render();
}

void Sprite::setArt(Art art, qreal size)
{
    m_art = art;
    m_size = size;
    m_text.clear();
    render();
}

void Sprite::setText(const QString& text, Theme::TextStyle style)
{
    m_art = {};
    m_text = text;
    m_lettering = style;
    render();
}

void Sprite::setPosition(QPointF place)
{
    m_place = place;
    update();
}

void Sprite::setClipTop(std::optional<qreal> row)
{
    m_look.ceiling = row;
    update();
}

void Sprite::setScale(qreal factor)
{
    m_look.factor = factor;
    update();
}

void Sprite::setStretch(QSizeF factors)
{
    m_look.stretch = factors;
    update();
}

void Sprite::setRotation(qreal degrees)
{
    m_look.degrees = degrees;
    update();
}

void Sprite::setOpacity(qreal opacity)
{
    m_look.opacity = opacity;
    update();
}

void Sprite::setZOffset(qreal height)
{
    m_look.height = height;
    update();
}

void Sprite::setVisible(bool visible)
{
    m_visible = visible;
    visible ? m_painter->add(*this) : m_painter->remove(*this);
    m_painter->update(m_bounds);
}

void Sprite::render()
{
    if (m_text.isEmpty()) {
        m_pixmap = m_theme->pixmap(m_art, m_size * m_scale.cell, m_scale.ratio);
    } else {
        const int pixelSize = std::array{std::clamp(qRound(m_scale.cell * 0.42), 18, 34), 38,
                                         14}[static_cast<int>(m_lettering)];
        m_pixmap = m_theme->textPixmap(m_text, m_lettering, pixelSize, m_scale.ratio);
    }
    update();
}

bool Sprite::isPlain() const
{
    return m_look.factor == 1 && m_look.degrees == 0 && m_look.stretch == QSizeF(1, 1);
}

QTransform Sprite::transform() const
{
    const QSizeF factors = m_look.stretch * m_look.factor;
    return QTransform::fromTranslate(m_place.x() * m_scale.cell, m_place.y() * m_scale.cell)
        .rotate(m_look.degrees)
        .scale(factors.width(), factors.height());
}

void Sprite::update()
{
    const QRectF own(QPointF(size().width(), size().height()) / -2, size());
    const QRectF before = std::exchange(m_bounds, isPlain() ? own.translated(m_place * m_scale.cell)
                                                            : transform().mapRect(own));
    if (m_visible)
        m_painter->update(before | m_bounds);
}

void Sprite::paint(QPainter& painter, const QTransform& scene) const
{
    painter.setOpacity(m_look.opacity);
    if (isPlain()) {
        // Tiles that come in are plain.
        const qreal hidden =
            m_look.ceiling ? std::max(0.0, (*m_look.ceiling * m_scale.cell) - m_bounds.top()) : 0;
        if (const int rows = qRound(hidden * m_scale.ratio); rows < m_pixmap.height())
            painter.drawPixmap(m_bounds.topLeft() + QPointF(0, rows / m_scale.ratio), m_pixmap,
                               QRectF(0, rows, m_pixmap.width(), m_pixmap.height() - rows));
        return;
    }
    // Smoothing is slow, and what is much enlarged is a soft glow anyway.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_look.factor * m_look.stretch.width() < 1.5);
    painter.setWorldTransform(transform() * scene);
    painter.drawPixmap(QPointF(size().width(), size().height()) / -2, m_pixmap);
    painter.setWorldTransform(scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

} // namespace tercet
