#include "core/game/feats.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"
#include "tests/support/gems.h"
#include "tests/support/runner.h"

namespace featstest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// As " KEY=VALUE" for each feat, with a space at the end.
QString featsOf(const Record& record)
{
    const Feats& feats = *descriptorOf(record.level->mode()).feats;
    const FeatValues values = feats.find(record);
    QString text = values.size() == feats.list.size() ? " " : "another count ";
    for (std::size_t index = 0; index < values.size(); ++index)
        text += QString::fromStdString(std::string(feats.list.at(index).key)) +
                QString("=%1 ").arg(values[index]);
    return text;
}

QString featsOfGolden(const QString& name)
{
    return featsOf(must(readWay(readFile(sourcePath("tests/golden/" + name + ".way")).toStdString())).record);
}

LevelPtr room(const QString& row, int par)
{
    const QString keys =
        QString("'tiles': ['######', '%1', '#    #', '######'], 'par': %2").arg(row).arg(par);
    return levelOf(jsonPack("sokoban", QString(keys).replace("'", "\"").toStdString()));
}

Record swapOn(const QString& board, const QString& keys = {})
{
    const LevelPtr level = levelOf(gemPack(board, keys));
    Random random(Seed{1});
    Record record{level};
    record.moves.push_back(randomMove(*level->start(record.seed, record.variant), random).value());
    return record;
}

} // namespace

/// The numbers that each mode finds in a finished game.
class FeatsTest : public QObject {
    Q_OBJECT

private slots:
    void sokobanCountsPushesAndPar()
    {
        QCOMPARE(featsOf(played(room("#@$ .#", 2), "RR").record),
                 " wins=1 atPar=1 longestAtPar=2 longest=2 boxes=1 pushes=2 steps=2 ");
        QCOMPARE(featsOf(played(room("# $@.#", 1), "dlluRR").record),
                 " wins=1 atPar=0 longestAtPar=0 longest=2 boxes=1 pushes=2 steps=6 ");
        VERIFY_HAS(featsOf(played(levelOf("#####\n#@$.#\n#####"), "R").record), " wins=1 atPar=0 ");
    }

    void match3CountsWhatASwapDid()
    {
        QCOMPARE(
            featsOf(swapOn("00_0/##0#", "'moves': 1, 'goals': [{'score': 1}]")).section(" cascade", 0, 0),
            " wins=1 lastMoveWins=1");
        VERIFY_HAS(featsOf(swapOn("00_0/##0#", "'moves': 2, 'goals': [{'score': 1}]")),
                   " wins=1 lastMoveWins=0 ");
        VERIFY_HAS(featsOf(swapOn("-!")), " pairs=1 rainbowPairs=0 ");
        VERIFY_HAS(featsOf(swapOn("**")), " pairs=1 rainbowPairs=1 ");
    }

    void match3KeepsBlitzAndEndlessApart()
    {
        VERIFY_HAS(featsOfGolden("blitz/match3-blitz-hurrah"), " blitz=9393 endless=0 ");
        VERIFY_HAS(featsOfGolden("match3-endless"), " wins=0 ");
        VERIFY_HAS(featsOfGolden("match3-endless"), " blitz=0 ");
        VERIFY_HAS(featsOfGolden("match3-crates"), " blitz=0 endless=0 ");
    }

    void collapseCountsOnlyLargeBoardsAsCleared()
    {
        VERIFY_HAS(featsOfGolden("collapse-clickomania"), " tiles=72 boards=1 ");
        VERIFY_HAS(featsOfGolden("collapse-slide"), " boards=0 ");
        VERIFY_HAS(featsOfGolden("collapse-popstar"), " boards=0 ");
        VERIFY_HAS(featsOfGolden("collapse-run"), " wins=0 ");
        VERIFY_HAS(featsOfGolden("collapse-run"), " run=2750 ");
    }
};

TERCET_TEST(FeatsTest)

} // namespace featstest

#include "featstest.moc"
