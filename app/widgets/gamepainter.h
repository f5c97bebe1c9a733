#pragma once

#include "app/scene/picture.h"
#include "app/scene/tones.h"

#include <QPainter>

namespace tercet {

class Theme;

/// How a text is set. Its size is in design units.
struct Lettering {
    qreal size = 16;
    QColor color = tones::ink;
    Qt::Alignment alignment = Qt::AlignHCenter;
    QFont::Weight weight = QFont::ExtraBold;
    /// An outline, with which it stands on any background.
    QColor edge;
};

/// Paints the cards, buttons, meters and texts of the game's pages, in design units (see DesignSpace). A
/// greyscale theme gets all of it in grey. Shadows and lips reach a little past the rectangle that is given.
class GamePainter : public QPainter {
public:
    /// How far the shadow of a card reaches to each side and below.
    static constexpr QMarginsF cardShadow{12, 6, 12, 24};

    /// `unit` is the number of logical pixels to a design unit.
    GamePainter(QPaintDevice* device, const Theme& theme, qreal unit);

    [[nodiscard]] const Theme& theme() const { return *m_theme; }
    [[nodiscard]] qreal unit() const { return m_unit; }
    [[nodiscard]] QColor tinted(const QColor& color) const;
    /// From the top of `rect` to the share `reach` of its height.
    [[nodiscard]] QBrush shading(const QRectF& rect, const QColor& top, const QColor& foot,
                                 qreal reach = 1) const;
    /// A solid `fill` is tinted.
    void box(const QRectF& rect, qreal radius, const QBrush& fill, const QColor& edge = {},
             qreal edgeWidth = 2);

    /// Cream, for things to read.
    void card(const QRectF& rect, qreal radius = 24);
    /// A coloured top for a card.
    void header(const QRectF& rect, const Tones& tones, qreal radius = 24);
    /// A recess in a card.
    void hollow(const QRectF& rect, qreal radius = 16);
    /// Dark, for controls over scenery.
    void glass(const QRectF& rect, qreal radius = 24);
    /// With words on it. Its folded tails reach 48 units to each side and 16 down.
    void ribbon(const QRectF& rect, const Tones& tones, const QString& words, qreal size);
    /// The bodies of a wide button and of a round one.
    void slab(const QRectF& rect, const Tones& tones);
    void disc(QPointF center, qreal radius, const Tones& tones);
    /// A label as wide as its words, up to `maxWidth`. Returns what it covers.
    QRectF pill(QPointF center, const QString& words, const Tones& tones, qreal size = 14,
                qreal maxWidth = 400);
    /// `share` is from 0 to 1.
    void bar(const QRectF& rect, qreal share, const Tones& tones);
    void glow(QPointF center, qreal radius, const QColor& color);
    /// Shows that a control has the keyboard.
    void focusRing(const QRectF& rect, qreal radius);

    /// A picture of the theme, rendered for `side`. An animation changes `scale`, which renders nothing anew.
    void picture(Art art, QPointF center, qreal side, qreal degrees = 0, qreal scale = 1);
    /// On a white edge, and hollow unless it is earned.
    void star(QPointF center, qreal side, bool isEarned, qreal degrees = 0, qreal scale = 1);

    /// One line, centred in the height of `rect`. A text that is too long shrinks a little, and is then cut.
    void text(const QRectF& rect, const QString& words, const Lettering& lettering);
    /// Small capitals, above a figure.
    void caption(const QRectF& rect, const QString& words, const QColor& color = tones::softInk);
    /// Wraps, and shrinks a little if it is too high.
    void paragraph(const QRectF& rect, const QString& words, const Lettering& lettering);

    /// Sizes in design units, for laying out without a painter. No text gets too small to read, so in a small
    /// window it takes more units.
    [[nodiscard]] static qreal textWidth(const QString& words, const Lettering& lettering, qreal unit);
    [[nodiscard]] static qreal paragraphHeight(const QString& words, qreal width, const Lettering& lettering,
                                               qreal unit);

private:
    const Theme* m_theme;
    qreal m_unit;
};

} // namespace tercet
