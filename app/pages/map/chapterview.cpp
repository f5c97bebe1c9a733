#include "app/pages/map/chapterview.h"

#include "app/files/qttext.h"
#include "app/pages/map/chestbutton.h"
#include "app/pages/map/mapkeeper.h"
#include "app/pages/map/stopbutton.h"
#include "app/pages/map/stoplabels.h"
#include "app/pages/sidegamebar.h"
#include "app/play/modeuis.h"
#include "app/play/resulttext.h"
#include "app/play/worlds.h"
#include "app/scene/scenery.h"
#include "app/scene/theme.h"
#include "app/storage/profile.h"
#include "app/widgets/gamepainter.h"

namespace tercet {
namespace {

/// Stops that are nearer to each other than this many design units shrink.
constexpr qreal fullSizeStopGap = 104;
constexpr qreal minStopScale = 0.25;

} // namespace

ChapterView::ChapterView(const Services& services, QWidget* parent)
    : QWidget(parent),
      m_services(services),
      m_chest(new ChestButton(services.theme, this)),
      m_keeper(new MapKeeper(services.theme, this)),
      m_labels(new StopLabels(services.theme, this))
{
    connect(m_chest, &ChestButton::clicked, this, &ChapterView::chestChosen);
}

void ChapterView::addStop()
{
    const auto place = static_cast<int>(m_stops.size());
    auto* const stop = new StopButton(m_services.theme, this);
    stop->stackUnder(m_keeper);
    setTabOrder(m_stops.empty() ? static_cast<QWidget*>(m_chest) : m_stops.back(), stop);
    setTabOrder(stop, m_chest);
    m_stops.push_back(stop);
    connect(stop, &StopButton::clicked, this, [this, place] { emit levelChosen(m_chapter.first + place); });
    connect(stop, &StopButton::pointedAtChanged, this, [this, stop, place] {
        if (stop->hasFocus())
            m_focusedLevel = m_chapter.first + place;
        showLabels();
    });
}

void ChapterView::showChapter(const Chapter& chapter, int next)
{
    m_keeper->leave();
    m_chapter = chapter;
    m_next = next;
    m_world = &worldOf(m_services.modes.of(*chapter.pack->info().mode), chapter);
    while (std::ssize(m_stops) < chapter.size)
        addStop();
    refresh();
    for (int place = 0; place < std::ssize(m_stops); ++place)
        m_stops[place]->setVisible(place < chapter.size);
}

void ChapterView::refresh()
{
    const Progress& progress = m_services.profile.progress();
    const OpenPack& pack = *m_chapter.pack;
    for (int index = m_chapter.first; index <= m_chapter.finale(); ++index) {
        const Result<LevelPtr> level = pack.level(index);
        const Award award = level ? awardFor(**level, progress.of(pack.idAt(index))) : Award{};
        m_stops[index - m_chapter.first]->setStop({.number = index + 1,
                                                   .title = toQt(pack.pack().levels[index].about.title),
                                                   .award = award,
                                                   .isNext = index == m_next && !award.solved,
                                                   .isFinale = index == m_chapter.finale(),
                                                   .isHard = pack.pack().levels[index].isHard,
                                                   .accent = m_world->accent});
    }
    m_chest->setChest(chestStateOf(m_services.profile, m_chapter), progressIn(m_chapter, progress), *m_world);
    arrange();
}

void ChapterView::focusLevel(int level, Qt::FocusReason reason)
{
    StopButton* const stop = m_stops[level - m_chapter.first];
    m_focusedLevel = level;
    // It may have the keyboard already, and must still learn the reason.
    stop->clearFocus();
    stop->setFocus(reason);
}

void ChapterView::resizeEvent(QResizeEvent* /*event*/)
{
    m_labels->setGeometry(rect());
    if (m_world != nullptr)
        arrange();
}

void ChapterView::arrange()
{
    const DesignSpace space = DesignSpace::of(*this);
    const QTransform placement = Scenery::placement(Scenery::View::Map, space.size);
    m_lane = Lane(m_world->map, placement, m_chapter.size);
    m_stopScale = std::clamp(m_lane.leastGap() / fullSizeStopGap, minStopScale, 1.0);
    for (int place = 0; place < m_chapter.size; ++place)
        m_stops[place]->standAt(space, m_lane.pointOf(place), m_stopScale);
    m_chest->place(space, around(placement.map(m_world->map.chest), ChestButton::buttonSize.width(),
                                 ChestButton::buttonSize.height()));
    m_keeper->setLane(m_lane, space, m_stopScale);
    showLabels();
    update();
}

void ChapterView::showLabels()
{
    constexpr qreal labelReach = 24;
    const QSizeF page = DesignSpace::of(*this).size;
    std::vector<StopLabels::Label> labels;
    for (int place = 0; place < m_chapter.size; ++place) {
        const StopButton& button = *m_stops[place];
        const Stop& stop = button.stop();
        if (stop.title.isEmpty() || !(stop.isNext || button.isPointedAt()))
            continue;
        const QPointF center = m_lane.pointOf(place);
        const qreal below = center.y() + (button.reachBelow() * m_stopScale) + labelReach;
        const qreal lowest = page.height() - SideGameBar::room - 12;
        labels.push_back(
            {{center.x(), std::min(below, lowest)}, stop.title, stop.isNext ? tones::plum : tones::indigo});
    }
    m_labels->setLabels(std::move(labels));
}

void ChapterView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_world == nullptr)
        return;
    GamePainter painter(this, m_services.theme, DesignSpace::of(*this).unit);
    if (m_services.scenery.isPlain())
        paintPlainLane(painter);
    else if (!m_services.scenery.isReady())
        paintStandInLane(painter);
    if (const int place = m_next - m_chapter.first;
        place >= 0 && place < m_chapter.size && m_stops[place]->stop().isNext)
        painter.glow(m_lane.pointOf(place), 110 * m_stopScale, tones::rgb(0xfffbd0, 240));
}

void ChapterView::paintStandInLane(GamePainter& painter) const
{
    painter.setPen(QPen(painter.tinted(tones::rgb(tones::cream.mid.rgb(), 190)), 50, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(m_lane.points());
}

void ChapterView::paintPlainLane(GamePainter& painter) const
{
    const auto stroke = [&](const char* color, qreal width, Qt::PenStyle style) {
        painter.setPen(QPen(m_services.theme.color(color), width, style, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(m_lane.points());
    };
    stroke("raised", 54, Qt::SolidLine);
    stroke("card", 46, Qt::SolidLine);
    stroke("faint", 4, Qt::DashLine);
}

} // namespace tercet
