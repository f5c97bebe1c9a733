#include "core/sokoban/solver/guide/guide.h"

namespace tercet::sokoban {

const Guide& guideFor(SearchDirection direction)
{
    static constexpr std::array<Guide, 2> guides{{
#include "core/sokoban/solver/guide/weights.inc"
    }};
    return guides[static_cast<int>(direction)];
}

} // namespace tercet::sokoban
