#pragma once

#include "core/base/grid.h"

#include <QPointF>

#include <string_view>

// What a board looks like, as data. Positions and lengths are in cells.
namespace tercet {

/// A picture of the theme, by the name of its file. The name must live as long as the program.
struct Art {
    std::string_view name;

    friend auto operator<=>(Art, Art) = default;
};

/// Which corners of a square are rounded: a bit each, clockwise from the top left.
enum class Corners : std::uint8_t { None = 0 };

/// The corners of `cell` at which the shape that `inside` describes turns outward.
template <typename Inside>
[[nodiscard]] Corners outerCorners(Cell cell, Inside inside)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < 4; ++i) {
        if (!inside(cell + allDirections[i]) && !inside(cell + allDirections[(i + 1) % 4]))
            bits |= 1U << i;
    }
    return static_cast<Corners>(bits);
}

/// What one layer of the ground draws on one cell.
struct Patch {
    /// Without a name, nothing is drawn.
    Art art;
    Corners corners = Corners::None;
    /// How far it is moved out of its cell: at most half a cell.
    QPointF shift;
};

struct GroundLayer {
    Grid<Patch> patches;
    /// How far each patch reaches past its cell on every side, and how far it is moved down.
    qreal grow = 0;
    qreal drop = 0;
};

/// The parts of a board that never move, such as floor and walls. The lowest layer comes first.
struct Ground {
    Size size;
    std::vector<GroundLayer> layers;
};

/// How far a ground and its rim may reach past its cells.
inline constexpr qreal groundMargin = 0.3;

/// A picture that fills one cell, above the ground.
struct PlacedArt {
    Art art;
    Cell cell;
    /// How far it is moved out of its cell: half a cell puts it on an edge, and is the most.
    QPointF shift;

    friend bool operator==(const PlacedArt&, const PlacedArt&) = default;
};

/// A still image of a board.
struct Picture {
    Ground ground;
    /// The lowest first.
    std::vector<PlacedArt> pieces;
};

/// The same picture with its pieces as further layers of the ground.
[[nodiscard]] Ground flattened(Picture picture);

[[nodiscard]] inline QPointF centerOf(Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

[[nodiscard]] inline QPointF centerOf(const PlacedArt& piece)
{
    return centerOf(piece.cell) + piece.shift;
}

/// The cell that holds a position. It may be outside the board.
[[nodiscard]] Cell cellAt(QPointF point);

} // namespace tercet
