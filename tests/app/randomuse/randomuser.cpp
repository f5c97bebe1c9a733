#include "tests/app/randomuse/randomuser.h"

#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/play/playpage.h"
#include "app/scene/boardview.h"
#include "app/scene/stage.h"
#include "core/catalog/way.h"
#include "tests/support/gems.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWindow>

#include <iostream>

namespace tercet::test {
namespace {

void say(const QString& step)
{
    std::cout << step.toStdString() << '\n' << std::flush;
}

QString nameOf(const QWidget& widget)
{
    return widget.metaObject()->className() + (' ' + widget.property("text").toString().left(30)) +
           widget.accessibleName();
}

/// It stays the same whatever the field holds.
QString fieldNameOf(const QWidget& field)
{
    return field.metaObject()->className() + (' ' + field.accessibleName());
}

QStringList sampleTexts()
{
    const char* const room = "#######\n#     #\n#@$ . #\n#######\n";
    return {room,
            QString(room) + "\nSolution\nRR\n\n#@@#\n\n#@$.#\n\nSaved game\nl\n",
            "0011\n2233\n",
            toQt(gemPack("__0___/00____/______/______", "'goals': [{'score': 100}], 'moves': 2")),
            toQt(gemPack("?????/?????/?????/?????", "'colors': 4, 'seconds': 30")),
            toQt(writeWay(played(levelOf(room), "RR").record, {"Ann"})),
            "RR",
            "R",
            "[r]",
            "3,1d",
            "{\"tercet\": 1}",
            "<b>\u202e\n",
            "",
            QString(3000, 'W')};
}

} // namespace

RandomUser::RandomUser(Window& window, Seed seed) : m_window(&window), m_random(seed), m_texts(sampleTexts())
{
}

QStringList RandomUser::commandsNotRun() const
{
    return m_commands.keys(false);
}

void RandomUser::use(int steps, Aim aim)
{
    m_aim = aim;
    m_stepsLeft = steps;
    QTimer::singleShot(0, this, &RandomUser::step);
    m_loop.exec();
}

void RandomUser::step()
{
    QWidget* const popup = QApplication::activePopupWidget();
    if (m_stepsLeft <= 0 && !m_isActing && popup == nullptr) {
        m_loop.quit();
        return;
    }
    QTimer::singleShot(0, this, &RandomUser::step);
    if (popup != nullptr) {
        // The step that opened a menu may still be waiting for it to close.
        const QScopedValueRollback acting(m_isActing, true);
        chance(50) ? pressKey(*popup) : useMouse(*popup);
    } else if (!m_isActing) {
        const QScopedValueRollback acting(m_isActing, true);
        --m_stepsLeft;
        act();
    }
}

void RandomUser::act()
{
    if (!m_window->main().isVisible()) {
        say("start again");
        m_window->relaunch();
    }
    watchCommands();
    m_pages.insert(m_window->main().pages().page());
    QWidget& top = m_window->top();
    const bool isDialog = &top != &m_window->main();
    if (isDialog)
        m_dialogs.insert(top.metaObject()->className());
    if (QApplication::activeWindow() != &top) {
        top.activateWindow();
        return;
    }

    const int roll = m_random.below(100);
    const bool isFileDialog = qobject_cast<QFileDialog*>(&top) != nullptr;
    if (!isFileDialog && probeNewField(top))
        return;
    if (isFileDialog)
        answerFileDialog(top);
    else if (m_aim == Aim::CommandsNotRun)
        seekCommandsNotRun(top);
    else if (roll < 30)
        useMouse(top);
    else if (roll < 50)
        pressKey(top);
    else if (roll < 55)
        fillClipboard();
    else if (roll < 62)
        letTimePass();
    else if (isDialog)
        chance(25) ? QTest::keyClick(top.windowHandle(), pick(std::array{Qt::Key_Escape, Qt::Key_Return}))
                   : useMouse(top);
    else if (roll < 68)
        openSomething();
    else if (roll < 73)
        playOn();
    else
        runCommand();
}

void RandomUser::watchCommands()
{
    for (const auto& [command, action] : m_window->main().services().commands.entries()) {
        if (action->property("isWatched").toBool())
            continue;
        action->setProperty("isWatched", true);
        m_commands.insert(command.id, m_commands.value(command.id));
        connect(action, &QAction::triggered, this, [this, id = command.id] { m_commands[id] = true; });
    }
}

void RandomUser::answerFileDialog(QWidget& dialog)
{
    // Clicks in it could rename or delete any file of this computer.
    auto& files = dynamic_cast<QFileDialog&>(dialog);
    const bool isSaving = files.acceptMode() == QFileDialog::AcceptSave;
    const QDir folder(m_window->path("files"));
    folder.mkpath(".");
    const QStringList existing = folder.entryList(QDir::Files);
    QString name = QString("%1.%2").arg(existing.size()).arg(files.defaultSuffix());
    if (!isSaving)
        name = files.fileMode() == QFileDialog::Directory || existing.isEmpty() ? "." : pick(existing);
    say("file dialog: " + name);
    const QPointer guard(&files);
    if (chance(80))
        m_window->chooseFile(folder.filePath(name));
    if (guard)
        files.reject();
}

QList<QAction*> RandomUser::enabledCommands(bool haveRun) const
{
    QList<QAction*> actions;
    for (const auto& [command, action] : m_window->main().services().commands.entries()) {
        const bool isOnPage =
            command.scope == KeyScope::Play || m_window->main().pages().page() == Page::Editor;
        if (action->isEnabled() && isOnPage && m_commands.value(command.id) == haveRun)
            actions.append(action);
    }
    return actions;
}

void RandomUser::seekCommandsNotRun(QWidget& top)
{
    if (&top != &m_window->main())
        top.close();
    else if (!enabledCommands(false).isEmpty())
        runCommand();
    else
        chance(60) ? openSomething() : playOn();
}

void RandomUser::runCommand()
{
    const QList<QAction*> notRun = enabledCommands(false);
    const QList<QAction*> others = enabledCommands(true);
    QAction* const action = pick(others.isEmpty() || (!notRun.isEmpty() && chance(70)) ? notRun : others);
    say("command " + action->objectName());
    action->trigger();
}

void RandomUser::pressKey(QWidget& top)
{
    constexpr std::array named{Qt::Key_Left,     Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down,
                               Qt::Key_Tab,      Qt::Key_Space,     Qt::Key_Return, Qt::Key_Escape,
                               Qt::Key_Delete,   Qt::Key_Backspace, Qt::Key_Home,   Qt::Key_End,
                               Qt::Key_PageDown, Qt::Key_Menu,      Qt::Key_F2};
    constexpr std::array editing{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X, Qt::Key_Z};
    Qt::Key key = pick(named);
    Qt::KeyboardModifiers modifiers = chance(20) ? Qt::ShiftModifier : Qt::NoModifier;
    if (chance(30)) {
        key = pick(editing);
        modifiers = Qt::ControlModifier;
    } else if (chance(40)) {
        key = static_cast<Qt::Key>(chance(30) ? Qt::Key_0 + m_random.below(10)
                                              : Qt::Key_A + m_random.below(26));
        modifiers.setFlag(Qt::ControlModifier, chance(20));
    }
    say("key " + QKeySequence(modifiers | key).toString());
    // Qt Test's own release would go to a window that the press may have deleted.
    const QPointer window(top.windowHandle());
    QTest::simulateEvent(window, true, key, modifiers,
                         QChar(key).isLetterOrNumber() && key < 0x80 ? QString(QChar(key)) : QString(),
                         false);
    if (window)
        QTest::simulateEvent(window, false, key, modifiers, {}, false);
}

void RandomUser::useMouse(QWidget& top)
{
    QList<QWidget*> targets{&top};
    for (QWidget* const widget : top.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &top && !widget->size().isEmpty() &&
            !widget->inherits("QLabel"))
            targets.append(widget);
    }
    const bool aimsAtBoard =
        &top == &m_window->main() && m_window->main().pages().boardOnShow() != nullptr && chance(35);
    const QWidget& target =
        aimsAtBoard ? *m_window->main().pages().boardOnShow()->viewport() : *pick(targets);
    const auto somewhere = [&] {
        const int x = m_random.below(target.width());
        return target.mapTo(&top, QPoint(x, m_random.below(target.height())));
    };
    const QPoint from = somewhere();
    const QPoint to = chance(25) ? somewhere() + QPoint(m_random.below(80) - 40, 0) : from;
    const Qt::MouseButton button =
        chance(75) ? Qt::LeftButton : pick(std::array{Qt::RightButton, Qt::MiddleButton});
    const int clicks = chance(15) ? 2 : 1;
    say(QString("mouse %1 x%2 on %3").arg(button).arg(clicks).arg(nameOf(target)));

    const QPointer window(top.windowHandle());
    if (chance(7)) {
        QWheelEvent wheel(from, top.mapToGlobal(from), {}, {0, chance(50) ? 120 : -120}, {},
                          chance(30) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
        return;
    }
    for (int click = 0; click < clicks && window; ++click) {
        QTest::mousePress(window, button, {}, from);
        // A key may come in the middle of a drag.
        if (window && from != to && chance(20))
            pressKey(top);
        if (window && from != to)
            QTest::mouseMove(window, to);
        if (window)
            QTest::mouseRelease(window, button, {}, to, click + 1 < clicks ? 1 : -1);
    }
}

bool RandomUser::probeNewField(QWidget& top)
{
    const QList<QWidget*> widgets = top.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(widgets, [&](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && widget->window() == &top &&
               widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QAbstractButton") &&
               !m_probedFields.contains(fieldNameOf(*widget));
    });
    if (found == widgets.end())
        return false;
    const QPointer field(*found);
    m_probedFields.insert(fieldNameOf(*field));
    say("probe " + fieldNameOf(*field));
    field->setFocus();
    for (const Qt::Key key : {Qt::Key_V, Qt::Key_C, Qt::Key_X, Qt::Key_A}) {
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        if (field)
            QTest::keyClick(field->window()->windowHandle(), key, Qt::ControlModifier);
    }
    return true;
}

void RandomUser::fillClipboard()
{
    auto* const data = new QMimeData;
    const int kind = m_random.below(8);
    if (kind == 0)
        data->setUrls({QUrl::fromLocalFile(m_window->path(chance(50) ? "files" : "nothing"))});
    else if (kind == 1)
        data->setData(pick(QStringList{"image/png", "application/x-tercet-sokoban"}), pick(m_texts).toUtf8());
    else if (kind > 3)
        data->setText(pick(m_texts));
    say("clipboard " + data->formats().join(' ') + ' ' + data->text().left(20).simplified());
    QGuiApplication::clipboard()->setMimeData(data);
    if (kind == 2)
        QGuiApplication::clipboard()->clear();
}

void RandomUser::openSomething()
{
    MainWindow& main = m_window->main();
    const int kind = m_random.below(8);
    say("open " + QString::number(kind));
    if (kind == 0) {
        m_window->openBundled(pick(QStringList{"match3", "sokoban", "collapse"}), 1 + m_random.below(12));
    } else if (kind == 1) {
        std::vector<SideGame> games;
        for (const auto& mode : main.services().modes)
            std::ranges::copy(mode->sideGames(), std::back_inserter(games));
        main.session().play(pick(games));
    } else if (kind == 2) {
        const QString path = m_window->path("files/dropped.txt");
        writeFile(path, pick(m_texts).toUtf8());
        m_window->drop(path);
    } else if (kind <= 4) {
        openEditor();
    } else {
        m_window->open(pick(m_texts.first(6)).toStdString(), 1);
    }
}

void RandomUser::openEditor()
{
    MainWindow& main = m_window->main();
    if (main.editor().document() != nullptr && chance(70))
        main.editor().resume();
    else
        main.editor().edit(*pick(main.services().profile.library().bundled()), m_random.below(12));
    if (main.pages().page() != Page::Editor || &m_window->top() != &main || chance(60))
        return;

    // Chance alone seldom wins a test play.
    EditorDocument& document = *main.editor().document();
    for (const OpenPackPtr& pack : main.services().profile.library().bundled()) {
        if (pack->info().mode == &document.mode() && !document.proof())
            document.insert({pack->pack().levels.front()});
    }
    const std::optional<Replayed> proof = document.proof();
    main.pages().toggleTestPlay();
    if (proof && main.pages().showsGame())
        main.session().adopt({pick(std::array{MoveSource::Paste, MoveSource::Solver}), proof->record,
                              static_cast<int>(proof->record.moves.size())});
}

void RandomUser::playOn()
{
    say("play on");
    for (int left = chance(50) ? 1 : 30; left > 0 && m_window->main().pages().showsGame(); --left) {
        if (const std::optional<Move> move = randomMove(m_window->attempt().game(), m_random))
            m_window->attempt().play(*move);
    }
    // Chance alone seldom stands between two games of a level.
    if (m_window->main().pages().showsGame() && chance(10)) {
        m_window->attempt().restart();
        m_window->attempt().goToOtherGame(-1);
    }
}

void RandomUser::letTimePass()
{
    say("wait");
    QTest::qWait(chance(20) ? 60 : 5);
    if (m_window->main().pages().showsGame())
        m_window->advance(m_random.below(3000));
}

} // namespace tercet::test
