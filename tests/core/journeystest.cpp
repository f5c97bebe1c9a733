#include "app/files/qttext.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "tests/support/samples.h"

#include <set>

namespace journeystest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr int chapterSize = 10;

Pack fetchJourney()
{
    QFETCH_GLOBAL(const QString, mode);
    return packOf(viewOf(readFile(sourcePath("levels/" + mode + ".tercet"))));
}

} // namespace

/// What holds for the journeys of all three games.
class JourneysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("leastSize");
        QTest::newRow("match3") << "match3" << 200;
        QTest::newRow("sokoban") << "sokoban" << 160;
        QTest::newRow("collapse") << "collapse" << 100;
    }

    void itHasNamedChaptersOfTenAndOpensWithGuidance()
    {
        QFETCH_GLOBAL(const int, leastSize);
        const Pack pack = fetchJourney();
        QVERIFY(pack.size() >= leastSize);
        QCOMPARE(pack.size() % chapterSize, 0);
        std::set<std::string> names{""};
        for (int index = 0; index < pack.size(); ++index) {
            const Draft& draft = pack.levels[index];
            QVERIFY2(index % chapterSize == 0 ? names.insert(draft.chapter).second
                                              : draft.chapter == pack.levels[index - 1].chapter,
                     draft.about.title.c_str());
            QVERIFY2(index > 3 || !draft.guidance.empty(), draft.about.title.c_str());
        }
    }

    void eachLevelHasATitleOfItsOwn()
    {
        std::set<std::string> titles{""};
        for (const Draft& draft : fetchJourney().levels) {
            const std::string& title = draft.about.title;
            QVERIFY2(titles.insert(title).second && !isDigit(title.back()), title.c_str());
        }
    }

    void aHardLevelIsFollowedByOneThatIsNot()
    {
        const std::vector<Draft> levels = fetchJourney().levels;
        QVERIFY(std::ranges::any_of(levels, &Draft::isHard));
        for (std::size_t index = 1; index < levels.size(); ++index)
            QVERIFY2(!levels[index - 1].isHard || !levels[index].isHard, levels[index].about.title.c_str());
    }

    void noLevelOfTheJourneyIsAnotherInDisguise()
    {
        const Pack pack = fetchJourney();
        std::set<std::string> likenesses;
        for (int index = 0; index < pack.size(); ++index)
            QVERIFY2(
                !pack.levels[index].guidance.empty() ||
                    likenesses
                        .insert(solversFor(*pack.mode).generator->likeness(*must(checkLevel(pack, index))))
                        .second,
                pack.levels[index].about.title.c_str());
    }

    void eachBundledLevelIsThereOnceWithAThreeStarWinWithoutBoosters()
    {
        const Mode* const mode = fetchJourney().mode;
        std::set<LevelId> ids;
        for (const Pack& pack : bundledPacks()) {
            for (int index = 0; pack.mode == mode && index < pack.size(); ++index) {
                const char* const title = pack.levels[index].about.title.c_str();
                const LevelPtr level = must(checkLevel(pack, index));
                const Replayed proof =
                    importGame(level, pack.levels[index].games.at(0), AfterWin::Refuse).replayed;
                QVERIFY2(ids.insert(level->id()).second, title);
                QVERIFY2(proof.wins() && level->stars(proof.game->counters()) == 3, title);
                QVERIFY2(std::ranges::none_of(proof.record.moves,
                                              [&](Move move) { return mode->isBooster(move); }),
                         title);
            }
        }
    }
};

TERCET_TEST(JourneysTest)

} // namespace journeystest

#include "journeystest.moc"
