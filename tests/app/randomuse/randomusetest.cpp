#include "app/files/qttext.h"
#include "app/session/job.h"
#include "app/storage/archive.h"
#include "tests/app/randomuse/randomuser.h"

#include <QApplication>
#include <QDesktopServices>
#include <QLoggingCategory>

namespace randomusetest {

using namespace tercet;
using namespace tercet::test;

namespace {

int numberFromEnvironment(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

Seed seedFor(int profile)
{
    return Seed{static_cast<std::uint32_t>(numberFromEnvironment("TERCET_RANDOM_SEED", 1) + profile)};
}

/// Of 100 steps each, with which a short run goes on until it has been everywhere.
constexpr int maxRounds = 200;

int stepCount()
{
    return numberFromEnvironment("TERCET_RANDOM_STEPS", 1000);
}

void fillProfile(const Window& window)
{
    window.main().changePlayer([&] {
        must(importProfile(window.profile(), sourcePath("tests/golden/version-1.tercet-profile")));
        for (const char* const booster : {"hammer", "free", "shuffle", "more"})
            window.profile().playerData().set(Setting<int>{QString("boosters/") + booster}, 99);
    });
    QCoreApplication::sendPostedEvents();
}

void expectSoundProfile(Window& window)
{
    window.relaunch();
    Profile& profile = window.profile();
    for (const ScoreEntry& entry : profile.scores().select({}))
        QCOMPARE(replay(must(profile.scores().record(entry.id)).record).game->counters(), entry.counters);
    for (const PackInfo& info : profile.library().packs())
        QVERIFY(profile.library().open(info.id));
    std::ignore = profile.saves().namedSaves();
    window.waitForDisk();
    QCOMPARE(window.main().noticeBar().hasErrors() ? window.notice() : QString(), QString());
}

} // namespace

/// Nothing that a player can do crashes the game or spoils their profile.
class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QApplication::setQuitOnLastWindowClosed(false);
        // The offscreen platform warns of each thing that it lacks.
        QLoggingCategory::setFilterRules("default.warning=false");
        QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
        connect(&JobPool::shared(), &JobPool::failed,
                [](const Error& error) { QFAIL(qPrintable(errorText(error))); });
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void aNewProfile()
    {
        Window window;
        RandomUser user(window, seedFor(0));
        user.use(stepCount());
        constexpr std::size_t pages = 9;
        for (int round = 0; round < maxRounds && user.pagesSeen().size() < pages; ++round)
            user.use(100, RandomUser::Aim::CommandsNotRun);
        QCOMPARE(user.pagesSeen().size(), pages);
        expectSoundProfile(window);
    }

    void aFullProfileAndEveryCommand()
    {
        Window window;
        fillProfile(window);
        RandomUser user(window, seedFor(1));
        user.use(stepCount());
        // A few commands need a rare state, such as the solver's game in a test play.
        for (int round = 0; round < maxRounds && !user.commandsNotRun().isEmpty(); ++round)
            user.use(100, RandomUser::Aim::CommandsNotRun);
        QCOMPARE(user.commandsNotRun().join(' '), "");
        for (const char* const dialog :
             {"BookmarksDialog", "EditorChooser", "NamedSavesDialog", "PlayersDialog", "SolutionsDialog"})
            QVERIFY2(user.dialogsSeen().contains(QString("tercet::") + dialog), dialog);
        expectSoundProfile(window);
    }

public slots:
    /// Stands in for the desktop's file manager.
    void ignoreUrl(const QUrl& /*url*/) {}
};

TERCET_TEST(RandomUseTest)

} // namespace randomusetest

#include "randomusetest.moc"
