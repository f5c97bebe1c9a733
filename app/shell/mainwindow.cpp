#include "app/shell/mainwindow.h"

#include "app/editor/editorpage.h"
#include "app/files/qttext.h"
#include "app/pages/appearance.h"
#include "app/pages/dialogs/resultsdialog.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/dialogs/solutionsdialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/homepage.h"
#include "app/pages/importer.h"
#include "app/pages/levelpage.h"
#include "app/pages/noticebar.h"
#include "app/pages/scorespage.h"
#include "app/pages/session.h"
#include "app/play/attempt.h"
#include "app/shell/menus.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"

#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>

namespace tercet {
namespace {

const Setting<QString> geometrySetting{"window/geometry"};

std::pair<QString, QString> appearanceIn(const Settings& settings)
{
    return {settings.get(languageSetting), settings.get(themeSetting)};
}

} // namespace

MainWindow::MainWindow(Profile& profile, Theme& theme, SoundPlayer& sounds)
    : m_services{profile, theme, m_modes, *new NoticeBar(theme, this)},
      m_theme(&theme),
      m_sounds(&sounds),
      m_session(std::make_unique<Session>(m_services, [this]() -> PlayPage& { return playPage(); })),
      m_importer(std::make_unique<Importer>(m_services, *m_session)),
      m_editor(std::make_unique<EditorSession>(m_services, *this)),
      m_stack(new QStackedWidget)
{
    setAcceptDrops(true);
    setMinimumSize(800, 600);
    setCentralWidget(m_stack);
    if (!restoreGeometry(QByteArray::fromBase64(profile.settings().get(geometrySetting).toLatin1())))
        resize(QSize(1100, 740).boundedTo(screen()->availableSize()));
    connectParts();
    putUp();
    showPage(Page::Home);
}

MainWindow::~MainWindow()
{
    // The pages use the session and the editor, which go first.
    hide();
    m_session->close();
    takeDown();
}

void MainWindow::connectParts()
{
    Profile& profile = m_services.profile;
    const auto tellErrors = [this] {
        for (const Error& error : m_services.profile.errors().take())
            notices().complain(error);
    };
    connect(&profile.errors(), &StorageErrors::reported, this, tellErrors, Qt::QueuedConnection);
    connect(&profile.settings(), &Settings::changed, this, &MainWindow::applyVolumes);
    connect(&profile.settings(), &Settings::changed, this, &MainWindow::followSettings, Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &MainWindow::applyVolumes);

    connect(m_session.get(), &Session::opened, this, [this] {
        connect(m_session->attempt(), &Attempt::changed, m_menus, &Menus::refresh, Qt::UniqueConnection);
        showPage(Page::Play);
    });
    connect(
        m_session.get(), &Session::proved, this,
        [this](
            const Record& win) { // The level may have been edited while its test play waited on another page.
            EditorDocument& document = *m_editor->document();
            if (document.level() && (*document.level())->draft().rows == win.level->draft().rows &&
                (*document.level())->id() == win.level->id())
                document.addProof(win);
        });
    connect(m_importer.get(), &Importer::packAdded, this, [this](const QString& id) {
        levelPage().showPack(id);
        showPage(Page::Levels);
    });
    connect(
        m_importer.get(), &Importer::replaysFound, this,
        [this](const QString& folder) {
            showResults(this, m_services, folder, [this](const QString& path) { m_importer->open(path); });
        },
        Qt::QueuedConnection);
    connect(m_editor.get(), &EditorSession::opened, this, [this] { showPage(Page::Editor); });
    connect(m_editor.get(), &EditorSession::saved, this,
            [this](const QString& id) { levelPage().showPack(id); });
    connect(m_editor.get(), &EditorSession::aboutToClose, this, [this] {
        if (m_page == Page::Editor || (m_page == Page::Play && m_session->isTestPlay()))
            showPage(Page::Home);
        if (m_session->isTestPlay())
            m_session->close();
        delete m_pages[static_cast<int>(Page::Editor)];
    });

    QMetaObject::invokeMethod(
        this,
        [this, tellErrors] {
            tellErrors();
            if (m_editor->hasOrphan())
                notices().tell(tr("The level editor has kept your unsaved work."));
        },
        Qt::QueuedConnection);
}

void MainWindow::putUp()
{
    Profile& profile = m_services.profile;
    m_appearance = appearanceIn(profile.settings());
    const QStringList problems = applyAppearance(profile.settings(), profile.themeFolder(), *m_theme);
    profile.library().reload();
    m_menus = new Menus(*this, m_services);
    for (const QString& problem : problems)
        QMetaObject::invokeMethod(
            this, [this, problem] { notices().complain(problem); }, Qt::QueuedConnection);
}

void MainWindow::takeDown()
{
    m_session->leavePage();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    // With none of them on show, no page comes up as another goes.
    m_stack->hide();
    for (const QPointer<QWidget>& page : m_pages)
        delete page;
    m_stack->show();
    delete std::exchange(m_menus, nullptr);
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::followSettings()
{
    if (m_appearance == appearanceIn(m_services.profile.settings()))
        return;
    const Page shown = m_page;
    const OpenPackPtr pack = packOnShow();
    const QWidget* const focus = m_settingsDialog ? m_settingsDialog->focusWidget() : nullptr;
    const QString control = focus != nullptr ? focus->objectName() : QString();
    notices().dismiss();
    takeDown();
    putUp();
    m_session->returnToPage();
    if (shown == Page::Levels)
        pack ? levelPage().showPack(pack->info().id) : levelPage().showMode((*m_modes.begin())->rules());
    showPage(shown);
    if (!control.isEmpty()) {
        showSettings();
        if (auto* const same = m_settingsDialog->findChild<QWidget*>(control))
            same->setFocus();
    }
}

void MainWindow::changePlayer(const std::function<void()>& change)
{
    QMetaObject::invokeMethod(
        this,
        [this, change] {
            m_session->close();
            takeDown();
            m_page = Page::Home;
            change();
            putUp();
            showPage(Page::Home);
            activateWindow();
        },
        Qt::QueuedConnection);
}

void MainWindow::applyVolumes()
{
    const Settings& settings = m_services.profile.settings();
    const auto volume = [&](const Setting<int>& setting) {
        return settings.get(soundOnSetting) ? std::clamp(settings.get(setting), 0, 100) : 0;
    };
    m_sounds->setVolume(volume(volumeSetting));
    m_sounds->setMusicVolume(m_page == Page::Play &&
                                     QGuiApplication::applicationState() == Qt::ApplicationActive
                                 ? volume(musicSetting)
                                 : 0);
}

QWidget& MainWindow::widgetOf(Page page)
{
    constexpr std::array makers{&MainWindow::makeHomePage, &MainWindow::makeLevelPage,
                                &MainWindow::makePlayPage, &MainWindow::makeScoresPage,
                                &MainWindow::makeEditorPage};
    QPointer<QWidget>& widget = m_pages[static_cast<int>(page)];
    if (!widget) {
        widget = (this->*makers[static_cast<int>(page)])();
        m_stack->addWidget(widget);
    }
    return *widget;
}

PlayPage& MainWindow::playPage()
{
    return dynamic_cast<PlayPage&>(widgetOf(Page::Play));
}

EditorPage& MainWindow::editorPage()
{
    return dynamic_cast<EditorPage&>(widgetOf(Page::Editor));
}

LevelPage& MainWindow::levelPage()
{
    return dynamic_cast<LevelPage&>(widgetOf(Page::Levels));
}

QWidget* MainWindow::makeHomePage()
{
    const Menus::Shortcuts& shortcuts = m_menus->shortcuts();
    auto* const home = new HomePage(m_services, *m_session, shortcuts.players, shortcuts.help);
    home->addShortcut(tr("Daily puzzles"), shortcuts.daily);
    home->addShortcut(tr("Level editor"), shortcuts.editor);
    home->addShortcut(tr("Open a file\u2026"), shortcuts.open);
    home->addShortcut(tr("Scores"), shortcuts.scores);
    home->addShortcut(tr("Settings"), shortcuts.settings);
    connect(home, &HomePage::modeChosen, this, [this](const Mode* mode) {
        levelPage().showMode(*mode);
        showPage(Page::Levels);
    });
    return home;
}

QWidget* MainWindow::makeLevelPage()
{
    auto* const levels = new LevelPage(m_services, *m_editor);
    connect(levels, &LevelPage::levelChosen, this,
            [this](const OpenPackPtr& pack, int index) { m_session->play({pack, index}); });
    connect(levels, &LevelPage::sideGameChosen, this,
            [this](const SideGame& game) { m_session->play(game); });
    connect(levels, &LevelPage::openRequested, m_menus->shortcuts().open, &QAction::trigger);
    connect(levels, &LevelPage::dailyRequested, m_menus->shortcuts().daily, &QAction::trigger);
    connect(levels, &LevelPage::backRequested, this, &MainWindow::goBack);
    return levels;
}

QWidget* MainWindow::makePlayPage()
{
    auto* const play = new PlayPage(*m_theme, m_services.profile, *m_sounds);
    connect(play, &PlayPage::backRequested, this, &MainWindow::goBack);
    connect(play, &PlayPage::nextRequested, this, [this] { m_session->step(1); });
    connect(play, &PlayPage::takeOverRequested, m_session.get(), &Session::takeOver);
    connect(play, &PlayPage::replaysRequested, this, &MainWindow::showSolutions);
    return play;
}

QWidget* MainWindow::makeScoresPage()
{
    auto* const scores = new ScoresPage(m_services, *m_session);
    connect(scores, &ScoresPage::backRequested, this, &MainWindow::goBack);
    return scores;
}

QWidget* MainWindow::makeEditorPage()
{
    auto* const editor = new EditorPage(*m_theme, *m_editor->document());
    // Closing destroys the page, which must not be in the middle of a click.
    connect(editor, &EditorPage::closeRequested, this, &MainWindow::goBack, Qt::QueuedConnection);
    connect(editor, &EditorPage::testRequested, this, &MainWindow::toggleTestPlay);
    connect(editor, &EditorPage::saveRequested, this, [this] { m_editor->save(); });
    connect(editor, &EditorPage::shareRequested, m_editor.get(), &EditorSession::share);
    connect(editor, &EditorPage::exportRequested, m_editor.get(), &EditorSession::exportPack);
    connect(m_editor->document(), &EditorDocument::changed, m_menus, &Menus::refresh, Qt::QueuedConnection);
    return editor;
}

void MainWindow::showPage(Page page)
{
    m_session->save();
    m_page = page;
    m_stack->setCurrentWidget(&widgetOf(page));
    m_stack->currentWidget()->setFocus();
    const QString subject = page == Page::Play ? m_session->title().shown() : tr("Level editor");
    setWindowTitle(page == Page::Play || page == Page::Editor
                       ? tr("%1 \u2013 Tercet").arg(subject).replace("[*]", "[*][*]")
                       : "Tercet");
    m_menus->refresh();
    applyVolumes();
}

LevelPage& MainWindow::showLevels()
{
    if (page() != Page::Levels) {
        m_session->save();
        const Attempt* const attempt = m_session->attempt();
        levelPage().showMode(attempt != nullptr ? attempt->level().mode() : (*m_modes.begin())->rules());
        if (const PackLevel& packLevel = m_session->packLevel(); packLevel.pack)
            levelPage().showPack(packLevel.pack->info().id, packLevel.index);
        showPage(Page::Levels);
    }
    return levelPage();
}

void MainWindow::showSolutions()
{
    (new SolutionsDialog(this, m_services, *m_session))->open();
}

void MainWindow::showSettings()
{
    m_settingsDialog = tercet::showSettings(this, m_services.profile);
}

void MainWindow::toggleTestPlay()
{
    if (m_page != Page::Editor) {
        showPage(Page::Editor);
        m_session->close();
    } else if (const Result<LevelPtr>& level = m_editor->document()->level(); notices().check(level)) {
        m_session->testPlay(*level);
    }
}

BoardView* MainWindow::boardOnShow()
{
    if (m_page == Page::Editor)
        return &editorPage().view();
    return m_page == Page::Play ? &playPage().view() : nullptr;
}

OpenPackPtr MainWindow::packOnShow()
{
    if (m_page == Page::Levels)
        return levelPage().pack();
    return m_page == Page::Play ? m_session->packLevel().pack : nullptr;
}

const Mode* MainWindow::modeOnShow()
{
    if (m_page == Page::Editor)
        return &m_editor->document()->mode();
    if (m_page == Page::Play)
        return &m_session->attempt()->level().mode();
    const OpenPackPtr pack = packOnShow();
    return pack ? pack->info().mode : nullptr;
}

void MainWindow::goBack()
{
    if (m_page == Page::Play && m_session->isTestPlay()) {
        toggleTestPlay();
    } else if (m_page == Page::Play) {
        showLevels();
    } else if (m_page == Page::Editor) {
        m_editor->close([this, mode = modeOnShow()] {
            levelPage().showMode(*mode);
            showPage(Page::Levels);
        });
    } else {
        showPage(Page::Home);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape && notices().hasErrors())
        notices().dismiss();
    else if (event->key() == Qt::Key_Escape)
        QMetaObject::invokeMethod(this, &MainWindow::goBack,
                                  m_page == Page::Editor ? Qt::QueuedConnection : Qt::DirectConnection);
    else if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Never a move: the program that the file comes from would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(Importer::canOpen(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_importer->open(*event->mimeData());
}

void MainWindow::quit()
{
    m_quitting = true;
    close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_quitting && m_editor->hasChanges()) {
        event->ignore();
        showPage(Page::Editor);
        m_editor->close([this] { quit(); });
        return;
    }
    m_session->save();
    m_services.profile.settings().set(geometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
    m_services.profile.settings().flush();
}

} // namespace tercet
