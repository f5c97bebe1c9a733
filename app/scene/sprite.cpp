#include "app/scene/sprite.h"

#include <QPainter>

#include <algorithm>

namespace tercet {

void Sprite::reset(Layer layer, Scale scale)
{
    m_layer = layer;
    m_scale = scale;
    m_ceiling.reset();
    setZValue(static_cast<int>(layer));
    setOpacity(1);
    setScale(1);
    setRotation(0);
    resetTransform();
    show();
}

void Sprite::rescale(Scale scale)
{
    m_scale = scale;
    render();
    setPlace(m_place);
}

void Sprite::setArt(Art art, qreal size)
{
    m_art = art;
    m_size = size;
    m_text.clear();
    render();
}

void Sprite::setText(const QString& text, Theme::Lettering style)
{
    m_art = {};
    m_text = text;
    m_lettering = style;
    render();
}

void Sprite::setPlace(QPointF place)
{
    m_place = place;
    setPos(place * m_scale.cell);
}

void Sprite::setCeiling(std::optional<qreal> row)
{
    m_ceiling = row;
    update();
}

void Sprite::render()
{
    if (m_text.isEmpty()) {
        m_pixmap = m_theme->pixmap(m_art, m_size * m_scale.cell, m_scale.ratio);
    } else {
        const int pixelSize = std::array{std::clamp(qRound(m_scale.cell * 0.42), 18, 34), 38,
                                         14}[static_cast<int>(m_lettering)];
        m_pixmap = m_theme->lettering(m_text, m_lettering, pixelSize, m_scale.ratio);
    }
    prepareGeometryChange();
    m_bounds = QRectF({}, m_pixmap.deviceIndependentSize());
    m_bounds.moveCenter({});
    update();
}

void Sprite::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::SmoothPixmapTransform,
                           painter->worldTransform().type() > QTransform::TxTranslate);
    if (m_ceiling) {
        QRectF visible = m_bounds;
        visible.setTop(
            std::clamp((*m_ceiling - m_place.y()) * m_scale.cell, m_bounds.top(), m_bounds.bottom()));
        painter->setClipRect(visible, Qt::IntersectClip);
    }
    painter->drawPixmap(m_bounds.topLeft(), m_pixmap);
}

} // namespace tercet
