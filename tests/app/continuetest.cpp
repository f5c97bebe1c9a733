#include "app/session/notices.h"
#include "app/session/session.h"
#include "tests/support/home.h"

namespace continuetest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Level N is won by N steps to the right.
constexpr const char* corridors = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n\n"
                                  "#######\n#@$  .#\n#######\n\n########\n#@$   .#\n########\n";

struct Journey {
    Home home;
    Notices notices;
    Session session{*home.profile, notices};
    OpenPackPtr pack = home.add("corridors.sok", corridors);

    void play(const std::string& moves) const
    {
        session.attempt()->play(played(session.attempt()->history().level(), moves).record.moves);
    }

    void win(int number)
    {
        session.play({pack, number - 1});
        play(std::string(number, 'R'));
    }

    /// The pack's id or title, and the level's number.
    QString next()
    {
        const PackLevel level = session.nextGame().value().packLevel;
        return (level.pack == pack ? "corridors" : level.pack->info().id) + ' ' +
               QString::number(level.index + 1);
    }
};

} // namespace

class ContinueTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPlayerStartsAtTheFirstLevel()
    {
        Journey journey;
        QCOMPARE(journey.next(), "bundled-match3 1");
        QVERIFY(journey.session.nextGame().value().firstStart);
    }

    void solvedLevelsArePassedOver()
    {
        Journey journey;
        journey.win(3);
        QCOMPARE(journey.next(), "corridors 4");
        journey.win(2);
        QCOMPARE(journey.next(), "corridors 4");
        journey.win(4);
        QCOMPARE(journey.next(), "corridors 1");
        journey.win(1);
        QCOMPARE(journey.next(), "bundled-sokoban 1");
    }

    void aGameUnderWayComesFirstEvenOnASolvedLevel()
    {
        Journey journey;
        journey.win(2);
        journey.session.attempt()->restart();
        journey.play("R");
        QCOMPARE(journey.next(), "corridors 2");
    }

    void aFinishedSideGameLeadsBackToThePack()
    {
        Journey journey;
        journey.win(1);
        journey.win(2);
        journey.session.play(SideGame{levelOf("#####\n#.$@#\n#####\n")});
        journey.play("L");
        QCOMPARE(journey.next(), "corridors 3");
        QVERIFY(!journey.session.nextGame().value().firstStart);
    }
};

TERCET_TEST(ContinueTest)

} // namespace continuetest

#include "continuetest.moc"
