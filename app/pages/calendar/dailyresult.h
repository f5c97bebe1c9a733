#pragma once

#include <QCoreApplication>
#include <QDate>

namespace tercet {

class ModeUi;
class Profile;

/// How the current player stands with one mode's puzzle of one day.
struct DailyResult {
    Q_DECLARE_TR_FUNCTIONS(DailyResult)

public:
    enum class Win : std::uint8_t { None, Late, InTime };

    const ModeUi* mode = nullptr;
    Win win = Win::None;

    [[nodiscard]] static DailyResult of(Profile& profile, const ModeUi& mode, QDate day);
    [[nodiscard]] bool isWon() const { return win != Win::None; }
    [[nodiscard]] QString text() const;
};

} // namespace tercet
