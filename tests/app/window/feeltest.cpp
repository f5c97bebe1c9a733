#include "app/play/manner.h"
#include "app/play/playpage.h"
#include "app/scene/stage.h"
#include "core/collapse/game.h"
#include "core/match3/variants.h"
#include "tests/support/gems.h"
#include "tests/support/window.h"

#include <QPainter>
#include <QSignalSpy>

#include <set>

namespace feeltest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// Swapping 3,1 down makes a row of three 0s.
const QString rowOfThree = "__0___/00____/______/______/______";
const QString farGoal = "'goals': [{'score': 9000000}]";

/// What a player sees and hears until the board is idle. Each list holds a value again only if it has
/// changed.
struct Watched {
    QStringList words;
    QStringList headlines;
    QStringList firstGoals;
    std::vector<Sound> sounds;
    int mostWordsAtOnce = 0;

    [[nodiscard]] int countOf(Sound sound) const
    {
        return static_cast<int>(std::ranges::count(sounds, sound));
    }
};

void appendIfNew(QStringList& list, const QString& text)
{
    if (list.isEmpty() || list.last() != text)
        list.append(text);
}

std::vector<Gauge> shownGauges(const Window& window)
{
    const ModeUi& mode = window.main().services().modes.of(window.attempt().level().mode());
    return window.main().pages().playPage().parts().presenter->passingGauges({}).value_or(
        mode.gauges(window.attempt().game(), {}));
}

Watched watch(Window& window)
{
    Watched seen;
    const QSignalSpy sounds(&window.sounds(), &SoundPlayer::played);
    for (bool goesOn = true; goesOn; window.advance(10)) {
        goesOn = !window.stage().animator().idle();
        const std::vector<Gauge> gauges = shownGauges(window);
        appendIfNew(seen.headlines, gauges.at(0).value);
        appendIfNew(seen.firstGoals, gauges.at(1).value);
        int words = 0;
        for (const Sprite* const sprite : window.stage().sprites()) {
            if (const auto& wordArt = sprite->wordArt();
                sprite->isVisible() && wordArt && !wordArt->isNumber()) {
                appendIfNew(seen.words, wordArt->text);
                ++words;
            }
        }
        seen.mostWordsAtOnce = std::max(seen.mostWordsAtOnce, words);
    }
    for (const QList<QVariant>& arguments : sounds)
        seen.sounds.push_back(arguments.at(0).value<Sound>());
    return seen;
}

std::string blocks(const QString& rows, const QString& keys)
{
    QString level = "'tiles': ['" + QString(rows).replace("/", "', '") + "'], " + keys;
    return jsonPack("collapse", level.replace('\'', '"').toStdString());
}

void startGems(Window& window, Variant variant)
{
    for (const SideGame& game :
         window.main().services().modes.of(levelOf(gemPack(rowOfThree))->mode()).sideGames()) {
        if (game.variant == variant)
            window.main().session().play(game);
    }
    window.attempt().restartWith(Seed{1});
}

void playToSecondStage(Window& window)
{
    window.main().session().play(
        window.main().services().modes.of(levelOf("00\n")->mode()).sideGames().at(0));
    window.attempt().restartWith(Seed{4});
    const auto game = [&]() -> const auto& { return gameAs<collapse::Game>(window.attempt().game()); };
    while (game().stage() == 1 && window.attempt().acceptsMoves()) {
        window.settle();
        window.attempt().play(game().legalMoves().front());
    }
}

} // namespace

/// What the board shows and plays around a move.
class FeelTest : public QObject {
    Q_OBJECT

private slots:
    /// A picture that is missing or that Qt cannot draw only warns.
    void init() { QTest::failOnWarning(QRegularExpression("svg")); }

    void aGoalCountsDownAsItsPiecesLand()
    {
        Window window;
        window.open(gemPack(
            rowOfThree, "'goals': [{'collect': 3, 'color': 0}, {'collect': 9, 'color': 2}], 'cascade': 1"));
        window.drag({2, 0}, {2, 1});
        const Watched seen = watch(window);
        QCOMPARE(seen.firstGoals, QStringList({"3", "2", "1", ""}));
        QCOMPARE(seen.countOf(Sound::Collect), 2);
        QCOMPARE(seen.countOf(Sound::GoalDone), 1);

        window.open(blocks("0001/2231", "'goals': [{'left': 0}]"));
        window.click({0, 0});
        QCOMPARE(watch(window).firstGoals, QStringList({"8", "7", "6", "5"}));
    }

    void pointsFlyToAGoalThatAsksForThem()
    {
        Window window;
        window.open(gemPack(rowOfThree, "'goals': [{'score': 900}], 'cascade': 1"));
        window.drag({2, 0}, {2, 1});
        QCOMPARE(watch(window).firstGoals, QStringList({"900", "867", "834", "800"}));

        window.open(blocks("000011", "'goals': [{'score': 50}]"));
        window.click({0, 0});
        QCOMPARE(watch(window).firstGoals, QStringList({"50", "49", "48", "47", "46"}));
    }

    void aSliverOfLightIsPaintedUpsideDown()
    {
        Window window;
        window.open("00\n");
        Sprite& beam = *window.stage().add({"beam"}, {1, 0.5}, Sprite::Layer::Effect);
        beam.setRough(true);
        beam.setRotation(-180);
        QImage image(400, 400, QImage::Format_RGB32);
        image.fill(Qt::black);
        const QImage empty = image.copy();
        QPainter painter(&image);
        for (int thousandths = 1; thousandths < 60; ++thousandths) {
            beam.setStretch({1, thousandths / 1000.0});
            beam.paint(painter, {});
        }
        QVERIFY(image != empty);
    }

    void praiseRisesOneWordAtATime()
    {
        Window window;
        window.open(gemPack("?????/?????/??**?/?????/?????", "'colors': 3, " + farGoal));
        window.drag({2, 2}, {3, 2});
        const Watched seen = watch(window);
        const QStringList degrees{"Good!", "Great!", "Brilliant!", "Unbelievable!"};
        QCOMPARE_GE(seen.words.size(), 2);
        QVERIFY(std::ranges::is_sorted(seen.words, {},
                                       [&](const QString& word) { return degrees.indexOf(word); }));
        QCOMPARE(seen.mostWordsAtOnce, 1);

        window.open(blocks("000000112/000000344", "'rules': 'clickomania'"));
        window.click({6, 0});
        QCOMPARE(watch(window).words, QStringList());
        window.click({0, 0});
        QCOMPARE(watch(window).words, QStringList("Great!"));
    }

    void eachPairOfSpecialsHasItsOwnSoundAndEndsClean()
    {
        std::set<Sound> windUps;
        Window window;
        for (const QString pair : {"-=", "|W", "wW", "*=", "*W", "*F", "**", "f=", "fW", "fF"}) {
            window.open(
                gemPack("_______/_1___1_/__" + pair + "___/_______/___1___", "'cascade': 1, " + farGoal));
            window.drag({2, 2}, {3, 2});
            const Watched seen = watch(window);
            QCOMPARE(seen.sounds.at(0), Sound::Swap);
            QVERIFY(seen.sounds.at(1) >= Sound::StripedStriped && seen.sounds.at(1) <= Sound::FlyerFlyer);
            windUps.insert(seen.sounds.at(1));
            QCOMPARE(window.sprites(), window.freshSprites());
        }
        QCOMPARE(windUps.size(), 10U);
    }

    void aSpecialWindsUpBeforeItGoesOff()
    {
        Window window;
        for (const auto& [special, windUp, blast] : {std::tuple('-', Sound::WindUpStriped, Sound::Beam),
                                                     {'w', Sound::WindUpWrapped, Sound::Blast},
                                                     {'f', Sound::WindUpFlyer, Sound::Flight}}) {
            window.open(gemPack(QString("__0___/0%1____/______/______/______").arg(special),
                                "'cascade': 1, " + farGoal));
            window.drag({2, 0}, {2, 1});
            const Watched seen = watch(window);
            QCOMPARE(seen.countOf(blast), 1);
            QVERIFY(std::ranges::find(seen.sounds, windUp) < std::ranges::find(seen.sounds, blast));
        }
    }

    void theLastFiveMovesHaveAHeartbeatAndOneWarning()
    {
        Window window;
        window.open(blocks("01234567/01234567", "'moves': 7"));
        QStringList words;
        std::vector<int> heartbeats;
        for (int click = 0; click < 6; ++click) {
            window.click({0, 0});
            const Watched seen = watch(window);
            words += seen.words;
            heartbeats.push_back(seen.countOf(Sound::Heartbeat));
        }
        QCOMPARE(words, QStringList("5 clicks left!"));
        QCOMPARE(heartbeats, std::vector({0, 1, 1, 1, 1, 1}));

        window.open(gemPack(rowOfThree, "'moves': 6, 'cascade': 1, " + farGoal));
        window.drag({2, 0}, {2, 1});
        QCOMPARE(watch(window).words.count("5 moves left!"), 1);
    }

    void spareMovesAreCountedOneByOne()
    {
        Window window;
        window.open(gemPack(rowOfThree, "'moves': 5, 'goals': [{'score': 100}]"));
        window.drag({2, 0}, {2, 1});
        const Watched seen = watch(window);
        QCOMPARE(seen.headlines, QStringList({"4", "3", "2", "1", "0"}));
        QCOMPARE(seen.countOf(Sound::CountIn), 4);
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aClickSkipsTheCountingOfSpareMoves()
    {
        Window window;
        window.open(gemPack(rowOfThree, "'moves': 12, 'goals': [{'score': 100}]"));
        window.drag({2, 0}, {2, 1});
        while (window.stage().phase() != std::string_view("counting") && !window.stage().animator().atRest())
            window.advance(20);
        QCOMPARE(shownGauges(window).front().value, "10");
        window.click({0, 0});
        window.advance(125);
        QVERIFY(window.stage().animator().atRest());
        QCOMPARE(shownGauges(window).front().value, "0");
    }

    void endlessCallsOutEachLevelOnce()
    {
        Window window;
        startGems(window, match3::endlessPlay);
        QStringList words;
        int fanfares = 0;
        while (shownGauges(window).front().value == "1") {
            window.attempt().play(gameAs<match3::Game>(window.attempt().game()).legalMoves().front());
            const Watched seen = watch(window);
            words += seen.words.filter("Level");
            fanfares += seen.countOf(Sound::LevelUp);
        }
        QCOMPARE(words, QStringList("Level 2!"));
        QCOMPARE(fanfares, 1);
    }

    void blitzFiresItsSpecialsInALastHurrah()
    {
        Window window;
        startGems(window, match3::blitzPlay);
        const auto game = [&]() -> const auto& { return gameAs<match3::Game>(window.attempt().game()); };
        while (game().tiles().cellsWhere([](match3::Tile tile) { return tile.isSpecial(); }).empty()) {
            window.attempt().play(game().legalMoves().back());
            window.settle();
        }
        const Score before = game().tally().score;
        while (window.attempt().acceptsMoves())
            window.attempt().play(
                match3::pack({.kind = match3::Action::Kind::Wait, .time = std::chrono::minutes(1)}));
        // A swap that comes a moment too late does not skip it.
        window.drag({0, 0}, {1, 0});
        window.advance(300);
        QVERIFY(!window.stage().animator().atRest());
        const Watched seen = watch(window);
        QCOMPARE(seen.words.mid(seen.words.size() - 2), QStringList({"Time is up", "Last hurrah!"}));
        QCOMPARE(seen.countOf(Sound::Hurrah), 1);
        QCOMPARE_GT(game().tally().score, before);
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aPopStarBoardBurstsItsLeftoversWhileTheBonusCountsDown()
    {
        Window window;
        window.open(blocks("00123", "'rules': 'popstar', 'goals': [{'score': 10}]"));
        window.click({0, 0});
        const Watched seen = watch(window);
        QCOMPARE(seen.words.join('|').remove("\n3 tiles left"),
                 "Bonus 2,000|Bonus 1,980|Bonus 1,920|Bonus 1,820");
        QCOMPARE(seen.countOf(Sound::StarBurst), 3);
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void sameGameShowsItsBonusOrItsPenalty()
    {
        Window window;
        window.open("00\n");
        window.click({0, 0});
        QCOMPARE(watch(window).words, QStringList("Board cleared!\nBonus +1,000"));
        window.open("0012121\n");
        window.click({0, 0});
        QCOMPARE(watch(window).words, QStringList(QString("Penalty ") + QChar(0x2212) + '1'));
    }

    void aRunAnnouncesItsNextStage()
    {
        Window window;
        playToSecondStage(window);
        const Watched seen = watch(window);
        QCOMPARE(seen.words.mid(seen.words.size() - 2),
                 QStringList({"Stage clear!", "Stage 2\nTarget 3,000"}));
        QCOMPARE(seen.headlines, QStringList({"1", "2"}));
        QCOMPARE(window.sprites(), window.freshSprites());
    }

    void aClickBetweenStagesSkipsAndClearsNothing()
    {
        Window window;
        playToSecondStage(window);
        const QString dealt = window.board();
        const Cell group = cellOf(gameAs<collapse::Game>(window.attempt().game()).legalMoves().front());
        window.advance(900);
        window.click(group);
        window.advance(125);
        QVERIFY(window.stage().animator().atRest());
        QCOMPARE(window.board(), dealt);
        window.click(group);
        QVERIFY(window.board() != dealt);
    }

    void aBoxOnItsGoalSparklesUnlessMotionIsReduced()
    {
        for (const bool calm : {false, true}) {
            Window window;
            window.profile().settings().set(calmSetting, calm);
            window.open("#######\n#@$.  #\n# $.  #\n#######\n");
            window.arrows("r");
            for (int frame = 0; frame < 20; ++frame)
                window.advance(16);
            const QString sprites = window.sprites().join('\n');
            QCOMPARE(sprites.contains("ring at") && sprites.contains("twinkle at"), !calm);
            // It never holds up the next move.
            QVERIFY(window.stage().animator().atRest());
        }
    }
};

TERCET_TEST(FeelTest)

} // namespace feeltest

#include "feeltest.moc"
