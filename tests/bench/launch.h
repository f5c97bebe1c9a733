#pragma once

#include "tests/bench/timing.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

#include <set>

// For benchmarks that have a screen of 1920x1080 to themselves.
namespace tercet::test {

/// Whether one of two lines across the screen shows more than a plain window would. The lower one crosses the
/// cards of Tercet's home page.
inline bool isPainted()
{
    return std::ranges::any_of(std::array{300, 480}, [](int y) {
        const QImage line = QGuiApplication::primaryScreen()->grabWindow(0, 0, y, 1920, 1).toImage();
        std::set<QRgb> colors;
        for (int x = 0; x < line.width(); ++x)
            colors.insert(line.pixel(x, 0));
        return colors.size() > 20;
    });
}

struct Launch {
    double milliseconds = 0;
    double megabytes = 0;
};

/// Times a program until it has painted, and reads its memory `stay` milliseconds later.
inline Launch launch(const QString& program, const QStringList& arguments, int stay)
{
    while (isPainted())
        QThread::msleep(5);
    QProcess process;
    const double time = millisecondsOf([&] {
        process.start(program, arguments);
        while (!isPainted() && !process.waitForFinished(2) && process.state() != QProcess::NotRunning) {
        }
    });
    if (process.waitForFinished(stay) || process.state() != QProcess::Running)
        throw std::runtime_error(program.toStdString() + " does not run");
    const Launch measured{time, megabytesOf(QString::number(process.processId()), "VmRSS")};
    process.kill();
    process.waitForFinished();
    return measured;
}

} // namespace tercet::test
