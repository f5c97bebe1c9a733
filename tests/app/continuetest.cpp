#include "app/session/journey.h"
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

    [[nodiscard]] OpenPackPtr bundled(const QString& name) const
    {
        return home.profile->library().open("bundled-" + name);
    }

    /// With the solution that the level comes with.
    void winBundled(const QString& name, int number)
    {
        session.play({bundled(name), number - 1});
        const StoredGame& proof = bundled(name)->pack().levels[number - 1].games.at(0);
        session.attempt()->restartWith(proof.seed.value_or(defaultSeed));
        session.attempt()->play(
            importGame(session.attempt()->history().level(), proof).replayed.record.moves);
    }

    /// The number of the level at which the keeper stands.
    [[nodiscard]] int stop(const QString& name) const { return nextStopOn(*home.profile, bundled(name)) + 1; }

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

    void eachJourneyKeepsItsOwnPlace()
    {
        Journey journey;
        journey.winBundled("sokoban", 1);
        journey.winBundled("collapse", 12);
        journey.winBundled("collapse", 3);
        journey.win(1);
        QCOMPARE(journey.stop("match3"), 1);
        QCOMPARE(journey.stop("sokoban"), 2);
        QCOMPARE(journey.stop("collapse"), 4);
    }

    void aProfileWithoutAPlaceStandsAfterItsFurthestWin()
    {
        Journey journey;
        journey.winBundled("match3", 7);
        journey.winBundled("match3", 3);
        journey.home.profile->playerData().set(Setting<QString>{"stops/bundled-match3"}, {});
        QCOMPARE(journey.stop("match3"), 8);
    }
};

TERCET_TEST(ContinueTest)

} // namespace continuetest

#include "continuetest.moc"
