#pragma once

#include "core/sokoban/generator/measures/floorparts.h"
#include "core/sokoban/generator/measures/wintable.h"

#include <string_view>

namespace tercet::sokoban::design {

/// What a level can be about. Each has a strength, which is 0 in a level that lacks it. Unless it says
/// otherwise, that is how often the thing happens in the win where it happens least.
enum class Idea : std::uint8_t {
    /// The keeper walks eight steps or more between two pushes of one box.
    GoingRound,
    /// A box is left off the goals, and another is pushed. So the boxes are in each other's way.
    Parking,
    /// With strength n, at most one in 2^n of the orders of filling the goals, one box at a time, can work.
    PackingOrder,
    /// A box that was at rest on a goal is pushed off the goals.
    OffGoal,
    /// A box is left in a doorway, and another is pushed.
    Doors,
    /// A box is pushed into a corridor.
    Corridors,
    /// Boxes cross between two rooms in both directions. In the shortest win so many pairs end in each
    /// other's rooms.
    SwappingRooms,
    /// A box is pushed farther from the nearest goal.
    MovingAway,
    /// The different obvious pushes that lose, along the shortest win. See `obviousPushLoses`.
    Traps,
};

inline constexpr std::array<std::string_view, 9> ideaNames{
    "round", "parking", "order", "off-goal", "doors", "corridors", "swap", "away", "traps"};

/// Finds the ideas in the positions of a whole table, which must outlive it. A start is an index of the
/// table.
template <typename Board>
class IdeaDetector {
public:
    /// A search remembers the last push in one of 64 bits.
    static constexpr int maxBoxes = 15;

    explicit IdeaDetector(WinTable<Board>& table);

    [[nodiscard]] const FloorParts<Board>& parts() const { return m_parts; }

    /// The strength, judged by the shortest win alone. It is quick, and never less than the true one.
    [[nodiscard]] int shown(Idea idea, int start) const;
    /// The true strength, or `enough` if that is less. It searches all wins.
    [[nodiscard]] int strength(Idea idea, int start, int enough) const;

    /// The obvious pushes are those that bring a box nearer to a free goal, and of those the ones that leave
    /// it nearest. They never include a push onto a dead square or into a frozen block of 2x2, as a player
    /// sees those. True if there is one, and they all lose.
    [[nodiscard]] bool obviousPushLoses(int start) const { return losingObviousPush(start).exists(); }

private:
    using Push = BoxPush<Board>;

    /// Something that a push does, given the push before it.
    struct Event {
        Idea idea = Idea::Parking;
        /// The push before matters only if it ended on one of these squares.
        Board remembered;
        /// For a push from outside these squares into them.
        Board entered;
    };

    [[nodiscard]] Event eventOf(Idea idea) const;
    [[nodiscard]] bool happens(const Event& event, const Board& boxes, Push previous, Push push) const;
    [[nodiscard]] int fewest(const Event& event, int start, int enough) const;
    [[nodiscard]] int pairsSwapped(int start) const;
    [[nodiscard]] int orderStrength(int start) const;
    [[nodiscard]] int traps(int start) const;
    [[nodiscard]] Push losingObviousPush(int index) const;
    [[nodiscard]] bool freezes(const Board& boxes, int square) const;

    WinTable<Board>* m_table;
    FloorParts<Board> m_parts;
    /// The squares from which a box can reach a goal.
    Board m_live;
    /// By square, in steps to the nearest goal.
    std::array<std::int16_t, Board::squareOf({0, Board::maxSize.height})> m_distances{};
};

} // namespace tercet::sokoban::design
