#pragma once

#include "app/scene/picture.h"
#include "app/scene/tones.h"

#include <QPushButton>

namespace tercet {

class GamePainter;
class Theme;

/// A button of the game's pages. It scales with the rectangle that it is given, which includes a small margin
/// for its shadow. Its text is also its accessible name. A click does not take the keyboard away from where
/// it is.
class GameButton : public QPushButton {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t {
        /// Wide and glossy, with a picture and its text. It is 88 units high at full size.
        Slab,
        /// Round, with a picture alone: 64 x 64 units.
        Disc,
        /// Round, with its text below in white, for glass: 116 x 104 units.
        Tool,
        /// The same with dark text, for a card.
        CardTool,
        /// A dark pill with a picture and its text, which is coloured while checked. It is 52 units high.
        Glass
    };

    /// In design units, with the margin.
    static constexpr QSizeF discSize{64, 64};
    static constexpr QSizeF toolSize{116, 104};

    GameButton(const Theme& theme, Shape shape, const Tones& tones, Art art, const QString& text,
               QWidget* parent = nullptr);

    void setShape(Shape shape);
    void setLabel(const QString& text);
    void setArt(Art art);
    void setTones(const Tones& tones);
    /// A few characters on its corner, such as a count.
    void setBadge(const QString& badge);
    [[nodiscard]] const QString& badge() const { return m_badge; }
    /// A tool tip that shows `tip` as it is.
    void setTip(const QString& tip);

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void describe();
    void paintSlab(GamePainter& painter, const QRectF& all, const Tones& tones) const;
    void paintDisc(GamePainter& painter, QPointF center, qreal radius, const Tones& tones) const;
    void paintGlass(GamePainter& painter, const QRectF& all, const Tones& tones) const;
    [[nodiscard]] bool showsFocus() const { return hasFocus() && m_isFocusedByKey; }
    [[nodiscard]] qreal unit() const;

    const Theme* m_theme;
    Shape m_shape;
    Tones m_tones;
    Art m_art;
    QString m_label;
    QString m_badge;
    QString m_tip;
    bool m_isFocusedByKey = false;
};

} // namespace tercet
