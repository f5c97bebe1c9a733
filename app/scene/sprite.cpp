#include "app/scene/sprite.h"

#include "app/scene/spritebatch.h"

#include <QPainter>

#include <algorithm>

namespace tercet {

void Sprite::reset(Layer layer, SpriteBatch& batch, Scale scale)
{
    m_layer = layer;
    m_batch = &batch;
    m_scale = scale;
    m_pose = {};
    m_wordArt.reset();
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

void Sprite::setText(const QString& text)
{
    m_art = {};
    m_text = text;
    render();
}

void Sprite::setWordArt(const WordArt& wordArt)
{
    m_wordArt = wordArt;
    render();
}

void Sprite::setOffset(QPointF offset)
{
    m_pose.offset = offset;
    update();
}

void Sprite::setPosition(QPointF position)
{
    m_position = position;
    update();
}

void Sprite::setClip(const std::optional<QRectF>& clip)
{
    m_pose.clip = clip;
    update();
}

void Sprite::setScale(qreal factor)
{
    m_pose.factor = factor;
    update();
}

void Sprite::setStretch(QSizeF factors)
{
    m_pose.stretch = factors;
    update();
}

void Sprite::setRotation(qreal degrees)
{
    m_pose.degrees = degrees;
    update();
}

void Sprite::setOpacity(qreal opacity)
{
    m_pose.opacity = opacity;
    update();
}

void Sprite::setZOffset(qreal offset)
{
    m_pose.zOffset = offset;
    update();
}

void Sprite::setVisible(bool visible)
{
    m_visible = visible;
    visible ? m_batch->add(*this) : m_batch->remove(*this);
    m_batch->update(m_bounds);
}

void Sprite::render()
{
    const int captionPixelSize = std::clamp(qRound(m_scale.cell / 6), 14, 32);
    if (m_wordArt)
        m_pixmap = wordArtPixmap(*m_wordArt, *m_theme, m_scale);
    else if (!m_text.isEmpty())
        m_pixmap = m_theme->labelPixmap(m_text, captionPixelSize, m_scale.ratio);
    else
        m_pixmap =
            m_art.name.empty() ? QPixmap() : m_theme->pixmap(m_art, m_size * m_scale.cell, m_scale.ratio);
    update();
}

bool Sprite::isPlain() const
{
    return m_pose.factor == 1 && m_pose.degrees == 0 && m_pose.stretch == QSizeF(1, 1);
}

bool Sprite::needsSmoothing() const
{
    const QSizeF factors = m_pose.stretch * m_pose.factor;
    const qreal thickness =
        std::min(m_pixmap.width() * factors.width(), m_pixmap.height() * factors.height());
    const QTransform matrix = transform();
    if (thickness < minRoughPixels || (!matrix.isRotating() && matrix.m22() < 0))
        return true;
    // A tile that is only stretched is landing, which is brief and happens to many at once.
    return !m_pose.rough && (m_pose.factor != 1 || m_pose.degrees != 0);
}

QTransform Sprite::transform() const
{
    const QSizeF factors = m_pose.stretch * m_pose.factor;
    return QTransform::fromTranslate(center().x(), center().y())
        .rotate(m_pose.degrees)
        .scale(factors.width(), factors.height());
}

void Sprite::update()
{
    const QRectF own(QPointF(size().width(), size().height()) / -2, size());
    const QRectF before =
        std::exchange(m_bounds, isPlain() ? own.translated(center()) : transform().mapRect(own));
    if (m_visible)
        m_batch->update(before | m_bounds);
}

void Sprite::paint(QPainter& painter, const QTransform& scene) const
{
    painter.setOpacity(m_pose.opacity);
    if (m_pose.clip) {
        // A tile that comes in is never scaled or turned.
        const QRectF shown =
            m_bounds & QRectF(m_pose.clip->topLeft() * m_scale.cell, m_pose.clip->size() * m_scale.cell);
        const QRect pixels =
            QRectF((shown.topLeft() - m_bounds.topLeft()) * m_scale.ratio, shown.size() * m_scale.ratio)
                .toRect() &
            m_pixmap.rect();
        if (!pixels.isEmpty())
            painter.drawPixmap(m_bounds.topLeft() + (QPointF(pixels.topLeft()) / m_scale.ratio), m_pixmap,
                               pixels);
        return;
    }
    if (isPlain()) {
        painter.drawPixmap(m_bounds.topLeft(), m_pixmap);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, needsSmoothing());
    painter.setWorldTransform(transform() * scene);
    painter.drawPixmap(QPointF(size().width(), size().height()) / -2, m_pixmap);
    painter.setWorldTransform(scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

} // namespace tercet
