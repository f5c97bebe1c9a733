#pragma once

#include "core/sokoban/generator/measures/bitboard.h"
#include "core/sokoban/layout.h"

#include <optional>
#include <string>
#include <vector>

namespace tercet::sokoban::design {

/// One push of the box on the square `from`.
template <typename Board>
struct BoxPush {
    static constexpr std::int16_t nowhere = -1;

    std::int16_t from = nowhere;
    Direction direction = Direction::Left;

    [[nodiscard]] bool exists() const { return from != nowhere; }
    [[nodiscard]] int to() const { return from + Board::step(direction); }
    /// Where the keeper stands before it.
    [[nodiscard]] int behind() const { return from - Board::step(direction); }
    [[nodiscard]] Board appliedTo(const Board& boxes) const
    {
        return boxes ^ Board::at(from) ^ Board::at(to());
    }
};

/// Calls `visit` with each push that a keeper who can walk on `region` can make onto one of `targets`.
template <typename Board, typename Visit>
void forEachPush(const Board& boxes, const Board& region, const Board& targets, Visit visit)
{
    for (const Direction direction : allDirections) {
        for (const int from : boxes& region.moved(direction) & (targets - boxes).moved(opposite(direction)))
            visit(BoxPush<Board>{static_cast<std::int16_t>(from), direction});
    }
}

/// A level as bitboards.
template <typename Board>
struct Puzzle {
    using Pushes = std::vector<BoxPush<Board>>;

    Board floor;
    Board goals;
    Board boxes;
    int keeper = 0;

    /// Rows and columns change places if the floor fits only so. Empty if it fits neither way.
    [[nodiscard]] static std::optional<Puzzle> of(const Layout& layout);

    /// As XSB, with walls round the floor.
    [[nodiscard]] Rows rows() const;
    /// Legal pushes as LURD, with the shortest walks between them.
    [[nodiscard]] std::string lurdOf(const Pushes& pushes) const;
    /// The squares that the keeper or a box stands on in the course of those moves.
    [[nodiscard]] Board squaresUsedBy(const Pushes& pushes) const;
};

/// The squares from which a box could be pushed to one of `targets`, if the keeper could always get behind
/// it.
template <typename Board>
[[nodiscard]] Board squaresLeadingTo(Board targets, const Board& floor)
{
    for (Board before; targets != before;) {
        before = targets;
        for (const Direction back : allDirections)
            targets |= targets.moved(back) & floor & floor.moved(opposite(back));
    }
    return targets;
}

/// The squares to which one of `boxes` could be pushed, if the keeper could always get behind it.
template <typename Board>
[[nodiscard]] Board squaresReachedFrom(Board boxes, const Board& floor)
{
    for (Board before; boxes != before;) {
        before = boxes;
        for (const Direction direction : allDirections)
            boxes |= (boxes & floor.moved(direction)).moved(direction) & floor;
    }
    return boxes;
}

/// The top left corners of the blocks of 2x2 squares within `squares`.
template <typename Board>
[[nodiscard]] Board blockCorners(const Board& squares)
{
    const Board pairs = squares & squares.moved(Direction::Left);
    return pairs & pairs.moved(Direction::Up);
}

/// The squares that have one of `squares` on two opposite sides, one of which is `side`.
template <typename Board>
[[nodiscard]] Board flankedBy(const Board& squares, Direction side)
{
    return squares.moved(side) & squares.moved(opposite(side));
}

} // namespace tercet::sokoban::design
