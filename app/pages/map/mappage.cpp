#include "app/pages/map/mappage.h"

#include "app/pages/map/chapterchooser.h"
#include "app/pages/map/chapterribbon.h"
#include "app/pages/map/chapterview.h"
#include "app/pages/map/chestcard.h"
#include "app/pages/map/mapkeeper.h"
#include "app/pages/map/startally.h"
#include "app/pages/sidegamebar.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/play/worlds.h"
#include "app/scene/scenery.h"
#include "app/session/session.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"

#include <QKeyEvent>

namespace tercet {

MapPage::MapPage(const Services& services, Session& session)
    : m_services(services),
      m_session(&session),
      m_view(new ChapterView(services, this))
{
    addButtons();
    connect(m_view, &ChapterView::levelChosen, this,
            [this](int level) { m_session->play({m_journey, level}); });
    connect(m_view, &ChapterView::chestChosen, this,
            [this] { openOverlay(*new ChestCard(*this, m_services, chapter())); });
    connect(&m_view->keeper(), &MapKeeper::stepped, this, [this] { m_services.sounds.play(Sound::Step); });
    connect(&m_view->keeper(), &MapKeeper::leftLane, this, &MapPage::enterNextChapter);
    connect(&services.profile, &Profile::progressChanged, this, [this] {
        if (isVisible() && m_journey)
            refresh();
    });
}

void MapPage::addButtons()
{
    const auto disc = [this](const Tones& tones, Art art, const QString& name) {
        return new GameButton(m_services.theme, GameButton::Shape::Disc, tones, art, name, this);
    };
    m_previousChapter = disc(tones::blue, {"glyph-back"}, tr("Previous chapter"));
    m_nextChapter = disc(tones::blue, {"glyph-forward"}, tr("Next chapter"));
    m_sideGames = new SideGameBar(m_services, *m_session, tr("Journey"), this);
    m_home = disc(tones::plum, {"glyph-home"}, tr("Home"));
    m_grid = disc(tones::plum, {"glyph-grid"}, tr("Show levels as a grid"));
    m_library = disc(tones::plum, {"books"}, tr("Library"));
    m_ribbon = new ChapterRibbon(m_services.theme, this);
    m_stars = new StarTally(m_services.theme, this);

    m_services.commands.bind(*m_home, "leave");
    m_services.commands.bind(*m_grid, "showGrid");
    m_services.commands.bind(*m_library, "library");
    connect(m_previousChapter, &QPushButton::clicked, this, [this] { turnTo(m_chapter - 1); });
    connect(m_nextChapter, &QPushButton::clicked, this, [this] { turnTo(m_chapter + 1); });
    connect(m_ribbon, &QAbstractButton::clicked, this, &MapPage::chooseChapter);
    connect(m_stars, &QAbstractButton::clicked, this, &MapPage::chooseChapter);
}

bool MapPage::hasNewsAfter(Profile& profile, const PackLevel& level)
{
    const Chapter chapter = chapterOf(level).value();
    const bool leavesChapter =
        level.index == chapter.finale() && nextStopOn(profile, level.pack) == level.index + 1;
    return leavesChapter || chestStateOf(profile, chapter) == ChestState::Ready;
}

void MapPage::showJourney(const OpenPackPtr& journey, std::optional<int> level)
{
    if (!journey)
        return;
    m_journey = journey;
    m_chapters = chaptersOf(journey);
    m_next = nextStopOn(m_services.profile, journey);
    m_sideGames->showMode(m_services.modes.of(*journey->info().mode));
    showChapter(chapterOf({journey, level.value_or(m_next)}).value().index);
    m_view->setFocusedLevel(level.value_or(m_next));
}

PackLevel MapPage::focusedLevel() const
{
    return {m_journey, m_view->focusedLevel()};
}

void MapPage::showChapter(int index)
{
    m_chapter = index;
    m_view->showChapter(chapter(), m_next);
    if (isOnShow(m_next))
        m_view->keeper().standOn(m_next - chapter().first);
    m_ribbon->setChapter(chapter(), m_view->world());
    m_previousChapter->setVisible(index > 0);
    m_nextChapter->setVisible(index + 1 < std::ssize(m_chapters));
    // The arrow that leads towards the keeper has the colour of the way forward.
    m_previousChapter->setTones(m_next < chapter().first ? tones::green : tones::blue);
    m_nextChapter->setTones(m_next > chapter().finale() ? tones::green : tones::blue);
    refresh();
    if (isVisible())
        showScenery();
}

void MapPage::showScenery()
{
    m_services.scenery.show(m_view->world(), Scenery::View::Map);
}

void MapPage::refresh()
{
    const Progress& progress = m_services.profile.progress();
    m_view->refresh();
    m_stars->setStars(progressIn(chapter(), progress), progressOn(m_journey, progress));
}

void MapPage::goToLevel(int level, Qt::FocusReason reason)
{
    if (!isOnShow(level))
        showChapter(chapterOf({m_journey, level}).value().index);
    m_view->focusLevel(level, reason);
}

void MapPage::turnTo(int index, Qt::FocusReason reason)
{
    if (index < 0 || index >= std::ssize(m_chapters))
        return;
    showChapter(index);
    m_view->focusLevel(isOnShow(m_next) ? m_next : chapter().first, reason);
}

bool MapPage::hasAdvancedFrom(int level) const
{
    const auto seen = m_nextSeen.find(m_journey->info().mode);
    return m_next == level + 1 && (seen == m_nextSeen.end() || seen->second != m_next);
}

void MapPage::travelOnFrom(int level)
{
    if (chestStateOf(m_services.profile, chapter()) != ChestState::Ready) {
        walkOnFrom(level);
        return;
    }
    if (m_next == level + 1)
        m_view->keeper().standOn(level - chapter().first);
    openOverlay(*new ChestCard(*this, m_services, chapter()), [this, level] { walkOnFrom(level); });
}

void MapPage::walkOnFrom(int level)
{
    const int stop = level - chapter().first;
    const int following = std::min(level + 1, m_journey->size() - 1);
    if (m_next != level + 1 || m_services.scenery.reducesMotion()) {
        showChapter(chapterOf({m_journey, following}).value().index);
        goToLevel(following);
    } else if (isOnShow(following)) {
        m_view->keeper().walk(stop, stop + 1);
        goToLevel(following);
    } else {
        m_view->keeper().walk(stop, MapKeeper::laneEnd);
        // The next level has no button yet, so the page itself takes Enter for it.
        setFocus();
    }
}

bool MapPage::isLeavingChapter() const
{
    return m_view->keeper().isWalking() && !isOnShow(m_next);
}

void MapPage::enterNextChapter()
{
    // The player may have opened something over the map meanwhile, and the map then stays as it is.
    if (m_overlay)
        return;
    turnTo(m_chapter + 1);
    m_view->keeper().walk(MapKeeper::laneStart, 0);
}

void MapPage::chooseChapter()
{
    auto* const chooser = new ChapterChooser(*this, m_services, m_chapters, m_chapter);
    connect(chooser, &ChapterChooser::chosen, this, [this](int index) { turnTo(index); });
    openOverlay(*chooser);
}

void MapPage::openOverlay(MapOverlay& overlay, const std::function<void()>& afterwards)
{
    m_overlay = &overlay;
    connect(&overlay, &MapOverlay::dismissed, this, [this, afterwards] {
        m_overlay = nullptr;
        m_ribbon->show();
        if (!isVisible())
            return;
        refresh();
        goToLevel(m_view->focusedLevel());
        if (afterwards)
            afterwards();
    });
    overlay.open();
    // The overlay has a ribbon of its own.
    m_ribbon->hide();
}

void MapPage::showEvent(QShowEvent* /*event*/)
{
    if (m_journey)
        showScenery();
}

void MapPage::hideEvent(QHideEvent* event)
{
    // A window that is minimised comes back as it was.
    if (event->spontaneous() || !m_journey)
        return;
    m_nextSeen[m_journey->info().mode] = m_next;
    if (m_overlay)
        m_overlay->dismiss();
    m_view->keeper().leave();
}

void MapPage::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr QSizeF arrowSize(74, 74);
    const DesignSpace space = DesignSpace::of(*this);
    const qreal right = space.size.width();
    const qreal arrowTop = (space.size.height() - arrowSize.height()) / 2;
    m_view->setGeometry(rect());
    space.place(*m_home, {{20, 18}, GameButton::discSize});
    space.place(*m_grid, {{88, 18}, GameButton::discSize});
    space.place(*m_library, {{156, 18}, GameButton::discSize});
    m_ribbon->place(space,
                    {{(right - ChapterRibbon::buttonSize.width()) / 2, 14}, ChapterRibbon::buttonSize});
    m_stars->place(space, {{right - 20 - StarTally::buttonSize.width(), 16}, StarTally::buttonSize});
    space.place(*m_previousChapter, {{8, arrowTop}, arrowSize});
    space.place(*m_nextChapter, {{right - 8 - arrowSize.width(), arrowTop}, arrowSize});
    m_sideGames->arrange();
    if (m_overlay)
        m_overlay->setGeometry(rect());
}

void MapPage::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_overlay)
        m_overlay->setFocus();
    else if (m_journey && !isLeavingChapter())
        goToLevel(m_view->focusedLevel());
}

void MapPage::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
    if (!m_journey)
        return;
    const auto point = [this](int level) {
        goToLevel(std::clamp(level, 0, m_journey->size() - 1), Qt::TabFocusReason);
    };
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Down: point(m_view->focusedLevel() - 1); break;
    case Qt::Key_Right:
    case Qt::Key_Up: point(m_view->focusedLevel() + 1); break;
    case Qt::Key_Home: point(m_next); break;
    case Qt::Key_PageUp: turnTo(m_chapter - 1, Qt::TabFocusReason); break;
    case Qt::Key_PageDown: turnTo(m_chapter + 1, Qt::TabFocusReason); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!hasFocus())
            return;
        if (!event->isAutoRepeat())
            m_session->play({m_journey, m_next});
        break;
    default: return;
    }
    event->accept();
}

void MapPage::wheelEvent(QWheelEvent* event)
{
    m_wheelTurn += event->angleDelta().x() + event->angleDelta().y();
    if (m_journey && !m_overlay && std::abs(m_wheelTurn) >= QWheelEvent::DefaultDeltasPerStep)
        turnTo(m_chapter + (std::exchange(m_wheelTurn, 0) < 0 ? 1 : -1));
}

} // namespace tercet
