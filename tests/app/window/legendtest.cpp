#include "app/pages/dialogs/legenddialog.h"
#include "tests/support/window.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>

namespace legendtest {

using namespace tercet;
using namespace tercet::test;

class LegendTest : public QObject {
    Q_OBJECT

    static void ask(const Window& window, const QByteArray& bytes, std::optional<ReadOptions>& chosen)
    {
        QDialog* const dialog =
            askForLegend(&window.main(), window.main().services(), bytes, "course/<b>.map",
                         {.encoding = "latin1"}, [&](const ReadOptions& options) { chosen = options; });
        QVERIFY(dialog != nullptr && QTest::qWaitForWindowExposed(dialog));
    }

private slots:
    void thePreviewFollowsTheChoices()
    {
        const Window window;
        std::optional<ReadOptions> chosen;
        const QByteArray maps = "WWWWW\nWMBFW\nWWWWW\n\nWWWWWW\nWM BFW\nWWWWWW\n";
        ask(window, maps, chosen);
        VERIFY_HAS(window.texts(), "The boards in <b>.map");
        VERIFY_HAS(window.texts(), "\u00d7 26");
        VERIFY_HAS(window.texts(), "Ready to play.");
        const QWidget& preview = window.named<QWidget>("Preview");
        QCOMPARE(preview.accessibleDescription(), "#####\n#@$.#\n#####");

        window.named<QComboBox>("Symbol F").setCurrentText("Keeper");
        VERIFY_HAS(window.texts(), "Cannot be played: the level has 2 keepers");
        window.key(Qt::Key_Return);
        QVERIFY(!chosen);
        window.named<QComboBox>("Symbol M").setCurrentText("Goal");
        window.named<QPushButton>("Next board").click();
        QCOMPARE(preview.accessibleDescription(), "######\n#. $@#\n######");
        window.key(Qt::Key_Return);
        QCOMPARE(chosen.value().encoding, "latin1");
        QCOMPARE(must(checkLevel(must(readSource(maps, "maps", *chosen)).document.pack, 0))->draft().rows[1],
                 "#.$@#");
    }

    void digitsCanBeOpenedAsTheGridThatTheyMightBe()
    {
        const Window window;
        std::optional<ReadOptions> chosen;
        const QByteArray map = "11111\n12341\n11111\n";
        ask(window, map, chosen);
        window.press("Open as");
        QCOMPARE(must(readSource(map, "map", chosen.value())).document.pack.mode->name(), "collapse");
        QCOMPARE(askForLegend(&window.main(), window.main().services(), "Hello", "note", {}, {}), nullptr);
    }
};

TERCET_TEST(LegendTest)

} // namespace legendtest

#include "legendtest.moc"
