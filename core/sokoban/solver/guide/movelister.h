#pragma once

#include "core/sokoban/analysis/assignment.h"
#include "core/sokoban/analysis/deadlocks/freezedetector.h"
#include "core/sokoban/solver/boxroutes.h"
#include "core/sokoban/solver/course.h"
#include "core/sokoban/solver/guide/guide.h"
#include "core/sokoban/solver/packingplan.h"

namespace tercet::sokoban {

/// The last macro moves of a line, the latest first.
struct RecentMoves {
    static constexpr std::uint16_t none = 0xffff;

    std::array<std::uint16_t, 4> from{none, none, none, none};
    std::array<std::uint16_t, 4> to{none, none, none, none};

    [[nodiscard]] RecentMoves after(MacroMove move) const
    {
        return {{static_cast<std::uint16_t>(move.from), from[0], from[1], from[2]},
                {static_cast<std::uint16_t>(move.to), to[0], to[1], to[2]}};
    }
};

/// Lists the macro moves of a position, and lets the guide rate them. It leaves a move out only if that loses
/// no win, because a search that runs out of moves calls the level unsolvable.
class MoveLister {
public:
    /// What a move may plainly improve. The last three count only if it undoes no packing and cuts no floor
    /// off.
    enum class Gain : std::uint8_t { Packing, Fit, Regions, Passages, Conflicts };
    static constexpr int gainCount = 5;

    struct RatedMove {
        MacroMove move;
        /// The sides of the box that the keeper can walk to afterwards, as bits.
        unsigned sides = 0;
        int rating = 0;
        /// As bits by Gain.
        unsigned gains = 0;
    };

    /// A few numbers that sum a position up.
    struct Summary {
        /// The boxes that are off the targets.
        int boxesLeft = 0;
        /// The stage of the plan that is reached or, without a plan, the boxes on targets.
        int packed = 0;
        /// The boxes that the rest of the plan cannot use.
        int outOfPlan = 0;
        /// The regions into which the boxes cut the floor.
        int regions = 0;
        /// See Hotspots.
        int conflicts = 0;
    };

    /// The plan may be null. All that it is given must outlive it.
    MoveLister(Course& course, const Guide& guide, const PackingPlan* plan, Meter& meter);

    /// The words of a position's options: the set of boxes that can move, and the set of their destinations.
    [[nodiscard]] int optionWords() const { return 2 * m_words; }

    /// The keeper must be placed, and `assignment` be that of the boxes. It reads the options of the position
    /// before, which are empty at a root, and sets this one's. The box that moved last gets no moves: the
    /// position before had them all.
    void list(const PlaneState& state, const Assignment& assignment, const RecentMoves& recent,
              const BitWord* optionsBefore, BitWord* options);

    [[nodiscard]] const std::vector<RatedMove>& moves() const { return m_moves; }
    [[nodiscard]] const Summary& summary() const { return m_summary; }
    [[nodiscard]] std::int64_t bytes() const
    {
        return static_cast<std::int64_t>(m_holds.size() * 2 * sizeof m_holds[0]);
    }
    /// For fitting a guide: from now on `list` also appends the traits of each move to this.
    void recordTraits(std::vector<MoveTraits>& traits) { m_recorded = &traits; }

private:
    /// What the boxes next to a square do to a box on it.
    enum class Hold : std::uint8_t { Unknown, Free, FrozenOnTarget, Deadlock };

    /// What never changes about a square, as values of traits.
    struct SquareFacts {
        Ring targetSides = 0;
        std::uint8_t traffic = 0;
        std::uint8_t distance = 0;
        std::uint8_t axes = 0;
    };

    /// What is worked out about a square at most once in each position.
    struct SquareNow {
        std::uint32_t stamp = 0;
        int price = 0;
        int conflicts = 0;
    };

    /// The position without the box whose moves are being listed.
    struct Lifted {
        BoxRoutes::Destination place;
        int target = 0;
        int packed = 0;
        PackingPlan::Fit fit;
        SquareNow now;
    };

    template <Trait Which>
    void set(int value)
    {
        constexpr int first = Guide::firstRowOf(Which);
        m_traits[static_cast<int>(Which)] = static_cast<std::uint16_t>(first + value);
    }

    [[nodiscard]] Hold holdAt(SquareId square);
    [[nodiscard]] Hold findHold(SquareId square, Ring boxes);
    [[nodiscard]] const SquareNow& nowAt(SquareId square);
    [[nodiscard]] int ringTraitAt(SquareId square) const;
    [[nodiscard]] int targetsTraitAt(SquareId square) const;

    void describePosition();
    void describeBox(const Lifted& lifted, std::span<const BoxRoutes::Destination> places);
    /// These two return the gains of the move. The first is empty if it undoes any packing.
    std::optional<unsigned> describeProgress(const Lifted& lifted, SquareId to);
    unsigned describeDestination(const Lifted& lifted, const BoxRoutes::Destination& place, Hold hold);
    void addMoves(SquareId box, BitWord* options);

    Course* m_course;
    const Targets* m_targets;
    const Guide* m_guide;
    const PackingPlan* m_plan;
    Meter* m_meter;
    int m_words;
    BoxRoutes m_routes;
    std::vector<SquareFacts> m_facts;
    /// For each square and Ring. They are found as they are needed.
    std::vector<std::array<Hold, 256>> m_holds;
    FreezeDetector m_freezes;
    SearchState m_ringState;

    // The position that is being listed.
    const PlaneState* m_state = nullptr;
    const Assignment* m_assignment = nullptr;
    RecentMoves m_recent;
    const BitWord* m_optionsBefore = nullptr;
    std::vector<BitWord> m_boxes;
    std::vector<BitWord> m_boxesToMove;
    std::vector<int> m_targetOf;
    std::vector<SquareNow> m_now;
    std::uint32_t m_stamp = 0;
    /// Of the empty targets, the greatest distance from the starts.
    int m_deepest = 0;
    Summary m_summary;
    MoveTraits m_traits{};
    std::vector<RatedMove> m_moves;
    std::vector<MoveTraits>* m_recorded = nullptr;
};

} // namespace tercet::sokoban
