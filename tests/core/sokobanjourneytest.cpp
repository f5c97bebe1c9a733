#include "app/files/qttext.h"
#include "core/base/symmetry.h"
#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/sokoban/generator/measures/ideas.h"
#include "core/sokoban/level.h"
#include "core/sokoban/mode.h"
#include "tests/support/samples.h"

#include <QDirIterator>

#include <set>

namespace sokobanjourneytest {

using namespace tercet;
using namespace tercet::test;
using namespace tercet::sokoban::design;

namespace {

constexpr int chapterLength = 10;

const sokoban::Layout& layoutOf(const LevelPtr& level)
{
    return dynamic_cast<const sokoban::Level&>(*level).layout();
}

/// The idea that the recipe gives a chapter, counted from 0.
std::optional<Idea> ideaOf(int chapter)
{
    const QString path =
        QString("levels/builder/sokoban/chapters/%1.json").arg(chapter + 1, 2, 10, QChar('0'));
    const Json recipe = must(parseJson(viewOf(readFile(sourcePath(path)))));
    const Json* const name = find(*recipe.as<Json::Object>(), "idea");
    if (name == nullptr)
        return std::nullopt;
    return static_cast<Idea>(std::ranges::find(ideaNames, *name->as<std::string>()) - ideaNames.begin());
}

bool hasSymmetricFloor(const sokoban::Layout& layout)
{
    const Size size = layout.size();
    return std::ranges::any_of(
        std::array<Symmetry, 3>{{{0, true}, {2, true}, {2, false}}}, [&](Symmetry view) {
            bool isSame = true;
            for (const Cell cell : size)
                isSame = isSame && layout.floor[cell] == layout.floor[view.map(cell, size)];
            return isSame;
        });
}

} // namespace

class SokobanJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const Pack pack = packOf(viewOf(readFile(sourcePath("levels/sokoban.tercet"))));
        for (int index = 0; index < pack.size(); ++index)
            m_levels.push_back(must(checkLevel(pack, index)));
        m_drafts = pack.levels;
        QVERIFY(pack.size() >= 160);
    }

    void boxCountsVaryInEachChapterAndManyBoxesStartOnGoals()
    {
        std::vector<std::set<int>> counts(m_levels.size() / chapterLength);
        int withPlacedBox = 0;
        for (std::size_t index = 0; index < m_levels.size(); ++index) {
            counts[index / chapterLength].insert(layoutOf(m_levels[index]).boxCount);
            withPlacedBox += hasAny(join(m_drafts[index].rows, ""), "*") ? 1 : 0;
        }
        for (const std::set<int>& chapter : counts)
            QVERIFY(chapter.size() >= 3);
        QVERIFY(*counts.back().begin() >= 12);
        QVERIFY(withPlacedBox >= 30);
    }

    void everyLevelHasItsChaptersIdeaAndItsParIsTheFewestPushes()
    {
        SKIP_UNDER_ASAN();
        WinTable<SmallBoard> table;
        std::set<Idea> taught;
        for (int index = 0; index < std::ssize(m_levels); ++index) {
            const std::optional<Idea> idea = ideaOf(index / chapterLength);
            if (!idea)
                continue;
            const Draft& draft = m_drafts[index];
            const auto puzzle = Puzzle<SmallBoard>::of(layoutOf(m_levels[index])).value();
            QVERIFY(table.fill(puzzle, {.positions = 500'000}));
            const int start = table.find(puzzle.boxes, puzzle.keeper);
            QVERIFY2(IdeaDetector(table).strength(*idea, start, 1) == 1, draft.about.title.c_str());
            QCOMPARE(dynamic_cast<const sokoban::Level&>(*m_levels[index]).par().value(),
                     int{table[start].pushes});
            QVERIFY2(index % chapterLength > 0 || !draft.guidance.empty(), draft.about.title.c_str());
            taught.insert(*idea);
        }
        QCOMPARE(taught.size(), 9U);
    }

    void aHardLevelIsRatedAboveTheNext()
    {
        SKIP_UNDER_ASAN();
        const auto difficulty = [&](std::size_t index) {
            return solversFor(sokoban::mode()).rater->rate(m_levels.at(index), 1, {}).difficulty;
        };
        int hard = 0;
        // The warehouses take too long to rate.
        for (std::size_t index = 0; index < m_levels.size() - chapterLength; ++index) {
            if (m_drafts[index].isHard) {
                ++hard;
                QVERIFY2(difficulty(index) > difficulty(index + 1), m_drafts[index].about.title.c_str());
            }
        }
        QCOMPARE(hard, 34);
    }

    void aFinaleIsSymmetricOrAPicture()
    {
        for (std::size_t index = chapterLength - 1; index < m_levels.size(); index += chapterLength) {
            const std::string& title = m_drafts[index].about.title;
            const bool isPicture = title == "Fish" || title == "The Key";
            QVERIFY2(isPicture || hasSymmetricFloor(layoutOf(m_levels[index])), title.c_str());
        }
    }

    void noLevelIsACopyOfAPublishedOneTurnedOrMirrored()
    {
        NEED_DATA();
        SKIP_UNDER_ASAN();
        const Generator& generator = *solversFor(sokoban::mode()).generator;
        std::set<std::string> ours;
        for (const LevelPtr& level : m_levels)
            QVERIFY(ours.insert(generator.likeness(*level)).second);
        int compared = 0;
        for (QDirIterator files(dataPath("sokoban"), {"*.txt", "*.sok", "*.slc", "*.xsb"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const Pack pack = dataPack("sokoban" + files.next().mid(dataPath("sokoban").size()));
            for (int index = 0; index < pack.size(); ++index) {
                if (const Result<LevelPtr> level = checkLevel(pack, index)) {
                    ++compared;
                    QVERIFY2(!ours.contains(generator.likeness(**level)), qPrintable(files.filePath()));
                }
            }
        }
        qInfo("compared with %d published levels", compared);
        QVERIFY(compared > 2000);
    }

private:
    std::vector<LevelPtr> m_levels;
    std::vector<Draft> m_drafts;
};

TERCET_TEST(SokobanJourneyTest)

} // namespace sokobanjourneytest

#include "sokobanjourneytest.moc"
