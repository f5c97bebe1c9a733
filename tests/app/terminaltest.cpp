#include "app/files/filenames.h"
#include "app/files/platform.h"
#include "core/catalog/packjson.h"
#include "tests/support/oddtexts.h"
#include "tests/support/samples.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace terminaltest {

using namespace tercet;
using namespace tercet::test;

class TerminalTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int exit = 0;
        QString out;
        QString err;
    };

    /// There is no display, and no platform is named.
    void start(QProcess& process, const char* program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* const name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(qEnvironmentVariable("TERCET_BIN") + '/' + program, arguments);
    }

    [[nodiscard]] Outcome run(const char* program, const QStringList& arguments) const
    {
        QProcess process;
        start(process, program, arguments);
        const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir m_folder;
    /// A file's name cannot hold a NUL, and on Windows no escape either.
    QString m_name =
        thisSystem == System::Windows ? windowsNameFor(controlTitle()) : controlTitle().remove(QChar::Null);

private slots:
    void noControlReachesTheTerminal()
    {
        Pack pack = packOf("#@$.#\n\n#@$$.#");
        const std::string title = controlTitle().toStdString();
        pack.about = pack.levels[0].about = {title, title, title};
        pack.levels[0].games = {{title, title, "R"}, {title, title, title}};
        pack.levels[1].rows.push_back(title);
        pack.levels[1].fields = {{title, 1}};
        writeFile(m_folder.filePath(m_name), QByteArray::fromStdString(writePackJson(pack)));
        const QList<std::pair<QStringList, int>> calls{
            {{"list", m_name}, 0},
            {{"list", m_name, "--level", "2"}, 0},
            {{"list", m_name + "absent"}, 2},
            {{"list", m_name, "--encoding", m_name}, 2},
            {{"play", m_name, "--moves", m_name}, 2},
            {{"solve", m_name, "--level", "1", "--out", m_name + "s"}, 0},
            {{"results", m_name + "s"}, 0},
            {{"verify", m_name + "s"}, 0},
            {{"convert", m_name, m_name + ".sok", "--level", "1"}, 0},
            {{"convert", m_name, m_name + ".slc", "--level", "1"}, 0},
            {{m_name}, 2}};
        for (const auto& [arguments, exit] : calls) {
            for (const QStringList& style : {QStringList(), QStringList("--json")}) {
                const Outcome outcome = run("tercet-cli", arguments + style);
                const QString all = outcome.out + outcome.err;
                QVERIFY2(outcome.exit == exit && !all.isEmpty() && !hasControls(all),
                         qPrintable(arguments[0] + all));
            }
        }
        const QString line = run("tercet-cli", {"list", m_name, "--level", "1", "--json"}).out;
        QCOMPARE(QJsonDocument::fromJson(line.toUtf8())["title"].toString(), controlTitle());
        const Outcome refused = run("tercet", {"--" + m_name});
        QCOMPARE(refused.exit, 2);
        QVERIFY(refused.err.contains("\\u202e") && !hasControls(refused.err));
    }

    void theWindowAnswersWithoutADisplay()
    {
        const QStringList forQt{"-platform", "xcb", "-session", "10d_1", "-style=fusion", "--reverse"};
        QCOMPARE(run("tercet", forQt + QStringList{"--version"}).out.left(7), "Tercet ");
        VERIFY_HAS(run("tercet", forQt + QStringList{"-h"}).out, "--profile");
        const Outcome unknown = run("tercet", forQt + QStringList{"-nonsense"});
        QCOMPARE(unknown.exit, 2);
        VERIFY_HAS(unknown.err, "nonsense");
        QCOMPARE(run("tercet", {"-platform"}).exit, 2);
        // The value of one of Qt's options is no FILE.
        VERIFY_HAS(run("tercet", forQt + QStringList{"--level", "1"}).err, "needs a FILE");
    }

    void theWindowStartsWithQtsArguments()
    {
        QProcess process;
        start(process, "tercet",
              {"-platform", "offscreen", "-session", "10d_1", "absent.sok", "--profile", "profile"});
        QString said;
        QTRY_VERIFY2_WITH_TIMEOUT(
            (said += process.readAllStandardError()).contains("absent.sok: cannot be read"), qPrintable(said),
            60'000);
        QCOMPARE(said.count("cannot be read"), 1);
        process.kill();
        process.waitForFinished();
    }
};

TERCET_TEST(TerminalTest)

} // namespace terminaltest

#include "terminaltest.moc"
