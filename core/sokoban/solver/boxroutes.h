#pragma once

#include "core/sokoban/solver/obstacles.h"
#include "core/sokoban/solver/planes/planestate.h"

namespace tercet::sokoban {

/// Lists the macro moves of the boxes of a position, as MacroMoveFinder does. That searches the floor for
/// each box. This searches the obstacles once for all of them, and then takes time only for each destination.
class BoxRoutes {
public:
    /// The box is on `square`, and the keeper on its `side`. A square comes once for each part of the floor
    /// in which the keeper can be left.
    struct Destination {
        SquareId square = 0;
        Side side = 0;
        int pushes = 0;
        Obstacles::Cut cut;
    };

    /// Boxes move in the direction of the targets, and over their live squares.
    explicit BoxRoutes(const Targets& targets)
        : m_targets(&targets),
          m_obstacles(targets.graph()),
          m_sidesSeen(targets.graph().size()),
          m_destinations(4 * static_cast<std::size_t>(targets.graph().size()))
    {
    }

    /// The keeper must be placed, and the state must stay as it is.
    void load(const PlaneState& state)
    {
        m_state = &state;
        m_obstacles.load(state.boxes());
    }

    /// The list starts where the box is, and goes on by fewest pushes. It is empty if the box cannot move,
    /// and valid until the next call. So long the box is lifted in `obstacles()`.
    [[nodiscard]] std::span<const Destination> from(SquareId box);
    [[nodiscard]] const Obstacles& obstacles() const { return m_obstacles; }

private:
    /// Where a push from that side takes the box, or the wall if it cannot be made.
    [[nodiscard]] SquareId afterPush(SquareId square, Side side) const;

    const Targets* m_targets;
    const PlaneState* m_state = nullptr;
    Obstacles m_obstacles;
    std::vector<unsigned> m_sidesSeen;
    std::vector<Destination> m_destinations;
};

} // namespace tercet::sokoban
