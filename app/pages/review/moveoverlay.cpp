#include "app/pages/review/moveoverlay.h"

#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QPainterPath>

namespace tercet {
namespace {

constexpr qreal moveLabelSize = 15;

/// On a white edge, so that it shows on any tile.
void strokeOnWhite(GamePainter& painter, const QPainterPath& path, const QColor& color, qreal width,
                   Qt::PenStyle style)
{
    painter.strokePath(path, QPen(tones::white, width * 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(painter.tinted(color), width, style, Qt::FlatCap, Qt::RoundJoin));
}

/// The first place beside `move` that is within `room` and covers none of `taken`.
QRectF placeForLabel(const QRectF& move, QSizeF size, const QRectF& room, const QList<QRectF>& taken)
{
    const QPointF reach((move.width() + size.width()) / 2 + 4, (move.height() + size.height()) / 2 + 4);
    for (const QPointF offset :
         {QPointF(0, -reach.y()), QPointF(0, reach.y()), QPointF(reach.x(), 0), QPointF(-reach.x(), 0)}) {
        const QRectF place = around(move.center() + offset, size.width(), size.height());
        if (room.contains(place) &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); }))
            return place;
    }
    return around(move.center(), size.width(), size.height());
}

} // namespace

MoveOverlay::MoveOverlay(const Stage& stage, BoardView& view) : QWidget(&view), m_stage(&stage), m_view(&view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void MoveOverlay::setDrawing(Drawing drawing)
{
    m_drawing = std::move(drawing);
    update();
}

QRectF MoveOverlay::rectOf(Cell cell, qreal unit) const
{
    const qreal side = m_stage->scale().cell / unit;
    return around(QPointF(m_view->pointOf(centerOf(cell))) / unit, side, side);
}

QPainterPath MoveOverlay::outlineOf(const std::vector<Cell>& cells, qreal unit) const
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    // Neighbours overlap a little, so that they melt into one shape.
    for (const Cell cell : cells)
        shape.addRect(rectOf(cell, unit).adjusted(-1, -1, 1, 1));
    return shape.simplified();
}

QRectF MoveOverlay::paintMove(GamePainter& painter, const Sketch& sketch, const Tones& tones,
                              Qt::PenStyle style) const
{
    const QRectF from = rectOf(sketch.cells.front(), painter.unit());
    if (!sketch.to) {
        const QPainterPath outline = outlineOf(sketch.cells, painter.unit());
        strokeOnWhite(painter, outline, tones.mid, std::clamp(from.width() * 0.1, 2.5, 5.0), style);
        return outline.boundingRect();
    }
    const QRectF to = rectOf(*sketch.to, painter.unit());
    const qreal size = std::max(from.width(), 26.0);
    const QPointF along = (to.center() - from.center()) / QLineF(from.center(), to.center()).length() * size;
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to.center() - (along * 0.2);
    QPainterPath shaft(from.center());
    shaft.lineTo(neck);
    strokeOnWhite(painter, shaft, tones.mid, size * 0.13, style == Qt::SolidLine ? style : Qt::DotLine);
    painter.setPen(QPen(tones::white, size * 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(painter.tinted(tones.mid));
    painter.drawPolygon(QPolygonF({neck + (across * 0.25), neck + (along * 0.46), neck - (across * 0.25)}));
    return from | to;
}

void MoveOverlay::dimOtherCells(GamePainter& painter) const
{
    const Size board = m_stage->boardSize();
    QPainterPath veil;
    veil.addRoundedRect(
        rectOf({}, painter.unit()) | rectOf({board.width - 1, board.height - 1}, painter.unit()), 8, 8);
    for (const std::vector<Cell>& cells : {m_drawing.played.value_or(Sketch{}).cells,
                                           m_drawing.better.value_or(Sketch{}).cells, m_drawing.marked})
        veil -= outlineOf(cells, painter.unit());
    painter.fillPath(veil, painter.tinted(tones::rgb(tones::glass.rgb(), 95)));
}

void MoveOverlay::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = DesignSpace::of(*m_view->parentWidget()).unit;
    GamePainter painter(this, m_stage->theme(), unit);
    if (m_drawing.played && !m_drawing.played->to)
        dimOtherCells(painter);
    if (!m_drawing.marked.empty())
        strokeOnWhite(painter, outlineOf(m_drawing.marked, unit), tones::amber.mid, 3.5, Qt::SolidLine);

    struct Label {
        QString text;
        Tones tones;
        QRectF move;
    };
    std::vector<Label> labels;
    if (const Tones tones = m_drawing.isPlayedGood ? tones::mint : tones::coral; m_drawing.played)
        labels.push_back({tr("Played"), tones,
                          paintMove(painter, *m_drawing.played, tones,
                                    m_drawing.isPlayedGood ? Qt::SolidLine : Qt::DashLine)});
    if (m_drawing.better)
        labels.push_back(
            {tr("Better"), tones::mint, paintMove(painter, *m_drawing.better, tones::mint, Qt::SolidLine)});

    QList<QRectF> taken;
    for (const Label& label : labels)
        taken.append(label.move);
    for (const Label& label : labels) {
        const QSizeF size(GamePainter::textWidth(label.text, {.size = moveLabelSize}, unit) + 34, 30);
        taken.append(placeForLabel(label.move, size, {{}, QSizeF(this->size()) / unit}, taken));
        painter.pill(taken.last().center(), label.text, label.tones, moveLabelSize);
    }
}

} // namespace tercet
