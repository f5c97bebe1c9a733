#include "app/pages/review/reviewpage.h"

#include "app/pages/review/reviewcard.h"
#include "app/pages/review/reviewgraph.h"
#include "app/play/commands.h"
#include "tests/support/answerblocker.h"
#include "tests/support/window.h"

namespace reviewpagetest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// "uRR" wins. In "uRdrU" the second push puts the box against the wall.
constexpr const char* room = "#######\n#     #\n# $ . #\n#@    #\n#######\n";

ReviewPage& pageOf(const Window& window)
{
    return *window.main().findChild<ReviewPage*>();
}

QString cardOf(const Window& window)
{
    const CardContent& content = window.main().findChild<ReviewCard*>()->content();
    return QStringList{content.heading, content.badge, content.text}.join(" | ");
}

void waitForReview(const Window& window)
{
    QCOMPARE(window.main().pages().page(), Page::Review);
    QTRY_COMPARE_WITH_TIMEOUT(pageOf(window).job().state(), ReviewJob::State::Finished, 60'000);
}

void loseAndReview(Window& window)
{
    window.open(room);
    window.arrows("urdru");
    window.settle();
    window.press("Review");
    waitForReview(window);
}

} // namespace

class ReviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnTheLosingMoveAndDrawsBothMoves()
    {
        Window window;
        loseAndReview(window);
        VERIFY_HAS(cardOf(window), "Push 2 lost the level | Proved | Against that wall");
        const MoveOverlay::Drawing& drawing = pageOf(window).board().overlay().drawing();
        QCOMPARE(drawing.played.value().to, (Cell{3, 1}));
        QCOMPARE(drawing.better.value().to, (Cell{4, 2}));

        window.arrows("l");
        VERIFY_HAS(cardOf(window), "Push 1: well played");
        window.arrows("d");
        QCOMPARE(window.main().findChild<ReviewGraph*>()->value(), 1);
        window.key(Qt::Key_Escape);
        QCOMPARE(window.main().pages().page(), Page::Play);
        QCOMPARE(window.moves(), "uRdrU");
    }

    void tryFromHereJudgesTheMoveAndPlayingOnCountsAsAHint()
    {
        Window window;
        loseAndReview(window);
        window.press("Try from here");
        window.arrows("urd");
        TRY_HAS(cardOf(window), "Not yet");
        window.press("Try again");
        TRY_HAS(cardOf(window), "Find a better move");
        window.arrows("r");
        TRY_HAS(cardOf(window), "That's it!");
        window.press("Play on");
        QCOMPARE(window.main().pages().page(), Page::Play);
        window.arrows("r");
        QCOMPARE(window.scores().at(0).help.text(), "hint");
    }

    void aFinishedGameKeepsItsStars()
    {
        Window window;
        window.open(room);
        window.arrows("urr");
        window.settle();
        window.press("Review");
        waitForReview(window);
        VERIFY_HAS(cardOf(window), "Perfect play!");
        window.key(Qt::Key_Escape);
        window.relaunch();
        QCOMPARE(window.scores().size(), 1U);
        QVERIFY(window.scores().at(0).help.empty());

        window.main().services().commands.trigger("scores");
        window.press("Review");
        waitForReview(window);
        VERIFY_HAS(cardOf(window), "Perfect play!");
    }

    void aReviewCanBeStoppedAndStartedAgain()
    {
        Window window;
        window.open(room);
        window.arrows("urdru");
        {
            const AnswerBlocker blocker;
            window.key(Qt::Key_F4);
            window.press("Stop the review");
        }
        QCOMPARE(pageOf(window).job().state(), ReviewJob::State::Stopped);
        window.press("Review again");
        waitForReview(window);
        VERIFY_HAS(cardOf(window), "lost the level");
    }

    void aCollapseReviewSaysWhichTileWasLeftAlone()
    {
        Window window;
        window.open("1221\n0013\n0233\n");
        window.click({1, 0});
        window.settle();
        window.key(Qt::Key_F4);
        waitForReview(window);
        VERIFY_HAS(cardOf(window), "alone, and it can never be cleared");
    }

    void practiceBringsBackAMissedPuzzleAndThenKeepsItForAnotherDay()
    {
        Window window;
        loseAndReview(window);
        window.relaunch();
        window.main().services().commands.trigger("practice");
        TRY_HAS(cardOf(window), "Find a better move");
        window.arrows("dru");
        TRY_HAS(cardOf(window), "Not yet | Proved | Against that wall");
        window.press("Show me");
        TRY_HAS(cardOf(window), "The answer");
        window.press("Next");
        TRY_HAS(cardOf(window), "Find a better move");
        window.arrows("r");
        TRY_HAS(cardOf(window), "That's it!");
        window.press("Next");
        TRY_HAS(cardOf(window), "1 puzzle will come again.");

        const MistakeBook book(window.profile().playerData());
        QVERIFY(book.dueOn(QDate::currentDate()).empty());
        QCOMPARE(book.dueOn(QDate::currentDate().addDays(7)).size(), 1U);
    }

    void aCollapseGameThatWasGivenUpBecomesAPuzzle()
    {
        Window window;
        window.open("11221\n");
        window.click({0, 0});
        window.settle();
        window.key(Qt::Key_R);
        window.main().services().commands.trigger("practice");
        TRY_HAS(cardOf(window), "Find a better move");
        window.press("Show me");
        TRY_HAS(cardOf(window), "alone, and it can never be cleared");
    }

    void aLostMatchThreeGameBecomesAPuzzle()
    {
        Window window;
        window.open(jsonPack("match3", "\"tiles\": [\"11311\", \"23142\", \"02034\", \"40242\", \"03413\"], "
                                       "\"moves\": 1, \"seed\": 1, \"colors\": 5, "
                                       "\"goals\": [{\"collect\": 5, \"color\": 1}]"));
        window.drag({1, 3}, {1, 2});
        window.settle();
        VERIFY_HAS(window.texts(), "Review");
        window.main().services().commands.trigger("practice");
        TRY_HAS(cardOf(window), "Find a better move");
        window.press("Show me");
        TRY_HAS(cardOf(window), "The better swap would have won at once.");
    }

    void practiceFindsMistakesInGamesThatWereNeverReviewed()
    {
        Window window;
        window.open(room);
        window.arrows("urdru");
        window.settle();
        window.key(Qt::Key_R);
        window.main().services().commands.trigger("practice");
        TRY_HAS(cardOf(window), "Find a better move");
        window.arrows("r");
        TRY_HAS(cardOf(window), "That's it!");
        window.press("Next");
        TRY_HAS(cardOf(window), "You solved 1 of 1 at the first try.");
        QCOMPARE(MistakeBook(window.profile().playerData()).count(), 0);
    }
};

TERCET_TEST(ReviewPageTest)

} // namespace reviewpagetest

#include "reviewpagetest.moc"
