#include "app/scene/sprite.h"

#include "app/scene/spritebatch.h"

#include <QPainter>

#include <algorithm>

namespace tercet {
namespace {

int fontPixelSize(Theme::TextStyle style, qreal cellSize)
{
    constexpr int bannerSize = 38;
    constexpr int pillSize = 14;
    // Outlined texts, such as points, follow the size of a cell as far as they stay easy to read.
    constexpr qreal outlinedShareOfCell = 0.42;
    constexpr int minOutlinedSize = 18;
    constexpr int maxOutlinedSize = 34;
    if (style == Theme::TextStyle::Outlined)
        return std::clamp(qRound(cellSize * outlinedShareOfCell), minOutlinedSize, maxOutlinedSize);
    return style == Theme::TextStyle::Banner ? bannerSize : pillSize;
}

} // namespace

void Sprite::reset(Layer layer, SpriteBatch& batch, Scale scale)
{
    m_layer = layer;
    m_batch = &batch;
    m_scale = scale;
    m_pose = {};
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
    m_textStyle = style;
    render();
}

void Sprite::setPosition(QPointF position)
{
    m_position = position;
    update();
}

void Sprite::setClipTop(std::optional<qreal> row)
{
    m_pose.clipTop = row;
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
    if (m_text.isEmpty()) {
        m_pixmap = m_theme->pixmap(m_art, m_size * m_scale.cell, m_scale.ratio);
    } else {
        m_pixmap =
            m_theme->textPixmap(m_text, m_textStyle, fontPixelSize(m_textStyle, m_scale.cell), m_scale.ratio);
    }
    update();
}

bool Sprite::isPlain() const
{
    return m_pose.factor == 1 && m_pose.degrees == 0 && m_pose.stretch == QSizeF(1, 1);
}

QTransform Sprite::transform() const
{
    const QSizeF factors = m_pose.stretch * m_pose.factor;
    return QTransform::fromTranslate(m_position.x() * m_scale.cell, m_position.y() * m_scale.cell)
        .rotate(m_pose.degrees)
        .scale(factors.width(), factors.height());
}

void Sprite::update()
{
    const QRectF own(QPointF(size().width(), size().height()) / -2, size());
    const QRectF before = std::exchange(m_bounds, isPlain() ? own.translated(m_position * m_scale.cell)
                                                            : transform().mapRect(own));
    if (m_visible)
        m_batch->update(before | m_bounds);
}

void Sprite::paint(QPainter& painter, const QTransform& scene) const
{
    painter.setOpacity(m_pose.opacity);
    if (isPlain()) {
        // Only this branch clips, since tiles that come in from above are never scaled or turned.
        const qreal hidden =
            m_pose.clipTop ? std::max(0.0, (*m_pose.clipTop * m_scale.cell) - m_bounds.top()) : 0;
        if (const int rows = qRound(hidden * m_scale.ratio); rows < m_pixmap.height())
            painter.drawPixmap(m_bounds.topLeft() + QPointF(0, rows / m_scale.ratio), m_pixmap,
                               QRectF(0, rows, m_pixmap.width(), m_pixmap.height() - rows));
        return;
    }
    // Smoothing is slow, and what is much enlarged is a soft glow anyway.
    constexpr qreal maxSmoothedScale = 1.5;
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          m_pose.factor * m_pose.stretch.width() < maxSmoothedScale);
    painter.setWorldTransform(transform() * scene);
    painter.drawPixmap(QPointF(size().width(), size().height()) / -2, m_pixmap);
    painter.setWorldTransform(scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

} // namespace tercet
