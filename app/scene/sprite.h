#pragma once

#include "app/scene/painting.h"
#include "app/scene/theme.h"
#include "app/scene/wordart.h"

#include <QPixmap>
#include <QTransform>

#include <optional>

namespace tercet {

class SpriteBatch;

/// One moving picture or text on the stage. Its position is that of its centre, in cells.
class Sprite {
public:
    /// The lowest first. Only pieces stand for the state of the game.
    enum class Layer : std::uint8_t { Piece = 1, Effect = 3, Text = 4 };

    /// Without smoothing, Qt 6.4 can read past a pixmap that is upside down or about a pixel thin. So a
    /// sprite that is thinner than this is always smoothed.
    static constexpr qreal minRoughPixels = 3;

    explicit Sprite(const Theme& theme) : m_theme(&theme) {}

    /// Prepares a sprite from the pool for another use. `batch` is the item that paints it.
    void reset(Layer layer, SpriteBatch& batch, Scale scale);
    void rescale(Scale scale);

    /// `size` is the side of the picture, in cells.
    void setArt(Art art, qreal size = 1);
    void setText(const QString& text);
    void setWordArt(const WordArt& wordArt);
    void setPosition(QPointF position);
    /// Draws it this far from its position, so that it can shake while it moves.
    void setOffset(QPointF offset);
    /// Hides what is outside these cells, for a tile that comes in from beyond the board.
    void setClip(const std::optional<QRectF>& clip);
    void setVisible(bool visible);
    void setScale(qreal factor);
    /// Along its own width and height, on top of its scale.
    void setStretch(QSizeF factors);
    void setRotation(qreal degrees);
    void setOpacity(qreal opacity);
    /// Scales and turns it without smoothing, which is several times cheaper. For what is blurred or brief.
    void setRough(bool rough) { m_pose.rough = rough; }
    /// Puts it above or below the others of its layer. The offset is between -1 and 1.
    void setZOffset(qreal offset);

    [[nodiscard]] Layer layer() const { return m_layer; }
    [[nodiscard]] Art art() const { return m_art; }
    [[nodiscard]] const std::optional<WordArt>& wordArt() const { return m_wordArt; }
    [[nodiscard]] QPointF position() const { return m_position; }
    [[nodiscard]] const std::optional<QRectF>& clip() const { return m_pose.clip; }
    [[nodiscard]] bool isVisible() const { return m_visible; }
    [[nodiscard]] qreal scale() const { return m_pose.factor; }
    [[nodiscard]] qreal rotation() const { return m_pose.degrees; }
    [[nodiscard]] qreal opacity() const { return m_pose.opacity; }
    [[nodiscard]] qreal zValue() const { return static_cast<int>(m_layer) + m_pose.zOffset; }
    /// In pixels, before any turning or scaling.
    [[nodiscard]] QSizeF size() const { return m_pixmap.deviceIndependentSize(); }
    /// All that it covers in the scene.
    [[nodiscard]] const QRectF& bounds() const { return m_bounds; }

    /// `scene` is the painter's transform, and is so again afterwards.
    void paint(QPainter& painter, const QTransform& scene) const;

private:
    struct Pose {
        qreal factor = 1;
        QSizeF stretch{1, 1};
        qreal degrees = 0;
        qreal opacity = 1;
        qreal zOffset = 0;
        std::optional<QRectF> clip;
        QPointF offset;
        bool rough = false;
    };

    void render();
    /// Has the old bounds and the new ones painted again.
    void update();
    /// Whether it is neither scaled nor turned, and so can be copied pixel for pixel.
    [[nodiscard]] bool isPlain() const;
    [[nodiscard]] bool needsSmoothing() const;
    [[nodiscard]] QTransform transform() const;
    /// In pixels.
    [[nodiscard]] QPointF center() const { return (m_position + m_pose.offset) * m_scale.cell; }

    const Theme* m_theme;
    SpriteBatch* m_batch = nullptr;
    Scale m_scale;
    Layer m_layer = Layer::Piece;
    Art m_art;
    qreal m_size = 1;
    QString m_text;
    std::optional<WordArt> m_wordArt;
    QPointF m_position;
    Pose m_pose;
    bool m_visible = false;
    QPixmap m_pixmap;
    QRectF m_bounds;
};

} // namespace tercet
