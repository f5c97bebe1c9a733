#include "app/session/awards/awards.h"
#include "app/session/chests.h"
#include "app/session/formerlevels.h"
#include "app/session/notices.h"
#include "app/session/session.h"
#include "app/session/titles.h"
#include "core/catalog/modes.h"
#include "core/catalog/packjson.h"
#include "tests/support/home.h"

namespace formerjourneytest {

using namespace tercet;
using namespace tercet::test;

/// Where `rearrangeGems` keeps the former level 75, and the former levels 1 to 6. Both are from 0.
constexpr int placeOfLevel75 = 32;
constexpr int placeOfFirstLevels = 80;

/// Writes the bundled packs into `folder`, with a journey of match-3 under the newest rules that has new
/// levels in all places but those above. `keepsLevel75` is false to move that out too.
void rearrangeGems(const QDir& folder, bool keepsLevel75)
{
    const Home home;
    const Mode& mode = *must(modeNamed("match3"));
    const FormerLevels former = formerLevelsOf(*journeyOf(*home.profile, mode));
    const auto draftOf = [&](std::string_view id) {
        const PackLevel place = findBundled(home.profile->library(), mode, {std::string(id)});
        return place.pack->pack().levels[place.index];
    };
    Pack journey{&mode, mode.rulesVersion(), {"Gem Garden"}};
    Pack more{&mode, 1, {"Further gems"}, {draftOf(former.firstIds[0]), draftOf(former.firstIds[1])}};
    for (int index = 0; index < 130; ++index) {
        journey.levels.push_back(draftOf(former.ids[0]));
        assign(journey.levels.back().fields, "moves", 100 + index);
    }
    for (int index = 0; index < former.size(); ++index) {
        if (index < 6)
            journey.levels[placeOfFirstLevels + index] = draftOf(former.ids[index]);
        else if (index == 74 && keepsLevel75)
            journey.levels[placeOfLevel75] = draftOf(former.ids[index]);
        else
            more.levels.push_back(draftOf(former.ids[index]));
    }
    for (int index = 0; index < journey.size(); ++index)
        journey.levels[index].chapter = "Part " + std::to_string((index / 10) + 1);
    for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.tercet"}))
        writeFile(folder.filePath(file.fileName()), readFile(file.filePath()));
    writeFile(folder.filePath("match3.tercet"), QByteArray::fromStdString(writePackJson(journey)));
    writeFile(folder.filePath("more-gems.tercet"), QByteArray::fromStdString(writePackJson(more)));
}

enum class Packs : std::uint8_t { Bundled, Level75Stays, Level75Leaves };

/// A profile that an earlier version stored. In profile-2 the player has three stars on all 60 levels of
/// collapse, on 12 of Sokoban and on 74 of match-3, and is two moves into level 75.
struct Veteran {
    Home home;
    QTemporaryDir levels;
    Notices notices;
    std::unique_ptr<Session> session;

    explicit Veteran(Packs packs, const QString& golden = "profile-2")
    {
        if (packs != Packs::Bundled) {
            rearrangeGems(levels.path(), packs == Packs::Level75Stays);
            home.levels = levels.path();
        }
        home.openGolden(golden);
        session = std::make_unique<Session>(profile(), notices);
    }

    [[nodiscard]] Profile& profile() const { return *home.profile; }
    [[nodiscard]] OpenPackPtr journey(const char* mode = "match3") const
    {
        return journeyOf(profile(), *must(modeNamed(mode)));
    }
    [[nodiscard]] Chapter chapter(int number) const { return chaptersOf(journey()).at(number - 1); }

    /// The keeper must stand at this number, or past it only by levels that are solved.
    [[nodiscard]] bool standsAt(const char* mode, int number) const
    {
        const OpenPackPtr pack = journey(mode);
        return nextStopOn(profile(), pack) == firstUnsolved(profile(), {pack, number - 1}).value().index;
    }

    /// With the solution that it comes with.
    void win(const PackLevel& place) const
    {
        session->play(place);
        const StoredGame& proof = place.pack->pack().levels[place.index].games.at(0);
        session->attempt()->restartWith(proof.seed.value_or(defaultSeed));
        session->attempt()->play(
            importGame(session->attempt()->history().level(), proof).replayed.record.moves);
    }
};

void addPackRows()
{
    QTest::addColumn<Packs>("packs");
    QTest::newRow("bundled") << Packs::Bundled;
    QTest::newRow("level 75 stays") << Packs::Level75Stays;
    QTest::newRow("level 75 leaves") << Packs::Level75Leaves;
}

/// What a player had in the former journeys is theirs in those of today, wherever the levels stand.
class FormerJourneyTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormerLevelIsBundledWithItsThresholds()
    {
        const Home home;
        QHash<QString, QString> bundled;
        QStringList former;
        for (const OpenPackPtr& pack : home.profile->library().bundled()) {
            for (int index = 0; index < pack->size(); ++index) {
                const auto numbers = [&fields = pack->pack().levels[index].fields](const char* key) {
                    const Json* const value = find(fields, key);
                    return value != nullptr ? toQt(writeJson(*value)).remove('[').remove(']').remove(',')
                                            : QString();
                };
                bundled.insert(toQt(pack->idAt(index).text), numbers("stars") + '\t' + numbers("par"));
            }
            for (const auto ids : {formerLevelsOf(*pack).ids, formerLevelsOf(*pack).firstIds})
                std::ranges::transform(ids, std::back_inserter(former),
                                       [](std::string_view id) { return toQt(id); });
        }
        for (const QString& line : QString(readFile(sourcePath("tests/golden/released-stars.tsv")))
                                       .split('\n', Qt::SkipEmptyParts)) {
            const QString id = line.section('\t', 0, 0);
            QCOMPARE(id + '\t' + bundled.value(id), line);
            QVERIFY(former.removeOne(id));
        }
        QVERIFY(former.isEmpty());
    }

    void starsChestsAndMedalsStay_data() { addPackRows(); }

    void starsChestsAndMedalsStay()
    {
        QFETCH(const Packs, packs);
        const Veteran veteran(packs);
        QCOMPARE(bundledStarsOf(veteran.profile(), *must(modeNamed("match3"))), 3 * 74);
        QCOMPARE(paidChests(veteran.profile()), 7 + 1 + 6);
        for (int number = 1; number <= 7; ++number)
            QCOMPARE(chestOf(veteran.profile(), veteran.chapter(number)), Chest::Open);

        Awards awards(veteran.profile());
        awards.hurry();
        QTRY_VERIFY_WITH_TIMEOUT(awards.isUpToDate(), 60'000);
        QCOMPARE(awards.report()->play.stars, 3 * (74 + 12 + 60));
        QStringList missing = veteran.profile().playerData().keysIn("achievements");
        QVERIFY(missing.contains("journeys-end") && missing.contains("treasure-hunter"));
        for (const AchievementProgress& progress : awards.report()->achievements) {
            if (progress.isEarned())
                missing.removeOne(toQt(progress.achievement->id));
        }
        QCOMPARE(missing.join(' '), "");
        QCOMPARE(veteran.home.told().join('\n'), "");
    }

    void continueResumesTheGameAndTheKeeperKeepsItsNumber_data() { addPackRows(); }

    void continueResumesTheGameAndTheKeeperKeepsItsNumber()
    {
        QFETCH(const Packs, packs);
        const Veteran veteran(packs);
        QVERIFY(veteran.standsAt("match3", 75));
        QVERIFY(veteran.standsAt("sokoban", 13));
        QVERIFY(veteran.journey("collapse")->size() == 60 || veteran.standsAt("collapse", 61));

        veteran.session->continueGame();
        const PackLevel place = veteran.session->packLevel();
        QVERIFY(place.pack);
        QCOMPARE(place.pack->idAt(place.index), formerLevelsOf(*veteran.journey()).idAt(74));
        QCOMPARE(veteran.session->attempt()->history().cursor(), 2);
        if (packs == Packs::Bundled)
            return;
        QCOMPARE(isJourney(*place.pack), packs == Packs::Level75Stays);
        veteran.win(place);
        QVERIFY(veteran.profile().progress().of(place.pack->idAt(place.index)).isSolved);
        QCOMPARE(nextStopOn(veteran.profile(), veteran.journey()), 74);
    }

    void withoutAGameUnderWayContinueGoesOnInTheJourney_data() { addPackRows(); }

    void withoutAGameUnderWayContinueGoesOnInTheJourney()
    {
        QFETCH(const Packs, packs);
        const Veteran veteran(packs);
        QVERIFY(QDir(veteran.home.path("players/" + veteran.profile().player().id + "/progress"))
                    .removeRecursively());
        const int expected = firstUnsolved(veteran.profile(), {veteran.journey(), 74}).value().index;
        // The first release stored no place for each journey.
        for (const int stored : {74, -1}) {
            veteran.profile().playerData().set(Setting<int>{"journey/bundled-match3"}, stored);
            const PackLevel next = veteran.session->nextGame().value().packLevel;
            QCOMPARE(next.pack, veteran.journey());
            QCOMPARE(next.index, expected);
            QVERIFY(veteran.standsAt("match3", 75));
        }
    }

    void theNewLevelsBehindTheKeeperCanBePlayedInOrder()
    {
        const Veteran veteran(Packs::Level75Leaves);
        veteran.win({veteran.journey(), 3});
        QCOMPARE(nextStopOn(veteran.profile(), veteran.journey()), 4);
        QCOMPARE(veteran.session->nextGame().value().packLevel.index, 4);
    }

    void aChestPaysOnce()
    {
        const Veteran veteran(Packs::Level75Leaves);
        const auto winChapter = [&](int number) {
            for (int place = 0; place < 10; ++place)
                veteran.win({veteran.journey(), veteran.chapter(number).first + place});
        };
        const int before = paidChests(veteran.profile());
        QCOMPARE(chestOf(veteran.profile(), veteran.chapter(8)), Chest::Closed);
        QCOMPARE(chestOf(veteran.profile(), veteran.chapter(9)), Chest::OpenWithoutBoosters);
        winChapter(2);
        QCOMPARE(paidChests(veteran.profile()), before);
        winChapter(8);
        QCOMPARE(paidChests(veteran.profile()), before + 1);
    }

    void winsOfTodayOpenNoFormerChestAndMoveNoKeeper()
    {
        const Veteran veteran(Packs::Level75Leaves);
        veteran.profile().switchPlayer({});
        const FormerLevels former = formerLevelsOf(*veteran.journey());
        for (int index = 10; index < 20; ++index)
            veteran.win(
                findBundled(veteran.profile().library(), *must(modeNamed("match3")), former.idAt(index)));
        veteran.session->close();
        veteran.profile().sync();
        QCOMPARE(veteran.profile().progressOf(veteran.profile().player()).solvedLevels(), 10);
        QCOMPARE(paidChests(veteran.profile()), 0);
        QCOMPARE(nextStopOn(veteran.profile(), veteran.journey()), 0);
    }

    void scoresAndSavesNameTheLevelsNewPlace()
    {
        const Veteran veteran(Packs::Level75Leaves);
        const FormerLevels former = formerLevelsOf(*veteran.journey());
        std::vector<ScoreEntry> games = veteran.profile().scores().select({.level = former.idAt(20)});
        retitle(games, veteran.profile().library());
        QCOMPARE(games.at(0).packTitle, "Further gems");
        const SavedAttempt saved = veteran.profile().saves().load(former.idAt(74), Variant::plain).value();
        const LevelTitle title =
            presentTitle(*saved.history.level(), saved.info.where, veteran.profile().library());
        QCOMPARE(title.pack, "Further gems");
        QCOMPARE(title.number, 2 + 75 - 6);
    }

    void loadingASaveOfEarlierRulesKeepsTheGameInProgress()
    {
        const Veteran veteran(Packs::Level75Stays);
        const PackLevel place{veteran.journey(), placeOfLevel75};
        veteran.session->continueGame();
        veteran.session->saveNamed({}, "Old");
        const NamedSave old = std::move(veteran.profile().saves().namedSaves().at(0));
        veteran.win(place);
        veteran.session->close();
        veteran.session->play(place);
        QVERIFY(veteran.session->attempt()->level().rulesVersion() >
                old.attempt.history.level()->rulesVersion());
        Random random(Seed{1});
        veteran.session->attempt()->play(
            Moves{randomMove(veteran.session->attempt()->game(), random).value()});
        veteran.session->load(old);
        QCOMPARE(veteran.session->attempt()->history().cursor(), 2);
        QCOMPARE(veteran.profile().saves().namedSaves().size(), 2U);
    }

    void aPlayerOfTheFirstReleaseGoesOnAfterTheLevelThatTheyHadWon()
    {
        const Veteran veteran(Packs::Bundled, "profile-1");
        QCOMPARE(nextStopOn(veteran.profile(), veteran.journey()), 1);
        // That release had these keys alone, and another level in the second place.
        Settings& data = veteran.profile().playerData();
        data.set(Setting<QString>{"last/pack"}, "bundled-match3");
        data.set(Setting<int>{"last/index"}, 1);
        data.set(Setting<QString>{"last/level"}, toQt(formerLevelsOf(*veteran.journey()).firstIds[1]));
        veteran.session->continueGame();
        QCOMPARE(veteran.session->packLevel().pack,
                 moreLevelsOf(veteran.profile(), *must(modeNamed("match3"))));
        QCOMPARE(veteran.session->attempt()->history().cursor(), 1);
    }
};

TERCET_TEST(FormerJourneyTest)

} // namespace formerjourneytest

#include "formerjourneytest.moc"
