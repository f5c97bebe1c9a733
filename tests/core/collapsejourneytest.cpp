#include "app/files/qttext.h"
#include "core/base/sha256.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "core/collapse/game.h"
#include "core/collapse/mode.h"
#include "core/collapse/reference/playouts.h"
#include "tests/support/samples.h"

#include <set>

namespace collapsejourneytest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::collapse;

namespace {

Pack packAt(const QString& path)
{
    return must(readPackJson(viewOf(readFile(sourcePath("levels/" + path)))));
}

collapse::Game startOf(const Pack& pack, int index)
{
    return collapse::Game(std::dynamic_pointer_cast<const collapse::Level>(must(checkLevel(pack, index))));
}

/// Tries every order of clicks by the ordinary rules, and so shares nothing with the search that made the
/// level.
bool hasWin(const collapse::Game& game, std::set<std::string>& seen)
{
    if (game.status() != Status::Playing)
        return game.status() == Status::Won;
    const Setup& setup = game.setup();
    if (!seen.insert(join(game.board(), "") + std::to_string(setup.minScore ? game.score() : 0) + ' ' +
                     std::to_string(setup.maxClicks ? game.counters().moves : 0))
             .second)
        return false;
    return std::ranges::any_of(game.legalMoves(), [&](Move move) {
        collapse::Game next = game;
        must(next.play(move));
        return hasWin(next, seen);
    });
}

/// The rules and the kinds of goal.
std::string taskOf(const Setup& setup)
{
    std::string task = ruleSetNames()[static_cast<int>(setup.rules)];
    for (const auto& [word, applies] : {std::pair{" chicks", setup.chicks > 0},
                                        {" last", setup.goals.savedColor.has_value()},
                                        {" score", setup.minScore.has_value()},
                                        {" clear", setup.maxLeft == 0},
                                        {" few", setup.maxLeft > 0},
                                        {" clicks", setup.maxClicks.has_value()}})
        task += applies ? word : "";
    return task;
}

} // namespace

/// The ideas of the journey's levels, and the generator that shares its composer.
class CollapseJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void inEveryTrapNoWinBeginsWithTheLargestGroup()
    {
        const Pack journey = packAt("collapse.tercet");
        int traps = 0;
        for (int index = 0; index < journey.size(); ++index) {
            const Draft design = packAt(QString("builder/collapse/chapters/%1.json").arg((index / 10) + 1))
                                     .levels.at(index % 10);
            QCOMPARE(journey.levels[index].about.title, design.about.title);
            if (find(design.fields, "trap") == nullptr)
                continue;
            collapse::Game game = startOf(journey, index);
            const auto sizeOf = [&](Move move) { return game.clearedBy(cellOf(move)).size(); };
            const Moves moves = game.legalMoves();
            const Move largest = std::ranges::max(moves, {}, sizeOf);
            QCOMPARE(std::ranges::count(moves, sizeOf(largest), sizeOf), 1);
            must(game.play(largest));
            std::set<std::string> seen;
            QVERIFY2(!hasWin(game, seen), design.about.title.c_str());
            ++traps;
        }
        QVERIFY(traps >= 15);
    }

    void theTaskChangesFromLevelToLevel()
    {
        // The first five teach how to clear a board, and a chapter's lesson is followed by its practice.
        const std::set<int> repeats{2, 3, 4, 5, 12, 22, 32, 42};
        const Pack journey = packAt("collapse.tercet");
        QVERIFY(journey.size() >= 100);
        std::set<std::string> tasks;
        for (int index = 1; index < journey.size(); ++index) {
            const std::string task = taskOf(startOf(journey, index).setup());
            QVERIFY2(repeats.contains(index + 1) || task != taskOf(startOf(journey, index - 1).setup()),
                     journey.levels[index].about.title.c_str());
            tasks.insert(task);
        }
        QVERIFY(tasks.size() >= 20);
    }

    void aHardLevelIsRarelyWonWithoutThoughtAndTheNextIsEasier()
    {
        constexpr int games = 400;
        const Pack journey = packAt("collapse.tercet");
        const auto winsOf = [&](int index) {
            return carelessWins(searchProblemOf(startOf(journey, index)), games, {});
        };
        for (int index = 0; index < journey.size(); ++index) {
            if (!journey.levels[index].isHard)
                continue;
            const char* const title = journey.levels[index].about.title.c_str();
            QVERIFY2(!greedyWins(startOf(journey, index)), title);
            QVERIFY2(winsOf(index) < games / (index < 10 ? 5 : 15), title);
            QVERIFY2(index + 1 == journey.size() || winsOf(index + 1) > winsOf(index), title);
        }
    }

    /// Dailies and shared seeds rely on this. A change needs a new generator version.
    void version2OfTheGeneratorKeepsItsLevelsAndTheyDiffer()
    {
        SKIP_UNDER_ASAN();
        QString made;
        std::set<std::string> tasks;
        for (const auto& [difficulty, count] :
             {std::pair{Difficulty::Easy, 24}, {Difficulty::Medium, 12}, {Difficulty::Hard, 3}}) {
            const Pack pack = generatePack(
                mode(), {difficulty, Seed{1U + static_cast<unsigned>(difficulty)}, count, 2}, {.threads = 2});
            for (int index = 0; index < pack.size(); ++index) {
                const LevelPtr level = must(checkLevel(pack, index));
                const StoredGame& proof = pack.levels[index].games.at(0);
                const Replayed win = importGame(level, proof, AfterWin::Refuse).replayed;
                QVERIFY(win.wins() && !greedyWins(startOf(pack, index)));
                QCOMPARE(level->stars(win.game->counters()), 3);
                tasks.insert(taskOf(startOf(pack, index).setup()));
                made += toQt(std::string(difficultyNames[static_cast<int>(difficulty)]) + '\t' +
                             level->id().text + '\t' + writeJson(level->draft().fields) + "\tproof " +
                             sha256(proof.moves).substr(0, 16) + '\n');
            }
        }
        QVERIFY(tasks.size() >= 10);
        QCOMPARE(made, QString(readFile(sourcePath("tests/golden/collapse-generated-2.tsv"))));
    }
};

TERCET_TEST(CollapseJourneyTest)

} // namespace collapsejourneytest

#include "collapsejourneytest.moc"
