#include "app/modes/match3/goaltext.h"
#include "app/modes/match3/match3ui.h"
#include "app/modes/sokoban/sokobanui.h"
#include "core/match3/variants.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

namespace goaltest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Swapping 3,1 down makes a row of three red hearts.
const QString board = "__0___/00____/______/______/0_0_0_";

QString figuresOf(const Game& game)
{
    QStringList figures;
    for (const Gauge& gauge : match3::makeUi()->gauges(game, std::nullopt))
        figures.append(gauge.label + ' ' + gauge.value);
    return figures.join(" | ");
}

/// Plays the first legal swap until the score is `least` or more.
void scoreAtLeast(match3::Game& game, Score least)
{
    while (game.tally().score < least)
        must(game.play(game.legalMoves().at(0)));
}

match3::Game sideGame(std::size_t index)
{
    const SideGame side = match3::makeUi()->sideGames().at(index);
    return gameAs<match3::Game>(*side.level->start(defaultSeed, side.variant));
}

qreal barOf(const Game& game)
{
    const std::vector<Gauge> gauges = match3::makeUi()->gauges(game, std::nullopt);
    return std::ranges::find(gauges, Gauge::Kind::Meter, &Gauge::kind)->progress.value();
}

} // namespace

/// How goals, near misses, levels and ranks are put to the player.
class GoalTest : public QObject {
    Q_OBJECT

    /// It installs the English plurals.
    std::unique_ptr<Window> m_window;

private slots:
    void initTestCase() { m_window = std::make_unique<Window>(); }
    void cleanupTestCase() { m_window.reset(); }

    void goalsAreNamedByColourAndShape()
    {
        match3::Game game =
            gemGame(board, "'moves': 1, 'goals': [{'collect': 4, 'color': 0}, {'collect': 50, 'color': 2}]");
        VERIFY_HAS(figuresOf(game), "red hearts 4 | green squares 50");
        act(game, "3,1d");
        VERIFY_HAS(match3::verdictOf(game), "Out of moves. Still missing: 1 red heart, ");
        VERIFY_HAS(match3::verdictOf(game), " green squares.");
        QCOMPARE(match3::rankOf(game), "");
    }

    void endlessFillsABarForEachLevel()
    {
        match3::Game game = sideGame(0);
        QCOMPARE(figuresOf(game).remove(','), "Level 1 | Score 0 | To next level 2000 | Moves 0");
        scoreAtLeast(game, 2'000);
        const Score score = game.tally().score;
        QVERIFY(score < 5'000);
        QCOMPARE(barOf(game), static_cast<qreal>(score - 2'000) / 3'000);
        act(game, "finish");
        QCOMPARE(match3::rankOf(game), "Level 2");
        QCOMPARE(match3::verdictOf(game).remove(','),
                 QString("Level 3 was %1 points away.").arg(5'000 - score));
    }

    void blitzShowsItsRankAndTheNext()
    {
        match3::Game game = sideGame(1);
        VERIFY_HAS(figuresOf(game).remove(','), "Rank Pebble | To Bronze 8000");
        scoreAtLeast(game, 8'000);
        VERIFY_HAS(figuresOf(game), "Rank Bronze | To Silver");
        scoreAtLeast(game, 40'000);
        QVERIFY(figuresOf(game).endsWith("Rank Diamond"));
        QCOMPARE(barOf(game), 1);
        act(game, "120000ms");
        QCOMPARE(match3::rankOf(game), "Diamond rank");
        QCOMPARE(match3::verdictOf(game), "There is no higher rank.");
    }

    void aSokobanWinSaysHowNearTheNextStarWas()
    {
        const LevelPtr level = bundledLevel("sokoban", 0);
        const auto verdictAfter = [&](const char* moves) {
            return sokoban::makeUi()->verdict(*played(level, moves).game);
        };
        QCOMPARE(verdictAfter("rRRR"), "");
        QCOMPARE(verdictAfter("rRurrdLulldRRR"), "2 pushes fewer would earn two stars.");
    }
};

TERCET_TEST(GoalTest)

} // namespace goaltest

#include "goaltest.moc"
