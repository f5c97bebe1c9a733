#pragma once

#include "app/scene/picture.h"

#include <QPixmap>
#include <QString>

#include <functional>
#include <string>
#include <vector>

// Pictures that are put together from those of the theme, such as a gem on a bomb with a number. They are
// used like any other Art, and follow a player's own theme.
namespace tercet {

/// Places and lengths are shares of the collage's side, from its middle. What reaches past it is cut off.
struct CollagePart {
    Art art;
    QPointF center;
    qreal size = 1;
    /// Clockwise.
    qreal degrees = 0;
    qreal opacity = 1;
    /// A few characters across the middle of the part, white and outlined.
    QString label;
};

/// The parts come lowest first. A name stands for the same parts for as long as the program runs, and must
/// not be that of a picture of the theme.
[[nodiscard]] Art collage(const std::string& name, std::vector<CollagePart> parts);
/// A picture that is drawn pointing down, turned to point `towards`.
[[nodiscard]] Art turned(Art art, Direction towards);
[[nodiscard]] qreal degreesFromDown(Direction direction);
/// The picture of the theme with a name that is worked out as the program runs.
[[nodiscard]] Art artNamed(const std::string& name);

/// Null unless the picture is a collage.
[[nodiscard]] const std::vector<CollagePart>* partsOf(Art art);
/// `pixmapOf` renders a part with a side of so many pixels.
[[nodiscard]] QPixmap paintCollage(const std::vector<CollagePart>& parts, int pixels,
                                   const std::function<QPixmap(Art, int)>& pixmapOf);

} // namespace tercet
