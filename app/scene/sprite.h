#pragma once

#include "app/scene/painting.h"
#include "app/scene/theme.h"

#include <QGraphicsItem>

namespace tercet {

/// One moving picture or text on the stage. Its place is that of its centre, in cells.
class Sprite final : public QGraphicsItem {
public:
    /// The lowest first. Only pieces stand for the state of the game.
    enum class Layer : std::uint8_t { Piece = 1, Effect = 3, Text = 4 };

    explicit Sprite(const Theme& theme) : m_theme(&theme) {}

    /// Makes a sprite from the pool as good as new.
    void reset(Layer layer, Scale scale);
    void rescale(Scale scale);

    void setArt(Art art, qreal size = 1);
    void setText(const QString& text, Theme::Lettering style);
    void setPlace(QPointF place);
    /// Hides what is above this line, for a tile that comes in from beyond the board.
    void setCeiling(std::optional<qreal> row);

    [[nodiscard]] Layer layer() const { return m_layer; }
    [[nodiscard]] Art art() const { return m_art; }
    [[nodiscard]] QPointF place() const { return m_place; }

    [[nodiscard]] QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void render();

    const Theme* m_theme;
    Scale m_scale;
    Layer m_layer = Layer::Piece;
    Art m_art;
    qreal m_size = 1;
    QString m_text;
    Theme::Lettering m_lettering = Theme::Lettering::Outlined;
    QPointF m_place;
    std::optional<qreal> m_ceiling;
    QPixmap m_pixmap;
    QRectF m_bounds;
};

} // namespace tercet
