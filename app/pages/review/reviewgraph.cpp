#include "app/pages/review/reviewgraph.h"

#include "app/pages/review/reviewtext.h"
#include "app/widgets/designspace.h"
#include "app/widgets/gamepainter.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace tercet {
namespace {

/// A game that can still be won stays above this height, however much it has lost.
constexpr qreal lowestWhileWinnable = 0.3;
/// A loss of this share of the game's best value fills the graph, unless the game has lost more.
constexpr qreal shareForFullHeight = 0.4;
/// A click within so many units of a dot is on it.
constexpr qreal dotReach = 14;

std::vector<qreal> heightsOfChances(const std::vector<Decision>& decisions)
{
    std::vector<qreal> heights{static_cast<qreal>(decisions.front().valueBefore.value_or(50)) / 100};
    for (const Decision& decision : decisions)
        heights.push_back(decision.valueAfter ? static_cast<qreal>(*decision.valueAfter) / 100
                                              : heights.back());
    return heights;
}

std::vector<qreal> heightsOfLosses(const std::vector<Decision>& decisions)
{
    std::vector<qreal> lost{0};
    for (const Decision& decision : decisions)
        lost.push_back(lost.back() + static_cast<qreal>(decision.loss.value_or(0)));
    const qreal full = std::max(
        {1.0, lost.back(),
         shareForFullHeight * static_cast<qreal>(std::abs(decisions.front().valueBefore.value_or(0)))});
    for (qreal& height : lost)
        height = 1 - ((1 - lowestWhileWinnable) * height / full);
    return lost;
}

} // namespace

ReviewGraph::ReviewGraph(const Theme& theme, QWidget* page) : QAbstractSlider(page), m_theme(&theme)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("The course of the game"));
    setCursor(Qt::PointingHandCursor);
}

void ReviewGraph::setReview(const Review* review)
{
    m_heights.clear();
    m_dots.clear();
    m_firstLost.reset();
    m_caption.clear();
    update();
    if (review == nullptr)
        return;
    const std::vector<Decision>& decisions = review->decisions;
    const bool isChance = review->stakes.kind == Stakes::Kind::Chance;
    m_heights = isChance ? heightsOfChances(decisions) : heightsOfLosses(decisions);
    if (const auto losing = std::ranges::find(decisions, std::optional(false), &Decision::isWinnable);
        losing != decisions.end()) {
        m_firstLost = review->wasWinnable == false ? 0 : static_cast<int>(losing - decisions.begin()) + 1;
        std::fill(m_heights.begin() + *m_firstLost, m_heights.end(), 0);
    }
    for (const int moment : review->moments)
        m_dots.push_back({moment, tonesOf(decisions[moment]).mid});
    if (isChance)
        m_caption = tr("Chance to win");
    else
        m_caption =
            std::ranges::all_of(decisions, &Decision::isProved) ? tr("Perfect play") : tr("Best known play");
}

void ReviewGraph::setStanding(const QString& standing)
{
    m_standing = standing;
    setAccessibleDescription(standing);
    update();
}

QRectF ReviewGraph::plot() const
{
    return {QPointF(52, 46), QPointF((width() / unit()) - 52, fullHeight - 22)};
}

QPointF ReviewGraph::pointOfTurn(int turn) const
{
    const QRectF area = plot();
    return {area.left() + (area.width() * turn / (static_cast<qreal>(m_heights.size()) - 1)),
            area.bottom() - (area.height() * m_heights[turn])};
}

QPointF ReviewGraph::pointOfDecision(int decision) const
{
    return (pointOfTurn(decision) +
            pointOfTurn(std::min(decision + 1, static_cast<int>(m_heights.size()) - 1))) /
           2;
}

void ReviewGraph::paintLine(GamePainter& painter) const
{
    const int last = static_cast<int>(m_heights.size()) - 1;
    const auto lineOf = [&](int from, int to) {
        // A very long game has more turns than the graph has pixels.
        const int step = 1 + (last / std::max(1, width()));
        QPainterPath line(pointOfTurn(from));
        for (int turn = from + step; turn < to + step; turn += step)
            line.lineTo(pointOfTurn(std::min(turn, to)));
        return line;
    };
    const int lastGood = std::max(0, m_firstLost.value_or(last + 1) - 1);
    const QPainterPath good = lineOf(0, lastGood);
    QPainterPath area = good;
    area.lineTo(pointOfTurn(lastGood).x(), plot().bottom() + 8);
    area.lineTo(plot().left(), plot().bottom() + 8);
    painter.fillPath(area, painter.shading(plot(), tones::rgb(tones::mint.mid.rgb(), 110),
                                           tones::rgb(tones::mint.mid.rgb(), 14)));
    const auto stroke = [&](const QPainterPath& line, const QColor& color) {
        painter.strokePath(line, QPen(painter.tinted(color), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    stroke(good, tones::mint.mid);
    if (m_firstLost)
        stroke(lineOf(lastGood, last), tones::coral.mid);
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, *m_theme, unit());
    const QRectF all(2, 2, (width() / unit()) - 4, fullHeight - 4);
    painter.glass(all);
    if (hasFocus())
        painter.focusRing(all.adjusted(2, 2, -2, -2), 22);
    const QRectF top(28, 10, all.width() - 52, 24);
    painter.text(top, m_caption.toUpper(), {.size = 13, .color = tones::pale, .alignment = Qt::AlignLeft});
    painter.text(top.adjusted(220, 0, 0, 0), m_standing,
                 {.size = 15, .color = tones::white, .alignment = Qt::AlignRight});
    if (m_heights.empty())
        return;
    paintLine(painter);
    if (m_firstLost && plot().right() - pointOfTurn(*m_firstLost).x() > 170)
        painter.text({plot().right() - 300, plot().bottom() - 34, 300, 24}, tr("Cannot be won").toUpper(),
                     {.size = 13, .color = tones::coral.light, .alignment = Qt::AlignRight});

    const int chosen = std::min(value(), static_cast<int>(m_heights.size()) - 1);
    painter.box(around({pointOfDecision(chosen).x(), plot().center().y()}, 3, plot().height() + 26), 1.5,
                tones::white);
    for (const Dot& dot : m_dots) {
        const qreal radius = dot.decision == chosen ? 12 : 8.5;
        painter.box(around(pointOfDecision(dot.decision), 2 * radius, 2 * radius), radius, dot.color,
                    tones::white, 2.5);
    }
}

void ReviewGraph::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    for (const Dot& dot : m_dots) {
        if (QLineF(pointOfDecision(dot.decision), event->position() / unit()).length() <= dotReach)
            setValue(dot.decision);
    }
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event)
{
    const qreal share = ((event->position().x() / unit()) - plot().left()) / plot().width();
    setValue(static_cast<int>(std::clamp(share, 0.0, 1.0) * maximum()));
}

} // namespace tercet
