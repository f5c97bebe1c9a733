#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "tests/support/gems.h"

#include <set>

namespace match3elementstest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::match3;
using Ending = match3::Game::Ending;
using Kind = Piece::Kind;

namespace {

/// A key with rows that are written with "/" between them.
QString layer(const QString& key, const QString& rows)
{
    return QString("'%1': ['%2']").arg(key, rows.split('/').join("', '"));
}

QString layerOf(const match3::Game& game, std::string_view key)
{
    return toQt(join(layerRows(game.tiles(), key), "/"));
}

std::optional<ErrorCode> refusalOf(match3::Game game, std::string_view move)
{
    const Result<Move> played = game.play(readAction(move).value());
    return played ? std::nullopt : std::optional(played.error().code);
}

bool hasShift(const Events& events, Cell from, Cell to)
{
    return std::ranges::any_of(events.waves.at(0).falls, [&](const Fall& fall) {
        return std::ranges::any_of(fall.shifts,
                                   [&](Shift shift) { return shift.from == from && shift.to == to; });
    });
}

/// The tile of a cell after the hits of the first wave, before anything fell.
Tile afterHits(Board board, const Events& events, Cell cell)
{
    for (const CellChange& change : events.waves.at(0).changes)
        board[change.cell] = change.after;
    return board[cell];
}

/// Cleared cells are refilled where they are and without a match, so that nothing else moves.
const QString calm = "'colors': 10, 'cascade': 1, ";

} // namespace

/// The elements of rules version 3, one at a time. Cells count from 0 here, and from 1 in moves.
class Match3ElementsTest : public QObject {
    Q_OBJECT

private slots:
    void piecesFallTheWayOfTheirRegionAndItemsLeaveAtItsEnd()
    {
        match3::Game game = gemGame("___0/i00_", layer("gravity", "..../>>>>") + ", 'goals': [{'items': 1}]");
        const FallGraph& falls = game.tiles().terrain().falls;
        // The top row leads into the bottom one, which is fed from its left end first.
        QVERIFY(falls.next({1, 0}) == Cell(1, 1) && falls.previous({1, 1}) == Cell(0, 1));
        QVERIFY(falls.isExit({3, 1}) && !falls.isExit({0, 1}) && !falls.isSource({0, 1}));
        QVERIFY(hasShift(act(game, "4,1d"), {0, 1}, {3, 1}));
        QCOMPARE(game.ending(), Ending::GoalsMet);
    }

    void flowsThatMeetHeadOnBothEndAndNoneCrossesHolesIntoAnother()
    {
        const match3::Game game = gemGame("0_00#_/____#_", layer("gravity", ">><<../>>>>.."));
        const FallGraph& falls = game.tiles().terrain().falls;
        QVERIFY(falls.isExit({1, 0}) && falls.isExit({2, 0}) && falls.isSource({3, 0}) &&
                falls.isExit({3, 1}));
    }

    void aPortalCarriesPiecesAndFeedsItsExitAlone()
    {
        match3::Game game =
            gemGame("_#0#_/i#0#_/_#_0_", layer("portals", "..a../...../A....") + ", 'goals': [{'items': 2}]");
        QVERIFY(!game.tiles().terrain().falls.isSource({2, 0}) &&
                !game.tiles().terrain().falls.isExit({0, 2}));
        QVERIFY(hasShift(act(game, "3,3r"), {0, 1}, {2, 1}));
    }

    void aWallStopsSwapsAndFallsButNotLinesOrBlasts()
    {
        match3::Game game = gemGame("__0__/-0___/__0__", layer("walls", ".._../|..../....."));
        QCOMPARE(refusalOf(game, "3,1d"), ErrorCode::WallBetween);
        QCOMPARE(refusalOf(game, "free@3,2u"), ErrorCode::WallBetween);
        QVERIFY(std::ranges::count(game.legalMoves(), readAction("3,1d").value()) == 0);
        const Board before = game.tiles();
        const Events events = act(game, "3,2d");
        QVERIFY(afterHits(before, events, {0, 1}).isEmpty() && afterHits(before, events, {4, 1}).isEmpty());
        QVERIFY(!hasShift(events, {2, 0}, {2, 1}) && !game.tiles()[Cell(2, 1)].isEmpty());
    }

    void aWallShieldsABlockerFromAMatchAndGemsFromMoss()
    {
        match3::Game game = gemGame("__0_/00__/am__", calm + layer("walls", "..../__../.|.."));
        const Events events = act(game, "3,1d");
        QVERIFY(game.tiles()[Cell(0, 2)].is(Kind::Crate) && game.tiles()[Cell(1, 2)].is(Kind::Moss) &&
                !events.spread);
    }

    void aBeltMovesAfterASwapAndNotAfterABooster()
    {
        match3::Game game =
            gemGame("__0_/00__/____/a11_/___1", calm + layer("conveyors", "..../..../..../>>>>/....") + ", " +
                                                    layer("ice", "..../..../..../1.../...."));
        match3::Game boosted = game;
        QVERIFY(act(boosted, "hammer@4,1").conveyed.empty());
        const Piece last = game.tiles()[{3, 3}].piece;
        QCOMPARE(act(game, "3,1d").conveyed.size(), 4U);
        QVERIFY(game.tiles()[Cell(1, 3)].is(Kind::Crate) && game.tiles()[Cell(0, 3)].piece == last);
        QCOMPARE(game.tiles()[Cell(0, 3)].floor.ice, 1);
    }

    void aMatchThatABeltMakesScoresAndCanWin()
    {
        match3::Game game = gemGame("__0__/00___/___1_/__1__/___1_",
                                    calm + layer("conveyors", "...../...../...../..>>./.....") +
                                        ", 'goals': [{'collect': 3, 'color': 1}], 'moves': 1");
        const Events events = act(game, "3,1d");
        QCOMPARE(events.conveyorWaves.at(0).points, 100);
        QCOMPARE(game.ending(), Ending::GoalsMet);
    }

    void aBombThatRunsOutLosesAndMoreMovesBringTheGameBack()
    {
        match3::Game game = gemGame("__0_/00__/___1", calm + layer("bombs", "..../..../...1"));
        act(game, "free@1,3r");
        QCOMPARE(game.status(), Status::Playing);
        QVERIFY(act(game, "3,1d").exploded == std::vector<Cell>({{3, 2}}));
        QCOMPARE(game.ending(), Ending::Exploded);
        QCOMPARE(game.status(), Status::Lost);
        act(game, "more");
        QCOMPARE(game.status(), Status::Playing);
        QCOMPARE(layerOf(game, "bombs"), "..../..../...5");
    }

    void theLastSwapOfAFuseMayDefuseItOrWin()
    {
        match3::Game defusing =
            gemGame("__0_/00__/___1", calm + layer("bombs", "..../1.../...9") + ", 'goals': [{'bombs': 2}]");
        act(defusing, "3,1d");
        QCOMPARE(defusing.remaining(defusing.goals()[0]), 1);
        QCOMPARE(layerOf(defusing, "bombs"), "..../..../...8");

        match3::Game winning =
            gemGame("__0_/00__/___1", layer("bombs", "..../..../...1") + ", 'goals': [{'score': 100}]");
        act(winning, "3,1d");
        QCOMPARE(winning.status(), Status::Won);
    }

    void aRainbowClearsBombsAndKeysWithoutMakingSpecialsOfThem()
    {
        match3::Game game =
            gemGame("___0_/_*-__/____k/A____", calm + layer("bombs", "...5./...../...../....."));
        const Events events = act(game, "2,2r");
        QCOMPARE(std::ranges::count_if(events.waves[0].changes,
                                       [](const CellChange& change) { return change.after.isSpecial(); }),
                 0);
        QCOMPARE(game.tally().bombsDefused, 1);
        QCOMPARE(game.tiles().count(Kind::Lock), 0);
    }

    void aStoneFallsSwapsAndBreaksBesideAMatch()
    {
        match3::Game game = gemGame("_o__/____/__0_/00o_", "'goals': [{'stones': 2}], 'colors': 10");
        QVERIFY(hasShift(act(game, "3,3d"), {1, 0}, {1, 1}));
        QCOMPARE(game.remaining(game.goals()[0]), 1);
    }

    void aDispenserGivesItsLoadFirstAndThenReloads()
    {
        match3::Game game =
            gemGame("____/__0_/00__",
                    "'colors': 10, " + layer("dispensers", "b.../..../....") + ", 'reload': 2, 'fuse': 7");
        act(game, "3,2d");
        QCOMPARE(layerOf(game, "bombs"), "6.../..../....");
        QCOMPARE(game.tiles()[Cell(0, 0)].floor.reload, 1);
        act(game, "hammer@1,1");
        QCOMPARE(game.tiles().count(Kind::Bomb), 0);
    }

    void aDispenserHoldsBackWhatIsNotNeeded_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("given");
        const auto row = [](const char* name, const char* board, const QString& load, const char* keys,
                            int given) {
            QTest::newRow(name) << board << layer("dispensers", load + "./..../....") + keys << given;
        };
        row("crowd", "____/__0_/00__", "www", ", 'crowd': 2", 2);
        row("items", "____/__0_/00__", "iii", ", 'goals': [{'items': 2}]", 2);
        row("items without a goal", "____/__0_/00__", "iii", "", 0);
        row("keys", "___A/__0_/00__", "kkk", "", 1);
    }

    void aDispenserHoldsBackWhatIsNotNeeded()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        match3::Game game = gemGame(board, keys);
        QTEST(static_cast<int>(act(game, "3,2d").waves[0].falls[0].dispensed.size()), "given");
    }

    void aKeyCountsDownEveryLockAndNothingElseDoes()
    {
        match3::Game game = gemGame("__0_k/-k__B/_B__A", calm + "'goals': [{'clear': 'locks'}]");
        QCOMPARE(refusalOf(game, "hammer@5,2"), ErrorCode::NothingToHit);
        QCOMPARE(game.remaining(game.goals()[0]), 2);
        act(game, "3,1d");
        QCOMPARE(game.remaining(game.goals()[0]), 1);
        QCOMPARE(game.tiles().count(Kind::Lock), 2);
    }

    void aGeodeTakesAHitForEachCellAndBurstsOverItsRing()
    {
        match3::Game game = gemGame("__0__/00___/GG___/GG_a_/__a__",
                                    calm + "'goals': [{'clear': 'geodes'}, {'score': 900000}]");
        const Goal goal{Goal::Kind::Geodes};
        QCOMPARE(game.remaining(goal), 8);
        act(game, "3,1d");
        QCOMPARE(game.remaining(goal), 6);
        for (int hit = 0; hit < 5; ++hit)
            act(game, "hammer@2,4");
        QCOMPARE(game.tiles().count(Kind::Geode), 4);
        act(game, "hammer@1,3");
        QCOMPARE(game.tiles().count(Kind::Geode), 0);
        QVERIFY(game.tiles().cellsWith(Kind::Crate) == std::vector<Cell>({{3, 3}}));
    }

    void paintSpreadsByMatchesAndBlastsThatStartOnIt()
    {
        const auto paintAfter = [](const QString& board, const QString& keys) {
            match3::Game game = gemGame(board, keys);
            Board tiles = game.tiles();
            const Events events = act(game, "3,1d");
            for (const CellChange& change : events.waves[0].changes)
                tiles[change.cell] = change.after;
            return toQt(join(layerRows(tiles, "paint"), "/"));
        };
        QCOMPARE(paintAfter("__0___/00____", layer("paint", "....../p.....")), "....../ppp...");
        QCOMPARE(paintAfter("__0___/00____", layer("paint", "..p.../...p..")), "..p.../...p..");
        QCOMPARE(paintAfter("__0___/-0__a_", layer("paint", "....../..p...")), "....../pppp.p");
        // The stripe only passes over paint.
        QCOMPARE(paintAfter("__0___/-0____", layer("paint", "....../....p.")), "....../....p.");
        QCOMPARE(paintAfter("__0___/00____",
                            layer("paint", "....../p.....") + ", " + layer("ice", "....../.21...")),
                 "....../p.p...");
    }

    void aPuzzleIsTheSameForEverySeedAndIsNeverShuffled()
    {
        const QString keys = "'refill': false, 'goals': [{'clear': 'gems'}]";
        match3::Game game = gemGame("..0./0011/1221", keys);
        QCOMPARE(refusalOf(game, "shuffle"), ErrorCode::NotInThisGame);
        act(game, "3,1d");
        QCOMPARE(boardOf(game), "....|..11|1221");
        QCOMPARE(game.ending(), Ending::Stuck);

        const LevelPtr flyer = levelOf(gemPack("__0__/f0___/_____", keys, mechanicsRulesVersion));
        std::set<QString> ends;
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            const auto played = flyer->start(Seed{seed}, Variant::plain);
            must(played->play(readAction("3,1d").value()));
            ends.insert(boardOf(*played));
        }
        QCOMPARE(ends.size(), 1U);
    }

    void aLevelThatMakesNoSenseNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("place");
        int number = 0;
        const auto row = [&](ErrorCode code, const char* place, const QString& keys,
                             const char* board = "????/????/????") {
            QTest::addRow("%d", ++number) << board << keys << static_cast<int>(code) << place;
        };
        using enum ErrorCode;
        row(UnpairedPortal, "portals 3,2", layer("portals", "..../..../.A.."));
        row(UnpairedPortal, "portals 1,4", layer("portals", "a..b/..../.A.."));
        row(RepeatedPortal, "portals 3,3", layer("portals", "a.../..../.AA."));
        row(MisplacedSymbol, "portals 1,1", layer("portals", "a.../..../.A.."), "#???/????/????");
        row(FallsInCircle, " 1,2", layer("portals", ".a../..../.A.."));
        row(FallsInCircle, " 1,1", layer("portals", "ab../..../BA.."));
        row(FallsInCircle, " 1,1", layer("gravity", ">v../^<../...."));
        row(BeltsHeadOn, "conveyors 2,2", layer("conveyors", "..../>><</...."));
        row(BeltsMerge, "conveyors 2,2", layer("conveyors", ".v../>>>./...."));
        row(BeltTooShort, "conveyors 2,3", layer("conveyors", "..../..>./...."));
        row(BeltCrossesWall, "conveyors 2,3",
            layer("conveyors", "..../<<<</....") + ", " + layer("walls", "..../.|../...."));
        row(MisplacedSymbol, "conveyors 3,1", layer("conveyors", "..../..../>>>>"), "????/????/GG??");
        row(BadSymbol, "conveyors 1,1", layer("conveyors", "r.../..../...."));
        row(BadGeode, " 2,1", "", "????/G???/GG??");
        row(BadGeode, " 2,2", "", "????/?GG?/GG??");
        row(BadGeode, " 3,1", "", "????/????/G???");
        row(BadGeode, " 3,1", "", "?????/?????/GGGGG");
        row(TooFewKeys, " 3,1", "", "k???/????/B???");
        row(DispenserIsFed, "dispensers 2,1", layer("dispensers", "..../o.../...."));
        row(MisplacedSymbol, "bombs 1,1", layer("bombs", "5.../..../...."), "w???/????/????");
        row(TooFewForGoal, "goals.bombs 0,0", layer("bombs", "5.../..../....") + ", 'goals': [{'bombs': 2}]");
        row(TooFewForGoal, "goals.stones 0,0", "'goals': [{'stones': 1}]");
        row(NoPaint, "goals.cover 0,0", "'goals': [{'cover': 'paint'}]");
        row(NoExit, "goals.items 0,0", layer("walls", "..../____/....") + ", 'goals': [{'items': 1}]",
            "????/????/####");
        row(NeedsPuzzle, "goals.clear 0,0", "'goals': [{'clear': 'gems'}]");
        row(NotInPuzzle, " 1,1", "'refill': false");
        row(NoSwapInPuzzle, " 0,0", "'refill': false", "____/____");
        row(NeedsFlag, "refill 0,0", "'refill': 'no'");
    }

    void aLevelThatMakesNoSenseNamesThePlaceAndTheCause()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        const Result<LevelPtr> level = checkLevel(packOf(gemPack(board, keys, mechanicsRulesVersion)), 0);
        QVERIFY(!level);
        const Place& place = level.error().place;
        QTEST(static_cast<int>(level.error().code), "code");
        QTEST(QString("%1 %2,%3").arg(toQt(place.key)).arg(place.row).arg(place.column), "place");
    }

    void eachNewElementNeedsTheNewRulesAndChangesTheId()
    {
        const QString plain = "__0_/00__/____";
        const std::vector<std::pair<QString, QString>> levels{
            {"__0_/00__/___o", ""},
            {"__k_/00__/___A", ""},
            {"__0_/00__/__GG", ""},
            {plain, layer("bombs", "..../..../...5")},
            {plain, layer("bombs", "..../..../...6")},
            {plain, layer("paint", "..../..../...p")},
            {plain, layer("walls", "..../..../..|.")},
            {plain, layer("gravity", "..../..../...>")},
            {plain, layer("portals", "a.../..../...A")},
            {plain, layer("conveyors", "..../..../..>>")},
            {plain, layer("dispensers", "w.../..../....")},
            {plain, layer("dispensers", "w.../..../....") + ", 'reload': 1"},
            {plain, "'refill': false"}};
        std::set<std::string> ids{levelOf(gemPack(plain))->id().text};
        // A level without any of them has one id under all rules.
        QVERIFY(ids.contains(
            levelOf(gemPack(plain, "'refill': true, 'reload': 9", mechanicsRulesVersion))->id().text));
        for (const auto& [board, keys] : levels) {
            const Result<LevelPtr> old = checkLevel(packOf(gemPack(board, keys, hurrahRulesVersion)), 0);
            QVERIFY(!old && old.error().code == ErrorCode::NeedsRulesVersion);
            QVERIFY(ids.insert(levelOf(gemPack(board, keys, mechanicsRulesVersion))->id().text).second);
        }
    }
};

TERCET_TEST(Match3ElementsTest)

} // namespace match3elementstest

#include "match3elementstest.moc"
