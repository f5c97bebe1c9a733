#include "app/editor/canvas.h"

#include "app/scene/stage.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace tercet {

Canvas::Canvas(EditorDocument& document, Stage& stage)
    : m_document(&document),
      m_stage(&stage),
      m_brushes(document.kit().brushes())
{
    connect(&document, &EditorDocument::changed, this, &Canvas::onDocumentChanged);
    onDocumentChanged();
}

void Canvas::onDocumentChanged()
{
    m_stroke.reset();
    if (!m_puttingDown) {
        m_selection.reset();
        m_floating.reset();
    }
    m_flaws = m_document->kit().flawsOf(m_document->sheet(), m_document->level());
    moveCursor(m_cursor);
}

void Canvas::setTool(Tool tool)
{
    m_tool = tool;
    m_aim.reset();
    m_stroke.reset();
    if (tool != Tool::Select) {
        m_selection.reset();
        m_floating.reset();
    }
    draw();
}

void Canvas::setBrush(int index)
{
    m_brush = std::clamp(index, 0, static_cast<int>(m_brushes.size()) - 1);
    setTool(m_tool == Tool::Select ? Tool::Pencil : m_tool);
}

void Canvas::setAmount(int amount)
{
    if (std::optional<Brush::Amount>& own = m_brushes[m_brush].amount)
        own->value = std::clamp(amount, own->min, own->max);
}

void Canvas::setMirroring(Mirroring mirroring)
{
    m_mirroring = mirroring;
    draw();
}

void Canvas::setOverlay(std::vector<PlacedArt> marks)
{
    m_overlay = std::move(marks);
    draw();
}

Region Canvas::target() const
{
    return m_selection.value_or(Region{{}, m_document->sheet().size()});
}

Sheet Canvas::copy() const
{
    return m_floating ? m_floating->part
                      : cropped(m_document->sheet(), target(), m_document->kit().background());
}

void Canvas::lift()
{
    if (!m_floating) {
        const Sheet gap(target().size, m_document->kit().background());
        m_floating = Floating{copy(), pasted(m_document->sheet(), gap, target().corner)};
    }
}

void Canvas::putDown()
{
    const QScopedValueRollback own(m_puttingDown, true);
    if (m_floating)
        m_document->setSheet(pasted(m_floating->below, m_floating->part, target().corner));
    draw();
}

void Canvas::eraseSelection()
{
    lift();
    if (m_floating)
        m_document->setSheet(Sheet(m_floating->below));
    onDocumentChanged();
}

void Canvas::transform(Symmetry symmetry)
{
    Sheet part = m_document->kit().turned(copy(), symmetry);
    if (!m_selection) {
        m_document->setTurnedSheet(part, symmetry, EditorDocument::Extent::Whole);
        return;
    }
    lift();
    m_selection->size = part.size();
    m_floating->part = std::move(part);
    const QScopedValueRollback own(m_puttingDown, true);
    m_document->setTurnedSheet(pasted(m_floating->below, m_floating->part, target().corner), symmetry,
                               EditorDocument::Extent::Part);
    draw();
}

void Canvas::paste(const Sheet& part)
{
    const Size room = m_document->sheet().size();
    const Cell corner{std::max(0, std::min(m_cursor.x, room.width - part.size().width)),
                      std::max(0, std::min(m_cursor.y, room.height - part.size().height))};
    const Size needed{std::max(room.width, part.size().width), std::max(room.height, part.size().height)};
    m_tool = Tool::Select;
    m_selection = {corner, part.size()};
    m_floating = Floating{m_document->kit().fitted(part, m_document->sheet()),
                          cropped(m_document->sheet(), {{}, needed}, m_document->kit().background())};
    putDown();
}

void Canvas::selectAll()
{
    m_floating.reset();
    m_selection = {{}, m_document->sheet().size()};
    setTool(Tool::Select);
}

void Canvas::resize(Size size, Cell anchor)
{
    const Size before = m_document->sheet().size();
    // Halving each size by itself makes a board grow on its two sides in turn.
    const Cell corner{(before.width * anchor.x / 2) - (size.width * anchor.x / 2),
                      (before.height * anchor.y / 2) - (size.height * anchor.y / 2)};
    m_document->setSheet(cropped(m_document->sheet(), {corner, size}, m_document->kit().background()));
}

Region Canvas::linesTarget() const
{
    const Size size = m_document->sheet().size();
    const auto within = [size](Cell cell) {
        return Cell{std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)};
    };
    const Region region = m_selection.value_or(Region{m_showsCursor ? m_cursor : m_lastDrawn, {1, 1}});
    return Region::between(within(region.corner),
                           within(region.corner + Cell{region.size.width - 1, region.size.height - 1}));
}

void Canvas::insertLines(int Cell::* axis)
{
    const Region region = linesTarget();
    const Sheet grown =
        withLines(m_document->sheet(), axis, region.corner.*axis,
                  Cell{region.size.width, region.size.height}.*axis, m_document->kit().background());
    if (std::max(grown.size().width, grown.size().height) <= m_document->kit().maxSide())
        m_document->setSheet(grown);
}

void Canvas::deleteLines(int Cell::* axis)
{
    const Region region = linesTarget();
    const Sheet shrunk =
        withLines(m_document->sheet(), axis, region.corner.*axis,
                  -(Cell{region.size.width, region.size.height}.*axis), m_document->kit().background());
    if (shrunk.size().area() > 0)
        m_document->setSheet(shrunk);
}

Gesture Canvas::gestureOf(const Stroke& stroke) const
{
    const std::optional<Brush::Amount>& amount = m_brushes[m_brush].amount;
    Gesture gesture{.start = stroke.start,
                    .end = m_cursor,
                    .cells = stroke.trail,
                    .places = stroke.places,
                    .erases = stroke.erases,
                    .amount = amount ? amount->value : 0};
    if (m_tool == Tool::Line) {
        gesture.shape = Gesture::Shape::Line;
        gesture.cells = lineBetween(stroke.start, m_cursor);
    } else if (m_tool == Tool::Rectangle) {
        const Region region = Region::between(stroke.start, m_cursor);
        gesture.shape = Gesture::Shape::Outline;
        gesture.cells = stroke.erases ? region.cells() : region.outline();
    } else if (m_tool == Tool::FilledRectangle) {
        gesture.shape = Gesture::Shape::Area;
        gesture.cells = Region::between(stroke.start, m_cursor).cells();
    } else if (m_tool == Tool::Fill) {
        gesture.shape = Gesture::Shape::Area;
        gesture.cells = areaAt(m_document->sheet(), stroke.start);
    }
    return gesture;
}

Sheet Canvas::stroked() const
{
    Sheet sheet = m_document->sheet();
    if (m_stroke && m_stroke->movesFrom && m_floating)
        return pasted(m_floating->below, m_floating->part, target().corner);
    if (!m_stroke || (m_tool == Tool::Select && !m_stroke->erases))
        return sheet;

    const Brush& brush = m_brushes[m_brush];
    std::vector<Cell> cells;
    for (const Gesture& gesture : imagesOf(gestureOf(*m_stroke), m_mirroring, sheet.size())) {
        if (brush.draw && m_tool != Tool::Select)
            brush.draw(sheet, gesture);
        else
            cells.insert(cells.end(), gesture.cells.begin(), gesture.cells.end());
    }
    if (brush.lift && !m_stroke->erases) {
        cells = {m_cursor};
        for (const Cell cell : sheet.size())
            sheet[cell] = brush.lift(sheet[cell]);
    }
    // A cell that the stroke crosses twice is still changed once.
    const Sheet before = sheet;
    for (const Cell cell : cells)
        sheet[cell] = m_stroke->erases ? m_document->kit().erased(before[cell]) : brush.paint(before[cell]);
    return sheet;
}

void Canvas::begin(bool erases, std::optional<QPointF> place)
{
    m_stroke = Stroke{m_cursor, erases, {m_cursor}};
    m_lastDrawn = m_cursor;
    if (place)
        m_stroke->places.push_back(*place);
    m_anchor.reset();
    if (m_tool == Tool::Select && !erases && m_selection && m_selection->contains(m_cursor)) {
        lift();
        m_stroke->movesFrom = m_selection->corner;
    } else {
        m_floating.reset();
        m_selection.reset();
    }
    moveCursor(m_cursor);
}

void Canvas::moveCursor(Cell cell)
{
    const Size size = m_document->sheet().size();
    const Cell from = std::exchange(
        m_cursor, {std::clamp(cell.x, 0, size.width - 1), std::clamp(cell.y, 0, size.height - 1)});
    if (m_stroke && m_stroke->movesFrom && m_selection)
        m_selection->corner = *m_stroke->movesFrom + (m_cursor - m_stroke->start);
    else if (m_stroke && m_tool == Tool::Select && !m_stroke->erases)
        m_selection = Region::between(m_stroke->start, m_cursor);
    else if (m_stroke)
        std::ranges::copy(lineBetween(from, m_cursor), std::back_inserter(m_stroke->trail));
    draw();
}

void Canvas::finish()
{
    const Sheet sheet = stroked();
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (stroke && stroke->movesFrom)
        putDown();
    else
        m_document->setSheet(sheet);
    draw();
}

void Canvas::pressed(QPointF place)
{
    // A shape that the keyboard has begun gives way.
    m_stroke.reset();
    pointerMoved(place);
    if (m_showsCursor)
        begin(false, place);
}

bool Canvas::rightPressed(QPointF place)
{
    m_stroke.reset();
    pointerMoved(place);
    if (m_showsCursor)
        begin(true, place);
    return m_showsCursor;
}

void Canvas::pointerMoved(std::optional<QPointF> place)
{
    const bool shows = place && (m_stroke || m_document->sheet().contains(cellAt(*place)));
    const auto& aimAt = m_brushes[m_brush].aim;
    const std::optional<PlacedArt> aim =
        shows && aimAt && m_tool == Tool::Pencil ? std::optional(aimAt(*place)) : std::nullopt;
    const bool hasAimMoved = std::exchange(m_aim, aim) != aim;
    if (shows && m_stroke && !m_stroke->places.empty())
        m_stroke->places.push_back(*place);
    if (std::exchange(m_showsCursor, shows) != shows || hasAimMoved || (shows && cellAt(*place) != m_cursor))
        moveCursor(shows ? cellAt(*place) : m_cursor);
}

void Canvas::released(QPointF place)
{
    pointerMoved(place);
    finish();
}

void Canvas::steer(Direction direction, KeyPress press)
{
    m_aim.reset();
    m_showsCursor = true;
    if (press.withShift && m_tool == Tool::Select) {
        const Cell anchor = m_anchor.value_or(m_cursor);
        m_stroke.reset();
        m_floating.reset();
        moveCursor(m_cursor + direction);
        m_anchor = anchor;
        m_selection = Region::between(anchor, m_cursor);
        draw();
    } else if (press.withShift && m_tool == Tool::Pencil) {
        begin(false);
        moveCursor(m_cursor + direction);
        finish();
    } else {
        m_anchor.reset();
        moveCursor(m_cursor + direction);
    }
    m_stage->follow(centerOf(m_cursor));
}

void Canvas::confirm()
{
    const bool begins = !m_stroke;
    m_showsCursor = true;
    if (begins)
        begin(false);
    if (!begins || m_tool == Tool::Pencil || m_tool == Tool::Fill)
        finish();
}

void Canvas::erase()
{
    if (m_selection) {
        eraseSelection();
        return;
    }
    begin(true);
    finish();
}

bool Canvas::cancel()
{
    if (!m_stroke && !m_selection)
        return false;
    onDocumentChanged();
    return true;
}

void Canvas::draw()
{
    if (Sheet sheet = stroked(); sheet != m_drawn) {
        m_drawn = std::move(sheet);
        m_stage->redrawGround(m_document->kit().groundOf(m_drawn));
    }
    std::vector<PlacedArt> marks = m_stroke ? std::vector<PlacedArt>{} : m_overlay;
    for (const Flaw& flaw : m_stroke ? std::vector<Flaw>{} : m_flaws) {
        for (const Cell cell : flaw.cells)
            marks.push_back({{"mark-deadlock"}, cell});
    }
    for (const Cell cell : m_selection ? m_selection->cells() : std::vector<Cell>{}) {
        if (m_drawn.contains(cell))
            marks.push_back({{"mark-area"}, cell});
    }
    for (const Gesture& image : imagesOf({.cells = {m_cursor}}, m_mirroring, m_drawn.size())) {
        if (m_showsCursor && m_tool != Tool::Select && image.cells.front() != m_cursor)
            marks.push_back({{"mark-area"}, image.cells.front()});
    }
    if (m_showsCursor && !(m_aim && m_stroke))
        marks.push_back(m_aim.value_or(PlacedArt{{"mark-cursor"}, m_cursor}));
    m_stage->setMarks(std::move(marks));
    emit changed();
}

} // namespace tercet
