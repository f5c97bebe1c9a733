#include "core/game/twins.h"
#include "core/game/movefitter.h"
#include "core/sokoban/variants.h"
#include "tests/support/libraries.h"
#include "tests/support/samples.h"

namespace twinstest {

using namespace tercet;
using namespace tercet::test;

constexpr const char* crookedRoom = "#######\n#     #\n# $   #\n#   . #\n#@  ###\n#####\n";
constexpr const char* crookedWin = "uuRRurD";

LevelPtr turnedLevel(const QByteArray& board, Symmetry symmetry)
{
    return levelOf(turnedBoard(board, symmetry).toStdString());
}

FittedMoves fitted(std::string_view soFar, const std::string& moves, Symmetry view = {})
{
    Allowance effort;
    return MoveFitter(played(levelOf(crookedRoom), soFar).record, view).fit({.moves = moves}, effort);
}

class TwinsTest : public QObject {
    Q_OBJECT

private slots:
    void theTwinsOfALevelAreItsBoardTurnedEachWay()
    {
        const std::vector<Twin> twins = twinsOf(*levelOf(crookedRoom));
        QCOMPARE(twins.size(), 8U);
        for (const Twin& twin : twins)
            QCOMPARE(turnedLevel(crookedRoom, twin.symmetry)->id().text, twin.id.text);
        QCOMPARE(twinsOf(*levelOf("#####\n#@$.#\n#####\n")).size(), 4U);
    }

    void whereTilesFallALevelHasNoTwins()
    {
        QCOMPARE(twinsOf(*bundledLevel("collapse", 3)).size(), 1U);
        QCOMPARE(twinsOf(*bundledLevel("match3", 3)).size(), 1U);
    }

    void anyGameIsTheSameGameOnEachTwin()
    {
        Random random(defaultSeed);
        for (int index = 0; index < 40; ++index) {
            const LevelPtr level = bundledLevel("sokoban", 4 * index);
            Record record{level};
            const std::unique_ptr<Game> game = level->start(defaultSeed, Variant::plain);
            for (std::optional<Move> move; record.moves.size() < 60 && (move = randomMove(*game, random));)
                record.moves.push_back(must(game->play(*move)));
            const QByteArray board =
                boardOf(*level->start(defaultSeed, Variant::plain)).replace('|', '\n').toUtf8() + '\n';
            const Replayed there =
                replay(turnedOnto(record, turnedLevel(board, allSymmetries[index % 8])).value());
            QVERIFY(!there.error);
            QVERIFY(there.game->counters() == game->counters());
        }
    }

    void aJumpInReverseIsTurnedToo()
    {
        const Replayed game = played(levelOf(crookedRoom), "[rrruu]U", sokoban::reversePlay);
        QVERIFY(!game.error);
        for (const Symmetry symmetry : allSymmetries) {
            const Replayed there =
                replay(turnedOnto(game.record, turnedLevel(crookedRoom, symmetry)).value());
            QVERIFY(!there.error);
            QCOMPARE(there.game->counters().measured, 1);
        }
    }

    void anotherLevelIsNoTwin() { QVERIFY(!turnedOnto({levelOf(crookedRoom)}, bundledLevel("sokoban", 0))); }

    void aSolutionFitsHoweverItWasTurned()
    {
        for (const Symmetry symmetry : allSymmetries) {
            const FittedMoves whole = fitted("r", turnedLurd(crookedWin, symmetry).toStdString());
            QVERIFY(whole.wins);
            QCOMPARE(whole.record.moveText(), crookedWin);
            QCOMPARE(whole.kept, 0);
            const FittedMoves rest = fitted("uuR", turnedLurd("RurD", symmetry).toStdString());
            QVERIFY(rest.wins);
            QCOMPARE(rest.record.moveText(), crookedWin);
            QCOMPARE(rest.kept, 3);
        }
    }

    void movesThatFitSeveralWaysAreTakenAsWrittenOrElseAsSeen()
    {
        QCOMPARE(fitted("", "u", {1}).record.moveText(), "u");
        // With the board turned twice, down on the screen is up in the level. Turned once, it is to the
        // right.
        QCOMPARE(fitted("", "d", {2}).record.moveText(), "u");
        QCOMPARE(fitted("", "d", {1}).record.moveText(), "r");
    }

    void capitalsTellWhichWayMovesAreMeant()
    {
        // As written these are legal too, but push nothing.
        QCOMPARE(fitted("", "urU").record.moveText(), "urU");
        QCOMPARE(fitted("", "rrU").record.moveText(), "uuR");
    }

    void ofAFlawedSolutionTheLongestLegalPartIsKept()
    {
        const FittedMoves fit = fitted("", turnedLurd("uuRRuuu", {3, true}).toStdString());
        QCOMPARE(fit.record.moveText(), "uuRRu");
        QCOMPARE(fit.error.value().code, ErrorCode::IntoWall);
        QCOMPARE(fit.error->place.move, 6);
    }

    void fittingStopsWhenItsEffortIsSpent()
    {
        Allowance effort(millionSteps);
        const FittedMoves fit = MoveFitter({levelOf(crookedRoom)}).fit({.moves = "900000(rl)"}, effort);
        QCOMPARE(fit.error.value().code, ErrorCode::TooMuchEffort);
    }
};

TERCET_TEST(TwinsTest)

} // namespace twinstest

#include "twinstest.moc"
