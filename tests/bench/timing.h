#pragma once

#include <QElapsedTimer>
#include <QFile>
#include <algorithm>
#include <vector>

namespace tercet::test {

template <typename Work>
double millisecondsOf(Work&& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, std::size_t percent)
{
    std::ranges::sort(values);
    return values[values.size() * percent / 100];
}

/// A figure of a process, such as "VmRSS" of "self".
inline double megabytesOf(const QString& process, const QString& figure)
{
    QFile status("/proc/" + process + "/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section(figure + ':', 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

} // namespace tercet::test
