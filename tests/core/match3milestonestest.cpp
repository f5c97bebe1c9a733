#include "core/match3/milestones.h"
#include "core/match3/mode.h"
#include "core/match3/variants.h"
#include "tests/support/gems.h"

namespace match3milestonestest {

using namespace tercet;
using namespace tercet::test;

namespace {

match3::Game gameUnder(int rulesVersion, const QString& board, Variant variant, const QString& keys = {})
{
    const LevelPtr level = must(match3::mode().check(levelOf(gemPack(board, keys))->draft(), rulesVersion));
    return {std::dynamic_pointer_cast<const match3::Level>(level), defaultSeed, variant};
}

} // namespace

class Match3MilestonesTest : public QObject {
    Q_OBJECT

private slots:
    void theLastHurrahFiresWhatIsLeftWhenTimeIsUp()
    {
        match3::Game game = gameUnder(match3::hurrahRulesVersion, "__0__/00___/____=", match3::blitzPlay);
        QVERIFY(act(game, "119999ms").finale.empty());
        const match3::Events events = act(game, "1ms");
        QCOMPARE(events.finale.at(0).blasts.at(0).origin, (Cell{4, 2}));
        QCOMPARE(events.finale.at(0).points, 250);
        QVERIFY(game.tally().score >= 250);
        QCOMPARE(game.ending(), match3::Game::Ending::OutOfTime);
        QCOMPARE(game.status(), Status::Won);
        QCOMPARE(game.counters().moves, 0);
    }

    void oldBlitzAndTimedLevelsHaveNoHurrah()
    {
        match3::Game old = gameUnder(1, "__0__/00___/____=", match3::blitzPlay);
        QVERIFY(act(old, "120000ms").finale.empty());
        QCOMPARE(old.tally().score, 0);

        match3::Game timed =
            gameUnder(match3::hurrahRulesVersion, "__0__/00___/____=", Variant::plain, "'seconds': 5");
        QVERIFY(act(timed, "5000ms").finale.empty());
        QCOMPARE(timed.status(), Status::Lost);
    }

    void endlessLevelsFollowEachOtherWithoutAGap()
    {
        match3::EndlessLevel level = match3::endlessLevelAt(0);
        QCOMPARE(level.number, 1);
        QCOMPARE(level.start, 0);
        for (int number = 2; number < 40; ++number) {
            QCOMPARE(match3::endlessLevelAt(level.end - 1).number, number - 1);
            const match3::EndlessLevel next = match3::endlessLevelAt(level.end);
            QCOMPARE(next.number, number);
            QCOMPARE(next.start, level.end);
            QVERIFY(next.end - next.start >= level.end - level.start);
            level = next;
        }
        const match3::EndlessLevel last = match3::endlessLevelAt(maxScore);
        QVERIFY(last.start <= maxScore && maxScore < last.end);
    }

    void aRankBeginsAtItsScore()
    {
        QCOMPARE(match3::blitzRankOf(0), match3::BlitzRank::Pebble);
        QCOMPARE(match3::blitzRankOf(7'999), match3::BlitzRank::Pebble);
        QCOMPARE(match3::blitzRankOf(8'000), match3::BlitzRank::Bronze);
        QCOMPARE(match3::blitzRankOf(maxScore), match3::BlitzRank::Diamond);
    }
};

TERCET_TEST(Match3MilestonesTest)

} // namespace match3milestonestest

#include "match3milestonestest.moc"
