#include "app/files/qttext.h"
#include "tests/support/window.h"

#include <QTableWidget>

namespace encodingtest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Two levels. The first is titled "倉庫番第一關" in Big5, which is too little for a guess.
const std::string big5Pack = "\xAD\xDC\xAE\x77\xB5\x66\xB2\xC4\xA4\x40\xC3\xF6\n\n#####\n#@$.#\n#####\n\n"
                             "Two\n\n######\n#@$ .#\n######\n";

QString firstTitle(const Window& window)
{
    Library& library = window.profile().library();
    return toQt(library.open(library.packs().back().id)->pack().levels.at(0).about.title);
}

int rowOf(const QTableWidget& table, const QString& encoding)
{
    return table.findItems(encoding, Qt::MatchExactly).at(0)->row();
}

} // namespace

/// The choice of an encoding on a pack's page.
class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void theRightEncodingIsPickedByItsPreviewAndKept()
    {
        Window window;
        window.drop(window.open(big5Pack));
        VERIFY_HAS(window.notice(), "choose another encoding on the pack's page");
        VERIFY_HAS(window.texts(), "Text encoding: UTF-8 (automatic)");

        window.press("Change encoding");
        auto& table = window.named<QTableWidget>("Encodings");
        QCOMPARE(table.currentRow(), rowOf(table, "Automatic"));
        QTRY_COMPARE(table.item(rowOf(table, "UTF-16BE"), 2)->text(),
                     "No level can be read in this encoding.");
        QCOMPARE(table.item(rowOf(table, "Big5"), 2)->text(), "倉庫番第一關");
        VERIFY_HAS(table.item(rowOf(table, "UTF-8"), 2)->text(), "\uFFFD");

        while (table.currentRow() < rowOf(table, "Big5"))
            window.key(Qt::Key_Down);
        window.key(Qt::Key_Return);
        VERIFY_HAS(window.texts(), "Text encoding: Big5");
        QCOMPARE(firstTitle(window), "倉庫番第一關");

        window.relaunch();
        QCOMPARE(firstTitle(window), "倉庫番第一關");
    }

    void anEncodingThatLosesTheBoardsIsRefused()
    {
        Window window;
        window.drop(window.open(big5Pack));
        window.press("Change encoding");
        auto& table = window.named<QTableWidget>("Encodings");
        table.selectRow(rowOf(table, "UTF-16LE"));
        window.press("Use this encoding");
        VERIFY_HAS(window.notice(), "no level found");
        VERIFY_HAS(window.texts(), "Text encoding: UTF-8 (automatic)");
    }

    void aBundledPackHasNoChoice()
    {
        const Window window;
        window.press("Sokoban");
        window.press("Show levels as a grid");
        VERIFY_HAS(window.texts(), "Filter");
        QVERIFY(!window.texts().contains("encoding"));
    }
};

TERCET_TEST(EncodingTest)

} // namespace encodingtest

#include "encodingtest.moc"
