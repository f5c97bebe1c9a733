#pragma once

#include <QGraphicsItem>
#include <QHash>

#include <cstdint>

namespace tercet {

class Sprite;

/// One item that paints many sprites. With an item for each, the scene would sort and visit all that a long
/// cascade has waiting, in every frame.
class SpriteBatch final : public QGraphicsItem {
public:
    explicit SpriteBatch(qreal z);

    void add(const Sprite& sprite);
    void remove(const Sprite& sprite);
    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// Each visible sprite with its serial number. Of two with the same z value, the later is on top.
    QHash<const Sprite*, std::uint64_t> m_shown;
    std::uint64_t m_nextSerial = 0;
};

} // namespace tercet
