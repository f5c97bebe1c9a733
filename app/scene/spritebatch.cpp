#include "app/scene/spritebatch.h"

#include "app/scene/sprite.h"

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
    for (const auto& entry : visible)
        std::get<const Sprite*>(entry)->paint(*painter, scene);
}

} // namespace tercet
