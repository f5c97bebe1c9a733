#include "core/game/generator.h"
#include "app/files/qttext.h"
#include "core/base/sha256.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "core/collapse/game.h"
#include "core/collapse/generator/freeplay.h"
#include "core/collapse/reference/playouts.h"
#include "tests/support/samples.h"

#include <set>

namespace generatortest {

using namespace tercet;
using namespace tercet::test;

namespace {

Replayed storedProof(const Pack& pack, int index)
{
    return importGame(must(checkLevel(pack, index)), pack.levels[index].games.at(0), AfterWin::Refuse)
        .replayed;
}

/// The end of a line of a golden file: the level's id, and what a generator decides that the id leaves out.
QString summaryOf(const LevelPtr& level, const std::vector<StoredGame>& proofs)
{
    std::string line = level->id().text;
    for (const char* const key : {"par", "stars"}) {
        if (const Json* const value = find(level->draft().fields, key))
            line += '\t' + std::string(key) + ' ' + writeJson(*value);
    }
    for (const StoredGame& proof : proofs)
        line += "\tproof " + sha256(proof.moves).substr(0, 16);
    return toQt(line + '\n');
}

QString summaryOfGenerated(const Mode& mode, const BatchRequest& order)
{
    const Pack pack = generatePack(mode, order, {});
    return summaryOf(must(checkLevel(pack, 0)), pack.levels[0].games);
}

QString goldenText(const QString& name)
{
    return readFile(sourcePath("tests/golden/" + name));
}

} // namespace

/// The generators.
class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelComesWithAThreeStarWinAndIsLikeNoOther()
    {
        for (const Mode* const mode : allModes()) {
            const Pack pack = generatePack(*mode, {Difficulty::Easy, Seed{3}, 4}, {.threads = 2});
            std::set<std::string> likenesses;
            for (int index = 0; index < pack.size(); ++index) {
                const Replayed proof = storedProof(pack, index);
                QVERIFY(proof.wins());
                QCOMPARE(proof.record.level->stars(proof.game->counters()), 3);
                likenesses.insert(solversFor(*mode).generator->likeness(*proof.record.level));
            }
            QCOMPARE(likenesses.size(), 4U);
        }
    }

    void aBatchDependsNeitherOnThreadsNorOnItsLength()
    {
        for (const Mode* const mode : allModes()) {
            Pack longer = generatePack(*mode, {Difficulty::Easy, Seed{5}, 3}, {.threads = 3});
            longer.levels.pop_back();
            QCOMPARE(writePackJson(generatePack(*mode, {Difficulty::Easy, Seed{5}, 2}, {.threads = 1})),
                     writePackJson(longer));
        }
    }

    /// Dailies and shared seeds rely on this. A change needs a new generator version.
    void aSeedGivesTheLevelThatItAlwaysHas()
    {
        QString made;
        for (const Mode* const mode : allModes()) {
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium})
                made +=
                    toQt(mode->name()) + '\t' + toQt(difficultyNames[static_cast<int>(difficulty)]) + '\t' +
                    toQt(must(checkLevel(generatePack(*mode, {difficulty, Seed{7}, 1}, {}), 0))->id().text) +
                    '\n';
        }
        QCOMPARE(made, QString(readFile(sourcePath("tests/golden/generated.tsv"))));
    }

    void everyDifficultyOfTheTileGamesKeepsItsLevelsStarsAndProofs()
    {
        SKIP_UNDER_ASAN();
        QString made;
        for (const char* const name : {"match3", "collapse"}) {
            for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                for (const std::uint32_t seed : {1U, 2U}) {
                    made += QString("%1\t%2\t%3\t")
                                .arg(name, toQt(difficultyNames[static_cast<int>(difficulty)]))
                                .arg(seed) +
                            summaryOfGenerated(*must(modeNamed(name)), {difficulty, Seed{seed}});
                }
            }
        }
        QCOMPARE(made, goldenText("generated-tiles.tsv"));
    }

    void aDayKeepsItsPuzzlesOfVersion1()
    {
        SKIP_UNDER_ASAN();
        QString made;
        for (const Mode* const mode : allModes()) {
            for (const auto& [year, month, day] : {std::array{2026, 12, 25}, {2028, 2, 29}, {2040, 1, 1}}) {
                BatchRequest request = dailyRequest(year, month, day);
                request.version = 1;
                made += toQt(mode->name()) + QString("\t%1-%2-%3\t").arg(year).arg(month).arg(day) +
                        summaryOfGenerated(*mode, request);
            }
        }
        QCOMPARE(made, goldenText("dailies.tsv"));
    }

    void dailiesChangeTheirGeneratorOnTheStatedDay()
    {
        QCOMPARE(dailyRequest(2026, 12, 25).version, 1);
        QCOMPARE(dailyRequest(2027, 1, 31).version, 1);
        QCOMPARE(dailyRequest(2027, 2, 1).version, 2);
        QCOMPARE(dailyRequest(2028, 1, 1).version, 2);
    }

    void aNumberedBoardKeepsItsTilesAndItsPar()
    {
        SKIP_UNDER_ASAN();
        QString made;
        int number = 0;
        for (int rules = 0; rules < std::ssize(collapse::ruleSetNames()); ++rules) {
            for (const auto& [size, clearable] :
                 {std::pair{Size{9, 8}, true}, {Size{12, 10}, false}, {Size{18, 5}, true}}) {
                const collapse::FreeBoard board{size, 5, static_cast<collapse::RuleSet>(rules), clearable,
                                                ++number};
                made += toQt(collapse::ruleSetNames()[rules]) + QString("\t%1\t").arg(number) +
                        summaryOf(collapse::freeLevel(board, {}, {}), {});
            }
        }
        QCOMPARE(made, goldenText("numbered-boards.tsv"));
    }

    void aTurnedSokobanLevelIsARepeat()
    {
        const auto likeness = [](std::string_view text) {
            const LevelPtr level = levelOf(text);
            return solversFor(level->mode()).generator->likeness(*level);
        };
        QCOMPARE(likeness("######\n#@$ .#\n######"), likeness("###\n#.#\n# #\n#$#\n#@#\n###"));
        QVERIFY(likeness("######\n#@$ .#\n######") != likeness("######\n#@$. #\n######"));
    }

    void greedyPlayLosesAGeneratedCollapseBoard()
    {
        const Pack pack =
            generatePack(*must(modeNamed("collapse")), {Difficulty::Easy, Seed{2}, 6}, {.threads = 2});
        for (int index = 0; index < 6; ++index) {
            const Replayed proof = storedProof(pack, index);
            QCOMPARE(dynamic_cast<const collapse::Game&>(*proof.game).tilesLeft(), 0);
            QVERIFY(!collapse::greedyWins(dynamic_cast<const collapse::Game&>(
                *proof.record.level->start(defaultSeed, Variant::plain))));
        }
    }

    void aCancelledOrderEndsWithoutLevels()
    {
        for (const Mode* const mode : allModes())
            QCOMPARE(
                generatePack(*mode, {Difficulty::Hard, Seed{1}, 100}, {.isCancelled = [] { return true; }})
                    .size(),
                0);
    }
};

TERCET_TEST(GeneratorTest)

} // namespace generatortest

#include "generatortest.moc"
