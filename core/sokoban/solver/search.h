#pragma once

#include "core/sokoban/solver/searchtree.h"

namespace tercet::sokoban {

/// One search in one direction, run a step at a time so that several can take turns.
class Search {
public:
    virtual ~Search() = default;

    struct StepResult {
        enum class Kind : std::uint8_t {
            /// The move led to a known position or a deadlock.
            Pruned,
            NewPosition,
            /// A forward move left every box on a goal.
            Solved,
            /// No move is left. Once the meter is spent this proves nothing, because moves may have been left
            /// out.
            Exhausted,
        };

        Kind kind = Kind::Pruned;
        int node = SearchTree::none;
        /// Of a new position.
        std::uint64_t hash = 0;
    };

    /// Tries one move. A search that has solved the level is over, and takes no more steps.
    virtual StepResult step() = 0;

    /// The node that looks nearest to the end.
    [[nodiscard]] virtual int bestNode() const = 0;
    [[nodiscard]] virtual const SearchTree& tree() const = 0;
    [[nodiscard]] virtual std::int64_t bytes() const = 0;
};

} // namespace tercet::sokoban
