#include "app/modes/match3/controls.h"

#include "app/play/attempt.h"
#include "app/scene/stage.h"
#include "app/sound/soundplayer.h"

#include <QKeyEvent>

#include <cmath>

namespace tercet::match3 {
namespace {

/// How far, in cells, a drag must go to be a swap.
constexpr qreal dragDistance = 0.45;

Cell gemNearMiddle(const Board& board)
{
    const Cell middle{board.size().width / 2, board.size().height / 2};
    Grid<bool> seen(board.size());
    for (const Cell cell : flood(seen, middle, [](Cell /*cell*/) { return true; })) {
        if (board[cell].isGem())
            return cell;
    }
    return middle;
}

} // namespace

Controls::Controls(const PlayContext& context, Presenter& presenter)
    : m_context(context),
      m_presenter(&presenter),
      m_cursor(gemNearMiddle(gameAs<Game>(context.attempt.game()).tiles()))
{
}

const Board& Controls::board() const
{
    return gameAs<Game>(m_context.attempt.game()).tiles();
}

void Controls::refresh(Change change)
{
    if (change != Change::CameToRest) {
        m_selected.reset();
        m_dragStart.reset();
    }
    updateMarks();
}

void Controls::pressed(QPointF place)
{
    m_cursor.point(place, board().size());
    // A press on the selected gem may yet become a drag, so it deselects only on release.
    m_deselectOnRelease = m_selected == cellAt(place);
    if (m_deselectOnRelease || choose(cellAt(place)))
        m_dragStart = place;
    updateMarks();
}

void Controls::pointed(std::optional<QPointF> place)
{
    m_cursor.point(place, board().size());
    if (place && m_dragStart) {
        const QPointF way = *place - *m_dragStart;
        const Cell from = cellAt(*m_dragStart);
        if (std::max(std::abs(way.x()), std::abs(way.y())) >= dragDistance) {
            const Direction horizontal = way.x() > 0 ? Direction::Right : Direction::Left;
            const Direction vertical = way.y() > 0 ? Direction::Down : Direction::Up;
            m_dragStart.reset();
            trySwap(from, std::abs(way.x()) > std::abs(way.y()) ? horizontal : vertical);
        }
    }
    updateMarks();
}

void Controls::released(QPointF place)
{
    pointed(place);
    if (std::exchange(m_dragStart, std::nullopt) && m_deselectOnRelease)
        m_selected.reset();
    updateMarks();
}

bool Controls::keyPressed(const QKeyEvent& event)
{
    if (!m_context.attempt.acceptsMoves() && m_context.stage.animator().atRest())
        return false;
    if (const std::optional<Direction> direction = arrowOf(event)) {
        m_cursor.wake();
        const Cell from = m_selected.value_or(m_cursor.cell());
        if (!m_selected && !event.modifiers().testFlag(Qt::ShiftModifier))
            moveCursor(*direction);
        else if (trySwap(from, *direction))
            m_cursor.moveTo(from + *direction);
    } else if (isConfirmKey(event)) {
        m_cursor.wake();
        choose(m_cursor.cell());
    } else if (event.key() == Qt::Key_Escape && m_selected) {
        m_selected.reset();
    } else {
        return false;
    }
    updateMarks();
    return true;
}

bool Controls::hasSeen(Cell a, Cell b) const
{
    for (const Cell end : {a, b}) {
        for (const Direction direction : allDirections) {
            if (!m_presenter->isSettled(end + direction) ||
                !m_presenter->isSettled(end + direction + direction))
                return false;
        }
    }
    return true;
}

bool Controls::choose(Cell cell)
{
    if (!m_presenter->isSettled(cell) || !m_context.attempt.acceptsMoves()) {
        m_context.stage.animator().hurry();
        return false;
    }
    if (!board().valueAt(cell).isGem() || m_selected == cell) {
        m_selected.reset();
        return false;
    }
    if (m_selected) {
        if (const std::optional<Direction> direction = directionBetween(*m_selected, cell)) {
            trySwap(*m_selected, *direction);
            return false;
        }
    }
    m_selected = cell;
    m_context.sounds.play(Sound::Select);
    return true;
}

/// Returns whether the gems changed places.
bool Controls::trySwap(Cell cell, Direction direction)
{
    const Cell other = cell + direction;
    if (!m_context.attempt.acceptsMoves() || !board().valueAt(other).isGem())
        return false;
    if (!hasSeen(cell, other)) {
        m_context.stage.animator().hurry();
        return false;
    }
    m_selected.reset();
    if (m_context.attempt.play(cellMove(cell, direction)))
        return true;
    m_presenter->refuse(cell, other);
    return false;
}

void Controls::moveCursor(Direction direction)
{
    // It crosses holes too: in some shapes that is the only way to a gem.
    if (board().contains(m_cursor.cell() + direction))
        m_cursor.moveTo(m_cursor.cell() + direction);
}

void Controls::updateMarks()
{
    std::vector<Piece> marks;
    if (m_context.attempt.acceptsMoves()) {
        if (m_selected)
            marks.push_back({{"mark-selected"}, *m_selected});
        if (m_cursor.byKeyboard() && m_cursor.cell() != m_selected)
            marks.push_back({{"mark-cursor"}, m_cursor.cell()});
        else if (m_cursor.isShown() && board()[m_cursor.cell()].isGem())
            marks.push_back({{"mark-hover"}, m_cursor.cell()});
    }
    m_context.stage.setMarks(std::move(marks));
}

} // namespace tercet::match3
