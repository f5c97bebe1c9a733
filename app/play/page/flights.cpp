#include "app/play/page/flights.h"

#include "app/play/page/scoreboard.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "app/widgets/designspace.h"

#include <QPaintEvent>
#include <QPainter>

#include <numbers>

namespace tercet {
namespace {

/// More would only hide the board.
constexpr std::size_t maxFlights = 48;
/// How far the middle of a flight is above the straight line, as a share of its length.
constexpr qreal flightRise = 0.16;
/// In design units: a flying picture is no smaller at the scoreboard, however small the cells are.
constexpr qreal sideAtScoreboard = 40;

} // namespace

Flights::Flights(Stage& stage, const BoardView& view, Scoreboard& scoreboard, QWidget* page)
    : QWidget(page),
      m_stage(&stage),
      m_view(&view),
      m_scoreboard(&scoreboard)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

QPointF Flights::pointOf(QPointF position) const
{
    return m_view->viewport()->mapTo(parentWidget(), m_view->pointOf(position));
}

void Flights::toGoal(Art art, QPointF from, int goal, Animator::Span span)
{
    const qreal landed = sideAtScoreboard * DesignSpace::of(*this).unit / m_stage->scale().cell;
    launch(art, span, [this, from, goal] { return QLineF(pointOf(from), m_scoreboard->goalPoint(goal)); },
           {0.9, landed});
    if (!m_stage->animator().reducesMotion())
        m_stage->animator().at(span.end(), [this, goal] { m_scoreboard->flashGoal(goal); });
}

void Flights::fromHeadline(Art art, QPointF to, Animator::Span span)
{
    const qreal starting = sideAtScoreboard * DesignSpace::of(*this).unit / m_stage->scale().cell;
    launch(art, span, [this, to] { return QLineF(m_scoreboard->headlinePoint(), pointOf(to)); },
           {starting, 0.9});
}

void Flights::launch(Art art, Animator::Span span, std::function<QLineF()> route,
                     std::pair<qreal, qreal> sizes)
{
    if (m_stage->animator().reducesMotion())
        return;
    // The tween owns the flight's place in the list, and gives that up whether it ends or is dropped.
    const auto place = m_flights.insert(m_flights.end(), {art, {}});
    const std::shared_ptr<Flight> flight(&*place, [this, place](const Flight* /*ended*/) {
        update(place->rect.toAlignedRect());
        m_flights.erase(place);
    });
    const auto apply = [this, flight, route = std::move(route), sizes](qreal progress) {
        if (flight->rect.isEmpty() && std::cmp_greater_equal(countInTheAir(), maxFlights))
            return;
        const QLineF line = route();
        const qreal arc = std::sin(progress * std::numbers::pi);
        const qreal side = m_stage->scale().cell * std::lerp(sizes.first, sizes.second, progress);
        update(flight->rect.toAlignedRect());
        flight->rect =
            around(line.pointAt(progress) - QPointF(0, arc * flightRise * line.length()), side, side);
        update(flight->rect.toAlignedRect());
    };
    m_stage->animator().tween(span, QEasingCurve::InOutQuad, apply);
}

int Flights::countInTheAir() const
{
    return static_cast<int>(
        std::ranges::count_if(m_flights, [](const Flight& flight) { return !flight.rect.isEmpty(); }));
}

void Flights::paintEvent(QPaintEvent* event)
{
    if (m_flights.empty())
        return;
    const Scale scale = m_stage->scale();
    const qreal side = std::max(scale.cell, std::round(sideAtScoreboard * DesignSpace::of(*this).unit));
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Flight& flight : m_flights) {
        if (flight.rect.intersects(event->rect())) {
            const QPixmap pixmap = m_stage->theme().pixmap(flight.art, side, scale.ratio);
            painter.drawPixmap(flight.rect, pixmap, pixmap.rect());
        }
    }
}

} // namespace tercet
