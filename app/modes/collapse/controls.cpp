#include "app/modes/collapse/controls.h"

#include "app/scene/stage.h"
#include "app/session/attempt.h"
#include "app/widgets/widgets.h"

#include <algorithm>

namespace tercet::collapse {

Controls::Controls(const PlayContext& context, Presenter& presenter, Adviser& adviser)
    : m_context(context),
      m_presenter(&presenter),
      m_cursor({0, gameAs<Game>(context.attempt.game()).tiles().size().height - 1}),
      m_adviser(&adviser)
{
    connect(m_adviser, &Adviser::changed, this, [this] {
        // Space then plays the hint.
        if (const std::optional<Cell> hint = m_adviser->hint();
            hint && (m_cursor.byKeyboard() || !m_cursor.isShown()))
            m_cursor.moveTo(*hint);
        updateMarks();
    });
}

const Game& Controls::game() const
{
    return gameAs<Game>(m_context.attempt.game());
}

void Controls::follow(BoardChange /*change*/)
{
    updateMarks();
}

void Controls::pressed(QPointF place)
{
    m_cursor.point(place, game().tiles().size());
    if (game().tiles().contains(cellAt(place)))
        clearGroup();
    else
        skipEnding();
}

void Controls::pointerMoved(std::optional<QPointF> place)
{
    if (m_cursor.point(place, game().tiles().size()))
        updateMarks();
}

bool Controls::takesKeys() const
{
    return m_context.attempt.acceptsMoves() || !m_context.stage.animator().atRest();
}

void Controls::steer(Direction direction, KeyPress /*press*/)
{
    skipEnding();
    if (!m_context.attempt.acceptsMoves())
        return;
    m_cursor.wake();
    if (game().tiles().contains(m_cursor.cell() + direction))
        m_cursor.moveTo(m_cursor.cell() + direction);
    updateMarks();
}

bool Controls::confirm()
{
    if (!takesKeys())
        return false;
    // The first key only shows the cursor: it must not clear a group that was never lit.
    if (!skipEnding() && m_cursor.wake())
        clearGroup();
    updateMarks();
    return true;
}

std::optional<std::vector<Cell>> Controls::seenGroup() const
{
    // Its neighbours count too: one that is leaving may look like a part of the group.
    const auto seen = [&](Cell cell) {
        return m_presenter->tiles().isSettled(cell) &&
               std::ranges::all_of(allDirections, [&](Direction direction) {
                   return m_presenter->tiles().isSettled(cell + direction);
               });
    };
    std::vector<Cell> group = game().clearedBy(m_cursor.cell());
    if (!seen(m_cursor.cell()) || !std::ranges::all_of(group, seen))
        return std::nullopt;
    return group;
}

Cell Controls::intendedCell() const
{
    const auto isClearable = [&](Cell cell) { return !game().clearedBy(cell).empty(); };
    // Whoever clicks one place again and again is not aiming at the tiles that pass through it.
    const Cell cell = m_cursor.cell();
    if (isClearable(cell) || cell == m_lastClicked)
        return cell;
    const std::optional<Cell> seen = m_presenter->tiles().destinationOf(cell);
    return seen && isClearable(*seen) ? *seen : cell;
}

bool Controls::skipEnding()
{
    if (m_context.attempt.acceptsMoves() && !m_presenter->isBetweenStages())
        return false;
    m_context.stage.animator().fastForward();
    return true;
}

void Controls::clearGroup()
{
    if (skipEnding())
        return;
    const Cell cell = intendedCell();
    m_lastClicked = m_cursor.cell();
    if (!game().tiles()[cell])
        m_context.stage.animator().fastForward();
    else if (!m_context.attempt.play(cellMove(cell)))
        m_presenter->refuse(cell);
}

namespace {

/// Dims all tiles but those that are `lit`. If they are the group to click, they glow.
void markHint(const Tiles& tiles, const std::vector<Cell>& lit, bool isGroup, std::vector<PlacedArt>& marks)
{
    Grid<bool> advised(tiles.size());
    for (const Cell cell : lit)
        advised[cell] = true;
    for (const Cell cell : advised.size()) {
        if (isTile(tiles[cell]) && (isGroup || !advised[cell]))
            marks.push_back({{advised[cell] ? "mark-advised" : "mark-dimmed"}, cell});
    }
}

} // namespace

QString Controls::cellText(Cell cell) const
{
    const std::optional<Color> color = game().tiles()[cell];
    if (!color)
        return tr("Empty");
    return color == chick ? tr("Chick") : colorName(*color);
}

void Controls::updateMarks()
{
    std::vector<PlacedArt> marks;
    QString caption;
    Cell top = m_cursor.cell();
    if (m_context.attempt.acceptsMoves() && m_context.stage.animator().atRest()) {
        for (const Cell cell : game().hopelessTiles())
            marks.push_back({{"mark-deadlock"}, cell});
        if (const std::vector<Cell> lit = m_adviser->litCells(); !lit.empty())
            markHint(game().tiles(), lit, m_adviser->hint().has_value(), marks);
    }
    if (m_cursor.isShown() && m_context.attempt.acceptsMoves()) {
        const std::vector<Cell> group = seenGroup().value_or(std::vector<Cell>{});
        const RuleSet rules = game().setup().rules;
        if (const int count = static_cast<int>(group.size()); count >= minGroupSize(rules)) {
            for (const Cell cell : group)
                marks.push_back({{"mark-group"}, cell});
            top = *std::min_element(group.begin(), group.end());
            caption = tr("%n tile(s)  +%1", nullptr, count).arg(numberText(groupScore(rules, count)));
        } else if (game().asleep() && game().tiles()[m_cursor.cell()] == game().asleep()) {
            caption = tr("Asleep until the other colours have gone");
        }
        if (m_cursor.byKeyboard())
            marks.push_back({{"mark-cursor"}, m_cursor.cell()});
    }
    m_context.stage.setMarks(std::move(marks));
    m_context.stage.describe(m_cursor.cell(), (cellText(m_cursor.cell()) + ' ' + caption).trimmed());
    if (m_presenter->caption().isEmpty())
        m_context.stage.setCaption(caption, centerOf(top) - QPointF(0, 0.5));
}

} // namespace tercet::collapse
