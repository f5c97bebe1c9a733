#include "app/play/keybindings.h"
#include "app/storage/profile.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTabWidget>
#include <QTest>

namespace keyboardtest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr auto room = "#######\n#     #\n# @ $.#\n#     #\n#######\n";

// The three rows of letters, from the left.
const QString us = "QWERTYUIOP ASDFGHJKL; ZXCVBNM,.";
const QString french = "AZERTYUIOP QSDFGHJKLM WXCVBN,;:";
const QString german = "QWERTZUIOP ASDFGHJKL\u00d6 YXCVBNM,.";
const QString colemak = "QWFPGJLUY; ARSTDHNEIO ZXCVBKM,.";
const QString russian = "\u0419\u0426\u0423\u041a\u0415\u041d\u0413\u0428\u0429\u0417 "
                        "\u0424\u042b\u0412\u0410\u041f\u0420\u041e\u041b\u0414\u0416 "
                        "\u042f\u0427\u0421\u041c\u0418\u0422\u042c\u0411\u042e";

/// Presses the keys that are marked so in the layout, with the codes that this platform gives them.
void type(const Window& window, const QString& layout, const QString& marks)
{
    // It makes the window the active one.
    window.key(Qt::Key_Shift);
    const std::array rowStarts =
        QApplication::platformName() == "windows" ? std::array{16, 30, 44} : std::array{24, 38, 52};
    constexpr int rowLength = 11;
    for (const QChar mark : marks) {
        const auto index = static_cast<int>(layout.indexOf(mark));
        QKeyEvent event(QEvent::KeyPress, mark.unicode(), {},
                        rowStarts.at(index / rowLength) + (index % rowLength), 0, 0, mark.toLower());
        QApplication::sendEvent(window.top().focusWidget(), &event);
    }
}

/// What the layout has in the places of these keys of a US keyboard.
QString at(const QString& layout, const QString& places)
{
    QString marks;
    for (const QChar place : places)
        marks += layout[us.indexOf(place)];
    return marks;
}

void choose(const Window& window, const QString& button, const QString& layout, const QString& mark)
{
    window.key(Qt::Key_Comma, Qt::ControlModifier);
    window.top().findChild<QTabWidget*>()->setCurrentIndex(2);
    window.press(button);
    type(window, layout, mark);
    window.key(Qt::Key_Escape);
}

/// How these usual keys are named in the layout, with "-" for one that it does not have.
QString named(const Window& window, const QString& layout, const QString& keys)
{
    std::vector<PlacedKey> placed;
    for (int i = 0; i < us.size(); ++i) {
        if (us[i] != ' ')
            placed.push_back({layout[i].unicode(), us[i].unicode()});
    }
    QString names;
    for (const QChar key : keys) {
        const Command command{.id = "any", .keys = {key.unicode()}, .keyLabel = "Any"};
        const int marked = markedKeys(command, window.profile().settings(), placed)[0];
        names += marked != 0 ? keyName(marked) : "-";
    }
    return names;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void theSameFourPlacesWalkInEveryLayout()
    {
        for (const QString& layout : {us, french, german, colemak, russian}) {
            Window window;
            window.open(room);
            type(window, layout, at(layout, "WASD"));
            QCOMPARE(window.moves(), "uldr");
        }
    }

    void eachPlatformHasItsOwnCodesForThePlaces()
    {
        const auto places = [](const QString& platform, const std::vector<quint32>& codes) {
            QString found;
            for (const quint32 code : codes) {
                const bool isMac = platform == "cocoa";
                const QKeyEvent event(QEvent::KeyPress, Qt::Key_X, {}, isMac ? 0 : code, isMac ? code : 0, 0);
                const int place = placedKeyOf(event, platform).place;
                found += place != 0 ? QChar(place) : QChar('-');
            }
            return found;
        };
        // The last two are the keypad's slash, which has the main one's code and a prefix, and a key without
        // a code.
        QCOMPARE(places("windows", {0x11, 0x1e, 0x1f, 0x20, 0x2c, 0xe035, 0}), "WASDZ--");
        QCOMPARE(places("wayland", {25, 38, 39, 40, 52, 106, 0}), "WASDZ--");
        QCOMPARE(places("cocoa", {0x0d, 0x00, 0x01, 0x02, 0x06}), "WASDZ");
    }

    void undoIsOnZUnlessThatWalks()
    {
        for (const auto& [layout, mark] : {std::pair<QString, QString>{us, "Z"},
                                           {german, "Z"},
                                           {french, "W"},
                                           {russian, at(russian, "Z")}}) {
            Window window;
            window.open(room);
            window.arrows("dl");
            type(window, layout, mark);
            QCOMPARE(window.moves(), "d");
        }
    }

    void otherLettersWorkInRussian()
    {
        Window window;
        window.open(room);
        window.arrows("dl");
        type(window, russian, at(russian, "ZZY"));
        QCOMPARE(window.moves(), "d");
        type(window, russian, at(russian, "R"));
        QCOMPARE(window.moves(), "");
    }

    void aKeyThatWalksDoesNotUndoAWin()
    {
        Window window;
        window.open(room);
        type(window, french, "DDZ");
        QCOMPARE(window.moves(), "rR");
    }

    void storedKeysKeepTheirMeaning()
    {
        Window window;
        Settings& settings = window.profile().settings();
        settings.set(Setting<int>{"keys/down2"}, int{Qt::Key_Z});
        settings.set(Setting<int>{"keys/left2"}, int{at(russian, "D")[0].unicode()});
        window.open(room);
        type(window, french, "Z");
        type(window, russian, at(russian, "D"));
        QCOMPARE(window.moves(), "dl");
    }

    void aFrenchPlayerCanTakeZBackForUndo()
    {
        Window window;
        window.open(room);
        choose(window, "Undo, key 1", french, "Z");
        window.arrows("dl");
        type(window, french, "Z");
        QCOMPARE(window.moves(), "d");
        choose(window, "Up, key 2", french, "W");
        type(window, french, "W");
        QCOMPARE(window.moves(), "du");
    }

    void aKeyChosenInRussianWorksInEnglish()
    {
        Window window;
        window.open(room);
        choose(window, "Down, key 2", russian, at(russian, "K"));
        type(window, us, "KS");
        QCOMPARE(window.moves(), "d");
    }

    void keysAreNamedAsTheyAreMarked()
    {
        const Window window;
        QCOMPARE(named(window, us, "WASDZYR"), "WASDZYR");
        QCOMPARE(named(window, german, "WASDZYR"), "WASDZYR");
        QCOMPARE(named(window, french, "WASDZYR"), "ZQSDWYR");
        QCOMPARE(named(window, colemak, "WASDZYR"), "WARSZY-");
    }
};

TERCET_TEST(KeyboardTest)

} // namespace keyboardtest

#include "keyboardtest.moc"
