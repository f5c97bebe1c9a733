#include "app/editor/document.h"
#include "app/pages/editorsession.h"
#include "app/pages/pagestack.h"
#include "app/play/lessontutor.h"
#include "tests/support/window.h"

#include <QComboBox>

namespace collapsegoalplaytest {

using namespace tercet;
using namespace tercet::test;

namespace {

std::string packText(const QString& keys)
{
    return QString("{'tercet': 1, 'mode': 'collapse', 'rulesVersion': 2, 'levels': [{%1}]}")
        .arg(keys)
        .replace('\'', '"')
        .toStdString();
}

Gauge firstGoal(const Window& window)
{
    const Attempt& attempt = window.attempt();
    return window.main().services().modes.of(attempt.level().mode()).gauges(attempt.game(), {}).at(1);
}

QString lessonOf(const Window& window)
{
    Tutor& tutor = *window.main().pages().playPage().parts().tutor;
    window.settle();
    tutor.offer();
    return tutor.lesson().value_or(Lesson{}).text;
}

} // namespace

/// Chicks and the saved colour in the window.
class CollapseGoalPlayTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("svg")); }

    void chicksAreTaughtCountedAndFlyAway()
    {
        Window window;
        window.open(packText("'tiles': ['c...', '3c..', 'c11c', '0022'], 'goals': [{'left': 4}]"));
        VERIFY_HAS(lessonOf(window), "under the chick");
        QCOMPARE(firstGoal(window).value, "4");
        window.click({0, 2});
        QCOMPARE(window.attempt().game().counters().moves, 0);
        window.click({0, 3});
        window.settle();
        QCOMPARE(window.board(), "....|....|cc1c|3122");
        QCOMPARE(firstGoal(window).value, "3");
        QCOMPARE(window.sprites(), window.freshSprites());
        QCOMPARE(window.marked("mark-deadlock"), "1,4");
        VERIFY_HAS(window.texts(), "A chick cannot get down");
    }

    void sleepersRefuseAClickAndThenWake()
    {
        Window window;
        window.open(packText("'tiles': ['0110', '0110'], 'goals': [{'last': 0}]"));
        VERIFY_HAS(lessonOf(window), "sleeps");
        VERIFY_HAS(window.sprites().join(' '), "block-0-asleep");
        window.click({0, 1});
        QCOMPARE(window.attempt().game().counters().moves, 0);
        QCOMPARE(firstGoal(window).label, "Other colours first");
        window.click({1, 1});
        window.settle();
        QCOMPARE(window.sprites(), window.freshSprites());
        QVERIFY(!window.sprites().join(' ').contains("asleep"));
        QCOMPARE(firstGoal(window).label, "Last colour");
        window.click({0, 1});
        QCOMPARE(window.attempt().game().status(), Status::Won);
    }

    void everyKindOfLevelEndsWithTheSpritesOfItsState()
    {
        const Window window;
        const OpenPackPtr pack = window.profile().library().open("bundled-collapse");
        for (const int level : {25, 27, 44, 63, 67, 100}) {
            window.openBundled("collapse", level);
            const Replayed proof =
                importGame(must(pack->level(level - 1)), pack->pack().levels[level - 1].games.at(0)).replayed;
            for (const Move move : proof.record.moves) {
                QVERIFY(window.attempt().play(move));
                window.advance(200);
            }
            window.settle();
            QCOMPARE(window.attempt().game().status(), Status::Won);
            QCOMPARE(window.sprites(), window.freshSprites());
        }
    }

    void theEditorPaintsAChickAndSavesAColour()
    {
        Window window;
        window.open(packText("'tiles': ['....', '0110']"));
        window.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        const EditorDocument& document = *window.main().editor().document();
        // The chick follows the ten colours.
        window.key(Qt::Key_9);
        window.key(Qt::Key_Period);
        window.key(Qt::Key_Period);
        window.drag({1, 0}, {1, 0});
        QCOMPARE(document.draft().rows, (Rows{".c..", "0110"}));
        for (QComboBox* const box : window.main().findChildren<QComboBox*>()) {
            if (box->findText("red heart") > 0)
                QTest::keyClick(box, Qt::Key_Down);
        }
        VERIFY_HAS(QString::fromStdString(writeJson(document.draft().fields)), "{\"last\": 0}");
        window.key(Qt::Key_F5);
        window.click({1, 1});
        window.settle();
        window.click({0, 1});
        QCOMPARE(window.attempt().game().status(), Status::Won);
    }

    void noLessonClicksTheBaitOfATrap()
    {
        const Window window;
        window.openBundled("collapse", 8);
        QCOMPARE(lessonOf(window), "");
    }
};

TERCET_TEST(CollapseGoalPlayTest)

} // namespace collapsegoalplaytest

#include "collapsegoalplaytest.moc"
