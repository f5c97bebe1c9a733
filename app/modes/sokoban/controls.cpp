#include "app/modes/sokoban/controls.h"

#include "app/modes/sokoban/aids.h"
#include "app/play/commands.h"
#include "app/scene/stage.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "core/sokoban/paths.h"

namespace tercet::sokoban {

Controls::Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser)
    : m_context(context),
      m_presenter(&presenter),
      m_adviser(&adviser)
{
    connect(m_adviser, &Adviser::changed, this, [this] {
        if (!m_adviser->hint().empty())
            m_context.stage.follow(centerOf(m_presenter->toStage(m_adviser->hint().front())));
        updateMarks();
    });
    connect(&context.settings, &Settings::changed, this, [this] {
        updateRulers();
        updateMarks();
    });
}

const Game& Controls::game() const
{
    return gameAs<Game>(m_context.attempt.game());
}

void Controls::setView(Symmetry view)
{
    m_presenter->setView(view);
    m_context.attempt.redraw();
}

bool Controls::play(std::span<const Move> moves)
{
    if (!m_context.attempt.play(moves))
        return false;
    m_adviser->meetings().joinIfPlain();
    return true;
}

void Controls::follow(BoardChange change)
{
    if (change == BoardChange::Jumped)
        updateRulers();
    if (change != BoardChange::CameToRest) {
        select(std::nullopt);
        describeKeeper();
    }
    updateMarks();
}

QString Controls::squareName(Cell cell) const
{
    if (!game().layout().isFloor(cell))
        return game().layout().walls.valueAt(cell) ? tr("wall") : tr("outside");
    if (game().position().boxes[cell])
        return game().targets()[cell] ? tr("box on a goal") : tr("box");
    return game().targets()[cell] ? tr("goal") : tr("floor");
}

QString Controls::cellText(Cell cell) const
{
    const Cell square = m_presenter->toLevel(cell);
    return square == game().position().keeper ? tr("the keeper on %1").arg(squareName(square))
                                              : squareName(square);
}

void Controls::describeKeeper() const
{
    const Cell keeper = game().position().keeper;
    QString text = tr("the keeper on %1. Left: %2. Above: %3. Right: %4. Below: %5.").arg(squareName(keeper));
    for (const Direction direction : allDirections)
        text = text.arg(squareName(keeper + m_presenter->view().inverse().map(direction)));
    m_context.stage.describe(m_presenter->toStage(keeper), text);
}

void Controls::select(std::optional<Cell> box)
{
    m_selected = box;
    m_isKeeperSelected = false;
    m_reach =
        box ? boxReach(game().layout(), game().position(), game().variant(), *box) : std::vector<Cell>{};
    m_dragging = false;
}

void Controls::pressed(QPointF place)
{
    m_context.stage.animator().fastForward(40);
    if (!m_context.attempt.acceptsMoves())
        return;
    const Cell cell = m_presenter->toLevel(cellAt(place));
    m_deselectOnRelease = m_selected == cell;
    if (game().position().boxes.valueAt(cell)) {
        select(cell);
        m_context.sounds.play(m_reach.empty() ? Sound::Refusal : Sound::Select);
        m_dragging = true;
    } else if (m_selected) {
        dropOn(cell);
    } else if (cell == game().position().keeper) {
        m_isKeeperSelected = !m_isKeeperSelected;
    } else if (game().layout().isFloor(cell)) {
        goTo(cell);
    }
    updateMarks();
}

void Controls::pointerMoved(std::optional<QPointF> place)
{
    const std::optional<Cell> cell =
        place ? std::optional(m_presenter->toLevel(cellAt(*place))) : std::nullopt;
    if (std::exchange(m_hovered, cell) != cell && m_selected)
        updateMarks();
}

void Controls::released(QPointF place)
{
    if (!std::exchange(m_dragging, false))
        return;
    const Cell cell = m_presenter->toLevel(cellAt(place));
    if (cell != m_selected || m_deselectOnRelease || m_reach.empty())
        dropOn(cell);
    updateMarks();
}

/// Moves the selected box to `cell`. If it cannot get there, it is only deselected.
void Controls::dropOn(Cell cell)
{
    const std::optional<Moves> path =
        m_selected ? boxPath(game().layout(), game().position(), game().variant(), *m_selected, cell)
                   : std::nullopt;
    select(std::nullopt);
    if (path)
        play(*path);
}

void Controls::goTo(Cell cell)
{
    const Cell keeper = game().position().keeper;
    std::optional<Moves> path = game().canJump() ? Moves{jumpMove(cell - keeper)}
                                                 : walkPath(game().layout(), game().position(), cell);
    if (!path && m_context.settings.get(goThroughSetting)) {
        path = keeperReach().path(keeper, cell);
        if (!path)
            path = KeeperReach(game(), cell).path(keeper, cell);
    }
    if (!path || !play(*path))
        m_context.sounds.play(Sound::Refusal);
}

const KeeperReach& Controls::keeperReach()
{
    return m_keeperReach && m_keeperReach->holdsFor(game()) ? *m_keeperReach : m_keeperReach.emplace(game());
}

void Controls::scrolled(Direction direction)
{
    m_context.commands.trigger(direction == Direction::Down ? "undo" : "redo");
}

Move Controls::moveFor(Direction direction, bool mayPull) const
{
    const Layout& layout = game().layout();
    const Position& position = game().position();
    if (game().canJump() && !layout.isFree(position, position.keeper + direction)) {
        for (Cell cell = position.keeper + direction; layout.size().contains(cell); cell = cell + direction) {
            if (layout.isFree(position, cell))
                return jumpMove(cell - position.keeper);
        }
    }
    const bool pulls =
        mayPull && position.boxes.valueAt(position.keeper - direction) && !position.boxes[position.keeper];
    return pulls ? pushMove(direction) : walkMove(direction);
}

bool Controls::cancel()
{
    if (!m_selected && !m_isKeeperSelected)
        return false;
    select(std::nullopt);
    updateMarks();
    return true;
}

void Controls::steer(Direction direction, KeyPress press)
{
    const bool mayPull = game().variant() == reversePlay && !press.withShift;
    if (m_context.attempt.acceptsMoves() && !play(Moves{moveFor(view().inverse().map(direction), mayPull)}) &&
        !press.isRepeat)
        m_context.sounds.play(Sound::Refusal);
}

bool Controls::confirm()
{
    Animator& animator = m_context.stage.animator();
    if (m_context.attempt.acceptsMoves() || animator.atRest())
        return false;
    animator.fastForward();
    return true;
}

void Controls::updateRulers()
{
    m_context.stage.setRulers(
        m_context.settings.get(rulersSetting) ? rulersFor(game().layout().size(), view()) : RulerLabels{});
}

void Controls::updateMarks()
{
    std::vector<PlacedArt> marks;
    markOtherGame(marks);
    for (const Cell box : m_adviser->deadlockedBoxes())
        marks.push_back({{"mark-deadlock"}, box});
    if (m_selected) {
        marks.push_back({{"mark-box"}, *m_selected});
        markBoxReach(marks);
    } else {
        markKeeperReach(marks);
    }
    const std::span<const Cell> trip = m_adviser->hint();
    if (!trip.empty())
        marks.push_back({{"mark-advised"}, trip.front()});
    if (trip.size() > 1) {
        for (const Cell cell : trip.subspan(1, trip.size() - 2))
            marks.push_back({{"mark-trail"}, cell});
        marks.push_back({{"mark-destination"}, trip.back()});
    }
    for (PlacedArt& mark : marks)
        mark.cell = m_presenter->toStage(mark.cell);
    m_context.stage.setMarks(std::move(marks));
}

void Controls::markOtherGame(std::vector<PlacedArt>& marks) const
{
    const Position* const other = m_adviser->meetings().otherPosition();
    if (other == nullptr || !m_context.attempt.acceptsMoves() || !m_context.settings.get(ghostsSetting))
        return;
    for (const Cell cell : other->boxes.size()) {
        // A box that stands there already keeps its colour.
        if (other->boxes[cell])
            marks.push_back({{game().position().boxes[cell] ? "mark-ghost-frame" : "mark-ghost-box"}, cell});
    }
    if (other->keeper != game().position().keeper)
        marks.push_back({{"mark-ghost-keeper"}, other->keeper});
}

void Controls::markKeeperReach(std::vector<PlacedArt>& marks)
{
    if (game().status() != Status::Playing ||
        !(m_isKeeperSelected || m_context.settings.get(keeperReachSetting)))
        return;
    const KeeperReach* const reach = game().canJump() ? nullptr : &keeperReach();
    const bool goesThrough = m_context.settings.get(goThroughSetting);
    for (const Cell cell : game().layout().size()) {
        if (cell == game().position().keeper || !game().layout().isFree(game().position(), cell))
            continue;
        const KeeperReach::Way way = reach != nullptr ? reach->wayTo(cell) : KeeperReach::Way::Walk;
        if (way == KeeperReach::Way::Walk)
            marks.push_back({{"mark-walk"}, cell});
        else if (way == KeeperReach::Way::Through && goesThrough)
            marks.push_back({{"mark-through"}, cell});
    }
}

void Controls::markBoxReach(std::vector<PlacedArt>& marks)
{
    const bool marksDead = m_context.settings.get(deadSquaresSetting);
    if (marksDead && m_deadSquares.size() == Size{})
        m_deadSquares = deadSquares(game().layout(), game().variant());
    for (const Cell cell : m_reach) {
        if (cell == m_hovered)
            marks.push_back({{"mark-drop"}, cell});
        if (marksDead && m_deadSquares[cell])
            marks.push_back({{"mark-dead"}, cell});
        else if (cell != m_hovered)
            marks.push_back({{"mark-reach"}, cell});
    }
}

} // namespace tercet::sokoban
