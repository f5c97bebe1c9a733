#include "app/files/qttext.h"
#include "core/base/sha256.h"
#include "core/catalog/modes.h"
#include "core/match3/elements/element.h"
#include "core/match3/generator/themes.h"
#include "core/match3/level.h"
#include "core/match3/mode.h"
#include "core/match3/rating.h"
#include "tests/support/samples.h"

#include <set>

namespace match3generatortest {

using namespace tercet;
using namespace tercet::test;

/// Version 2 of the match-3 generator.
class Match3GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyThemeDrawsPlayableBoardsWithANewElementAtAnySize()
    {
        Random random(defaultSeed);
        std::set<std::string_view> seen;
        for (int theme = 0; theme < match3::themeCount; ++theme) {
            int playable = 0;
            for (int amount = 4; amount <= 60; amount += 2) {
                Draft draft = drawThemedBoard(static_cast<match3::BoardTheme>(theme), amount, random);
                draft.fields.insert(draft.fields.end(), {{"colors", 5}, {"moves", 20}});
                const Result<LevelPtr> level = match3::mode().check(draft, match3::mechanicsRulesVersion);
                if (!level)
                    continue;
                ++playable;
                QVERIFY(!match3::mode().check(draft, 1));
                for (const match3::Element* const element :
                     dynamic_cast<const match3::Level&>(**level).setup().elements)
                    seen.insert(element->name);
            }
            QVERIFY2(playable >= 20, qPrintable(QString("theme %1: %2").arg(theme).arg(playable)));
        }
        for (const match3::Element* const element : match3::elements())
            QVERIFY2(element->rulesVersion == 1 || element->name == "puzzle" || seen.contains(element->name),
                     element->name.data());
    }

    void aSeedGivesTheLevelThatItAlwaysHas_data()
    {
        QTest::addColumn<QStringList>("golden");
        const QString file = readFile(sourcePath("tests/golden/match3-generated-2.tsv"));
        for (const QString& line : file.split('\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(line.section('\t', 0, 1).replace('\t', ' '))) << line.split('\t');
    }

    /// Players share seeds and dailies. A change here needs a new generator version.
    void aSeedGivesTheLevelThatItAlwaysHas()
    {
        SKIP_UNDER_ASAN();
        QFETCH(const QStringList, golden);
        const auto difficulty =
            std::ranges::find(difficultyNames, golden.at(0).toStdString()) - difficultyNames.begin();
        const Pack pack = generatePack(
            match3::mode(), {static_cast<Difficulty>(difficulty), Seed{golden.at(1).toUInt()}, 1, 2}, {});
        const LevelPtr level = must(checkLevel(pack, 0));
        const StoredGame& proof = pack.levels[0].games.at(0);
        QCOMPARE(toQt(level->id().text), golden.at(2));
        QCOMPARE(toQt(writeJson(*find(level->draft().fields, "stars"))), golden.at(3));
        QCOMPARE(toQt(sha256(proof.moves).substr(0, 16)), golden.at(4));

        const Replayed win = importGame(level, proof).replayed;
        QVERIFY(win.wins());
        QCOMPARE(level->stars(win.game->counters()), 3);
        // The rating plays other seeds than those that set the limit.
        const double winRate = *find(match3::rater().rate(level, 100, {}).details, "winRate")->as<double>();
        QVERIFY2(std::abs(winRate - std::array{0.9, 0.6, 0.28}.at(difficulty)) < 0.2,
                 qPrintable(QString::number(winRate)));
    }
};

TERCET_TEST(Match3GeneratorTest)

} // namespace match3generatortest

#include "match3generatortest.moc"
