#include "tests/support/desk.h"
#include "tests/support/libraries.h"

namespace pastetest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* room = "#######\n#     #\n# $   #\n#   . #\n#@  ###\n#####\n";
constexpr const char* win = "uuRRurD";

bool isWatching(const Desk& desk)
{
    return desk.session.attempt()->role() == Attempt::Role::Watching;
}

class PasteTest : public QObject {
    Q_OBJECT

private slots:
    void levelsGatherInOneInboxForEachGame()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.importer.paste("Collection: Two\nAuthor: Ann\n\n" + numberedRoom(1) + '\n' + numberedRoom(2));
        QCOMPARE(desk.shown.index, 1);
        desk.importer.paste("Again\n\n" + numberedRoom(1));
        QCOMPARE(desk.session.packLevel().index, 1);
        QCOMPARE(desk.session.packLevel().pack->pack().levels[2].about.author, "Ann");
        desk.importer.paste("0011\n2233\n");
        QCOMPARE(desk.shelves(), "/Inbox 1, /Inbox 3");

        desk.home.profile->sync();
        desk.library().reload();
        desk.importer.paste(numberedRoom(3));
        QCOMPARE(desk.shelves(), "/Inbox 1, /Inbox 4");
    }

    void twoCopiesOfTheGameKeepEachOthersPastes()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.home.profile->sync();
        {
            Profile other(desk.home.path(), {});
            Session session(other, desk.notices);
            Importer(other, desk.notices, session).paste(numberedRoom(1));
        }
        desk.importer.paste(numberedRoom(2));
        QCOMPARE(desk.shelves(), "/Inbox 3");
    }

    void aTextWithNothingToPlayChangesNothing()
    {
        Desk desk;
        desk.importer.paste("#####\n#@@.#\n#####\n");
        desk.importer.paste("What a dull level, said Rudd.");
        QCOMPARE(desk.told.size(), 2);
        QCOMPARE(desk.shelves(), "");
    }

    void aSolutionIsFoundInAPostHoweverItIsTurned_data()
    {
        QTest::addColumn<QString>("post");
        QTest::newRow("bare") << "%1";
        QTest::newRow("heading") << "Solution 7/3\n%1\n";
        QTest::newRow("Chinese") << "答案 (7/3):\n%1";
        QTest::newRow("forum")
            << "[quote=Ann]Too hard![/quote]\nTry this one:\n[code]\n%1\n[/code]\nHave fun.";
        QTest::newRow("Markdown") << "**My solution**\n\n```\n%1\n```\n";
    }
    void aSolutionIsFoundInAPostHoweverItIsTurned()
    {
        QFETCH(const QString, post);
        Desk desk;
        desk.importer.paste(room);
        for (const Symmetry symmetry : allSymmetries) {
            desk.session.play(PackLevel(desk.session.packLevel()));
            desk.importer.paste(post.arg(turnedLurd(win, symmetry)));
            QVERIFY2(isWatching(desk), qPrintable(desk.told.join('\n')));
            QCOMPARE(desk.moves(), win);
        }
        QCOMPARE(desk.home.profile->scores().select({}).size(), 1U);
        QVERIFY(!desk.home.profile->progress().of(levelOf(room)->id()).isSolved);
    }

    void everySolutionOfAPostIsKeptAndTheShortestPlays()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.importer.paste("Solution 9/3\nuduuRRurD\n\nSolution 7/3\nuuRRurD\n");
        QCOMPARE(desk.moves(), win);
        QCOMPARE(desk.session.solutions().of(*levelOf(room), Variant::plain).size(), 2U);
    }

    void aValidFirstPartIsOffered()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.importer.paste("uuRRuuuR");
        VERIFY_HAS(desk.told.last(), "move 6: the keeper cannot walk into the wall");
        QCOMPARE(desk.moves(), "");
        QCOMPARE(desk.offer, "Play the first 5");
        desk.takeOffer();
        QCOMPARE(desk.moves(), "uuRRu");
        QVERIFY(desk.session.attempt()->history().branch().help.has(Help::Replay));
    }

    void movesThatOnlyFitTurnedAndDoNotWinAreOffered()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.importer.paste("ddL");
        QCOMPARE(desk.moves(), "");
        QCOMPARE(desk.offer, "Play them turned");
        desk.takeOffer();
        QCOMPARE(desk.moves(), "uuR");
    }

    void anOfferEndsWithItsLevel()
    {
        Desk desk;
        desk.importer.paste(room);
        desk.importer.paste("uuRRuuuR");
        desk.importer.paste(numberedRoom(1));
        QCOMPARE(desk.offer, "");
    }

    void aLevelWithItsSolutionOpensUnspoiled()
    {
        Desk desk;
        desk.importer.paste("Here is my new one:\n[code]\n" + QByteArray(room) +
                            "[/code]\nAnd for the mirrored version:\n[spoiler]" + turnedLurd(win, {0, true}) +
                            "[/spoiler]\n");
        QVERIFY(!isWatching(desk));
        QCOMPARE(desk.moves(), "");
        QCOMPARE(desk.session.solutions().of(*levelOf(room), Variant::plain).size(), 1U);
        QCOMPARE(desk.offer, "Watch it");
        desk.takeOffer();
        QCOMPARE(desk.moves(), win);
    }

    void solutionsAtTheFootOfAPostFindTheirLevels()
    {
        Desk desk;
        desk.importer.paste(
            room + QByteArray("\n#######\n#@ $ .#\n#######\n\nSolution 1\nuuRRurD\n\nSolution 2\nrRR\n"));
        const OpenPackPtr inbox = desk.library().open(desk.shown.pack);
        for (const int index : {0, 1})
            QVERIFY(desk.home.profile->progress().of(inbox->idAt(index)).known);
        QVERIFY2(!desk.told.join(' ').contains("wall"), qPrintable(desk.told.join('\n')));
    }
};

TERCET_TEST(PasteTest)

} // namespace pastetest

#include "pastetest.moc"
