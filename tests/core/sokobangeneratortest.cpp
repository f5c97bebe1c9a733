#include "app/files/qttext.h"
#include "core/sokoban/generator/generator.h"
#include "core/sokoban/mode.h"
#include "tests/support/samples.h"

#include <QDate>

namespace sokobangeneratortest {

using namespace tercet;
using namespace tercet::test;

/// The order to version 1 for a difficulty and a seed, or for "daily" and a date.
BatchRequest orderOf(const QString& kind, const QString& seedOrDate)
{
    if (kind == "daily") {
        const QDate day = QDate::fromString(seedOrDate, Qt::ISODate);
        BatchRequest request = dailyRequest(day.year(), day.month(), day.day());
        request.version = 1;
        return request;
    }
    const auto difficulty = std::ranges::find(difficultyNames, kind.toStdString()) - difficultyNames.begin();
    return {static_cast<Difficulty>(difficulty), Seed{seedOrDate.toUInt()}};
}

class SokobanGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedOrADateGivesTheLevelThatItAlwaysHas_data()
    {
        QTest::addColumn<QStringList>("golden");
        const QString file = readFile(sourcePath("tests/golden/sokoban-generated.tsv"));
        for (const QString& line : file.split('\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(line.section('\t', 0, 1).replace('\t', ' '))) << line.split('\t');
    }

    /// Players share seeds and dailies. A change here needs a new generator version.
    void aSeedOrADateGivesTheLevelThatItAlwaysHas()
    {
        QFETCH(const QStringList, golden);
        const Draft draft =
            generateBatch(sokoban::mode(), sokoban::generator(), orderOf(golden.at(0), golden.at(1)), {})
                .at(0);
        QCOMPARE(toQt(must(sokoban::mode().check(draft, 1))->id().text), golden.at(2));
        QCOMPARE(toQt(writeJson(*find(draft.fields, "par"))), golden.at(3));
        QCOMPARE(toQt(draft.games.at(0).moves), golden.at(4));
    }
};

TERCET_TEST(SokobanGeneratorTest)

} // namespace sokobangeneratortest

#include "sokobangeneratortest.moc"
