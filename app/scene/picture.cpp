#include "app/scene/picture.h"

#include <cmath>

namespace tercet {

Cell cellAt(QPointF point)
{
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

} // namespace tercet
