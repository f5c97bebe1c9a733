#include "app/session/titles.h"
#include "app/files/qttext.h"
#include "app/pages/appearance.h"
#include "app/shell/mainwindow.h"
#include "app/storage/profile.h"
#include "tests/support/runner.h"
#include "tests/support/window.h"

#include <QListWidget>
#include <QTest>

namespace titlestest {

using namespace tercet;
using namespace tercet::test;

namespace {

void speak(const Window& window, const QString& language)
{
    window.profile().settings().set(languageSetting, language);
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
}

QString titlesOf(const Window& window, std::vector<ScoreEntry> games)
{
    retitle(games, window.profile().library());
    return games.at(0).title + '/' + games.at(0).packTitle;
}

} // namespace

class TitlesTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameAndItsScoreFollowTheLanguage()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        const Way before = window.main().session().way();
        const StoredGame proof = window.main().session().levelToEdit().games.at(0);
        window.attempt().play(importGame(before.record.level, proof).replayed.record.moves);
        window.settle();
        window.waitForDisk();
        speak(window, "zh_CN");
        VERIFY_HAS(window.main().windowTitle(), "打卡上班");
        VERIFY_HAS(window.main().session().guidance(), "箱子");
        QCOMPARE(window.scores().at(0).title, "Clocking In");
        QCOMPARE(titlesOf(window, window.scores()), "打卡上班/大仓库");

        window.main().session().watch(before);
        VERIFY_HAS(window.main().windowTitle(), "打卡上班");
        speak(window, "en");
        VERIFY_HAS(window.main().windowTitle(), "Clocking In");
    }

    void aBundledLevelIsKnownByItsIdButOnlyInItsOwnPack()
    {
        const Window window;
        window.openBundled("sokoban", 1);
        const LevelId id = window.attempt().level().id();
        QCOMPARE(titlesOf(window, {{.level = id, .title = "旧名", .packTitle = "大仓库"}}),
                 "Clocking In/The Warehouse");
        QCOMPARE(titlesOf(window, {{.level = id, .title = "My copy", .packTitle = "Mine"}}), "My copy/Mine");
    }

    void aSaveNamesItsLevelInThePresentLanguage()
    {
        const Window window;
        speak(window, "zh_CN");
        window.openBundled("sokoban", 1);
        window.main().session().saveNamed({}, "one");
        speak(window, "en");
        window.key(Qt::Key_L, Qt::ControlModifier);
        VERIFY_HAS(window.top().findChild<QListWidget*>()->item(0)->text(), "Clocking In");
    }

    void theInboxIsOnePackInBothLanguages()
    {
        const Window window;
        window.paste("#####\n#@$.#\n#####\n");
        speak(window, "zh_CN");
        window.paste("######\n#@$ .#\n######\n");
        QCOMPARE(window.main().session().title().pack, "收件箱");
        speak(window, "en");
        const PackInfo& inbox = window.profile().library().packs().back();
        QCOMPARE(inbox.title, "Inbox");
        QCOMPARE(inbox.levelCount, 2);
    }

    void madeUpTitlesGoBothWays()
    {
        const Window window;
        const QStringList english{"Endless",   "Daily 2026-03-01", "Board 17",
                                  "Hard 52-3", "Level 4",          "Hard hats"};
        const QStringList chinese{"无尽模式", "每日挑战 2026-03-01", "棋盘 17", "困难 52-3", "第 4 关",
                                  "Hard hats"};
        QCOMPARE(presentTitle("每日 2026-03-01"), english[1]);
        for (int i = 0; i < english.size(); ++i)
            QCOMPARE(presentTitle(chinese[i]), english[i]);
        speak(window, "zh_CN");
        for (int i = 0; i < english.size(); ++i)
            QCOMPARE(presentTitle(english[i]), chinese[i]);
        QCOMPARE(listText({"甲", "乙"}), "甲、乙");
    }
};

TERCET_TEST(TitlesTest)

} // namespace titlestest

#include "titlestest.moc"
