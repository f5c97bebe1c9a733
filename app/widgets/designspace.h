#pragma once

#include <QRectF>
#include <QWidget>

#include <algorithm>

namespace tercet {

/// The game's pages are laid out in *design units*, which are the pixels of a 1280 x 800 window, and scale
/// with the window. A page of another shape has more units along one side.
struct DesignSpace {
    /// What every page has at least. The menu bar takes the rest of the height.
    static constexpr QSizeF least{1280, 770};

    /// Logical pixels to a unit.
    qreal unit = 1;
    /// Of the page, in units.
    QSizeF size = least;

    [[nodiscard]] static DesignSpace of(const QWidget& page)
    {
        const qreal unit =
            std::max(0.1, std::min(page.width() / least.width(), page.height() / least.height()));
        return {unit, QSizeF(page.size()) / unit};
    }

    [[nodiscard]] QRect pixels(const QRectF& units) const
    {
        return {(units.topLeft() * unit).toPoint(), (units.size() * unit).toSize()};
    }
    void place(QWidget& child, const QRectF& units) const { child.setGeometry(pixels(units)); }
};

/// A rectangle by its centre.
[[nodiscard]] inline QRectF around(QPointF center, qreal width, qreal height)
{
    return {center.x() - (width / 2), center.y() - (height / 2), width, height};
}

} // namespace tercet
