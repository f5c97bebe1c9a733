#pragma once

#include "core/match3/events.h"

#include <memory>
#include <span>

namespace tercet::match3 {

/// Does the clearing of one wave on a board, and records it: the matches, and the specials that they and each
/// other set off. No cell is hit twice in a wave.
class WaveBuilder {
public:
    /// `goals` guide the flyers.
    WaveBuilder(Board& board, Tally& tally, Random& random, std::span<const Goal> goals);

    /// A special appears at one of `swapped`, if that is in its match.
    void clearMatches(std::vector<Match> matches, Specials specials, std::span<const Cell> swapped);
    /// Sets off two swapped tiles for which `firesOnSwap` holds. Their effect is centred on `center`.
    void fireSwappedPair(Cell center, Cell other);
    /// Clears the gem there, or takes a hit from its blocker or chain. A special goes off in `finish`.
    void hit(Cell cell, int beat = 0);
    /// Turns a gem into a special, where it stands.
    void convert(Cell cell, Tile::Kind kind, int beat);

    /// Fires all that has been set off. The wave's points are its base, without a chain bonus.
    [[nodiscard]] Wave finish();

private:
    /// A special that has been hit and has yet to go off.
    struct PendingBlast {
        Tile tile;
        Cell cell;
        int beat = 0;
    };

    /// A bit for each column, by row.
    using CellBits = std::array<std::uint32_t, 32>;

    /// The gems that have not been hit, by colour.
    struct UnhitGems {
        /// Bits of cells that were hit later stay set.
        std::array<CellBits, maxColors> cells{};
        std::array<int, maxColors> counts{};
    };

    /// The best targets for a flyer, as long as so many goals are open. Bits of cells that were hit later
    /// stay set.
    struct FlyerTargets {
        CellBits cells{};
        std::size_t openGoals = 0;
    };

    [[nodiscard]] bool wasHit(Cell cell) const;
    void change(Cell cell, Tile after, int beat);
    /// Clears a special without setting it off.
    void consume(Cell cell);
    void placeSpecial(const Match& match, Tile special, std::span<const Cell> swapped);

    void fire(const PendingBlast& pending);
    void fireLine(Blast::Shape shape, Cell origin, Color color, int beat);
    void fireArea(Cell origin, int radius, Color color, int beat);
    void fireRainbow(Cell origin, Tile partner, int beat);
    /// `load` is a special that the flyer carries, and that goes off where it lands.
    void fireFlyer(Cell origin, Color color, std::optional<Tile> load, int beat);
    [[nodiscard]] const UnhitGems& unhitGems();
    [[nodiscard]] Color commonestColor();
    [[nodiscard]] CellBits bestFlyerTargets(std::span<const Goal> open) const;
    [[nodiscard]] std::optional<Cell> flyerTarget();

    Board* m_board;
    Tally* m_tally;
    Random* m_random;
    std::span<const Goal> m_goals;
    Wave m_wave;
    CellBits m_hit{};
    /// A cell changes only when it is hit, so these are worked out once, when a special first needs them.
    std::unique_ptr<UnhitGems> m_unhit;
    std::optional<FlyerTargets> m_flyerTargets;
    std::vector<PendingBlast> m_pending;
    int m_cleared = 0;
};

} // namespace tercet::match3
