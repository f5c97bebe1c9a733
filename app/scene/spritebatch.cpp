#include "app/scene/spritebatch.h"

#include "app/scene/sprite.h"

#include <QPaintEngine>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <algorithm>

namespace tercet {

SpriteBatch::SpriteBatch(qreal z)
{
    setFlag(ItemUsesExtendedStyleOption);
    setZValue(z);
}

void SpriteBatch::add(const Sprite& sprite)
{
    m_shown.insert(&sprite, m_nextSerial++);
}

void SpriteBatch::remove(const Sprite& sprite)
{
    m_shown.remove(&sprite);
}

QRectF SpriteBatch::boundingRect() const
{
    // In pixels: past any board at any zoom, and the particles that fly off it.
    constexpr qreal reach = 100'000;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void SpriteBatch::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    std::vector<std::tuple<qreal, std::uint64_t, const Sprite*>> visible;
    for (auto entry = m_shown.cbegin(); entry != m_shown.cend(); ++entry) {
        if (entry.key()->bounds().intersects(option->exposedRect))
            visible.emplace_back(entry.key()->zValue(), entry.value(), entry.key());
    }
    std::ranges::sort(visible);
    const QTransform scene = painter->worldTransform();
    // Qt copies pixmaps quickly only within a clip of one rectangle. Whatever else moves in the window makes
    // the clip several, but most sprites lie within one of them.
    const bool isClipComplex = painter->paintEngine()->systemClip().rectCount() > 1;
    for (const auto& [z, serial, sprite] : visible) {
        if (isClipComplex)
            painter->setClipRect(sprite->bounds().toAlignedRect().adjusted(-1, -1, 1, 1));
        sprite->paint(*painter, scene);
    }
}

} // namespace tercet
