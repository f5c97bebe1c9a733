#pragma once

#include "core/match3/events.h"

#include <memory>
#include <span>

namespace tercet::match3 {

/// A piece that has been hit and has yet to go off.
struct PendingBlast {
    Piece piece;
    Cell cell;
    int beat = 0;
    /// Whether it starts on paint, and so paints what it hits.
    bool isPainted = false;
    /// Of a piece that spans several cells, of which `cell` is the top left one.
    Size size{1, 1};
};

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
    void convert(Cell cell, Piece::Kind kind, int beat);

    // For the elements.
    [[nodiscard]] const Board& board() const { return *m_board; }
    [[nodiscard]] Tally& tally() { return *m_tally; }
    void change(Cell cell, Tile after, int beat);
    /// That of the cell's latest change in this wave, or 0.
    [[nodiscard]] int lastBeatAt(Cell cell) const;
    /// Keeps further hits of this wave from the cell.
    void shield(Cell cell) { m_hit[cell.y] |= 1U << cell.x; }
    void setOff(const PendingBlast& blast) { m_pending.push_back(blast); }
    void show(const Blast& blast) { m_wave.blasts.push_back(blast); }

    /// Fires all that has been set off. The wave's points are its base, without a chain bonus.
    [[nodiscard]] Wave finish();

private:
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
    [[nodiscard]] bool isPainted(Cell cell) const { return (*m_board)[cell].floor.isPainted; }
    /// Clears a special without setting it off.
    void consume(Cell cell);
    void placeSpecial(const Match& match, Piece special, std::span<const Cell> swapped);

    void fire(const PendingBlast& pending);
    void fireLine(Blast::Shape shape, Cell origin, Color color, int beat);
    void fireArea(Cell origin, int radius, Color color, int beat);
    void fireRainbow(Cell origin, Piece partner, int beat);
    /// `load` is a special that the flyer carries, and that goes off where it lands.
    void fireFlyer(Cell origin, Color color, std::optional<Piece> load, int beat);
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
    /// Whether the match or blast under way started on paint.
    bool m_isPainting = false;
};

} // namespace tercet::match3
