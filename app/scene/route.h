#pragma once

#include "app/scene/picture.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace tercet {

class Sprite;

/// One step in a direction, in cells.
[[nodiscard]] QPointF stepOf(Direction direction);
/// The middle of one of a cell's edges.
[[nodiscard]] QPointF edgeOf(Cell cell, Direction side);

/// The way of a sprite over the board, from the middle of one cell to that of another. It may bend, and jump.
class Route {
public:
    explicit Route(Cell start) : m_end(start) {}
    /// Comes into a cell from `cells` behind it, and is not seen before it crosses the cell's edge.
    [[nodiscard]] static Route entering(Cell cell, Direction heading, int cells);
    /// The same, but it grows out of that edge.
    [[nodiscard]] static Route emerging(Cell cell, Direction heading, int cells);

    void goTo(Cell cell);
    /// Shrinks into an edge of the last cell, and grows out of an edge of `cell`. That counts as one step.
    void jumpTo(Direction leaving, Cell cell, Direction arriving);

    /// In cells.
    [[nodiscard]] qreal length() const;
    /// Puts the sprite where it is after a share of the way.
    void place(Sprite& sprite, qreal progress) const;

private:
    struct Leg {
        QPointF from;
        QPointF to;
        qreal firstScale = 1;
        qreal lastScale = 1;
        /// All that can be seen of the sprite on this leg.
        std::optional<QRectF> clip;

        [[nodiscard]] qreal length() const;
    };

    std::vector<Leg> m_legs;
    Cell m_end;
};

} // namespace tercet
