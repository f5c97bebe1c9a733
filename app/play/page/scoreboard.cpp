#include "app/play/page/scoreboard.h"

#include "app/files/qttext.h"
#include "app/play/page/gaugepainting.h"
#include "app/scene/accessibility.h"
#include "app/widgets/gamepainter.h"

#include <QPaintEvent>

namespace tercet {
namespace {

constexpr std::chrono::milliseconds flashTime{420};
constexpr std::chrono::milliseconds flashFrameTime{20};
constexpr qreal scoreboardPadding = 16;
/// Of the word above the first goal.
constexpr qreal goalsCaptionHeight = 28;
/// The card stands above the middle: this share of the spare height is over it.
constexpr qreal spareShareAbove = 0.3;

bool isGoal(const Gauge& gauge)
{
    return gauge.kind == Gauge::Kind::Goal;
}

} // namespace

Scoreboard::Scoreboard(const Theme& theme, QWidget* page) : QWidget(page), m_theme(&theme)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(*this, QAccessible::StaticText);
    m_flashFrames.setInterval(flashFrameTime);
    connect(&m_flashFrames, &QTimer::timeout, this, &Scoreboard::advanceFlashes);
}

void Scoreboard::setGauges(std::vector<Gauge> gauges)
{
    if (!gauges.empty()) {
        const auto headline = std::ranges::find(gauges, Gauge::Kind::Headline, &Gauge::kind);
        if (headline != gauges.end())
            std::rotate(gauges.begin(), headline, headline + 1);
        gauges.front().kind = Gauge::Kind::Headline;
    }
    if (gauges == m_gauges)
        return;
    const std::vector<Gauge> before = std::exchange(m_gauges, std::move(gauges));
    layOut();

    QStringList spoken;
    for (std::size_t i = 0; i < m_gauges.size(); ++i) {
        spoken.append(spokenText(m_gauges[i]));
        if (i >= before.size() || before[i] != m_gauges[i])
            update(pixelsOf(i));
    }
    setAccessibleName(listText(spoken));
    if (!before.empty() && !m_gauges.empty() && m_gauges[0].isUrgent && before[0].value != m_gauges[0].value)
        flash(0);
}

void Scoreboard::layOut()
{
    const QMarginsF shadow = GamePainter::cardShadow;
    const qreal cardWidth = fullWidth - shadow.left() - shadow.right();
    std::vector<QRectF> places;
    qreal top = 0;
    for (std::size_t i = 0; i < m_gauges.size(); ++i) {
        const qreal inset = i == 0 ? 0 : scoreboardPadding;
        if (i > 0 && isGoal(m_gauges[i]) && !isGoal(m_gauges[i - 1]))
            top += goalsCaptionHeight;
        places.emplace_back(inset, top, cardWidth - (2 * inset), gaugeHeight(m_gauges[i]));
        top = places.back().bottom() + (i == 0 ? 8 : 0);
    }
    QRectF card(0, 0, cardWidth, top + 12);
    const qreal needed = card.height() + shadow.top() + shadow.bottom();
    const qreal unit = std::max(0.1, std::min(width() / fullWidth, height() / needed));
    card.translate(((width() / unit) - cardWidth) / 2,
                   shadow.top() + (spareShareAbove * ((height() / unit) - needed)));
    for (QRectF& place : places)
        place.translate(card.topLeft());

    if (places != m_places || unit != m_unit) {
        m_places = std::move(places);
        m_cardRect = card;
        m_unit = unit;
        m_card = {};
        update();
    }
}

std::size_t Scoreboard::indexOfGoal(int goal) const
{
    for (std::size_t i = 0; i < m_gauges.size(); ++i) {
        if (isGoal(m_gauges[i]) && goal-- == 0)
            return i;
    }
    return 0;
}

QPointF Scoreboard::headlinePoint() const
{
    return pos() + ((m_places.empty() ? QPointF() : m_places[0].center()) * m_unit);
}

QPointF Scoreboard::goalPoint(int goal) const
{
    const std::size_t index = indexOfGoal(goal);
    return index == 0 ? headlinePoint() : pos() + (goalPictureCenter(m_places[index]) * m_unit);
}

void Scoreboard::flashGoal(int goal)
{
    if (const std::size_t index = indexOfGoal(goal); index > 0)
        flash(index);
}

void Scoreboard::flash(std::size_t gauge)
{
    if (m_isCalm)
        return;
    m_flashes[gauge].start();
    if (!m_flashFrames.isActive())
        m_flashFrames.start();
}

qreal Scoreboard::flashOf(std::size_t gauge) const
{
    const auto found = m_flashes.find(gauge);
    if (found == m_flashes.end())
        return 0;
    const qreal left = std::max(0.0, 1 - (static_cast<qreal>(found->second.elapsed()) / flashTime.count()));
    return left * left;
}

void Scoreboard::advanceFlashes()
{
    for (const auto& entry : m_flashes) {
        if (entry.first < m_places.size())
            update(pixelsOf(entry.first));
    }
    std::erase_if(m_flashes, [this](const auto& entry) { return flashOf(entry.first) == 0; });
    if (m_flashes.empty())
        m_flashFrames.stop();
}

QRect Scoreboard::pixelsOf(std::size_t gauge) const
{
    const QRectF place = m_places[gauge].adjusted(-4, -2, 4, 2);
    return QRectF(place.topLeft() * m_unit, place.size() * m_unit).toAlignedRect();
}

QPixmap Scoreboard::renderCard() const
{
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    GamePainter(&pixmap, *m_theme, m_unit).card(m_cardRect);
    return pixmap;
}

void Scoreboard::resizeEvent(QResizeEvent* /*event*/)
{
    m_card = {};
    layOut();
}

void Scoreboard::paintEvent(QPaintEvent* event)
{
    if (m_gauges.empty())
        return;
    if (m_card.isNull() || m_card.devicePixelRatio() != devicePixelRatioF()) {
        m_card = renderCard();
        m_drawnHeadline.reset();
    }
    const bool isBeating = flashOf(0) > 0;
    if (!isBeating && m_drawnHeadline != m_gauges[0]) {
        m_drawnHeadline = m_gauges[0];
        m_cardWithHeadline = m_card.copy();
        GamePainter painter(&m_cardWithHeadline, *m_theme, m_unit);
        paintHeadline(painter, m_gauges[0], m_places[0], 0);
    }
    QPainter(this).drawPixmap(0, 0, isBeating ? m_card : m_cardWithHeadline);

    GamePainter painter(this, *m_theme, m_unit);
    for (std::size_t i = 0; i < m_gauges.size(); ++i) {
        const QRectF& place = m_places[i];
        if (i > 0 && isGoal(m_gauges[i]) && !isGoal(m_gauges[i - 1]))
            painter.caption(
                {place.left(), place.top() - goalsCaptionHeight, place.width(), goalsCaptionHeight},
                std::ranges::count_if(m_gauges, isGoal) > 1 ? tr("Goals") : tr("Goal"));
        if (!event->region().intersects(pixelsOf(i)))
            continue;
        if (i > 0)
            paintGauge(painter, m_gauges[i], place, flashOf(i));
        else if (isBeating)
            paintHeadline(painter, m_gauges[i], place, flashOf(i));
    }
}

} // namespace tercet
