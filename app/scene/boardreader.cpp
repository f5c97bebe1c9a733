#include "app/scene/boardreader.h"

#include "app/scene/accessibility.h"
#include "app/scene/accessibleboard.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"

namespace tercet {
namespace {

/// A hint that lights a whole group is told by this many of its cells.
constexpr int maxHintCellsSaid = 2;

bool isHintMark(Art mark)
{
    return mark.name == "mark-hint" || mark.name == "mark-advised";
}

/// Empty for a mark that only shows where the mouse or the cursor is.
QString markName(Art mark)
{
    if (isHintMark(mark))
        return BoardReader::tr("hint");
    if (mark.name == "mark-destination")
        return BoardReader::tr("where the hint leads");
    if (mark.name == "mark-selected" || mark.name == "mark-box" || mark.name == "mark-area")
        return BoardReader::tr("selected");
    if (mark.name == "mark-reach" || mark.name == "mark-drop" || mark.name == "mark-walk")
        return BoardReader::tr("within reach");
    if (mark.name == "mark-through")
        return BoardReader::tr("within reach through boxes");
    if (mark.name == "mark-dead")
        return BoardReader::tr("dead square");
    if (mark.name == "mark-ghost-box" || mark.name == "mark-ghost-frame")
        return BoardReader::tr("a box of the other game");
    if (mark.name == "mark-ghost-keeper")
        return BoardReader::tr("the keeper of the other game");
    return mark.name == "mark-deadlock" ? BoardReader::tr("warning") : QString();
}

QString locatedText(Cell cell, const QString& content)
{
    return BoardReader::tr("Column %1, row %2: %3").arg(cell.x + 1).arg(cell.y + 1).arg(content);
}

} // namespace

BoardReader::BoardReader(Stage& stage, BoardView& view) : QObject(&view), m_stage(&stage), m_view(&view)
{
    QAccessible::installFactory(makeAccessibleBoard);
    connect(&stage, &Stage::described, this, &BoardReader::followCursor);
    connect(&stage, &Stage::marksChanged, this, &BoardReader::followMarks);
    connect(&stage, &Stage::boardResized, this, &BoardReader::changed);
    connect(&stage, &Stage::said, this, [this](const QString& text) {
        announce(*m_view, text);
        emit changed();
    });
}

Size BoardReader::boardSize() const
{
    return m_stage ? m_stage->boardSize() : Size{};
}

QString BoardReader::cellName(Cell cell) const
{
    if (!m_stage)
        return {};
    return m_stage->coverText().isEmpty() ? withMarks(m_stage->cellText(cell), cell) : m_stage->coverText();
}

QString BoardReader::placeText(Cell cell)
{
    return tr("column %1, row %2").arg(cell.x + 1).arg(cell.y + 1);
}

QString BoardReader::withMarks(const QString& content, Cell cell) const
{
    QString text = content;
    for (const PlacedArt& mark : m_stage->marks()) {
        if (const QString name = mark.cell == cell ? markName(mark.art) : QString(); !name.isEmpty())
            text = tr("%1, %2").arg(text, name);
    }
    return text;
}

void BoardReader::followCursor(Cell cursor, const QString& content)
{
    const QString text = locatedText(cursor, withMarks(content, cursor));
    if (std::exchange(m_cursorText, text) != text) {
        m_readingCursor = cursor;
        describeAloud(*m_view, text);
    }
    emit changed();
}

void BoardReader::followMarks()
{
    QStringList places;
    QString destination;
    for (const PlacedArt& mark : m_stage->marks()) {
        if (isHintMark(mark.art) && places.size() < maxHintCellsSaid)
            places.append(placeText(mark.cell));
        else if (mark.art.name == "mark-destination")
            destination = placeText(mark.cell);
    }
    QString text;
    if (!places.isEmpty()) {
        text = destination.isEmpty() ? tr("Hint: %1").arg(places.join(tr("; ")))
                                     : tr("Hint: from %1 to %2").arg(places.front(), destination);
    }
    if (std::exchange(m_hintText, text) != text)
        announce(*m_view, text);
    emit changed();
}

void BoardReader::look(Direction direction)
{
    m_view->setFocus();
    if (!boardSize().contains(m_readingCursor + direction)) {
        announce(*m_view, tr("The edge of the board"));
        return;
    }
    m_readingCursor = m_readingCursor + direction;
    describeAloud(*m_view, locatedText(m_readingCursor, cellName(m_readingCursor)));
}

void BoardReader::readRow() const
{
    const int width = boardSize().width;
    const auto nameAt = [this](int x) { return cellName({x, m_readingCursor.y}); };
    QStringList runs;
    for (int x = 0; x < width;) {
        const QString name = nameAt(x);
        int count = 1;
        while (x + count < width && nameAt(x + count) == name)
            ++count;
        runs.append(count == 1 ? name : tr("%1 times %2").arg(count).arg(name));
        x += count;
    }
    announce(*m_view, tr("Row %1: %2").arg(m_readingCursor.y + 1).arg(runs.join(tr("; "))));
}

} // namespace tercet
