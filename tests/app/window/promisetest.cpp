#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/files/results.h"
#include "app/pages/dialogs/settingsdialog.h"
#include "app/pages/editorsession.h"
#include "app/pages/map/chestbutton.h"
#include "app/session/formerlevels.h"
#include "app/session/session.h"
#include "app/shell/noticebar.h"
#include "app/storage/archive.h"
#include "app/storage/dailies.h"
#include "core/catalog/modes.h"
#include "tests/support/window.h"

namespace promisetest {

using namespace tercet;
using namespace tercet::test;

namespace {

/// All that the first release stored for two players.
void expectVersion1(const Window& window)
{
    Profile& profile = window.profile();
    QCOMPARE(profile.player().name, "First 玩家");
    QCOMPARE(profile.players().at(1).name, "Second");
    QCOMPARE(profile.settings().get(volumeSetting), 30);
    QCOMPARE(profile.settings().get(calmSetting), true);
    QCOMPARE(window.theme().color("accent").name(), "#d9480f");
    QCOMPARE(profile.playerData().get(Setting<int>{"boosters/hammer"}), 1);
    QCOMPARE(streakOf(profile, *allModes().back(), QDate(2026, 12, 25)), 1);

    QStringList scores;
    for (const ScoreEntry& entry : window.scores()) {
        const Replayed game = replay(must(profile.scores().record(entry.id)).record);
        QVERIFY(game.wins() && game.game->counters() == entry.counters);
        scores.append(entry.player.name.left(1) + ' ' + entry.title);
    }
    QCOMPARE(scores.join(", "), "S Clocking In, F Three Clicks, F First Sparkle, F Clocking In");
    const Results replays = must(readResults(profile.replayFolder()));
    QCOMPARE(replays.outcomes.size(), 4U);
    QVERIFY(replays.refused.empty());

    window.press("Continue");
    QCOMPARE(window.moves(), "rrR");
    window.key(Qt::Key_U);
    QCOMPARE(window.moves(), "rrRR");
    QCOMPARE(window.attempt().history().branches().size(), 2U);
    QCOMPARE(window.attempt().info().bookmarks.at(0).name, "Before the push");
    const LevelProgress& imported = profile.progress().of(window.attempt().level().id());
    QVERIFY(imported.isSolved && imported.starred && !imported.own);
    QCOMPARE(profile.saves().namedSaves().at(0).attempt.history.record().moveText(), "rr");
    const FormerLevels gems = formerLevelsOf(*profile.library().open("bundled-match3"));
    for (const LevelId& id : {LevelId{std::string(gems.firstIds[1])}, bundledLevel("collapse", 1)->id()})
        QCOMPARE(profile.saves().load(id, Variant::plain).value().history.cursor(), 1);

    const OpenPackPtr own = profile.library().open(profile.library().packs().back().id);
    QCOMPARE(own->info().title, "Own");
    QVERIFY(importGame(must(own->level(0)), own->pack().levels[0].games.at(0)).replayed.wins());
    window.main().editor().recover();
    QCOMPARE(window.main().editor().document()->about().title, "Unsaved");
    // The three stars that have paid their boosters pay none again, now that the database is migrated too.
    const auto [pack, index] =
        findBundled(profile.library(), *allModes().front(), {std::string(gems.firstIds[0])});
    const LevelPtr sparkle = must(pack->level(index));
    QCOMPARE(profile.progress().of(sparkle->id()).stars(*sparkle), 3);
    profile.queueScores(
        {{.record = importGame(sparkle, pack->pack().levels[index].games.at(0)).replayed.record}});
    window.waitForDisk();
    window.openBundled("match3", 1);
    VERIFY_HAS(window.badges(), "Hammer | 1 | Free swap | 1 | Shuffle | 1 | +5 moves | 0");
    QCOMPARE(profile.progress().solvedLevels(), 4);
    QVERIFY2(!window.main().noticeBar().hasErrors(), qPrintable(window.notice()));
}

} // namespace

/// What a release stored opens in every later one. The files in tests/golden are never written anew.
class PromiseTest : public QObject {
    Q_OBJECT

private slots:
    void aVersion1ProfileOpensWhole()
    {
        Window window;
        window.relaunch([&] { copyGoldenProfile("profile-1", window.path("profile")); });
        expectVersion1(window);
    }

    void everyReleasedLevelIsStillBundledUnderItsId()
    {
        const Window window;
        QStringList missing =
            QString(readFile(sourcePath("tests/golden/released-levels.txt"))).trimmed().split('\n');
        QCOMPARE(missing.size(), 300);
        for (const OpenPackPtr& pack : window.profile().library().bundled()) {
            for (int index = 0; index < pack->size(); ++index)
                missing.removeOne(toQt(pack->idAt(index).text));
        }
        QCOMPARE(missing.join(' '), "");
    }

    void aPlayerOfTheFormerJourneysKeepsBoostersKeepsakesAndTheirGame()
    {
        Window window;
        window.relaunch([&] { copyGoldenProfile("profile-2", window.path("profile")); });
        window.press("Continue: More levels: gems");
        QCOMPARE(window.attempt().history().cursor(), 2);
        // 222 stars of match-3 and 14 chests.
        VERIFY_HAS(window.badges(), "Hammer | 70 | Free swap | 70 | Shuffle | 69 | +5 moves | 69");
        const std::vector<Chapter> chapters = chaptersOf(window.profile().library().open("bundled-match3"));
        QCOMPARE(chestStateOf(window.profile(), chapters.at(5)), ChestState::Opened);
        QCOMPARE(chestStateOf(window.profile(), chapters.at(6)), ChestState::Ready);
        QVERIFY2(!window.main().noticeBar().hasErrors(), qPrintable(window.notice()));
    }

    void aVersion1ExportImportsWhole()
    {
        const Window window;
        window.main().changePlayer([&] {
            must(importProfile(window.profile(), sourcePath("tests/golden/version-1.tercet-profile")));
        });
        QCoreApplication::sendPostedEvents();
        expectVersion1(window);
    }
};

TERCET_TEST(PromiseTest)

} // namespace promisetest

#include "promisetest.moc"
