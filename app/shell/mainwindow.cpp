#include "app/shell/mainwindow.h"

#include "app/files/qttext.h"
#include "app/pages/appearance.h"
#include "app/pages/awards/awardtoast.h"
#include "app/pages/dialogs/resultsdialog.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/dialogs/unsavedworkdialog.h"
#include "app/pages/library/importdialogs.h"
#include "app/play/manner.h"
#include "app/session/job.h"
#include "app/shell/menubar.h"
#include "app/shell/noticebar.h"
#include "app/sound/soundplayer.h"
#include "app/storage/profile.h"
#include "app/widgets/plaintext.h"

#include <QDialog>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>

namespace tercet {
namespace {

const Setting<QString> geometrySetting{"window/geometry"};
/// What a title bar and borders may take of the screen, before the window has any.
constexpr QSize windowFrameRoom(16, 40);

std::pair<QString, QString> appearanceIn(const Settings& settings)
{
    return {settings.get(languageSetting), settings.get(themeSetting)};
}

} // namespace

MainWindow::MainWindow(Profile& profile, Theme& theme, SoundPlayer& sounds, ModeUis modes)
    : m_theme(&theme),
      m_sounds(&sounds),
      m_modes(std::move(modes)),
      m_commands(profile.settings()),
      m_scenery(theme),
      m_awards(profile),
      m_services{profile, theme, m_modes, m_notices, m_commands, m_scenery, sounds, m_awards},
      m_session(profile, m_notices),
      m_importer(profile, m_notices, m_session),
      m_editor(m_services, *this),
      m_pages(new PageStack(m_services, m_session, m_editor)),
      m_noticeBar(new NoticeBar(m_notices, theme, this)),
      m_windowCommands(
          m_services,
          {*this, std::bind_front(&MainWindow::quit, this), std::bind_front(&MainWindow::changePlayer, this)},
          *m_pages, m_session, m_importer, m_editor)
{
    setAcceptDrops(true);
    setMinimumSize(720, 440);
    m_scenery.setCanvas(*m_pages);
    setCentralWidget(m_pages);
    new AwardToast(m_services, *m_pages);
    if (!restoreGeometry(QByteArray::fromBase64(profile.settings().get(geometrySetting).toLatin1())))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - windowFrameRoom));
    connectParts();
    putUp();
    m_pages->showPage(Page::Home);
}

MainWindow::~MainWindow()
{
    // As child widgets the pages would outlive the members that they use, so they go now.
    hide();
    m_session.close();
    takeDown();
}

void MainWindow::connectParts()
{
    Profile& profile = m_services.profile;
    const auto tellStorageErrors = [this, &profile] {
        const QString comfort = '\n' + tr("You can play on. Tercet keeps what is new, and will try again.");
        for (const Error& error : profile.errors().take())
            m_notices.complain(errorText(error) + (mayPass(error) ? comfort : QString()));
    };
    connect(&profile.errors(), &StorageErrors::reported, this, tellStorageErrors, Qt::QueuedConnection);
    connect(&profile.settings(), &Settings::changed, this, &MainWindow::applyManner);
    connect(&profile.settings(), &Settings::changed, this, &MainWindow::applyVolumes);
    connect(&profile.settings(), &Settings::changed, this, &MainWindow::followAppearance,
            Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &MainWindow::applyVolumes);
    // When the player logs out, the system ends the program without closing its window.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &MainWindow::storeEverything);
    connect(&JobPool::shared(), &JobPool::failed, this, [this](const Error& error) {
        m_notices.complain(tr("A search has failed: %1").arg(errorText(error)));
    });
    connect(&m_scenery, &Scenery::changed, this, &MainWindow::applyVolumes);
    connect(m_pages, &PageStack::pageShown, this, &MainWindow::updateTitle);
    connect(&m_session, &Session::testPlayWon, &m_editor, &EditorSession::addProof);
    connect(&m_importer, &Importer::packAdded, m_pages, &PageStack::showPack);
    attendTo(m_importer, *this, m_services);
    connect(&m_importer, &Importer::replaysFound, this, &MainWindow::showResults, Qt::QueuedConnection);

    const auto tellWhatStartUpFound = [this, tellStorageErrors] {
        tellStorageErrors();
        if (m_editor.hasOrphan())
            m_notices.tell(tr("The level editor has kept your unsaved work."));
    };
    QMetaObject::invokeMethod(this, tellWhatStartUpFound, Qt::QueuedConnection);
}

void MainWindow::putUp()
{
    Profile& profile = m_services.profile;
    m_appearance = appearanceIn(profile.settings());
    const QStringList problems = applyAppearance(profile.settings(), profile.themeFolder(), *m_theme);
    applyManner();
    profile.library().reload();
    m_windowCommands.addAll();
    fillMenuBar(*menuBar(), m_commands);
    for (const QString& problem : problems)
        QMetaObject::invokeMethod(
            this, [this, problem] { m_notices.complain(problem); }, Qt::QueuedConnection);
}

void MainWindow::showResults(const QString& path)
{
    delete findChild<ResultsDialog*>();
    auto* const dialog = new ResultsDialog(this, m_services, path);
    const auto offerWayBack = [this, table = QPointer(dialog)] {
        m_notices.tell(tr("This is a game from the table of results."));
        m_notices.offer(tr("Back to the table"), [table] { table ? table->open() : void(); });
    };
    connect(dialog, &ResultsDialog::watchAsked, &m_session, &Session::watch);
    connect(dialog, &ResultsDialog::reviewAsked, m_pages, &PageStack::showReview);
    connect(dialog, &ResultsDialog::watchAsked, this, offerWayBack);
    connect(dialog, &ResultsDialog::reviewAsked, this, offerWayBack);
    dialog->open();
}

void MainWindow::takeDown()
{
    m_importer.abandon();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_pages->clear();
    m_commands.clear();
}

void MainWindow::followAppearance()
{
    if (m_appearance == appearanceIn(m_services.profile.settings()))
        return;
    const Page page = m_pages->page();
    const OpenPackPtr pack = m_pages->packOnShow();
    const auto* const oldDialog = findChild<QDialog*>(settingsDialogName);
    const QWidget* const focus = oldDialog != nullptr ? oldDialog->focusWidget() : nullptr;
    const QString control = focus != nullptr ? focus->objectName() : QString();

    m_noticeBar->dismiss();
    takeDown();
    putUp();
    m_session.reloadLevel();

    // Everything is put back as it was, down to the control that made the change.
    if (page == Page::Levels)
        m_pages->showPack(pack ? pack->info().id : QString());
    else
        m_pages->showPage(page);
    if (!control.isEmpty()) {
        m_commands.trigger("settings");
        if (auto* const same = findChild<QDialog*>(settingsDialogName)->findChild<QWidget*>(control))
            same->setFocus();
    }
}

void MainWindow::changePlayer(const std::function<void()>& change)
{
    const auto run = [this, change] {
        m_session.close();
        takeDown();
        change();
        putUp();
        m_pages->showPage(Page::Home);
        activateWindow();
    };
    QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
}

void MainWindow::applyManner()
{
    const Settings& settings = m_services.profile.settings();
    m_scenery.setManner(settings.get(plainBackdropSetting), settings.get(calmSetting));
}

void MainWindow::applyVolumes()
{
    const Settings& settings = m_services.profile.settings();
    const auto volume = [&](const Setting<int>& setting) {
        return settings.get(soundOnSetting) ? std::clamp(settings.get(setting), 0, 100) : 0;
    };
    m_sounds->setVolume(volume(volumeSetting));
    const World* const world = m_scenery.world();
    if (world != nullptr)
        m_sounds->setMusic(world->id);
    const bool isInFront = QGuiApplication::applicationState() == Qt::ApplicationActive;
    m_sounds->setMusicVolume(world != nullptr && isInFront ? volume(musicSetting) : 0);
}

void MainWindow::updateTitle()
{
    const Page page = m_pages->page();
    const QString subject = page == Page::Play ? shownName(m_session.title().shown()) : tr("Level editor");
    // Qt takes a single "[*]" in a title for a placeholder.
    setWindowTitle(page == Page::Play || page == Page::Editor
                       ? tr("%1 \u2013 Tercet").arg(subject).replace("[*]", "[*][*]")
                       : "Tercet");
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && JobPool::shared().stopAll())
        return;
    auto* const button = qobject_cast<QPushButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape && (m_noticeBar->hasErrors() || m_noticeBar->hasOffer()))
        m_noticeBar->dismiss();
    else if (event->key() == Qt::Key_Escape)
        m_commands.trigger("leave");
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
    m_importer.open(*event->mimeData());
}

void MainWindow::quit()
{
    m_quitting = true;
    close();
}

void MainWindow::storeEverything()
{
    m_session.save();
    m_services.profile.settings().set(geometrySetting, QString::fromLatin1(saveGeometry().toBase64()));
    m_editor.storeUnsaved();
    m_services.profile.flush();

    // A healthy disk needs a small part of this. A longer wait would be a frozen window.
    constexpr std::chrono::seconds patience{2};
    if (!m_abandonsUnsaved)
        m_services.profile.storage().waitForStakes(patience);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_quitting && m_editor.hasChanges()) {
        event->ignore();
        m_pages->showPage(Page::Editor);
        m_editor.close([this] { quit(); });
        return;
    }
    storeEverything();
    if (m_abandonsUnsaved || m_services.profile.storage().pendingStakes().empty())
        return;
    event->ignore();
    m_quitting = false;
    askAboutUnsavedWork(this, m_services, m_editor, [this] {
        m_abandonsUnsaved = true;
        // The dialog that has led here must be gone first.
        QMetaObject::invokeMethod(this, &MainWindow::quit, Qt::QueuedConnection);
    });
}

} // namespace tercet
