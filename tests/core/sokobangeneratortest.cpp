#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/sokoban/generator/measures/qualities.h"
#include "core/sokoban/generator/search/ideagenerator.h"
#include "core/sokoban/generator/search/levelsearch.h"
#include "core/sokoban/level.h"
#include "core/sokoban/mode.h"
#include "tests/support/samples.h"

#include <QDate>

#include <set>

namespace sokobangeneratortest {

using namespace tercet;
using namespace tercet::test;

/// The order to a version for a difficulty and a seed, or for "daily" and a date.
BatchRequest orderOf(int version, const QString& kind, const QString& seedOrDate)
{
    if (kind == "daily") {
        const QDate day = QDate::fromString(seedOrDate, Qt::ISODate);
        BatchRequest request = dailyRequest(day.year(), day.month(), day.day());
        request.version = version;
        return request;
    }
    const auto difficulty = std::ranges::find(difficultyNames, kind.toStdString()) - difficultyNames.begin();
    return {static_cast<Difficulty>(difficulty), Seed{seedOrDate.toUInt()}, 1, version};
}

sokoban::design::Qualities qualitiesOf(const Draft& draft)
{
    const LevelPtr level = must(sokoban::mode().check(draft, 1));
    return sokoban::design::measureQualities(dynamic_cast<const sokoban::Level&>(*level).layout(), {100'000})
        .value();
}

class SokobanGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedOrADateGivesTheLevelThatItAlwaysHas_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QStringList>("golden");
        for (const auto& [version, name] : {std::pair{1, "tests/golden/sokoban-generated.tsv"},
                                            {2, "tests/golden/sokoban-generated-2.tsv"}}) {
            for (const QString& line : QString(readFile(sourcePath(name))).split('\n', Qt::SkipEmptyParts)) {
                QTest::addRow("%d %s", version, qPrintable(line.section('\t', 0, 1).replace('\t', ' ')))
                    << version << line.split('\t');
            }
        }
    }

    /// Players share seeds and dailies. A change here needs a new generator version.
    void aSeedOrADateGivesTheLevelThatItAlwaysHas()
    {
        QFETCH(const int, version);
        QFETCH(const QStringList, golden);
        if (golden.at(0) == "hard")
            SKIP_UNDER_ASAN();
        const Draft draft = generateBatch(sokoban::mode(), sokoban::ideaGenerator(),
                                          orderOf(version, golden.at(0), golden.at(1)), {})
                                .at(0);
        QCOMPARE(toQt(must(sokoban::mode().check(draft, 1))->id().text), golden.at(2));
        QCOMPARE(toQt(writeJson(*find(draft.fields, "par"))), golden.at(3));
        QCOMPARE(toQt(draft.games.at(0).moves), golden.at(4));
    }

    void version2VariesItsBoxesAndSeeksGoodLevels()
    {
        using sokoban::design::Idea;
        std::set<std::ptrdiff_t> boxCounts;
        int placed = 0;
        int tangled = 0;
        int spareFloor = 0;
        for (const Draft& draft : generateBatch(sokoban::mode(), sokoban::ideaGenerator(),
                                                {Difficulty::Easy, Seed{11}, 30, 2}, {})) {
            const std::string board = join(draft.rows, "");
            boxCounts.insert(std::ranges::count(board, '$') + std::ranges::count(board, '*'));
            placed += hasAny(board, "*") ? 1 : 0;
            const sokoban::design::Qualities qualities = qualitiesOf(draft);
            tangled += qualities.strength(Idea::Traps) > 0 && qualities.strength(Idea::MovingAway) > 0 &&
                       qualities.strength(Idea::Parking) > 0;
            spareFloor += qualities.spareFloor;
            const Replayed win =
                importGame(must(sokoban::mode().check(draft, 1)), draft.games.at(0)).replayed;
            QVERIFY(win.wins());
            QCOMPARE(win.game->counters().measured, qualities.pushes);
        }
        QCOMPARE(boxCounts.size(), 2U);
        QVERIFY(placed >= 3);
        QVERIFY(tangled >= 20);
        QVERIFY(spareFloor <= 45);
    }

    void aBriefThatNoRoomMeetsGivesNoLevel()
    {
        // One box has no other to make way for.
        const sokoban::design::Brief brief{.idea = sokoban::design::Idea::Parking,
                                           .depth = 10,
                                           .goals = {.count = 1},
                                           .size = {6, 5},
                                           .work = 20'000,
                                           .maxPositions = 1000};
        QVERIFY(!sokoban::design::searchLevel(brief, defaultSeed, {}));
    }
};

TERCET_TEST(SokobanGeneratorTest)

} // namespace sokobangeneratortest

#include "sokobangeneratortest.moc"
