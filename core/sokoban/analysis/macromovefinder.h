#pragma once

#include "core/sokoban/analysis/articulationpoints.h"
#include "core/sokoban/analysis/push.h"

namespace tercet::sokoban {

/// Any number of pushes of one box in a row. The keeper ends on the box's `side`.
struct MacroMove {
    SquareId from = 0;
    SquareId to = 0;
    Side side = 0;
    /// Saves the search that would spell out its pushes. It may be false for a single push too.
    bool isSinglePush = false;
};

/// How the keeper gets from one side of a box to another.
enum class KeeperModel : std::uint8_t {
    /// As in the game: only where there is a way round the box.
    Walks,
    /// To any free side. It allows all that walking allows, and is quicker to work out.
    Teleports,
};

/// Finds every place to which one box can be taken while the others stay, by a breadth-first search over the
/// square of the box and the keeper's side of it. A result is valid until the next search.
class MacroMoveFinder {
public:
    /// The box is on `square`, and the keeper on its `side`. A square comes once for each part of the floor
    /// in which the keeper can be left.
    struct Destination {
        SquareId square = 0;
        Side side = 0;
        /// The sides of the box that the keeper can walk to, as bits.
        unsigned sides = 0;
        int pushes = 0;
        /// The index of the destination one push earlier.
        int previous = -1;
    };

    explicit MacroMoveFinder(const BoardGraph& graph, KeeperModel keeper = KeeperModel::Walks);

    /// Whether the placed keeper can move the box at all, to a square that is `allowed`.
    [[nodiscard]] static bool canMove(const SearchState& state, SearchDirection direction, SquareId box,
                                      const SquareFlags& allowed);

    /// The keeper must have been placed, and then the box lifted. The box only enters `allowed` squares. The
    /// list starts where the box is, and goes on by fewest pushes.
    std::span<const Destination> from(const SearchState& state, SearchDirection direction, SquareId box,
                                      const SquareFlags& allowed);
    std::span<const Destination> from(const SearchState& state, SearchDirection direction, SquareId box)
    {
        return from(state, direction, box, m_everywhere);
    }
    /// The same for a box that may start on any free square of `starts`, with the keeper on any side.
    std::span<const Destination> fromAny(const SearchState& state, SearchDirection direction,
                                         std::span<const SquareId> starts);

    /// Spells out a macro move that is legal in the state, whose keeper must be placed.
    [[nodiscard]] Pushes pushesOf(SearchState& state, SearchDirection direction, MacroMove move);

    /// Those of the floor that the last search covered.
    [[nodiscard]] const ArticulationPoints& articulationPoints() const { return m_articulation.value(); }

private:
    void reset();
    /// Adds the destination unless the box has been on its square with the keeper in the same part.
    void arrive(const SearchState& state, Destination destination);
    void spread(const SearchState& state, SearchDirection direction, const SquareFlags& allowed);

    const BoardGraph* m_graph;
    KeeperModel m_keeper;
    /// Made by the first search: it is large, and many finders never search.
    std::optional<ArticulationPoints> m_articulation;
    std::vector<Destination> m_destinations;
    std::vector<unsigned> m_sidesSeen;
    SquareFlags m_everywhere;
};

} // namespace tercet::sokoban
