#include "app/modes/match3/celltext.h"
#include "app/modes/match3/drawing.h"
#include "app/play/lessontutor.h"
#include "app/play/manner.h"
#include "app/play/playpage.h"
#include "app/scene/collage.h"
#include "app/scene/stage.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

namespace elementplaytest {

using namespace tercet;
using namespace tercet::test;

namespace {

std::string elementPack(const QString& board, const QString& keys = {})
{
    return gemPack(board, keys, match3::mechanicsRulesVersion);
}

/// Every mechanic but the puzzle, and a goal for each that has one.
std::string crowdedPack()
{
    return elementPack("????????/?k???io?/??GG????/??GG?B??/????????/?x?b??k?/????m???/????????", R"(
        'colors': 4, 'moves': 60, 'specials': ['striped', 'wrapped', 'rainbow', 'flyer'], 'reload': 2, 'fuse': 35,
        'goals': [{'score': 90000000}, {'bombs': 99}, {'stones': 99}, {'clear': 'locks'}, {'clear': 'geodes'},
                  {'cover': 'paint'}, {'clear': 'ice'}, {'clear': 'crates'}, {'clear': 'chains'}],
        'ice':        ['........', '........', '........', '........', '.....12.', '........', '........', '........'],
        'paint':      ['pp......', 'pp......', '........', '........', '...pp...', '........', '........', '........'],
        'bombs':      ['........', '...z....', '........', '........', '........', '........', '........', '........'],
        'dispensers': ['.b.ko-..', '........', '........', '........', '........', '........', '........', '........'],
        'portals':    ['.......a', '........', '........', '........', '........', '........', 'A.......', '........'],
        'walls':      ['........', '......|.', '......_.', '........', '........', '........', '........', '........'],
        'conveyors':  ['........', '........', '........', '........', '>>>>....', '.....>v.', '.....^<.', '........'],
        'gravity':    ['........', '........', '........', '........', '........', '........', '........', '.>>>>>>>'])");
}

/// Swapping 3,1 down makes a row of three 0s.
const QString simpleBoard = "__0___/00____/______/______";
/// Swapping 3,2 down clears it.
const QString puzzleBoard = "..../0010/1101";
const QString puzzleKeys = "'refill': false, 'specials': [], 'goals': [{'clear': 'gems'}]";

const match3::Game& gameIn(const Window& window)
{
    return dynamic_cast<const match3::Game&>(window.attempt().game());
}

/// The rows of a layer of `simpleBoard`, of which the first ones are given.
QString layer(const QString& key, const QString& firstRows)
{
    QStringList rows = firstRows.split('/');
    while (rows.size() < 4)
        rows.append("......");
    return QString("'%1': ['%2']").arg(key, rows.join("', '"));
}

/// The names of the files that a picture needs and the theme lacks.
QStringList missingFiles(const Theme& theme, Art art)
{
    QStringList missing;
    if (const std::vector<CollagePart>* const parts = partsOf(art)) {
        for (const CollagePart& part : *parts)
            missing += missingFiles(theme, part.art);
    } else if (!art.name.empty() && theme.pathOf(art).isEmpty()) {
        missing.append(QString::fromUtf8(art.name));
    }
    return missing;
}

} // namespace

/// How the window shows the elements of match-3's rules version 3.
class ElementPlayTest : public QObject {
    Q_OBJECT

private slots:
    void afterEveryMoveTheSceneIsTheDrawingOfTheState()
    {
        Window window;
        window.open(crowdedPack());
        for (std::uint32_t game = 0; game < 4; ++game) {
            window.profile().settings().set(calmSetting, game == 3);
            window.attempt().restartWith(Seed{1});
            Random random(Seed{game});
            for (int move = 0; move < 20 && window.attempt().acceptsMoves(); ++move) {
                const Moves legal = gameIn(window).legalMoves();
                QVERIFY(window.attempt().play(legal[random.below(static_cast<int>(legal.size()))]));
                // Some moves come while the last is still being shown.
                if (random.below(3) == 0) {
                    window.advance(random.below(900));
                    continue;
                }
                window.settle();
                QCOMPARE(window.sprites(), window.freshSprites());
                for (const Sprite* const sprite : window.stage().sprites()) {
                    QVERIFY(!sprite->clip());
                    QCOMPARE(missingFiles(window.theme(), sprite->art()), QStringList());
                }
            }
            QCOMPARE_GE(window.attempt().game().counters().moves, 10);
        }
    }

    void whatFliesToAGoalAddsUpToWhatTheRulesCount()
    {
        const LevelPtr level = levelOf(crowdedPack());
        std::set<match3::Goal::Kind> served;
        for (std::uint32_t seed = 0; seed < 10; ++seed) {
            match3::Game game = dynamic_cast<const match3::Game&>(*level->start(defaultSeed, Variant::plain));
            for (Random random(Seed{seed}); game.status() == Status::Playing && game.counters().moves < 20;) {
                const match3::Game before = game;
                const Moves legal = game.legalMoves();
                match3::Events events =
                    must(game.act(match3::unpack(legal[random.below(static_cast<int>(legal.size()))])));
                std::ranges::move(events.conveyorWaves, std::back_inserter(events.waves));
                for (const match3::Goal& goal : game.goals().subspan(1)) {
                    Score gain = 0;
                    for (const match3::Wave& wave : events.waves) {
                        for (const match3::CellChange& change : wave.changes)
                            gain += match3::lookOf(goal).gainOf(goal, change, game.setup().layout);
                    }
                    QCOMPARE(std::max<Score>(0, before.remaining(goal) - gain), game.remaining(goal));
                    if (gain > 0)
                        served.insert(goal.kind);
                }
            }
        }
        QCOMPARE(served.size(), 8U);
    }

    void eachMechanicHasItsLessonAndItsSound_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("sound");
        const auto row = [](const char* sound, const char* words, const QString& board,
                            const QString& keys = {}) {
            QTest::newRow(sound) << board << keys << words << sound;
        };
        row("defuse", "A bomb counts down", simpleBoard, layer("bombs", "....../9....."));
        row("tick", "A bomb counts down", simpleBoard, layer("bombs", ".....9"));
        row("alarm", "A bomb counts down", simpleBoard, layer("bombs", ".....3"));
        row("stone", "A stone falls", "__0___/00____/o_____/______");
        row("unlock", "every lock counts down", "__0___/k0____/______/_____A");
        row("geode-crack", "geode", "__0___/00____/GG____/GG____");
        row("splash", "spreads the paint", simpleBoard, layer("paint", "....../p....."));
        row("portal", "dark portal", "__0___/00____/______/______", layer("portals", ".....A/a....."));
        row("belt", "conveyor", simpleBoard, layer("conveyors", "....../....../....../..>>>."));
        row("current", "small arrows", simpleBoard, layer("gravity", "....../<<<<<<"));
        row("dispense", "dispenser", simpleBoard, layer("dispensers", "w....."));
        row("swap", "through a wall", simpleBoard, layer("walls", "....|."));
        row("dead-end", "A puzzle", "..0/001", puzzleKeys);
    }

    void eachMechanicHasItsLessonAndItsSound()
    {
        QFETCH(const QString, board);
        QFETCH(const QString, keys);
        QFETCH(const QString, words);
        QFETCH(const QString, sound);
        Window window;
        window.profile().playerData().set(Setting<int>{"lessons/match3-swap"}, 2);
        window.open(elementPack(board, keys));
        Tutor& tutor = *window.main().pages().playPage().parts().tutor;
        tutor.offer();
        const Lesson lesson = tutor.lesson().value_or(Lesson{});
        VERIFY_HAS(lesson.text, words);
        QCOMPARE(missingFiles(window.theme(), lesson.art), QStringList());

        QStringList heard;
        connect(&window.sounds(), &SoundPlayer::played, &tutor,
                [&](Sound each) { heard.append(fileNameOf(each)); });
        window.drag({2, 0}, {2, 1});
        while (!window.stage().animator().idle())
            window.advance(20);
        QVERIFY2(heard.contains(sound), qPrintable(heard.join(' ')));
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aPieceJumpsThroughAPortalAndDoesNotCrossTheBoard()
    {
        Window window;
        window.open(elementPack("__0__1/00____/______/______", layer("portals", ".....A/a.....")));
        window.drag({2, 0}, {2, 1});
        QStringList columns;
        for (int frame = 0; frame < 150; ++frame, window.advance(5)) {
            for (const Sprite* const sprite : window.stage().sprites()) {
                if (sprite->art().name == "gem-1" && sprite->layer() == Sprite::Layer::Piece)
                    columns.append(QString::number(cellAt(sprite->position()).x + 1));
            }
        }
        columns.removeDuplicates();
        QCOMPARE(columns.join(' '), "6 1");
    }

    void aSwapAcrossAWallIsRefusedWithAMark()
    {
        for (const bool isCalm : {false, true}) {
            Window window;
            window.profile().settings().set(calmSetting, isCalm);
            window.open(elementPack("__0___/00____/______/11_1__", layer("walls", ".._...")));
            window.drag({2, 0}, {2, 1});
            window.advance(150);
            VERIFY_HAS(window.sprites().join(' '), "mark-blocked");
            window.settle();
            QCOMPARE(window.moves(), "");
            QCOMPARE(window.sprites(), window.freshSprites());
        }
    }

    void aBombLosesTheGameAndFiveMoreMovesBringItBack()
    {
        Window window;
        window.profile().playerData().set(Setting<int>{"boosters/more"}, 1);
        window.open(elementPack(simpleBoard, layer("bombs", ".....1")));
        window.drag({2, 0}, {2, 1});
        window.settle();
        VERIFY_HAS(window.texts(), "A bomb went off.");
        QCOMPARE(window.sprites(), window.freshSprites());
        window.press("Five more moves (1 left)");
        window.settle();
        QCOMPARE(gameIn(window).status(), Status::Playing);
        VERIFY_HAS(window.sprites().join(' '), "+bomb-5");
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void theHintOfAPuzzleWinsItOrSaysThatNothingDoes()
    {
        Window window;
        window.open(elementPack(puzzleBoard, puzzleKeys));
        QVERIFY(!window.texts().contains("Shuffle"));
        window.press("Hint");
        TRY_HAS(window.texts(), "in the lit area");
        window.press("Show the move");
        QCOMPARE(window.marked("mark-hint"), "3,2 3,3");
        window.drag({2, 1}, {2, 2});
        window.settle();
        VERIFY_HAS(window.texts(), "Level complete!");
        QCOMPARE(window.sprites(), window.freshSprites());

        // Three colours, of which the last has too few gems to go.
        window.open(elementPack("0010.2/1101.2", puzzleKeys), 0, "lost.txt");
        window.press("Hint");
        QTRY_VERIFY(window.texts().contains("This puzzle cannot be won from here."));
        window.drag({2, 0}, {2, 1});
        window.settle();
        VERIFY_HAS(window.texts(), "No swap is left. Still missing: 2 gems.");
    }

    void aScreenReaderHearsAllThatACellHas()
    {
        const LevelPtr level = levelOf(crowdedPack());
        const match3::Board board =
            dynamic_cast<const match3::Game&>(*level->start(defaultSeed, Variant::plain)).tiles();
        const std::vector<std::pair<Cell, const char*>> expected{
            {{1, 0}, "painted, dispenser: bombs, loaded"},
            {{3, 1}, "bomb with 35 move"},
            {{1, 1}, "with a key"},
            {{2, 2}, "Geode, 8 hit"},
            {{5, 3}, "Lock that needs 2 key"},
            {{6, 1}, "Stone, wall on the right"},
            {{6, 3}, "wall above"},
            {{0, 6}, "portal to column 8, row 1"},
            {{7, 0}, "portal from column 1, row 7"},
            {{6, 6}, "conveyor going left"},
            {{1, 7}, "pieces fall right"}};
        for (const auto& [cell, words] : expected)
            VERIFY_HAS(match3::cellText(board, cell), words);
    }
};

TERCET_TEST(ElementPlayTest)

} // namespace elementplaytest

#include "elementplaytest.moc"
