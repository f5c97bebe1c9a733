#pragma once

#include "core/base/budget.h"
#include "core/sokoban/analysis/targets.h"
#include "core/sokoban/solver/planes/bitgrid.h"

#include <memory>

namespace tercet::sokoban {

/// The boxes of a position and the keeper's reach, as planes of a BitGrid.
struct Planes {
    const BitWord* boxes = nullptr;
    const BitWord* reach = nullptr;
};

/// All that the searches in one direction work out on planes: the keeper's reach, regions and deadlocks. No
/// test ever fires on a position that can be won. It learns from the positions that it is shown, so it may
/// find a deadlock that it missed before. Boxes and keepers are given by their bits.
class PlaneAnalysis {
public:
    /// The grid must have planes. All that it is given must outlive it.
    [[nodiscard]] static std::unique_ptr<PlaneAnalysis> make(const BitGrid& grid, const Targets& targets,
                                                             Meter& meter);
    virtual ~PlaneAnalysis() = default;

    /// Fills `reach`, and returns its first bit.
    virtual int findReach(const BitWord* boxes, int keeper, BitWord* reach) const = 0;
    /// The regions into which the boxes cut the floor.
    [[nodiscard]] virtual int countRegions(Planes position) const = 0;

    /// For a search in the opposite direction, which must fill the squares `wanted`: how many of them its
    /// `boxes` on the others shut in.
    [[nodiscard]] virtual int countShutIn(const BitWord* wanted, const BitWord* boxes) const = 0;

    /// The corrals that a box touches.
    struct Behind {
        int squares = 0;
        bool hasTarget = false;
    };
    [[nodiscard]] virtual Behind behind(Planes position, int box) const = 0;

    /// If the position can be won, it can be won by moving one of these boxes first: see PiCorrals.
    virtual void findBoxesToMove(Planes position, BitWord* boxes) const = 0;
    /// Fills `frozen`, and returns whether one of them is off the targets.
    [[nodiscard]] virtual bool freezes(const BitWord* boxes, BitWord* frozen) const = 0;

    /// How many deadlock sets it has learned.
    [[nodiscard]] virtual int setCount() const = 0;
    /// Whether the boxes contain a set that has the box `moved`, or any set but the first `known`.
    [[nodiscard]] virtual bool hasSetWith(const BitWord* boxes, int keeper, int moved) const = 0;
    [[nodiscard]] virtual bool hasNewerSet(const BitWord* boxes, int keeper, int known) const = 0;

    /// These two search, and learn new sets. The second is the slower.
    [[nodiscard]] virtual bool hasDeadCorral(Planes position, int moved) = 0;
    [[nodiscard]] virtual bool hasDeadCluster(Planes position) = 0;

    [[nodiscard]] virtual std::int64_t bytes() const = 0;
    /// Frees most of that memory. The sets stay.
    virtual void forget() = 0;
};

} // namespace tercet::sokoban
