#include "app/pages/map/chestcard.h"

#include "app/files/qttext.h"
#include "app/play/modeuis.h"
#include "app/play/worlds.h"
#include "app/scene/scenery.h"
#include "app/session/chests.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"
#include "app/widgets/gamepainter.h"

#include <cmath>
#include <numbers>

namespace tercet {
namespace {

/// The ceremony, in milliseconds: the chest rattles, its lid opens, the keepsake rises, and the prizes follow
/// one by one.
constexpr int lidTime = 750;
constexpr int riseTime = 550;
constexpr int prizeInterval = 170;
constexpr int prizeTime = 320;
constexpr int ceremonyTime = 2600;

qreal overshoot(qreal share)
{
    return QEasingCurve(QEasingCurve::OutBack).valueForProgress(share);
}

} // namespace

ChestCard::ChestCard(QWidget& map, const Services& services, const Chapter& chapter)
    : MapOverlay(map),
      m_services(services),
      m_world(&worldOf(services.modes.of(*chapter.pack->info().mode), chapter)),
      m_state(chestStateOf(services.profile, chapter)),
      m_progress(progressIn(chapter, services.profile.progress())),
      m_heading(m_state == ChestState::Ready ? tr("The chest is yours!") : tr("The chapter's chest")),
      m_close(new GameButton(services.theme, GameButton::Shape::Slab, tones::green, {},
                             m_state == ChestState::Ready ? tr("Collect") : tr("Close"), this))
{
    QStringList gainers;
    const bool hasPaidElsewhere = chestOf(services.profile, chapter) == Chest::OpenWithoutBoosters;
    for (const auto& mode : services.modes) {
        const std::vector<Art> prizes = hasPaidElsewhere ? std::vector<Art>{} : mode->chestPrizes();
        m_prizes.insert(m_prizes.end(), prizes.begin(), prizes.end());
        if (!prizes.empty())
            gainers.append(mode->name());
    }
    if (!gainers.isEmpty())
        m_prizeText = tr("One of each booster, for %1").arg(listText(gainers));
    else if (hasPaidElsewhere)
        m_prizeText = tr("These stars have earned their boosters already");
    m_keepsakeText = m_state == ChestState::Locked ? tr("%n more star(s) to open it", nullptr,
                                                        m_progress.chestStars() - m_progress.stars)
                                                   : tr("A keepsake from %1").arg(m_world->name());
    setAccessibleName(m_heading);
    m_close->setAccessibleDescription(QStringList{m_heading, m_keepsakeText, m_prizeText}.join('\n'));
    setFocusProxy(m_close);
    connect(m_close, &QPushButton::clicked, this, &MapOverlay::dismiss);
    if (m_state == ChestState::Ready) {
        markChestSeen(services.profile, chapter);
        startCeremony();
    }
}

void ChestCard::startCeremony()
{
    if (m_services.scenery.reducesMotion()) {
        m_services.sounds.play(Sound::Chest);
        return;
    }
    m_ceremony.setDuration(ceremonyTime);
    m_ceremony.setStartValue(0.0);
    m_ceremony.setEndValue(1.0);
    connect(&m_ceremony, &QVariantAnimation::valueChanged, this, [this] {
        if (m_ceremony.currentTime() >= lidTime && !std::exchange(m_hasLidOpened, true))
            m_services.sounds.play(Sound::Chest);
        update();
    });
    m_ceremony.start();
}

qreal ChestCard::phase(int start, int length) const
{
    if (m_ceremony.state() != QAbstractAnimation::Running)
        return 1;
    return std::clamp(static_cast<qreal>(m_ceremony.currentTime() - start) / length, 0.0, 1.0);
}

QRectF ChestCard::cardRect() const
{
    return around(QRectF({}, DesignSpace::of(*this).size).center() + QPointF(0, 14), 480, 580);
}

void ChestCard::resizeEvent(QResizeEvent* /*event*/)
{
    const QRectF card = cardRect();
    DesignSpace::of(*this).place(*m_close, around({card.center().x(), card.bottom() - 56}, 250, 84));
}

void ChestCard::paintEvent(QPaintEvent* /*event*/)
{
    GamePainter painter(this, m_services.theme, DesignSpace::of(*this).unit);
    const QRectF card = cardRect();
    const auto at = [&card](qreal y) { return QPointF(card.center().x(), card.top() + y); };
    const bool isLocked = m_state == ChestState::Locked;
    paintVeil(painter);
    if (!isLocked)
        paintRays(painter, at(190));
    painter.card(card, 34);
    painter.ribbon(around(at(-2), 420, 70), m_world->accent, m_heading, 31);
    paintChest(painter, at(isLocked ? 165 : 226));
    if (isLocked) {
        const QRectF bar = around(at(282), 280, 20);
        painter.bar(bar, static_cast<qreal>(m_progress.stars) / m_progress.chestStars(), tones::gold);
        painter.star({bar.right(), bar.center().y() - 1}, 42, true);
    }
    paintPrizes(painter, at(398));
    painter.setOpacity(phase(lidTime, riseTime));
    painter.text(around(at(330), card.width() - 48, 30), m_keepsakeText,
                 {.size = 22, .weight = QFont::Black});
    painter.setOpacity(phase(lidTime + riseTime, riseTime));
    painter.text(around(at(458), card.width() - 48, 24), m_prizeText, {.color = tones::softInk});
}

void ChestCard::paintRays(GamePainter& painter, QPointF center) const
{
    constexpr int rayCount = 16;
    constexpr qreal rayDegrees = 360.0 / rayCount;
    const qreal reach = 600 * phase(lidTime, riseTime);
    const qreal turn =
        2 * rayDegrees * QEasingCurve(QEasingCurve::OutQuad).valueForProgress(phase(0, ceremonyTime));
    QRadialGradient light(center, std::max(1.0, reach));
    light.setStops(
        {{0.3, painter.tinted(tones::rgb(0xffe9a8, 170))}, {1, painter.tinted(tones::rgb(0xffe9a8, 0))}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    // Qt counts the angles of a pie in sixteenths of a degree.
    for (int ray = 0; ray < rayCount; ++ray)
        painter.drawPie(around(center, 2 * reach, 2 * reach), qRound(16 * (turn + (ray * rayDegrees))),
                        qRound(8 * rayDegrees));
}

void ChestCard::paintChest(GamePainter& painter, QPointF center) const
{
    constexpr qreal side = 170;
    constexpr int sparkleCount = 8;
    const qreal rattle = phase(0, lidTime);
    if (m_state == ChestState::Locked || rattle < 1) {
        const qreal strain = rattle < 1 ? rattle : 0;
        painter.picture({"chest"}, center, side, 8 * strain * std::sin(strain * 9 * std::numbers::pi),
                        1 + (0.1 * strain));
        return;
    }
    const qreal risen = overshoot(phase(lidTime, riseTime));
    const QPointF keepsake = center - QPointF(0, 104 * risen);
    painter.glow(center - QPointF(0, 60), 170, tones::rgb(0xffd84a, 220));
    painter.picture({"chest-open"}, center, side);
    for (int index = 0; index < sparkleCount; ++index) {
        const qreal angle = (index + 0.5) * 2 * std::numbers::pi / sparkleCount;
        const qreal far = risen * (index % 2 == 0 ? 1 : 0.8);
        painter.picture({"star"},
                        center + QPointF(180 * far * std::cos(angle), (100 * far * std::sin(angle)) - 60), 26,
                        40 * index, far);
    }
    painter.picture(keepsakeOf(*m_world), keepsake, 150, 0, risen);
}

void ChestCard::paintPrizes(GamePainter& painter, QPointF center) const
{
    const auto count = static_cast<int>(m_prizes.size());
    const qreal pitch = std::min(92.0, (cardRect().width() - 48) / std::max(1, count));
    for (int index = 0; index < count; ++index) {
        const QRectF tile =
            around(center + QPointF(pitch * (index - ((count - 1) / 2.0)), 0), pitch - 12, pitch - 12);
        painter.hollow(tile, 20);
        painter.box(tile.adjusted(6, 6, -6, -6), 15, tones::indigo.mid);
        if (const qreal shown = phase(lidTime + riseTime + (index * prizeInterval), prizeTime); shown > 0)
            painter.picture(m_prizes[index], tile.center(), 0.7 * tile.width(), 0, overshoot(shown));
    }
}

} // namespace tercet
