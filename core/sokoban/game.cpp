#include "core/sokoban/game.h"

#include "core/base/text.h"
#include "core/sokoban/analysis/deadlocks/deadlock.h"
#include "core/sokoban/paths.h"

namespace tercet::sokoban {

Game::Game(std::shared_ptr<const Level> level, Variant variant)
    : m_level(std::move(level)),
      m_variant(variant),
      m_position(layout().start)
{
    if (variant == reversePlay)
        m_position.boxes = layout().goals;
    for (const Cell cell : layout().size())
        m_placed += m_position.boxes[cell] && targets()[cell] ? 1 : 0;
}

const Grid<bool>& Game::targets() const
{
    return m_variant == reversePlay ? layout().start.boxes : layout().goals;
}

Result<Move> Game::play(Move move)
{
    if (m_won)
        return fail(ErrorCode::GameOver);
    const Step wanted = unpack(move);
    if (wanted.kind == Step::Kind::Jump)
        return jump(wanted).map(pack);

    const Cell next = m_position.keeper + wanted.direction;
    if (!layout().isFloor(next))
        return fail(layout().size().contains(next) ? ErrorCode::IntoWall : ErrorCode::OffBoard, textOf(next));
    const Result<Step> step =
        m_variant == reversePlay ? stepInReverse(wanted) : stepForward(wanted.direction);
    if (!step)
        return fail(step.error());

    m_position.keeper = next;
    m_lastStep = *step;
    ++m_moves;
    if (step->kind == Step::Kind::Push && m_placed == layout().boxCount && !m_hasLeapt) {
        m_walksSearched += m_variant == Variant::plain ? 0 : 1;
        m_won =
            m_variant == Variant::plain || walkPath(layout(), m_position, layout().start.keeper).has_value();
    }
    return pack(*step);
}

Result<Step> Game::stepForward(Direction direction)
{
    const Cell box = m_position.keeper + direction;
    if (!m_position.boxes[box])
        return Step{Step::Kind::Walk, direction};
    if (!layout().isFree(m_position, box + direction))
        return fail(ErrorCode::BoxBlocked, textOf(box));
    moveBox(box, box + direction);
    return Step{Step::Kind::Push, direction};
}

Result<Step> Game::stepInReverse(Step step)
{
    const Cell keeper = m_position.keeper;
    if (m_position.boxes[keeper + step.direction])
        return fail(ErrorCode::IntoBox, textOf(keeper + step.direction));
    if (step.kind == Step::Kind::Push) {
        // A keeper whose start is a goal begins on a box, and must leave it before it can pull.
        if (!m_position.boxes.valueAt(keeper - step.direction) || m_position.boxes[keeper])
            return fail(ErrorCode::NothingToPull, textOf(keeper - step.direction));
        moveBox(keeper - step.direction, keeper);
    }
    return step;
}

Result<Step> Game::jump(Step step)
{
    const Cell target = m_position.keeper + step.offset;
    if (m_variant != reversePlay || step.offset == Cell{} || !layout().isFree(m_position, target))
        return fail(ErrorCode::BadJump);
    // The SOK format lets a saved game jump after a pull too. Only a jump that could be walked leaves a
    // solution.
    if (!canJump() && !m_hasLeapt) {
        ++m_walksSearched;
        m_hasLeapt = !walkPath(layout(), m_position, target);
    }
    m_position.keeper = target;
    return step;
}

void Game::moveBox(Cell from, Cell to)
{
    m_position.boxes[from] = false;
    m_position.boxes[to] = true;
    m_placed += static_cast<int>(targets()[to]) - static_cast<int>(targets()[from]);
    ++m_pushes;
}

Effort Game::effort() const
{
    constexpr Effort perMove = 24;
    constexpr Effort perCell = 2;
    constexpr Effort perWalk = 1500;
    constexpr Effort perWalkAndCell = 150;
    const int area = layout().size().area();
    return (perMove * m_moves) + (perCell * area) + (m_walksSearched * (perWalk + (perWalkAndCell * area)));
}

Json::Object Game::details() const
{
    return {{"deadlock",
             m_variant == Variant::plain && !m_won && findDeadlock(layout(), m_position).has_value()}};
}

} // namespace tercet::sokoban
