#include "app/play/page/goalcard.h"

#include "app/files/qttext.h"
#include "app/play/page/gaugepainting.h"
#include "app/scene/accessibility.h"
#include "app/widgets/gamepainter.h"
#include "app/widgets/plaintext.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace tercet {
namespace {

using namespace std::chrono_literals;

constexpr auto goalCardArrivalTime = 260ms;
constexpr auto goalCardStay = 1900ms;
/// Guidance needs time to be read, but is also under the board afterwards.
constexpr auto stayWithGuidance = 3200ms;

constexpr qreal goalCardWidth = 500;
/// Round the card, for the ribbon and the shadow.
constexpr QMarginsF goalCardMargin(30, 36, 30, 30);
constexpr qreal goalCardTop = 46;
constexpr qreal goalRowHeight = 134;
constexpr qreal limitHeight = 42;
constexpr qreal maxGuidanceHeight = 100;
constexpr Lettering guidanceLettering{.size = 18, .weight = QFont::Bold};

/// "Moves left: 20", or what three stars allow. A headline that starts at nothing is a count, and no limit.
QString limitText(const std::vector<Gauge>& gauges)
{
    for (const Gauge& gauge : gauges) {
        if (gauge.kind == Gauge::Kind::Headline && gauge.value != "0")
            return GoalCard::tr("%1: %2").arg(gauge.label, gauge.value);
        if (gauge.kind == Gauge::Kind::StarLimit)
            return GoalCard::tr("%1: %2").arg(spokenText(Award{.solved = true, .stars = gauge.stars}),
                                              gauge.value);
    }
    return {};
}

} // namespace

GoalCard::GoalCard(const Theme& theme, QWidget* page) : QWidget(page), m_theme(&theme)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(*this, QAccessible::StaticText);
    hide();
    m_arrival.setDuration(goalCardArrivalTime.count());
    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(1.0);
    m_stay.setSingleShot(true);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_stay, &QTimer::timeout, this, &GoalCard::dismiss);
}

void GoalCard::present(Content content, bool isCalm)
{
    dismiss();
    m_content = std::move(content);
    m_isCalm = isCalm;
    m_limit = limitText(m_content.gauges);
    m_goals = m_content.gauges;
    std::erase_if(
        m_goals, [](const Gauge& gauge) { return gauge.kind != Gauge::Kind::Goal || gauge.value.isEmpty(); });
    if (m_goals.empty() && m_limit.isEmpty() && m_content.guidance.isEmpty())
        return;

    QStringList spoken;
    for (const Gauge& goal : m_goals)
        spoken.append(spokenText(goal));
    if (!m_limit.isEmpty())
        spoken.append(m_limit);
    setAccessibleName(tr("Goal card"));
    setAccessibleDescription(listText(spoken));
    layOut();
    show();
    emit presentedChanged(true);
}

void GoalCard::dismiss()
{
    if (!isPresented())
        return;
    hide();
    m_rendering = {};
    emit presentedChanged(false);
}

void GoalCard::setRoom(const DesignSpace& space, const QRectF& room)
{
    m_space = space;
    m_room = room;
    layOut();
}

void GoalCard::layOut()
{
    m_guidanceHeight =
        std::min(maxGuidanceHeight, GamePainter::paragraphHeight(m_content.guidance, goalCardWidth - 56,
                                                                 guidanceLettering, m_space.unit));
    const qreal height = goalCardTop + (m_goals.empty() ? 0 : goalRowHeight) +
                         (m_limit.isEmpty() ? 0 : limitHeight) +
                         (m_guidanceHeight > 0 ? m_guidanceHeight + 10 : 0) + 16;
    const QPointF center(m_room.center().x(), m_room.top() + (0.42 * m_room.height()));
    m_space.place(*this, around(center, goalCardWidth, height).marginsAdded(goalCardMargin));
    m_rendering = {};
}

QPixmap GoalCard::render() const
{
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    GamePainter painter(&pixmap, *m_theme, m_space.unit);
    const QRectF card = QRectF({}, QSizeF(size()) / m_space.unit).marginsRemoved(goalCardMargin);
    painter.card(card, 30);
    painter.ribbon(around({card.center().x(), card.top()}, card.width() - 50, 60), m_content.tones,
                   m_content.title, 28);

    qreal y = card.top() + goalCardTop;
    const auto goals = static_cast<qreal>(m_goals.size());
    const qreal pitch = std::min(150.0, (card.width() - 30) / std::max(1.0, goals));
    qreal x = card.center().x() - (pitch * (goals - 1) / 2);
    for (const Gauge& goal : m_goals) {
        painter.caption(around({x, y + 10}, pitch - 6, 20), goal.label);
        paintGoalPicture(painter, goal.art, {x, y + 60}, std::min(72.0, pitch - 8));
        painter.text(around({x, y + 116}, pitch - 6, 32), goal.value, {.size = 28, .weight = QFont::Black});
        x += pitch;
    }
    y += m_goals.empty() ? 0 : goalRowHeight;
    if (!m_limit.isEmpty()) {
        painter.pill({card.center().x(), y + (limitHeight / 2)}, m_limit, tones::blue, 17);
        y += limitHeight;
    }
    painter.paragraph({card.left() + 28, y + 6, card.width() - 56, m_guidanceHeight}, m_content.guidance,
                      guidanceLettering);
    return pixmap;
}

void GoalCard::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rendering.isNull())
        m_rendering = render();
    QPainter painter(this);
    if (m_arrival.state() == QAbstractAnimation::Running) {
        const qreal progress = m_arrival.currentValue().toReal();
        const qreal scale = 0.8 + (0.2 * QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(std::min(1.0, 2.5 * progress));
        painter.translate(QRectF(rect()).center());
        painter.scale(scale, scale);
        painter.translate(-QRectF(rect()).center());
    }
    painter.drawPixmap(0, 0, m_rendering);
}

void GoalCard::showEvent(QShowEvent* /*event*/)
{
    announce(*this, shownName(m_content.title) + '\n' + accessibleDescription());
    QCoreApplication::instance()->installEventFilter(this);
    m_stay.start(m_content.guidance.isEmpty() ? goalCardStay : stayWithGuidance);
    if (!m_isCalm)
        m_arrival.start();
}

void GoalCard::hideEvent(QHideEvent* /*event*/)
{
    QCoreApplication::instance()->removeEventFilter(this);
    m_stay.stop();
    m_arrival.stop();
}

bool GoalCard::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    // Every key is first offered as a shortcut. The key that opened the level may still be on its way up
    // through the widgets as a key press, or be repeating.
    const bool isKey =
        type == QEvent::ShortcutOverride && !static_cast<const QKeyEvent*>(event)->isAutoRepeat();
    const bool isPointer =
        type == QEvent::MouseButtonPress || type == QEvent::Wheel || type == QEvent::TouchBegin;
    if (watched->isWidgetType() && (isKey || isPointer))
        dismiss();
    return false;
}

} // namespace tercet
