#pragma once

#include "core/base/text.h"
#include "tests/support/samples.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <chrono>

// Other solvers, for a benchmark to run beside ours. Their answers count only as far as they replay.
namespace tercet::test {

/// Runs a shell command in a new folder, with the level's board in the file {}. Returns what it printed, and
/// each file that the folder then has; nothing if it took longer than `limit`.
inline QByteArrayList runRival(QString command, const LevelPtr& level, std::chrono::milliseconds limit)
{
    const QTemporaryDir folder;
    const QString name = level->mode().name() == "sokoban" ? "level.sok" : "level.txt";
    writeFile(folder.filePath(name), QByteArray::fromStdString(join(level->draft().rows, "\n") + '\n'));
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start("sh", {"-c", "exec " + command.replace("{}", name)});
    process.closeWriteChannel();
    if (!process.waitForFinished(static_cast<int>(limit.count()))) {
        process.kill();
        process.waitForFinished();
        return {};
    }
    QByteArrayList texts{process.readAllStandardOutput()};
    for (const QString& file : QDir(folder.path()).entryList(QDir::Files))
        texts.append(readFile(folder.filePath(file)));
    return texts;
}

/// The game that the `tercet-cli` of another release finds, with 512 MB.
inline Replayed solvedByRelease(const QString& program, const LevelPtr& level, std::chrono::seconds limit,
                                int threads)
{
    const QString command = QString("'%1' solve {} --json --memory 512 --time %2 --threads %3")
                                .arg(QFileInfo(program).absoluteFilePath())
                                .arg(limit.count())
                                .arg(threads);
    const QJsonObject answer =
        QJsonDocument::fromJson(runRival(command, level, 2 * limit + std::chrono::seconds(1)).value(0))
            .object();
    if (!answer.contains("result"))
        qFatal("%s gave no answer.", qPrintable(program));
    return importGame(level, {.moves = answer["solution"].toString().toStdString()}).replayed;
}

} // namespace tercet::test
