#include "app/modes/sokoban/screenshot/gridview.h"

#include "app/modes/sokoban/screenshot/images.h"
#include "app/scene/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace tercet::sokoban::screenshot {
namespace {

/// A light line on a dark one shows on any picture.
void outline(QPainter& painter, const QRectF& rect, const QColor& color, qreal width)
{
    painter.setPen(QPen(QColor(0, 0, 0, 200), width + 2));
    painter.drawRect(rect);
    painter.setPen(QPen(color, width));
    painter.drawRect(rect);
}

} // namespace

GridView::GridView(QImage picture, const Theme& theme) : m_picture(std::move(picture)), m_theme(&theme)
{
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GridView::setGrid(const std::optional<TileGrid>& grid)
{
    m_grid = grid;
    m_picked.reset();
    setLitCells({});
}

void GridView::setShowsAll(bool showsAll)
{
    m_showsAll = showsAll;
    setCursor(showsAll ? Qt::CrossCursor : Qt::ArrowCursor);
    setGrid(m_grid);
}

void GridView::setLitCells(std::vector<Cell> cells)
{
    m_lit = std::move(cells);
    update();
}

QRect GridView::shownPart() const
{
    if (m_showsAll || !m_grid)
        return m_picture.rect();
    const QRect part = toRect(m_grid->part({-1, -1}, {m_grid->size.width + 2, m_grid->size.height + 2}).area)
                           .toAlignedRect() &
                       m_picture.rect();
    return part.isEmpty() ? m_picture.rect() : part;
}

QTransform GridView::toWidget() const
{
    const QRectF part = shownPart();
    const qreal zoom = std::min(width() / part.width(), height() / part.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(zoom, zoom)
        .translate(-part.center().x(), -part.center().y());
}

void GridView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_theme->color("bar"));
    const QRect part = shownPart();
    const QRectF target = toWidget().mapRect(QRectF(part));
    const QSize pixels = (target.size() * devicePixelRatioF()).toSize().expandedTo({1, 1});
    if (m_scaledPart != part || m_scaled.size() != pixels) {
        m_scaledPart = part;
        m_scaled = m_picture.copy(part).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.drawImage(target, m_scaled);
    if (m_grid)
        paintGrid(painter, *m_grid);
    if (m_dragged)
        outline(painter, *m_dragged, Qt::white, 1);
}

void GridView::paintGrid(QPainter& painter, const TileGrid& grid) const
{
    const QTransform transform = toWidget();
    const auto rectOf = [&](Cell cell, Size size = {1, 1}) {
        return transform.mapRect(toRect(grid.part(cell, size).area));
    };
    const QRectF frame = rectOf({}, grid.size);
    for (const QRect& around : QRegion(rect()) - frame.toRect())
        painter.fillRect(around, QColor(0, 0, 0, 110));
    for (const auto& [color, offset] :
         {std::pair(QColor(0, 0, 0, 90), 1.0), std::pair(QColor(255, 255, 255, 110), 0.0)}) {
        painter.setPen(color);
        for (int x = 1; x < grid.size.width; ++x)
            painter.drawLine(
                QLineF(0, frame.top(), 0, frame.bottom()).translated(rectOf({x, 0}).left() + offset, 0));
        for (int y = 1; y < grid.size.height; ++y)
            painter.drawLine(
                QLineF(frame.left(), 0, frame.right(), 0).translated(0, rectOf({0, y}).top() + offset));
    }
    outline(painter, frame, hasFocus() ? m_theme->color("highlight") : Qt::white, 1);
    for (const Cell cell : m_lit)
        outline(painter, rectOf(cell).adjusted(2, 2, -2, -2), m_theme->tinted(Qt::yellow), 1);
    if (m_picked)
        outline(painter, rectOf(*m_picked), Qt::white, 3);
}

void GridView::pick(Cell cell)
{
    if (!m_grid || !m_grid->size.contains(cell))
        return;
    m_picked = cell;
    update();
    emit cellPicked(cell);
}

void GridView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
}

void GridView::mouseMoveEvent(QMouseEvent* event)
{
    // A click that slips must not throw the player's corrections away.
    constexpr qreal minDragPixels = 24;
    const QRectF dragged = QRectF(m_pressed, event->position()).normalized();
    const bool isFrame = std::min(dragged.width(), dragged.height()) >= minDragPixels;
    m_dragged = isFrame && (m_showsAll || !m_grid) ? std::optional(dragged) : std::nullopt;
    update();
}

void GridView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const QTransform toPicture = toWidget().inverted();
    update();
    if (const std::optional<QRectF> dragged = std::exchange(m_dragged, std::nullopt)) {
        if (const QRectF pixels = toPicture.mapRect(*dragged) & QRectF(m_picture.rect()); !pixels.isEmpty())
            emit framed(pixels);
    } else if (m_grid) {
        const QPointF inGrid = toPicture.map(m_pressed) - toRect(m_grid->area).topLeft();
        pick(cellAt({inGrid.x() / m_grid->tileWidth(), inGrid.y() / m_grid->tileHeight()}));
    }
}

void GridView::keyPressEvent(QKeyEvent* event)
{
    // Qt's arrows are in the order of Direction.
    if (const int arrow = event->key() - Qt::Key_Left; arrow >= 0 && arrow < 4)
        pick(m_picked ? *m_picked + allDirections[arrow] : Cell{});
    else if (m_picked && event->text().size() == 1 && event->text().front().isPrint())
        emit typed(event->text().front());
    else
        QWidget::keyPressEvent(event);
}

} // namespace tercet::sokoban::screenshot
