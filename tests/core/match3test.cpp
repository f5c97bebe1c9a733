#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/match3/boardtext.h"
#include "core/match3/variants.h"
#include "tests/support/gems.h"

namespace match3test {

using namespace tercet;
using namespace tercet::test;
using namespace std::chrono_literals;
using match3::Piece;
using Ending = match3::Game::Ending;

namespace {

/// What a wave did to each cell: "o" cleared, "h" hit but still there, the mark of a special that
/// appeared, or "." for nothing.
QString mapOf(const match3::Wave& wave, Size size)
{
    Rows rows(size.height, std::string(size.width, '.'));
    for (const match3::CellChange& change : wave.changes) {
        char& symbol = rows[change.cell.y][change.cell.x];
        symbol = change.after.isEmpty() ? 'o' : 'h';
        if (change.before.isEmpty() && change.after.isSpecial())
            symbol = "-|wf*"[static_cast<int>(change.after.piece.kind) -
                             static_cast<int>(Piece::Kind::RowStriped)];
    }
    return toQt(join(rows, "/"));
}

std::optional<ErrorCode> refusal(match3::Game game, std::string_view move)
{
    const Result<Move> played = game.play(match3::readAction(move).value());
    return played ? std::nullopt : std::optional(played.error().code);
}

const QString flyers =
    "'specials': ['striped', 'wrapped', 'rainbow', 'flyer'], 'goals': [{'clear': 'crates'}]";
/// Swapping 3,1 down makes a row of three 0s.
const QString simple = "__0__/00___/_____";

} // namespace

/// Small worked boards. Each result can be checked by eye against the board above it.
class Match3Test : public QObject {
    Q_OBJECT

private slots:
    void firstWave_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("wave");
        QTest::addColumn<int>("points");
        const auto row = [](const char* name, const QString& board, const QString& move, const QString& wave,
                            int points, const QString& keys = {}) {
            QTest::newRow(name) << board << keys << move << wave << points;
        };
        row("three", simple, "3,1d", "...../ooo../.....", 100);
        row("two matches at once", "110__/001__/_____", "3,1d", "ooo../ooo../.....", 200);
        row("four across", "_0___/0_00_/_____", "2,1d", "...../o|oo./.....", 150);
        row("four down", "0____/0____/_0___/0____", "2,3l", "o..../o..../-..../o....", 150);
        row("an L", "0____/0____/_00__/0____", "1,4u", "o..../o..../woo../.....", 200);
        row("a T", "_0___/0_0__/_0___/_0___", "2,1d", "...../owo../.o.../.o...", 200);
        row("five", "__0__/00_00/_____", "3,1d", "...../oo*oo/.....", 200);
        row("five without rainbows", "__0__/00_00/_____", "3,1d", "...../oo|oo/.....", 200,
            "'specials': ['striped']");
        row("four without specials", "_0___/0_00_/_____", "2,1d", "...../oooo./.....", 150, "'specials': []");
        row("a square", "00___/0_0__/____a", "3,2l", "oo.../of.../.....", 150, flyers);

        row("a row stripe", "__0__/-0___/_____", "3,1d", "...../ooooo/.....", 200);
        row("a column stripe", "__0__/|0___/_____", "3,1d", "o..../ooo../o....", 200);
        row("a wrapped gem", "__0__/0w___/_____/_____", "3,1d", "ooo../ooo../ooo../.....", 400);
        row("a rainbow", "*1___/____1/_1___", "1,1r", "oo.../....o/.o...", 200);
        row("a flyer seeks the goal", "__0__/f0___/____b", "3,1d", "...../ooo../....h", 100, flyers);
        row("a blast sets off a special", "__0__/-0__!/_____", "3,1d", "....o/ooooo/....o", 300);
        row("a blast sets off a rainbow", "1_0_1/-0__*/1_1_1", "3,1d", "o...o/ooooo/o.o.o", 450);
        row("a blast crosses holes", "__0__/-0_#_/_____", "3,1d", "...../ooo.o/.....", 150);

        row("striped and striped", "_____/_-=__/_____", "2,2r", "..o../ooooo/..o..", 350);
        row("either way round", "_____/_-=__/_____", "3,2l", "..o../ooooo/..o..", 350);
        row("striped and wrapped", "_____/_____/_-W__/_____/_____", "2,3r", ".ooo./ooooo/ooooo/ooooo/.ooo.",
            21 * 50);
        row("wrapped and wrapped", "_______/_______/_______/__wW___/_______/_______", "3,4r",
            "......./.ooooo./.ooooo./.ooooo./.ooooo./.ooooo.", 25 * 50);
        row("rainbow and striped", "*=___/_____/_____/____1", "1,1r", "ooooo/....o/....o/....o", 400);
        row("rainbow and wrapped", "*W____/______/______/_____1", "1,1r", "oo..../oo..../....oo/....oo", 400);
        row("rainbow and flyer", "*F__a/_____/a___1", "1,1r", "oo..o/...../o...o", 150, flyers);
        row("rainbow and rainbow", "**_/___/_b_", "1,1r", "ooo/ooo/oho", 400);
        row("a flyer carries a stripe", "f=___/_____/___a_", "1,1r", "oo.../...../ooooo", 300, flyers);
        row("a flyer carries a wrapped gem", "fW___/_____/____a", "1,1r", "oo.../...oo/...oo", 250, flyers);
        row("a flyer carries a flyer", "fF___/_____/a___a", "1,1r", "oo.../...../o...o", 100, flyers);

        row("a match hits crates beside it", "a_0__/00_b_/_c__a", "3,1d", "o..../oooh./.h...", 100);
        row("a match hits moss beside it", "__0__/00_m_/____m", "3,1d", "...../oooo./.....", 100);
        row("a chain breaks and its gem stays", "__0__/x0___/_____", "3,1d", "...../hoo../.....", 100);
        row("an item outlasts a blast", "__0__/-0__i/_____", "3,1d", "...../oooo./.....", 150);
        row("the hammer", "__0__/00__=/_____", "hammer@5,2", "...../ooooo/.....", 250);
    }

    void firstWave()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        QFETCH(const QString, move);
        QFETCH(const QString, wave);
        QFETCH(const int, points);
        match3::Game game = gemGame(board, keys);
        const match3::Events events = act(game, move.toStdString());
        QCOMPARE(mapOf(events.waves.at(0), game.tiles().size()), wave);
        QCOMPARE(events.waves[0].points, points);
    }

    void eachLinkOfAChainIsWorthHalfAsMuchAgain()
    {
        for (const auto& [wave, points] :
             {std::pair{1, 100}, {2, 150}, {3, 225}, {4, 337}, {10, 3844}, {11, 3844}})
            QCOMPARE(match3::wavePoints(100, wave), points);
        // The 1 falls two rows, between the other two.
        match3::Game game = gemGame("_1___/_0___/_0___/1_1__/_0___");
        act(game, "2,4d");
        QVERIFY2(detailOf(game, "waves").startsWith("[100, 150"), qPrintable(detailOf(game, "waves")));
    }

    void onlySwapsThatDoSomethingAreLegal()
    {
        const match3::Game game = gemGame("__0_#/00_xa/-=__*");
        QCOMPARE(detailOf(game, "legal"), "[3,1d, 1,3r, 4,3r]");
        QCOMPARE(refusal(game, "1,1r"), ErrorCode::NoMatch);
        QCOMPARE(refusal(game, "3,2r"), ErrorCode::HeldFast);
        QCOMPARE(refusal(game, "4,1r"), ErrorCode::NoTile);
        QCOMPARE(refusal(game, "1,1u"), ErrorCode::OffBoard);
        QCOMPARE(refusal(game, "900,900r"), ErrorCode::OffBoard);
        // Without flyers a square is no match.
        QVERIFY(!refusal(gemGame("00___/0_0__/_____"), "3,2u"));
        QCOMPARE(refusal(gemGame("00___/0_0__/_____"), "3,2l"), ErrorCode::NoMatch);
    }

    void tilesFallThroughHolesAndSlideRoundBlockers()
    {
        match3::Game holes = gemGame("1____/#_0__/00___");
        const Shift through = act(holes, "3,2d").waves.at(0).falls.at(0).shifts.at(0);
        QCOMPARE(through.from, Cell(0, 0));
        QCOMPARE(through.to, Cell(0, 2));

        // The chained gem stays, and the 1 slides in under it from above left.
        match3::Game chained = gemGame("__0__/00___/1x___/_____");
        const match3::Events events = act(chained, "hammer@2,4");
        QCOMPARE(events.waves[0].falls.at(0).shifts.at(0).from, Cell(0, 2));
        QCOMPARE(events.waves[0].falls[0].shifts[0].to, Cell(1, 3));
    }

    void aSealedPocketStaysEmptyUntilItIsOpened()
    {
        match3::Game game = gemGame("__0__/00___/_____/aaaaa/.....");
        act(game, "free@4,1r");
        QCOMPARE(toQt(game.board().back()), ".....");
        act(game, "hammer@3,4");
        QVERIFY(game.tiles()[Cell(1, 4)].isGem() && game.tiles()[Cell(3, 4)].isGem());
    }

    void iceMeltsALayerAtATimeButNotUnderACover()
    {
        match3::Game game =
            gemGame("__0__/x0_b_/_____", "'ice': ['.....', '1211.', '.....'], 'goals': [{'clear': 'ice'}]");
        const match3::Wave wave = act(game, "3,1d").waves.at(0);
        std::string ice = "1211";
        for (const match3::CellChange& change : wave.changes)
            ice[change.cell.x] = static_cast<char>('0' + change.after.floor.ice);
        QCOMPARE(ice, "1101");
    }

    void mossSpreadsOnlyOnATurnThatDoesNotHitIt()
    {
        const QString quiet = "'cascade': 1";
        match3::Game missed = gemGame("__0___/00____/______/_____m", quiet);
        QCOMPARE(act(missed, "3,1d").spread.value().from, Cell(5, 3));
        QCOMPARE(boardOf(missed).count('m'), 2);
        QVERIFY(!act(missed, "free@1,4r").spread);
        match3::Game hit = gemGame("__0___/00_m__/______/_____m", quiet);
        QVERIFY(!act(hit, "3,1d").spread);
    }

    void eachGoalWinsAndAllMustBeMet_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("missing");
        QTest::newRow("score") << simple << "'goals': [{'score': 100}]" << "{score: 0}";
        QTest::newRow("score, short") << simple << "'goals': [{'score': 101}]" << "{score: 1}";
        QTest::newRow("collect") << simple << "'goals': [{'collect': 3, 'color': 0}]" << "{color0: 0}";
        QTest::newRow("ice") << simple << "'goals': [{'clear': 'ice'}], 'ice': ['.....', '111..', '.....']"
                             << "{ice: 0}";
        QTest::newRow("chains") << "__0__/x0___/_____" << "'goals': [{'clear': 'chains'}]" << "{chains: 0}";
        QTest::newRow("crates") << "__0__/00_a_/_____" << "'goals': [{'clear': 'crates'}]" << "{crates: 0}";
        QTest::newRow("moss") << "__0__/00_m_/_____" << "'goals': [{'clear': 'moss'}]" << "{moss: 0}";
        QTest::newRow("a mix") << "__0__/00_c_/_____" << "'goals': [{'clear': 'crates'}, {'score': 100}]"
                               << "{score: 0, crates: 2}";
    }

    void eachGoalWinsAndAllMustBeMet()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        QFETCH(const QString, missing);
        match3::Game game = gemGame(board, keys + ", 'moves': 1, 'cascade': 1");
        act(game, "3,1d");
        QCOMPARE(detailOf(game, "missing"), missing);
        QCOMPARE(game.status(), missing.endsWith(": 0}") ? Status::Won : Status::Lost);
        QCOMPARE(game.tally().score, 100);
        QCOMPARE(detailOf(game, "legal"), "[]");
    }

    void itemsLeaveAtTheBottomAndNewOnesFollow()
    {
        match3::Game game = gemGame("_____/i_0__/00___", "'goals': [{'items': 2}]");
        QCOMPARE(act(game, "3,2d").waves.at(0).falls.at(0).delivered.at(0), Cell(0, 2));
        QCOMPARE(detailOf(game, "missing"), "{items: 1}");
        act(game, "hammer@5,1");
        QCOMPARE(boardOf(game).count('i') + game.tally().delivered, 2);
    }

    void spareMovesPayInAFinaleThatIsNoWave()
    {
        match3::Game game = gemGame(simple, "'goals': [{'score': 100}], 'moves': 4, 'cascade': 1");
        const match3::Events events = act(game, "3,1d");
        QCOMPARE(events.finale.at(0).changes.size(), 3U);
        QCOMPARE(events.finale[0].points, 750);
        QCOMPARE(detailOf(game, "waves"), "[100]");
        QVERIFY(game.tally().score >= 100 + 750 + (3 * 50));
        QCOMPARE(game.counters().moves, 1);
    }

    void aDeadBoardIsReshuffledRoundItsBlockersAndSpecials()
    {
        match3::Game game = gemGame("_____/_____/b_x_w/_____/___*_", "'cascade': 1");
        const match3::Events events = act(game, "hammer@4,5");
        QVERIFY(!events.reshuffled.empty());
        QCOMPARE(toQt(match3::layerRows(game.tiles(), "marks")[2]), "..x.w");
        QVERIFY(game.tiles()[Cell(0, 2)].isBlocker() && !game.legalMoves().empty());
    }

    void whereNoOrderAllowsAMoveTheGameEnds()
    {
        // No colour has three gems left: the refills are 2, 3 and 4, and cannot be all alike.
        match3::Game game = gemGame("0010", "'cascade': 1");
        act(game, "3,1r");
        QCOMPARE(game.ending(), Ending::Stuck);
        QCOMPARE(game.status(), Status::Lost);
    }

    void boostersCostNoMovesAndFiveMoreUndoALoss()
    {
        match3::Game game = gemGame("__0___/00____/______/______", "'moves': 1");
        act(game, "free@5,4r");
        QCOMPARE(detailOf(game, "waves"), "[]");
        QVERIFY(!act(game, "shuffle").exchanged.empty());
        QCOMPARE(game.movesLeft(), 1);
        must(game.play(game.legalMoves().at(0)));
        QCOMPARE(game.ending(), Ending::OutOfMoves);
        QCOMPARE(refusal(game, "shuffle"), ErrorCode::GameOver);
        act(game, "more");
        QCOMPARE(game.movesLeft(), 5);
        QVERIFY(!game.legalMoves().empty());
    }

    void timeIsARecordedMoveThatIsNotCounted()
    {
        const LevelPtr level =
            levelOf(gemPack(simple, "'seconds': 10, 'goals': [{'score': 100}], 'cascade': 1"));
        const Replayed won = played(level, "9999ms 3,1d");
        QVERIFY(won.wins());
        QCOMPARE(won.game->counters(), Counters(1, 100));
        QCOMPARE(won.record.moveText(), "9999ms 3,1d");
        QCOMPARE(played(level, "4000ms 6000ms").game->status(), Status::Lost);
        QCOMPARE(played(level, "more").error.value().code, ErrorCode::NotInThisGame);
        QCOMPARE(refusal(gemGame(simple), "5ms"), ErrorCode::NotInThisGame);
    }

    void endlessAndBlitzIgnoreGoalsAndLimits()
    {
        const LevelPtr level =
            levelOf(gemPack("__0___/00____/______/______", "'moves': 1, 'goals': [{'score': 1}]"));
        QCOMPARE(played(level, "3,1d", match3::endlessPlay).game->status(), Status::Playing);
        QVERIFY(played(level, "3,1d finish", match3::endlessPlay).wins());
        QCOMPARE(played(level, "3,1d 119999ms", match3::blitzPlay).game->status(), Status::Playing);
        QVERIFY(played(level, "3,1d 120000ms", match3::blitzPlay).wins());
    }

    void badLevelsNameTheKeyOrTheCell()
    {
        const std::vector<std::array<const char*, 3>> levels{
            {"000/???", "", "level 1, row 1, column 1: the fixed tiles already match"},
            {"??/??", "", "no way to lay out the gems allows a swap"},
            {"??.?/????", "", "row 1, column 3: tiles would fall into the empty cell"},
            {"????/?i??", "", "row 2, column 2: the item starts where items leave"},
            {"??z?/????", "", "row 1, column 3: \"z\" is not a symbol"},
            {"????/???", "", "row 2: the row has 3 cells"},
            {"????/????", "'colours': 4", "level 1: unknown key \"colours\""},
            {"????/????", "'colors': 2", "\"colors\": must be a whole number from 3 to 10"},
            {"????/????", "'colors': [1, 1, 2]", "three different colours"},
            {"????/????", "'weights': [1, 2]", "\"weights\": must be a list of 3"},
            {"????/????", "'specials': ['bomb']", "\"specials\": must be one of striped"},
            {"????/????", "'ice': ['111']", "\"ice\": must have the size of the board, 4 x 2"},
            {"#???/????", "'ice': ['1...', '....']", "\"ice\", row 1, column 1: \"1\" cannot lie"},
            {"????/????", "'seconds': 5, 'moves': 5", "needs one limit"},
            {"????/????", "'goals': []", "no goal"},
            {"????/????", "'goals': [{'scor': 5}]", "unknown key \"goals.scor\""},
            {"????/????", "'goals': [{'clear': 'ice'}]", "none of that to clear"},
            {"????/????", "'goals': [{'collect': 5, 'color': 9}]", "colour 9 is not drawn"}};
        for (const auto& [board, keys, message] : levels)
            VERIFY_HAS(problemOf(gemPack(board, keys)), message);
        VERIFY_HAS(problemOf(gemPack(QString(33, '?'))), "32 x 32");
    }

    void weightsShapeTheDraws()
    {
        match3::Game game =
            gemGame(QString("????????/").repeated(7) + "????????",
                    "'colors': [0, 1, 2, 3, 7], 'weights': [4, 4, 4, 4, 1]", match3::endlessPlay);
        while (game.counters().moves < 300)
            must(game.play(game.legalMoves().back()));
        const auto& collected = game.tally().collected;
        QVERIFY(collected[7] * 3 < collected[0] && collected[7] * 6 > collected[0]);
        QCOMPARE(collected[4], 0);
    }
};

TERCET_TEST(Match3Test)

} // namespace match3test

#include "match3test.moc"
