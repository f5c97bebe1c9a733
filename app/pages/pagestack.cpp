#include "app/pages/pagestack.h"

#include "app/editor/editorpage.h"
#include "app/pages/awards/awardspage.h"
#include "app/pages/calendar/calendarpage.h"
#include "app/pages/editorsession.h"
#include "app/pages/homepage.h"
#include "app/pages/levelpage.h"
#include "app/pages/map/mappage.h"
#include "app/pages/scorespage.h"
#include "app/play/commands.h"
#include "app/play/modeuis.h"
#include "app/play/playpage.h"
#include "app/scene/scenery.h"
#include "app/session/notices.h"

namespace tercet {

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
    case Page::Scores: return new ScoresPage(m_services, *m_session);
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
        addWidget(slotOf(page));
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

LevelPage& PageStack::levelPage()
{
    return dynamic_cast<LevelPage&>(widgetOf(Page::Levels));
}

void PageStack::showPage(Page page)
{
    m_session->save();
    // A page that is being made refreshes the commands, whose conditions must not find it on show yet.
    QWidget& widget = widgetOf(page);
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
    setCurrentWidget(&widget);
    widget.setFocus();
    emit pageShown();
}

LevelPage& PageStack::showLevels()
{
    if (m_page != Page::Levels) {
        m_session->save();
        const Attempt* const attempt = m_session->attempt();
        levelPage().showMode(attempt != nullptr ? attempt->level().mode()
                                                : (*m_services.modes.begin())->rules());
        if (const PackLevel& open = m_session->packLevel(); open.pack)
            levelPage().showPack(open.pack->info().id, open.index);
        showPage(Page::Levels);
    }
    return levelPage();
}

void PageStack::showMode(const Mode& mode)
{
    levelPage().showMode(mode);
    showPage(Page::Levels);
}

void PageStack::showPack(const QString& id)
{
    if (id.isEmpty()) {
        showMode((*m_services.modes.begin())->rules());
        return;
    }
    levelPage().showPack(id);
    showPage(Page::Levels);
}

void PageStack::goBack()
{
    if (m_page == Page::Play && m_session->isTestPlay()) {
        toggleTestPlay();
    } else if (m_page == Page::Play) {
        showLevels();
    } else if (m_page == Page::Editor) {
        // Closing deletes the editor's page, which may be in the middle of the click or key that asked for
        // it.
        const auto close = [this] {
            if (m_page == Page::Editor)
                m_editor->close([this, mode = modeOnShow()] { showMode(*mode); });
        };
        QMetaObject::invokeMethod(this, close, Qt::QueuedConnection);
    } else {
        showPage(Page::Home);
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
    return showsGame() ? &playPage().view() : nullptr;
}

OpenPackPtr PageStack::packOnShow()
{
    if (m_page == Page::Levels)
        return levelPage().pack();
    return showsGame() ? m_session->packLevel().pack : nullptr;
}

const Mode* PageStack::modeOnShow()
{
    if (m_page == Page::Editor)
        return &m_editor->document()->mode();
    if (showsGame())
        return &m_session->attempt()->level().mode();
    const OpenPackPtr pack = packOnShow();
    return pack ? pack->info().mode : nullptr;
}

} // namespace tercet
