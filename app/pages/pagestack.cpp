#include "app/pages/pagestack.h"

#include "app/editor/editorpage.h"
#include "app/pages/awards/awardspage.h"
#include "app/pages/calendar/calendarpage.h"
#include "app/pages/editorsession.h"
#include "app/pages/home/homepage.h"
#include "app/pages/levelpage.h"
#include "app/pages/map/mappage.h"
#include "app/pages/review/reviewpage.h"
#include "app/pages/scorespage.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/play/playpage.h"
#include "app/scene/accessibility.h"
#include "app/scene/scenery.h"
#include "app/session/notices.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/gamebutton.h"

namespace tercet {
namespace {

const Setting<bool> prefersGridSetting{"journey/grid", false};

/// What screen readers call a page that shows no title.
QString untitledPageName(Page page)
{
    switch (page) {
    case Page::Home: return PageStack::tr("Home page");
    case Page::Map: return PageStack::tr("Journey map");
    case Page::Levels: return PageStack::tr("Level select");
    case Page::Play: return PageStack::tr("Play page");
    case Page::Editor: return PageStack::tr("Level editor");
    case Page::Scores:
    case Page::Awards:
    case Page::Review:
    case Page::Calendar: break;
    }
    return {};
}

} // namespace

PageStack::PageStack(const Services& services, Session& session, EditorSession& editor)
    : m_services(services),
      m_session(&session),
      m_editor(&editor)
{
    connect(&session, &Session::opened, this, [this] { showPage(Page::Play); });
    connect(&editor, &EditorSession::opened, this, [this] { showPage(Page::Editor); });
    connect(&editor, &EditorSession::saved, this, [this](const QString& id) { levelPage().showPack(id); });
    connect(&editor, &EditorSession::aboutToClose, this, &PageStack::closeEditorPage);
}

QWidget* PageStack::makePage(Page page)
{
    switch (page) {
    case Page::Levels: return new LevelPage(m_services, *m_session, *m_editor);
    case Page::Play:
        return new PlayPage(*m_session, m_services.profile, m_services.theme, m_services.modes,
                            m_services.commands, m_services.sounds, m_services.scenery);
    case Page::Scores: {
        auto* const scores = new ScoresPage(m_services, *m_session);
        connect(scores, &ScoresPage::reviewAsked, this, &PageStack::showReview);
        return scores;
    }
    case Page::Review: return new ReviewPage(m_services, *m_session);
    case Page::Editor: return new EditorPage(m_services.theme, *m_editor->document(), m_services.commands);
    case Page::Map: return new MapPage(m_services, *m_session);
    case Page::Awards: return new AwardsPage(m_services, *m_session);
    case Page::Calendar: return new CalendarPage(m_services, *m_session);
    case Page::Home: break;
    }
    auto* const home = new HomePage(m_services, *m_session);
    connect(home, &HomePage::modeChosen, this, [this](const Mode* mode) { showMode(*mode); });
    return home;
}

QWidget& PageStack::widgetOf(Page page)
{
    if (!slotOf(page)) {
        slotOf(page) = makePage(page);
        setAccessibleRole(*slotOf(page), QAccessible::Pane);
        if (const QString name = untitledPageName(page); !name.isEmpty())
            slotOf(page)->setAccessibleName(name);
        addWidget(slotOf(page));
        for (const GameButton* const button : slotOf(page)->findChildren<GameButton*>())
            connect(button, &GameButton::pressed, this, [this] { m_services.sounds.play(Sound::Click); });
    }
    return *slotOf(page);
}

PlayPage& PageStack::playPage()
{
    return dynamic_cast<PlayPage&>(widgetOf(Page::Play));
}

EditorPage& PageStack::editorPage()
{
    return dynamic_cast<EditorPage&>(widgetOf(Page::Editor));
}

ReviewPage& PageStack::reviewPage()
{
    return dynamic_cast<ReviewPage&>(widgetOf(Page::Review));
}

void PageStack::showReview(ReviewSubject subject)
{
    reviewPage().review(std::move(subject));
    showPage(Page::Review);
}

void PageStack::showPractice()
{
    reviewPage().practise();
    showPage(Page::Review);
}

void PageStack::leaveReview()
{
    const bool isGone = (m_beforeReview == Page::Play && m_session->attempt() == nullptr) ||
                        (m_beforeReview == Page::Editor && m_editor->document() == nullptr);
    showPage(isGone ? Page::Home : m_beforeReview);
}

LevelPage& PageStack::levelPage()
{
    return dynamic_cast<LevelPage&>(widgetOf(Page::Levels));
}

MapPage& PageStack::mapPage()
{
    return dynamic_cast<MapPage&>(widgetOf(Page::Map));
}

bool PageStack::prefersMap() const
{
    return !m_services.profile.playerData().get(prefersGridSetting);
}

void PageStack::showPage(Page page)
{
    // A review does not outlast its page.
    if (page == Page::Review && !slotOf(page)) {
        leaveReview();
        return;
    }
    m_session->save();
    // A page that is being made refreshes the commands, whose conditions must not find it on show yet.
    QWidget& widget = widgetOf(page);
    if (page == Page::Map && !mapPage().journey())
        mapPage().showJourney(
            journeyOf(m_services.profile, m_mapMode != nullptr ? *m_mapMode : modeInMind()));
    if (page == Page::Review && m_page != page)
        m_beforeReview = m_page;
    // A review is a detour, from which the way back does not lead.
    if (const Page from = m_page == Page::Review ? m_beforeReview : m_page;
        page == Page::Play && from != page)
        m_beforePlay = from;
    if (page == Page::Levels && m_page != page && m_page != Page::Play)
        m_beforeGrid = m_page;
    m_page = page;
    QUndoStack* undoStack = nullptr;
    if (page == Page::Play)
        undoStack = &playPage().undoStack();
    else if (page == Page::Editor)
        undoStack = &m_editor->document()->undoStack();
    m_services.commands.undoGroup().setActiveStack(undoStack);
    m_services.commands.refresh();
    if (page == Page::Editor)
        m_services.scenery.showNone();
    // The stack would pass the keyboard on as if by Tab, and a button would show its focus ring.
    if (focusWidget() != nullptr && currentWidget() != &widget)
        focusWidget()->clearFocus();
    setCurrentWidget(&widget);
    widget.setFocus();
    emit pageShown();
}

void PageStack::showLevelSelect()
{
    if (m_page == Page::Map || m_page == Page::Levels)
        return;
    const PackLevel open = m_session->packLevel();
    if (!open.pack)
        showMode(modeInMind());
    else if (isJourney(*open.pack) && prefersMap())
        showMap(open.pack, open.index);
    else
        showLevels();
}

LevelPage& PageStack::showLevels()
{
    if (m_page != Page::Levels) {
        m_session->save();
        const PackLevel place = m_page == Page::Map ? mapPage().focusedLevel() : m_session->packLevel();
        if (place.pack && place.pack->info().mode == &modeInMind() &&
            m_services.profile.library().find(place.pack->info().id) != nullptr)
            levelPage().returnTo(place);
        else
            levelPage().showMode(modeInMind());
        showPage(Page::Levels);
    }
    return levelPage();
}

void PageStack::showMode(const Mode& mode)
{
    if (const OpenPackPtr journey = journeyOf(m_services.profile, mode); journey && prefersMap())
        showMap(journey);
    else
        showGrid(mode);
}

void PageStack::showMap(const OpenPackPtr& journey, std::optional<int> level)
{
    m_mapMode = journey->info().mode;
    mapPage().showJourney(journey, level);
    showPage(Page::Map);
}

void PageStack::showGrid(const Mode& mode)
{
    m_session->save();
    levelPage().showMode(mode);
    showPage(Page::Levels);
}

void PageStack::showPack(const QString& id, int level)
{
    if (id.isEmpty()) {
        showGrid((*m_services.modes.begin())->rules());
        return;
    }
    levelPage().showPack(id, level);
    showPage(Page::Levels);
}

void PageStack::playNextUnsolved()
{
    PackLevel from = m_session->packLevel();
    if (m_page == Page::Levels)
        from = levelPage().currentLevel().value_or(PackLevel{});
    else if (m_page == Page::Map)
        from = mapPage().focusedLevel();
    // A level that is only marked has not been tried yet.
    if (m_page == Page::Levels || m_page == Page::Map)
        --from.index;
    if (const std::optional<PackLevel> next = levelPage().nextUnsolved(modeInMind(), from))
        m_session->play(*next);
    else
        m_services.notices.tell(tr("There is no other unsolved level."));
}

void PageStack::showLibrary()
{
    m_session->save();
    levelPage().showLibrary(modeOnShow());
    showPage(Page::Levels);
}

void PageStack::chooseLevelView(LevelView view)
{
    m_services.profile.playerData().set(prefersGridSetting, view == LevelView::Grid);
    if (view == LevelView::Grid)
        showLevels();
    else
        showMode(modeInMind());
}

void PageStack::goBack()
{
    if (m_page == Page::Play && m_session->isTestPlay()) {
        toggleTestPlay();
    } else if (m_page == Page::Play) {
        leaveGame();
    } else if (m_page == Page::Review) {
        if (!reviewPage().leavePuzzle())
            leaveReview();
    } else if (m_page == Page::Editor) {
        // Closing deletes the editor's page, which may be in the middle of the click or key that asked for
        // it.
        const auto close = [this] {
            if (m_page == Page::Editor)
                m_editor->close([this, mode = modeOnShow()] { showGrid(*mode); });
        };
        QMetaObject::invokeMethod(this, close, Qt::QueuedConnection);
    } else if (m_page == Page::Levels && m_beforeGrid == Page::Map && prefersMap()) {
        showMode(modeInMind());
    } else {
        showPage(Page::Home);
    }
}

void PageStack::leaveGame()
{
    const PackLevel left = m_session->packLevel();
    const bool isReplay = showsGame() && m_session->attempt()->role() == Attempt::Role::Watching;
    const bool hasNoLevelSelect =
        !left.pack && (m_beforePlay == Page::Home || m_beforePlay == Page::Calendar);
    if (hasNoLevelSelect || (isReplay && m_beforePlay == Page::Scores)) {
        showPage(m_beforePlay);
    } else if (m_beforePlay == Page::Levels) {
        showLevels();
    } else {
        showLevelSelect();
        if (m_page == Page::Map && left.pack && mapPage().hasAdvancedFrom(left.index))
            mapPage().travelOnFrom(left.index);
    }
}

void PageStack::goOnward()
{
    const PackLevel won = m_session->packLevel();
    if (won.pack && isJourney(*won.pack) && prefersMap() && MapPage::hasNewsAfter(m_services.profile, won)) {
        showMap(won.pack, won.index);
        mapPage().travelOnFrom(won.index);
    } else if (m_session->neighbor(1)) {
        m_session->playNeighbor(1);
    } else {
        goBack();
    }
}

void PageStack::toggleTestPlay()
{
    if (m_page != Page::Editor) {
        showPage(Page::Editor);
        m_session->close();
    } else if (const Result<LevelPtr>& level = m_editor->document()->level();
               m_services.notices.check(level)) {
        m_session->testPlay(*level);
    }
}

void PageStack::closeEditorPage()
{
    if (m_page == Page::Editor || (m_page == Page::Play && m_session->isTestPlay()))
        showPage(Page::Home);
    if (m_session->isTestPlay())
        m_session->close();
    delete slotOf(Page::Editor);
}

void PageStack::clear()
{
    m_page = Page::Home;
    // While the stack is hidden, no page is shown as the one in front of it goes.
    hide();
    for (const QPointer<QWidget>& page : m_pages)
        delete page;
    show();
}

bool PageStack::showsGame() const
{
    const auto* const play = qobject_cast<const PlayPage*>(m_pages[static_cast<int>(Page::Play)].data());
    return m_page == Page::Play && play != nullptr && play->isMounted();
}

BoardView* PageStack::boardOnShow()
{
    if (m_page == Page::Editor)
        return &editorPage().view();
    if (m_page == Page::Review)
        return &reviewPage().board().view();
    return showsGame() ? &playPage().view() : nullptr;
}

OpenPackPtr PageStack::packOnShow()
{
    if (m_page == Page::Levels)
        return levelPage().pack();
    if (m_page == Page::Map)
        return mapPage().journey();
    return showsGame() ? m_session->packLevel().pack : nullptr;
}

const Mode* PageStack::modeOnShow()
{
    if (m_page == Page::Editor)
        return &m_editor->document()->mode();
    if (showsGame())
        return &m_session->attempt()->level().mode();
    if (m_page == Page::Levels)
        return levelPage().mode();
    const OpenPackPtr pack = packOnShow();
    return pack ? pack->info().mode : nullptr;
}

const Mode& PageStack::modeInMind()
{
    if (const Mode* const mode = modeOnShow())
        return *mode;
    const Attempt* const attempt = m_session->attempt();
    return attempt != nullptr ? attempt->level().mode() : (*m_services.modes.begin())->rules();
}

} // namespace tercet
