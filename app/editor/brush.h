#pragma once

#include "app/editor/sheet.h"
#include "app/scene/picture.h"

#include <QString>

#include <functional>
#include <optional>

namespace tercet {

/// A stroke, for a brush that needs more of it than each cell by itself.
struct Gesture {
    /// By the tool: the pencil's, a line, a rectangle's outline, or a filled area.
    enum class Shape : std::uint8_t { Trail, Line, Outline, Area };

    Shape shape = Shape::Trail;
    Cell start;
    Cell end;
    /// Those of a trail or a line are in their order, and a trail may cross itself.
    std::vector<Cell> cells;
    /// Where the mouse has been, in cells. Empty for a stroke of the keyboard.
    std::vector<QPointF> places;
    bool erases = false;
    /// The number that goes with the brush.
    int amount = 0;
};

struct Brush {
    /// A number that the player sets before drawing, such as the length of a fuse.
    struct Amount {
        QString name;
        int min = 0;
        int max = 0;
        int value = 0;
    };

    Art art;
    QString name;
    /// Null if it has `draw`.
    std::function<SheetCell(SheetCell)> paint;
    /// For what a board has only once: takes it off a square.
    std::function<SheetCell(SheetCell)> lift;

    /// Takes a stroke as a whole, and erases only what it draws. `isOn` says whether a square has that.
    std::function<void(Sheet&, const Gesture&)> draw;
    std::function<bool(SheetCell)> isOn;
    /// For a brush that does not aim at cells: the mark for the mouse at a place.
    std::function<PlacedArt(QPointF)> aim;
    std::optional<Amount> amount;
    /// The page of the palette that has it. The brushes of one page follow each other.
    QString page;
    /// How it is used, in a line.
    QString tip;

    [[nodiscard]] bool isShownBy(SheetCell square) const
    {
        return paint ? paint(square) == square : isOn(square);
    }
};

} // namespace tercet
