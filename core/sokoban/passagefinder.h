#pragma once

#include "core/sokoban/analysis/push.h"

namespace tercet::sokoban {

/// The number of an area: free squares between which the keeper can walk. The keeper's own is 0.
using AreaId = int;
inline constexpr AreaId noArea = -1;

/// Pushes that take the keeper from one area into another, and leave boxes on the squares that had them.
struct Passage {
    AreaId from = noArea;
    Pushes pushes;
};

/// Where the keeper can get without changing the position.
struct Passages {
    /// For each square and the wall.
    std::vector<AreaId> areaOf;
    /// For each area, the last passage of a way into it. It has no pushes if none was found, or is needed.
    std::vector<Passage> into;
};

/// Of the boxes that may open a passage, only so many are tried: those nearest to a cell.
struct PassageFocus {
    Cell center;
    int maxBoxes = 0;
};

/// Tries one box at a time first, and then up to three that are out of place together. Its work is bounded
/// whatever the board, so it may miss a passage, but the same position always gives the same answer. No
/// passage leads through a position with every box on one of `targets`, which would end the game. The keeper
/// must stand on a free square.
[[nodiscard]] Passages findPassages(const BoardGraph& graph, const GraphPosition& position,
                                    const Squares& targets, SearchDirection direction, PassageFocus focus);

} // namespace tercet::sokoban
