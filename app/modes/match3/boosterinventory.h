#pragma once

#include "core/game/history.h"
#include "core/match3/action.h"

#include <QObject>

namespace tercet {
class Attempt;
class Settings;
} // namespace tercet

namespace tercet::match3 {

/// The player's boosters. It watches an attempt: playing a booster spends it, undoing refunds it,
/// and each star of a level pays one booster, once. A game that is watched costs nothing.
class BoosterInventory : public QObject {
public:
    /// `playerData` is null in test play. Then there are no boosters, and none are earned.
    BoosterInventory(Attempt& attempt, Settings* playerData);

    [[nodiscard]] int count(Action::Kind booster) const;
    /// The boosters that were earned by the win that the attempt is at.
    [[nodiscard]] const std::vector<Action::Kind>& justEarned() const { return m_earned; }

    /// Spends or refunds the boosters in the moves that the attempt has passed since the last call.
    void follow();

private:
    void add(Action::Kind booster, int amount);
    void payStars();

    Attempt* m_attempt;
    Settings* m_data;
    HistoryPosition m_position;
    /// Boosters before this move are never refunded: they were someone else's, or led to a win that was
    /// scored.
    int m_settledUntil = 0;
    std::vector<Action::Kind> m_earned;
};

} // namespace tercet::match3
