#include "app/editor/document.h"
#include "app/play/keybindings.h"
#include "tests/support/window.h"

namespace commandstest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";

Commands& commandsOf(const Window& window)
{
    return window.main().services().commands;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoCommandsShareAnIdAShortcutOrAKey()
    {
        const Window window;
        window.main().editor().create(levelOf(hall)->mode());
        QStringList taken;
        for (const auto& [command, action] : commandsOf(window).entries()) {
            taken.append("id " + command.id);
            for (const QKeySequence& shortcut : action->shortcuts())
                taken.append("shortcut " + shortcut.toString());
            for (const int key : command.keys) {
                if (key != 0)
                    taken.append(QString("key %1 on page %2").arg(key).arg(static_cast<int>(command.scope)));
            }
        }
        QVERIFY(taken.contains("id pencil"));
        taken.sort();
        const auto twice = std::ranges::adjacent_find(taken);
        QVERIFY2(twice == taken.end(), twice == taken.end() ? "" : qPrintable(*twice));
    }

    void theKeysOfRelease1KeepTheirNamesAndDefaults()
    {
        const Window window;
        QStringList bindings;
        for (const Command* const command : bindableCommands(commandsOf(window)))
            bindings.append(command->id + ' ' + keysText(*command, window.profile().settings()));
        QCOMPARE(
            bindings.join("; "),
            u"left \u2190, A; up \u2191, W; right \u2192, D; down \u2193, S; choose Space; undo Z, "
            u"Backspace; redo Y; "
            "restart R; hint H; back ,; forward .; hammer 1; swap 2; shuffle 3; moves 4; pause P; finish F");
    }

    void keysThatRelease1StoredStillWork()
    {
        Window window;
        window.profile().settings().set(Setting<int>{"keys/right1"}, Qt::Key_L);
        window.profile().settings().set(Setting<int>{"keys/undo2"}, Qt::Key_U);
        window.relaunch();
        window.open(hall);
        window.type("lld");
        window.key(Qt::Key_Right);
        QCOMPARE(window.moves(), "rrR");
        window.type("uz");
        window.key(Qt::Key_Backspace);
        QCOMPARE(window.moves(), "r");
    }

    void everyWayToUndoIsTheOneActionOfTheStack()
    {
        Window window;
        window.open(hall);
        window.arrows("rrdudu");
        int triggers = 0;
        connect(&commandsOf(window).action("undo"), &QAction::triggered, [&] { ++triggers; });
        const QUndoStack& stack = window.main().pages().playPage().undoStack();
        QCOMPARE(stack.index(), 6);
        window.key(Qt::Key_Z);
        window.key(Qt::Key_Z, Qt::ControlModifier);
        window.press("Undo");
        window.wheel(-1);
        QCOMPARE(triggers, 4);
        QCOMPARE(stack.index(), 2);
        QCOMPARE(window.moves(), "rr");

        // In the editor the same action belongs to the document's stack, and leaves the game alone.
        window.main().editor().create(levelOf(hall)->mode());
        QVERIFY(!commandsOf(window).action("undo").isEnabled());
        window.press("Add a level");
        QCOMPARE(window.main().editor().document()->size(), 2);
        window.press("Undo");
        QCOMPARE(triggers, 5);
        QCOMPARE(window.main().editor().document()->size(), 1);
        QCOMPARE(window.moves(), "rr");
    }

    void theStackFollowsSeekingAndRestarting()
    {
        Window window;
        window.open(hall);
        const QAction& undo = commandsOf(window).action("undo");
        const QAction& redo = commandsOf(window).action("redo");
        window.arrows("rr");
        window.key(Qt::Key_Home);
        QVERIFY(!undo.isEnabled() && redo.isEnabled());
        window.key(Qt::Key_End);
        QVERIFY(undo.isEnabled() && !redo.isEnabled());
        window.type("rz");
        QCOMPARE(window.moves(), "");
        QVERIFY(!undo.isEnabled() && !redo.isEnabled());
        commandsOf(window).trigger("earlierGame");
        QCOMPARE(window.moves(), "rr");
        QVERIFY(undo.isEnabled() && !redo.isEnabled());
    }
};

TERCET_TEST(CommandsTest)

} // namespace commandstest

#include "commandstest.moc"
