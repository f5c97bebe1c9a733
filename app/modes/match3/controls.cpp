#include "app/modes/match3/controls.h"

#include "app/modes/match3/celltext.h"
#include "app/scene/stage.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "app/storage/settings.h"

#include <cmath>

namespace tercet::match3 {
namespace {

/// In cells: how far a drag goes before the tile follows, and before letting go is a swap.
constexpr qreal leanDistance = 0.12;
constexpr qreal swapDistance = 0.35;
/// The clock stands while a move is shown. A move that is made meanwhile costs this, or a player who never
/// let the board rest could play for ever.
constexpr std::chrono::milliseconds earlyMoveTime{250};
/// After this long, a player means the gem that has come into the selected cell, and not the one that left
/// it.
constexpr std::chrono::milliseconds seenGemTime{700};

/// The cells that the first wave of a swap clears, but for those that depend on a draw.
std::vector<Cell> previewOf(const Game& game, Action action)
{
    const Result<Events> events = game.determinized(defaultSeed, Game::Lookahead::FirstWave).act(action);
    std::vector<Cell> cells;
    if (!events)
        return cells;
    const Wave& wave = events->waves.front();
    const auto flight = std::ranges::find(wave.blasts, Blast::Shape::Flight, &Blast::shape);
    for (const CellChange& change : wave.changes) {
        if ((flight == wave.blasts.end() || change.beat <= flight->beat) &&
            std::ranges::count(cells, change.cell) == 0)
            cells.push_back(change.cell);
    }
    return cells;
}

} // namespace

Controls::Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser)
    : m_context(context),
      m_presenter(&presenter),
      m_countdown(context.attempt),
      m_adviser(&adviser),
      m_cursor({game().tiles().size().width / 2, game().tiles().size().height / 2})
{
    connect(m_adviser, &Adviser::hintRequested, this, [this] { m_countdown.setPaused(false); });
    connect(m_adviser, &Adviser::idled, this, [this](Move move) {
        if (m_context.settings.get(wiggleSetting) && !m_drag && !m_armed)
            m_presenter->wiggle(move);
    });
    connect(m_adviser, &Adviser::hintShown, this, [this] {
        dropDrag();
        if (const std::optional<Move> swap = m_adviser->hint())
            m_presenter->wiggle(*swap);
        updateMarks();
    });
    connect(&m_countdown, &Countdown::pauseChanged, this, [this] {
        updateMarks();
        emit changed();
    });
}

const Game& Controls::game() const
{
    return gameAs<Game>(m_context.attempt.game());
}

void Controls::follow(BoardChange change)
{
    if (onlyTimePassed(m_context.attempt, change))
        return;
    if (change != BoardChange::CameToRest) {
        m_selected.reset();
        m_drag.reset();
        m_armed.reset();
    }
    m_countdown.setShowingMove(change == BoardChange::Advanced);
    updateMarks();
}

void Controls::useBooster(Action::Kind kind)
{
    m_selected.reset();
    if (kind == Action::Kind::Hammer || kind == Action::Kind::FreeSwap)
        m_armed = m_armed == kind ? std::nullopt : std::optional(kind);
    else if (!play({kind}) && !skipEnding())
        m_context.sounds.play(Sound::Refusal);
    m_context.stage.say(boosterPrompt());
    updateMarks();
    emit changed();
}

QString Controls::boosterPrompt() const
{
    if (!m_armed)
        return {};
    return m_armed == Action::Kind::Hammer ? tr("Choose what to smash") : tr("Swap any two neighbours");
}

bool Controls::play(Action action)
{
    m_countdown.recordTime();
    const bool isEarly = game().isTimed() && m_countdown.isShowingMove();
    if (!m_context.attempt.play(pack(action)))
        return false;
    if (isEarly && m_context.attempt.acceptsMoves())
        m_context.attempt.play(pack({.kind = Action::Kind::Wait, .time = earlyMoveTime}));
    return true;
}

Action Controls::swapAction(Cell cell, Direction direction) const
{
    return {m_armed == Action::Kind::FreeSwap ? Action::Kind::FreeSwap : Action::Kind::Swap, cell, direction};
}

void Controls::pressed(QPointF place)
{
    m_cursor.point(place, game().tiles().size());
    // A press on the selected gem may yet become a drag, so it deselects only on release.
    m_deselectOnRelease = m_selected == cellAt(place);
    if (m_countdown.isPaused())
        m_countdown.setPaused(false);
    else if (m_deselectOnRelease || choose(cellAt(place)))
        m_drag = Drag{place};
    updateMarks();
}

void Controls::pointerMoved(std::optional<QPointF> place)
{
    m_cursor.point(place, game().tiles().size());
    if (place && m_drag)
        dragTo(*m_drag, *place);
    updateMarks();
}

void Controls::dragTo(Drag& drag, QPointF place)
{
    const Cell from = cellAt(drag.start);
    const QPointF way = place - drag.start;
    const Direction horizontal = way.x() > 0 ? Direction::Right : Direction::Left;
    const Direction vertical = way.y() > 0 ? Direction::Down : Direction::Up;
    const Direction direction = std::abs(way.x()) > std::abs(way.y()) ? horizontal : vertical;
    if (drag.direction)
        m_presenter->lean(from, from + *drag.direction, 0);

    drag = {.start = drag.start, .share = std::min(1.0, std::max(std::abs(way.x()), std::abs(way.y())))};
    const bool isWalled = game().tiles().terrain().hasWall(from, direction);
    if (drag.share < leanDistance || (!isWalled && !game().tiles()[from + direction].isLoose()))
        return;
    drag.direction = direction;
    if (isWalled)
        return;
    m_presenter->lean(from, from + direction, drag.share);
    if (drag.share >= swapDistance && !m_countdown.isShowingMove())
        drag.preview = previewOf(game(), swapAction(from, direction));
}

void Controls::dropDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->direction)
        m_presenter->lean(cellAt(drag->start), cellAt(drag->start) + *drag->direction, 0);
}

void Controls::released(QPointF place)
{
    if (!m_drag)
        return;
    dragTo(*m_drag, place);
    const Drag drag = *m_drag;
    if (drag.direction && drag.share >= swapDistance)
        trySwap(cellAt(drag.start), *drag.direction);
    else if (m_deselectOnRelease)
        m_selected.reset();
    dropDrag();
    updateMarks();
}

bool Controls::takesKeys() const
{
    return m_context.attempt.acceptsMoves() || !m_context.stage.animator().atRest();
}

bool Controls::cancel()
{
    if (!m_selected && !m_armed)
        return false;
    dropDrag();
    m_selected.reset();
    m_armed.reset();
    updateMarks();
    emit changed();
    return true;
}

bool Controls::confirm()
{
    if (!takesKeys())
        return false;
    if (m_countdown.isPaused()) {
        m_countdown.setPaused(false);
    } else {
        m_cursor.wake();
        choose(m_cursor.cell());
    }
    updateMarks();
    return true;
}

void Controls::steer(Direction direction, KeyPress press)
{
    if (skipEnding())
        return;
    if (m_countdown.isPaused()) {
        m_countdown.setPaused(false);
    } else {
        dropDrag();
        m_cursor.wake();
        const bool swaps = m_selected || press.withShift;
        const Cell from = m_selected.value_or(m_cursor.cell());
        // The cursor crosses holes too: in some shapes that is the only way to a gem.
        if (swaps ? trySwap(from, direction) : game().tiles().contains(from + direction))
            m_cursor.moveTo(from + direction);
    }
    updateMarks();
}

bool Controls::skipEnding()
{
    if (m_context.attempt.acceptsMoves())
        return false;
    if (!m_presenter->isCallingTime())
        m_context.stage.animator().fastForward();
    return true;
}

Action Controls::intendedSwap(Cell cell, Direction direction) const
{
    const auto isLegalAt = [&](Cell from) {
        const Board& board = game().tiles();
        return board[from].isLoose() && board[from + direction].isLoose() &&
               isLegalSwap(board, from, direction, game().setup().specials);
    };
    const std::optional<Cell> seen = m_selected ? m_seenGem : m_presenter->tiles().destinationOf(cell);
    const bool isStale = m_selected && m_seenGemExpiry.hasExpired();
    return swapAction(!m_armed && seen && !isStale && !isLegalAt(cell) && isLegalAt(*seen) ? *seen : cell,
                      direction);
}

bool Controls::choose(Cell cell)
{
    if (skipEnding())
        return false;
    if (m_armed == Action::Kind::Hammer) {
        if (!game().tiles().contains(cell) || !play({Action::Kind::Hammer, cell}))
            m_context.sounds.play(Sound::Refusal);
        return false;
    }
    const Tile tile = game().tiles().valueAt(cell);
    if (!tile.isLoose() || m_selected == cell) {
        if (tile.isHeld())
            m_context.sounds.play(Sound::Refusal);
        m_selected.reset();
        return false;
    }
    if (m_selected) {
        if (const std::optional<Direction> direction = directionBetween(*m_selected, cell)) {
            trySwap(*m_selected, *direction);
            return false;
        }
    }
    // Selecting a tile cuts short a hint, a refused swap, and a cascade that has yet to fill its cell.
    if (!m_countdown.isShowingMove() || !m_presenter->tiles().isSettled(cell))
        m_context.stage.animator().fastForward();
    m_selected = cell;
    m_seenGem = m_presenter->tiles().destinationOf(cell);
    m_seenGemExpiry.setRemainingTime(seenGemTime);
    m_context.sounds.play(Sound::Select);
    return true;
}

/// Returns whether the tiles changed places.
bool Controls::trySwap(Cell cell, Direction direction)
{
    const Action swap = intendedSwap(cell, direction);
    if (skipEnding() || !game().tiles()[swap.cell].isLoose())
        return false;
    if (game().tiles().terrain().hasWall(swap.cell, direction)) {
        m_selected.reset();
        m_presenter->refuseAtWall(swap.cell, direction);
        return false;
    }
    if (!game().tiles()[swap.cell + direction].isLoose())
        return false;
    m_selected.reset();
    if (play(swap))
        return true;
    // The time may have run out just now.
    if (m_context.attempt.acceptsMoves())
        m_presenter->refuse(swap.cell, swap.cell + direction);
    return false;
}

QString Controls::cellText(Cell cell) const
{
    return match3::cellText(game().tiles(), cell);
}

void Controls::updateMarks()
{
    std::vector<PlacedArt> marks;
    QString caption = m_presenter->caption();
    const bool dragging = m_drag && m_drag->direction;
    if (m_context.attempt.acceptsMoves()) {
        if (const std::optional<Move> hint = m_adviser->hint())
            marks = {{{"mark-hint"}, cellOf(*hint)}, {{"mark-hint"}, cellOf(*hint) + directionOf(*hint)}};
        if (const std::vector<Cell> area = m_adviser->hintArea(); !area.empty()) {
            for (const Cell cell : game().tiles().size()) {
                if (!game().tiles()[cell].isHole() && std::ranges::count(area, cell) == 0)
                    marks.push_back({{"mark-dimmed"}, cell});
            }
        }
        for (const Cell cell : m_drag ? m_drag->preview : std::vector<Cell>{})
            marks.push_back({{"mark-group"}, cell});
        if (m_selected && !dragging)
            marks.push_back({{"mark-selected"}, *m_selected});
        if (m_cursor.isShown() && m_cursor.cell() != m_selected &&
            (m_cursor.byKeyboard() || m_armed == Action::Kind::Hammer))
            marks.push_back({{"mark-cursor"}, m_cursor.cell()});
        else if (m_cursor.isShown() && !dragging && game().tiles()[m_cursor.cell()].isLoose())
            marks.push_back({{"mark-hover"}, m_cursor.cell()});
        if (m_armed)
            caption = boosterPrompt();
    }
    m_context.stage.setMarks(std::move(marks));
    m_context.stage.describe(m_cursor.cell(), cellText(m_cursor.cell()));
    m_context.stage.setCaption(caption, {game().tiles().size().width / 2.0, 0});
    m_context.stage.setCoverText(m_countdown.isPaused() ? tr("Paused. Click to go on.") : QString());
}

} // namespace tercet::match3
