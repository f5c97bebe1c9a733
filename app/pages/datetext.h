#pragma once

#include <QCoreApplication>
#include <QDate>

#include <chrono>

namespace tercet {

/// Dates and durations in the language of the window, which may not be that of the system.
class DateText {
    Q_DECLARE_TR_FUNCTIONS(DateText)

public:
    /// "25 December 2026".
    [[nodiscard]] static QString full(QDate day);
    /// "Friday, 25 December".
    [[nodiscard]] static QString withWeekday(QDate day);
    /// "December 2026".
    [[nodiscard]] static QString month(QDate day);
    /// "Fri".
    [[nodiscard]] static QString weekday(QDate day);
    /// "3 h 20 min", "20 min" or "40 s".
    [[nodiscard]] static QString duration(std::chrono::milliseconds time);

private:
    [[nodiscard]] static QString written(QDate day, const QString& format);
};

} // namespace tercet
