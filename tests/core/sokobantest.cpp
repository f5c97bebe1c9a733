#include "app/files/qttext.h"
#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/sokoban/game.h"
#include "core/sokoban/variants.h"
#include "tests/support/samples.h"

namespace sokobantest {

using namespace tercet;
using namespace tercet::test;

class SokobanTest : public QObject {
    Q_OBJECT

private slots:
    void pushesAreCountedHoweverTheyAreMarked()
    {
        const Replayed game = played(levelOf("#######\n#@ $ .#\n#######"), "R r\n r");
        QVERIFY(game.wins());
        QCOMPARE(game.game->counters(), Counters(3, 2));
        QCOMPARE(game.record.moveText(), "rRR");
        QCOMPARE(boardOf(*game.game), "#######|#   @*#|#######");
    }

    void illegalMovesSayWhyAndChangeNothing()
    {
        const LevelPtr level = levelOf("#######\n#@$$..#\n#     #\n#######");
        QCOMPARE(toQt(describe(played(level, "dl").error.value())),
                 "move 2: the keeper cannot walk into the wall at 1,3");
        QCOMPARE(toQt(describe(played(level, "r").error.value())), "move 1: the box at 3,2 is blocked");
        QCOMPARE(boardOf(*played(level, "r").game), boardOf(*played(level, "").game));
        QCOMPARE(played(levelOf("#@$.#"), "Rl").error.value().code, ErrorCode::GameOver);
    }

    void theEdgeOfTheRectangleStopsKeeperAndBoxes()
    {
        const LevelPtr level = levelOf("  #\n  @$ .#\n  ## #");
        QCOMPARE(played(level, "l").error.value().code, ErrorCode::OffBoard);
        // The short top row is floor up to the width of the longest.
        QCOMPARE(boardOf(*played(level, "Rurrr").game), "#   @|  $.#|## #");
        QCOMPARE(played(level, "RurDD").error.value().code, ErrorCode::BoxBlocked);
        QVERIFY(played(levelOf("@$."), "R").wins());
    }

    void aLevelThatStartsSolvedNeedsPlay()
    {
        const LevelPtr level = levelOf("#######\n#     #\n#@*   #\n#######");
        QCOMPARE(played(level, "ud").game->status(), Status::Playing);
        QVERIFY(played(level, "RurrdL").wins());
    }

    void decorationIsKeptAndNeverCounted()
    {
        const LevelPtr level = levelOf("#####  $\n#@$.# ..\n#####*");
        QCOMPARE(boardOf(*played(level, "R").game), "#####  $|# @*# ..|#####*");
        QVERIFY(played(level, "R").wins());
        QCOMPARE(level->id(), levelOf("Another title\n\n   #######\n   ##@$.##\n   #######")->id());
        QVERIFY(level->id() != levelOf("#####\n#.$@#\n#####")->id());
    }

    void badLevelsSayWhatIsWrong()
    {
        QCOMPARE(problemOf("######\n#@$.@#\n######"),
                 "level 1, line 1, row 2, column 5: the level has 2 keepers and needs exactly one");
        VERIFY_HAS(problemOf("######\n# $. #\n######"), "no keeper");
        VERIFY_HAS(problemOf("######\n#@$$.#\n######"), "boxes (2) and goals (1)");
        VERIFY_HAS(problemOf("######\n#@#$.#\n######"), "can reach no box");
        VERIFY_HAS(problemOf("######\n#@$.x#\n######"), "row 2, column 5: \"x\"");
        VERIFY_HAS(problemOf("999999999(999999999#)"), "256 x 256");
        VERIFY_HAS(problemOf("257#|#@$.#"), "256 x 256");
        QCOMPARE(problemOf("256#|#@$.#"), "");
    }

    void lurdExpandsCountsWithinTheLimits()
    {
        const auto read = [](const std::string& text) { return sokoban::readLurd(text, Variant::plain); };
        QCOMPARE(sokoban::writeLurd(must(read("3r2(dU2(l))1\n0u")).moves, Variant::plain),
                 "rrrdUlldUlluuuuuuuuuu");
        QCOMPARE(must(read("rr*ll")).cursor, 2);
        QCOMPARE(must(read("2000000r")).moves.size(), 2'000'000U);
        QCOMPARE(read("2000001r").error().code, ErrorCode::TooManyMoves);
        QCOMPARE(read("99999999999999999999(99999999999(r))").error().code, ErrorCode::TooManyMoves);
        QVERIFY(read(std::string(64, '(') + 'r' + std::string(64, ')')));
        QCOMPARE(read(std::string(65, '(') + 'r' + std::string(65, ')')).error().code, ErrorCode::TooDeep);
        QCOMPARE(read("2(r").error().code, ErrorCode::UnbalancedGroup);
        QCOMPARE(read("r3").error().code, ErrorCode::BadCount);
        QCOMPARE(read("rrx").error().place.move, 3);
    }

    void starsAreWithin125And105PercentOfPar()
    {
        const LevelPtr level = levelOf(jsonPack("sokoban", "\"tiles\": [\"@$.\"], \"par\": 20"));
        for (const auto& [pushes, stars] : {std::pair{19, 3}, {21, 3}, {22, 2}, {25, 2}, {26, 1}})
            QCOMPARE(level->stars({.measured = pushes}), stars);
        QVERIFY(!levelOf("#@$.#")->stars({.measured = 1}));
    }

    void aWinInReverseBecomesASolution()
    {
        const LevelPtr level = levelOf("#######\n#@ $ .#\n#     #\n#######");
        const Replayed game = played(level, "[rrr]LL", sokoban::reversePlay);
        QVERIFY(game.wins());
        QCOMPARE(game.record.moveText(), "[rrr]LL");
        QCOMPARE(asScored(game.record).moveText(), "rRR");
        QCOMPARE(played(level, "[rrr]ll", sokoban::reversePlay).game->counters().measured, 0);
        QVERIFY(!played(level, "[rrr]L[d]", sokoban::reversePlay).error);
        const Replayed leapt = played(levelOf("#@ $  . #"), "[rrrr]L[rrr][lll]LL", sokoban::reversePlay);
        QVERIFY(!leapt.error && !leapt.wins());
        QCOMPARE(played(level, "[]R", sokoban::reversePlay).error.value().code, ErrorCode::NothingToPull);
        QCOMPARE(played(level, "[rrr]r", sokoban::reversePlay).error.value().code, ErrorCode::IntoBox);
    }

    void reverseIsNotWonWhileTheKeeperIsCutOffFromItsStart()
    {
        const Replayed game = played(levelOf("#######\n#@.$  #\n#######"), "[rr]R", sokoban::reversePlay);
        QCOMPARE(boardOf(*game.game), "#######|# .$@ #|#######");
        QCOMPARE(game.game->status(), Status::Playing);
    }

    void everyKnownSolutionPlayedBackwardsTurnsRoundAgain()
    {
        NEED_DATA();
        const Pack pack = dataPack("sokoban/solutions/microban-1-yass.sok");
        for (int index = 0; index < pack.size(); ++index) {
            const LevelPtr level = must(checkLevel(pack, index));
            const Replayed forward = importGame(level, pack.levels[index].games.at(0)).replayed;
            const auto& end = dynamic_cast<const sokoban::Game&>(*forward.game);
            Record backward{level, sokoban::reversePlay};
            if (const Cell leap = end.position().keeper - end.layout().start.keeper; leap != Cell{})
                backward.moves.push_back(sokoban::jumpMove(leap));
            for (const Move move : Moves(forward.record.moves.rbegin(), forward.record.moves.rend()))
                backward.moves.push_back(
                    sokoban::pack({sokoban::unpack(move).kind, opposite(sokoban::unpack(move).direction)}));
            const Replayed pulled =
                importGame(level, {.moves = backward.moveText(), .variant = sokoban::reversePlay}).replayed;
            QVERIFY(pulled.wins());
            const Replayed turned = replay(asScored(pulled.record));
            QVERIFY(turned.wins());
            QCOMPARE(turned.game->counters().measured, end.counters().measured);
        }
    }
};

TERCET_TEST(SokobanTest)

} // namespace sokobantest

#include "sokobantest.moc"
