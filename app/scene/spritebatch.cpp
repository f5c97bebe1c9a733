#include "app/scene/spritebatch.h"

#include "app/scene/sprite.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <algorithm>

namespace tercet {

SpriteBatch::SpriteBatch(qreal height)
{
    setFlag(ItemUsesExtendedStyleOption);
    setZValue(height);
}

void SpriteBatch::add(const Sprite& sprite)
{
    m_shown.insert(&sprite, m_count++);
}

void SpriteBatch::remove(const Sprite& sprite)
{
    m_shown.remove(&sprite);
}

QRectF SpriteBatch::boundingRect() const
{
    // Past any board at any zoom, and the particles that fly off it.
    constexpr qreal reach = 100'000;
    return {-reach, -reach, 2 * reach, 2 * reach};
}

void SpriteBatch::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    std::vector<std::tuple<qreal, std::uint64_t, const Sprite*>> inSight;
    for (auto entry = m_shown.cbegin(); entry != m_shown.cend(); ++entry) {
        if (entry.key()->bounds().intersects(option->exposedRect))
            inSight.emplace_back(entry.key()->order(), entry.value(), entry.key());
    }
    std::ranges::sort(inSight);
    const QTransform scene = painter->worldTransform();
    for (const auto& entry : inSight)
        std::get<const Sprite*>(entry)->paint(*painter, scene);
}

} // namespace tercet
