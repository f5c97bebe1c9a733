#include "core/match3/elements/element.h"
#include "core/match3/reference/playouts.h"
#include "core/match3/solver/puzzlesearch.h"
#include "tests/support/samples.h"

#include <map>
#include <set>

namespace match3journeytest {

using namespace tercet;
using namespace tercet::test;

/// The shape of Gem Garden: what it teaches when, and how its difficulty goes.
class Match3JourneyTest : public QObject {
    Q_OBJECT

    using GemLevel = std::shared_ptr<const match3::Level>;

    Pack m_pack;
    std::vector<GemLevel> m_levels;

    /// The level's elements, but for the specials that it starts with.
    [[nodiscard]] std::set<std::string_view> mechanicsAt(int index) const
    {
        std::set<std::string_view> names;
        for (const match3::Element* const element : match3::elements()) {
            if (element->name != "specials" && findElement(*element, m_levels[index]->setup().layout))
                names.insert(element->name);
        }
        return names;
    }

    /// For each mechanic, the indexes of the levels that have it.
    [[nodiscard]] std::map<std::string_view, std::vector<int>> appearances() const
    {
        std::map<std::string_view, std::vector<int>> indexes;
        for (int index = 0; index < m_pack.size(); ++index) {
            for (const std::string_view name : mechanicsAt(index))
                indexes[name].push_back(index);
        }
        return indexes;
    }

    [[nodiscard]] int casualPercentAt(int index) const
    {
        const int limit = m_levels[index]->setup().maxMoves.value_or(0);
        return match3::winPercents(match3::runPlayouts(m_levels[index], {30, 1}, {.threads = 2}), limit)
            .back();
    }

private slots:
    void initTestCase()
    {
        m_pack = packOf(readFile(sourcePath("levels/match3.tercet")).toStdString());
        QVERIFY(m_pack.size() >= 200);
        for (int index = 0; index < m_pack.size(); ++index)
            m_levels.push_back(
                std::dynamic_pointer_cast<const match3::Level>(must(checkLevel(m_pack, index))));
    }

    void somethingIsNewAtLeastEveryEightLevels()
    {
        const auto hasFlyers = [](const GemLevel& level) { return level->setup().specials.flyer; };
        const auto withFlyers = std::ranges::find_if(m_levels, hasFlyers);
        QVERIFY(withFlyers - m_levels.begin() < 12);
        // A player who has learnt that a square matches is never refused one.
        QVERIFY(std::all_of(withFlyers, m_levels.end(), hasFlyers));

        std::set<int> firsts{static_cast<int>(withFlyers - m_levels.begin())};
        for (const auto& [name, indexes] : appearances())
            firsts.insert(indexes.front());
        int before = 0;
        for (const int first : firsts)
            QVERIFY(first - std::exchange(before, first) <= 8);
        QVERIFY(before >= 79);
    }

    void eachMechanicIsShownAloneAndThenComesBack()
    {
        const auto all = appearances();
        QCOMPARE(all.size(), match3::elements().size() - 1);
        for (const auto& [name, indexes] : all) {
            const Draft& first = m_pack.levels[indexes.front()];
            const char* const title = first.about.title.c_str();
            QVERIFY2(mechanicsAt(indexes.front()).size() == 1 && !first.guidance.empty() && !first.isHard,
                     title);
            QVERIFY2(indexes.size() >= 8, title);
            // Puzzles are spread out. Everything else has four levels in a row.
            QVERIFY2(name == "puzzle" || indexes[3] == indexes[0] + 3, title);
            QVERIFY2(std::ranges::any_of(indexes, [&](int index) { return mechanicsAt(index).size() > 1; }),
                     title);
        }
    }

    void noTwoLevelsHaveTheSameBoard()
    {
        std::set<std::string> boards;
        for (const Draft& draft : m_pack.levels) {
            Json::Object board{{"tiles", draft.rows}};
            for (const match3::Element* const element : match3::elements()) {
                if (const Json* const rows =
                        element->layer ? find(draft.fields, element->layer->key) : nullptr)
                    assign(board, element->layer->key, *rows);
            }
            QVERIFY2(boards.insert(writeJson(board)).second, draft.about.title.c_str());
        }
    }

    void aPuzzleTakesExactlyItsLimit()
    {
        const auto all = appearances();
        for (const int index : all.at("puzzle")) {
            const Answer answer =
                match3::solvePuzzle(match3::Game(m_levels[index], defaultSeed, Variant::plain), {});
            QCOMPARE(answer.verdict, Answer::Verdict::Solved);
            QCOMPARE(static_cast<int>(answer.moves.size()), m_levels[index]->setup().maxMoves.value_or(0));
        }
    }

    void theCasualBotFindsEachHardLevelHarderThanTheNext()
    {
        SKIP_UNDER_ASAN();
        std::vector<int> hardPercents;
        for (int index = 0; index + 1 < m_pack.size(); ++index) {
            if (!m_pack.levels[index].isHard)
                continue;
            const char* const title = m_pack.levels[index].about.title.c_str();
            hardPercents.push_back(casualPercentAt(index));
            QVERIFY2(index >= 20 && hardPercents.back() > 0, title);
            QVERIFY2(hardPercents.back() < casualPercentAt(index + 1), title);
        }
        QVERIFY(hardPercents.size() >= 30);
        QVERIFY(std::reduce(hardPercents.begin(), hardPercents.begin() + 10) >
                std::reduce(hardPercents.end() - 10, hardPercents.end()));
    }

    void theReportIsOfTheseLevels()
    {
        const QStringList lines =
            QString(readFile(sourcePath("levels/builder/match3/report.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), m_pack.size() + 1);
        const QStringList columns = lines.first().split('\t');
        for (int index = 0; index < m_pack.size(); ++index) {
            const QStringList cells = lines[index + 1].split('\t');
            const auto cell = [&](const char* column) { return cells.value(columns.indexOf(column)); };
            QCOMPARE(cell("title").toStdString(), m_pack.levels[index].about.title);
            QCOMPARE(cell("moves").toInt(), m_levels[index]->setup().maxMoves.value_or(0));
            QCOMPARE(cell("pace") == "hard", m_pack.levels[index].isHard);
        }
    }
};

TERCET_TEST(Match3JourneyTest)

} // namespace match3journeytest

#include "match3journeytest.moc"
