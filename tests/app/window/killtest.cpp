#include "app/editor/document.h"
#include "app/files/qttext.h"
#include "app/pages/editorsession.h"
#include "app/session/importer.h"
#include "app/session/session.h"
#include "app/shell/noticebar.h"
#include "tests/support/window.h"

#include <QProcess>

#include <iostream>

namespace killtest {

using namespace tercet;
using namespace tercet::test;

namespace {

constexpr const char* hall = "#########\n#@  $  .#\n#       #\n#########\n";
constexpr const char* busyProfileVariable = "TERCET_BUSY_PROFILE";
const Setting<int> counter{"counter"};

/// Moves of the game in progress, a setting, scores, and the title of the pack in the editor. Each only
/// grows.
using Counts = std::array<int, 4>;

const PackInfo* ownPack(Profile& profile)
{
    const auto found = std::ranges::find_if(profile.library().packs(), &PackInfo::isOwn);
    return found == profile.library().packs().end() ? nullptr : &*found;
}

/// The real window, which prints its counts as it plays, scores and edits, until it is killed.
[[noreturn]] void keepBusy(const QString& folder)
{
    Theme theme;
    SoundPlayer sounds;
    Profile profile(folder, ":/levels");
    MainWindow window(profile, theme, sounds);
    window.show();
    EditorSession& editor = window.editor();
    const LevelPtr level = levelOf(hall);
    if (editor.hasOrphan())
        editor.recover();
    else if (const PackInfo* const pack = ownPack(profile))
        editor.edit(*profile.library().open(pack->id), 0);
    else
        editor.create(level->mode());
    window.session().play(SideGame{level});

    Counts counts{0, profile.settings().get(counter), static_cast<int>(profile.scores().played().size()),
                  toQt(editor.document()->about().title).toInt()};
    for (int tick = 0;; ++tick) {
        counts[0] = window.session().attempt()->history().cursor();
        std::cout << counts[0] << ' ' << counts[1] << ' ' << counts[2] << ' ' << counts[3] << ' '
                  << window.noticeBar().hasErrors() << std::endl;
        window.session().attempt()->play(played(level, "du").record.moves);
        profile.settings().set(counter, ++counts[1]);
        editor.document()->setAbout({std::to_string(++counts[3])}, &counts);
        if (tick % 4 == 0)
            counts[2] += profile.addScores(
                {{.record = played(level, std::to_string(counts[2] + 1) + "(du)rrRRR").record}});
        if (tick % 50 == 49) {
            editor.save();
            // A kill between the save and the end of its draft leaves one that is older than the pack.
            if (QApplication::activeModalWidget() != nullptr)
                QApplication::activeModalWidget()->close();
        }
        QTest::qWait(15);
    }
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    /// The test starts this same program again, as the game to kill.
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(busyProfileVariable))
            keepBusy(qEnvironmentVariable(busyProfileVariable));
    }

    void theNextStartHasAllButTheLastSecond()
    {
        const QTemporaryDir folder;
        Random random(Seed{9});
        Counts due{};
        qint64 slowestStart = 0;
        const int kills = std::max(4, qEnvironmentVariableIntValue("TERCET_KILLS"));
        for (int round = 0; round <= kills; ++round) {
            QProcess game;
            QElapsedTimer clock;
            clock.start();
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(busyProfileVariable, folder.path());
            game.setProcessEnvironment(environment);
            game.start(QCoreApplication::applicationFilePath(),
                       {"killtest", "-o", QProcess::nullDevice() + ",txt"});
            std::vector<std::pair<qint64, Counts>> heard;
            const int lifetime = 600 + random.below(1400);
            while (heard.empty() || clock.elapsed() < heard.front().first + lifetime) {
                QVERIFY2(game.canReadLine() || game.waitForReadyRead(), game.readAllStandardError());
                const QByteArrayList words = game.readLine().trimmed().split(' ');
                QCOMPARE(words.value(4), "0");
                heard.emplace_back(clock.elapsed(), Counts{words[0].toInt(), words[1].toInt(),
                                                           words[2].toInt(), words[3].toInt()});
            }
            QThread::usleep(random.below(20'000));
            game.kill();
            const qint64 end = clock.elapsed();
            game.waitForFinished();

            slowestStart = std::max(slowestStart, heard.front().first);
            for (std::size_t kind = 0; kind < due.size(); ++kind)
                QVERIFY2(heard.front().second[kind] >= due[kind],
                         qPrintable(QString("round %1, count %2").arg(round).arg(kind)));
            // Counted in ticks too, a machine that stalls loses no more than one that does not.
            constexpr std::size_t ticksInASecond = 50;
            due = heard.front().second;
            for (std::size_t i = 0; i + ticksInASecond < heard.size() && heard[i].first <= end - 1000; ++i)
                due = heard[i].second;
        }
        QVERIFY(std::ranges::min(due) > 0);
        qInfo("%d kills; the slowest start took %lld ms", kills, slowestStart);
    }
};

TERCET_TEST(KillTest)

} // namespace killtest

#include "killtest.moc"
