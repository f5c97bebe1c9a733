#include "app/editor/document.h"
#include "app/play/keyboard.h"
#include "app/shell/openqueue.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QFileOpenEvent>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace systemtest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";

QString writeSecondLevel(const Window& window)
{
    writeFile(window.path("second.sok"), "######\n#@ $.#\n######\nTitle: Second\n");
    return window.path("second.sok");
}

/// The text as other programs get it.
QString systemClipboard()
{
#ifdef Q_OS_WIN
    OpenClipboard(nullptr);
    HANDLE data = GetClipboardData(CF_UNICODETEXT);
    const QString text = QString::fromWCharArray(static_cast<const wchar_t*>(GlobalLock(data)));
    GlobalUnlock(data);
    CloseClipboard();
    return text;
#else
    return QGuiApplication::clipboard()->text();
#endif
}

} // namespace

/// What Windows and macOS ask of the window.
class SystemTest : public QObject {
    Q_OBJECT

private slots:
    void aFileFromTheFinderOpensAndTheGameBeforeItIsKept()
    {
        Window window;
        OpenQueue queue;
        queue.serve(window.main());
        const QString first = window.open(hall);
        window.arrows("rrr");
        QFileOpenEvent event(writeSecondLevel(window));
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_VERIFY(window.main().windowTitle().startsWith("Second"));

        queue.add({{first}});
        QTRY_COMPARE(window.moves(), "rrR");
    }

    void aFileFromOutsideWaitsForADialog()
    {
        Window window;
        OpenQueue queue;
        queue.serve(window.main());
        window.open(hall);
        window.arrows("r");
        window.key(Qt::Key_S, Qt::ControlModifier);
        queue.add({{writeSecondLevel(window)}});
        QCoreApplication::processEvents();
        QCOMPARE(window.moves(), "r");

        window.key(Qt::Key_Escape);
        QTRY_VERIFY(window.main().windowTitle().startsWith("Second"));
    }

    void aFileFromOutsideLeavesTheEditorsWork()
    {
        const Window window;
        OpenQueue queue;
        EditorSession& editor = window.main().editor();
        editor.create(levelOf(hall)->mode());
        editor.document()->setAbout({"Precious"}, nullptr);
        queue.add({{writeSecondLevel(window)}});
        queue.serve(window.main());
        QTRY_VERIFY(window.main().windowTitle().startsWith("Second"));
        QVERIFY(editor.hasChanges());
        QCOMPARE(editor.document()->pack().about.title, "Precious");
    }

    void aCopiedLevelHasTheSystemsLineEndsAndComesBack()
    {
        Window window;
        window.open(hall);
        const LevelId id = window.attempt().level().id();
        window.key(Qt::Key_C, Qt::ControlModifier);
        const QString copied = systemClipboard();
        VERIFY_HAS(copied, "#########");
        QCOMPARE(copied.count("\r\n"), thisSystem == System::Windows ? copied.count('\n') : 0);
        QCOMPARE(copied.count('\r'), copied.count("\r\n"));

        window.openBundled("collapse", 1);
        window.paste(QString(copied).remove('\r').replace('\n', "\r\n"));
        QCOMPARE(window.attempt().level().id().text, id.text);
    }

    void noShortcutIsOneThatMacOsKeepsForItself()
    {
        const Window window;
        QStringList onMac;
        for (const Commands::Entry& entry : window.main().services().commands.entries()) {
            for (const QKeySequence& shortcut : shortcutsOn(System::MacOs, entry.command.shortcuts))
                onMac.append(shortcut.toString());
            QCOMPARE(shortcutsOn(System::Windows, entry.command.shortcuts), entry.command.shortcuts);
        }
        // Qt calls the Command key Ctrl, and the Control key Meta.
        for (const char* const taken : {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`"})
            QVERIFY2(!onMac.contains(taken), taken);
        QVERIFY(onMac.contains("Meta+H") && onMac.contains("Meta+M"));
    }

    void onlyThreeCommandsMoveToTheApplicationMenu()
    {
        const Window window;
        QMap<QString, QAction::MenuRole> moved;
        for (const auto& [command, action] : window.main().services().commands.entries()) {
            if (action->menuRole() != QAction::NoRole)
                moved.insert(command.id, action->menuRole());
        }
        const QMap<QString, QAction::MenuRole> expected{{"about", QAction::AboutRole},
                                                        {"quit", QAction::QuitRole},
                                                        {"settings", QAction::PreferencesRole}};
        QCOMPARE(moved, expected);
    }
};

TERCET_TEST(SystemTest)

} // namespace systemtest

#include "systemtest.moc"
