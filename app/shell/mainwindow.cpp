#include "app/shell/mainwindow.h"

#include "app/shell/dialogs/settingsdialog.h"
#include "app/shell/dialogs/solutionsdialog.h"
#include "app/shell/importer.h"
#include "app/shell/menus.h"
#include "app/shell/noticebar.h"
#include "app/shell/pages/homepage.h"
#include "app/shell/pages/levelpage.h"
#include "app/shell/pages/scorespage.h"
#include "app/shell/session.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"

#include <QApplication>
#include <QDropEvent>
#include <QScreen>
#include <QStackedWidget>

namespace tercet {
namespace {

const Setting<QString> geometrySetting{"window/geometry"};

} // namespace

MainWindow::MainWindow(Profile& profile, const Theme& theme, SoundPlayer& sounds)
    : m_services{profile, theme, m_modes, *new NoticeBar(theme, this)},
      m_pages(new QStackedWidget),
      m_playPage(new PlayPage(theme, profile, sounds)),
      m_levelPage(new LevelPage(m_services)),
      m_session(std::make_unique<Session>(m_services, *m_playPage)),
      m_importer(std::make_unique<Importer>(m_services, *m_session)),
      m_menus(new Menus(*this, m_services))
{
    setAcceptDrops(true);
    setMinimumSize(800, 600);
    setCentralWidget(m_pages);
    addPages();
    if (!restoreGeometry(QByteArray::fromBase64(profile.settings().get(geometrySetting).toLatin1())))
        resize(QSize(1100, 740).boundedTo(screen()->availableSize()));

    const auto applyVolume = [&settings = profile.settings(), &sounds] {
        sounds.setVolume(settings.get(soundOnSetting) ? std::clamp(settings.get(volumeSetting), 0, 100) : 0);
    };
    const auto tellTroubles = [this] {
        for (const QString& text : m_services.profile.troubles().take())
            notices().complain(text);
    };
    connect(&profile.settings(), &Settings::changed, this, applyVolume);
    connect(&profile.troubles(), &Troubles::reported, this, tellTroubles, Qt::QueuedConnection);
    connect(m_session.get(), &Session::opened, this, &MainWindow::onOpened);
    connect(m_importer.get(), &Importer::packAdded, this, [this](const QString& id) {
        m_levelPage->showPack(id);
        showPage(Page::Levels);
    });
    applyVolume();
    QMetaObject::invokeMethod(this, tellTroubles, Qt::QueuedConnection);
    showPage(Page::Home);
}

MainWindow::~MainWindow()
{
    // The pages use the session, and must not hear of the window's end after it has gone.
    hide();
}

void MainWindow::addPages()
{
    const Menus::Shortcuts& shortcuts = m_menus->shortcuts();
    auto* const home = new HomePage(m_services, *m_session);
    home->addShortcut(tr("Open a file\u2026"), shortcuts.open);
    home->addShortcut(tr("Load game"), shortcuts.load);
    home->addShortcut(tr("Scores"), shortcuts.scores);
    home->addShortcut(tr("Settings"), shortcuts.settings);
    home->addShortcut(tr("How to play"), shortcuts.help);
    auto* const scores = new ScoresPage(m_services, *m_session);
    for (QWidget* const page : std::array<QWidget*, 4>{home, m_levelPage, m_playPage, scores})
        m_pages->addWidget(page);

    connect(home, &HomePage::modeChosen, this, [this](const Mode* mode) {
        m_levelPage->showMode(*mode);
        showPage(Page::Levels);
    });
    connect(m_levelPage, &LevelPage::levelChosen, this,
            [this](const OpenPackPtr& pack, int index) { m_session->play({pack, index}); });
    connect(m_levelPage, &LevelPage::sideGameChosen, this,
            [this](const SideGame& game) { m_session->play(game); });
    connect(m_levelPage, &LevelPage::openRequested, shortcuts.open, &QAction::trigger);
    connect(m_levelPage, &LevelPage::backRequested, this, &MainWindow::goBack);
    connect(scores, &ScoresPage::backRequested, this, &MainWindow::goBack);
    connect(m_playPage, &PlayPage::backRequested, this, &MainWindow::goBack);
    connect(m_playPage, &PlayPage::nextRequested, this, [this] { m_session->step(1); });
    connect(m_playPage, &PlayPage::takeOverRequested, m_session.get(), &Session::takeOver);
    connect(m_playPage, &PlayPage::replaysRequested, this, &MainWindow::showSolutions);
}

MainWindow::Page MainWindow::page() const
{
    return static_cast<Page>(m_pages->currentIndex());
}

void MainWindow::showPage(Page page)
{
    m_session->save();
    m_pages->setCurrentIndex(static_cast<int>(page));
    m_pages->currentWidget()->setFocus();
    setWindowTitle(page == Page::Play
                       ? tr("%1 \u2013 Tercet").arg(m_session->title().shown().replace("[*]", "[*][*]"))
                       : "Tercet");
    m_menus->refresh();
}

LevelPage& MainWindow::showLevels()
{
    if (page() != Page::Levels) {
        m_session->save();
        const Attempt* const attempt = m_session->attempt();
        m_levelPage->showMode(attempt != nullptr ? attempt->level().mode() : (*m_modes.begin())->rules());
        if (const Seat& seat = m_session->seat(); seat.pack)
            m_levelPage->showPack(seat.pack->info().id, seat.index);
        showPage(Page::Levels);
    }
    return *m_levelPage;
}

void MainWindow::showSolutions()
{
    (new SolutionsDialog(this, m_services, *m_session))->open();
}

OpenPackPtr MainWindow::packOnShow() const
{
    if (page() == Page::Levels)
        return m_levelPage->pack();
    return page() == Page::Play ? m_session->seat().pack : nullptr;
}

void MainWindow::onOpened()
{
    disconnect(m_watchingAttempt);
    m_watchingAttempt = connect(m_session->attempt(), &Attempt::changed, m_menus, &Menus::refresh);
    showPage(Page::Play);
}

void MainWindow::goBack()
{
    if (page() == Page::Play)
        showLevels();
    else
        showPage(Page::Home);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape && notices().hasErrors())
        notices().dismiss();
    else if (event->key() == Qt::Key_Escape)
        goBack();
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

void MainWindow::closeEvent(QCloseEvent* /*event*/)
{
    m_session->save();
    m_services.profile.settings().set(geometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
    m_services.profile.settings().flush();
}

} // namespace tercet
