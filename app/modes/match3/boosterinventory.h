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
    /// Without a player's data it is empty and stays so.
    BoosterInventory(Attempt& attempt, Settings* playerData);

    [[nodiscard]] int count(Action::Kind booster) const;
    /// What the win that the attempt stands at has paid.
    [[nodiscard]] const std::vector<Action::Kind>& justEarned() const { return m_earned; }

    /// Books the boosters between where the attempt stood and where it stands now.
    void follow();

private:
    void add(Action::Kind booster, int amount);
    void payStars();

    Attempt* m_attempt;
    Settings* m_data;
    HistoryPosition m_position;
    /// Boosters before this move were not paid for here, or bought a win that stands: no refund.
    int m_settledUntil = 0;
    std::vector<Action::Kind> m_earned;
};

} // namespace tercet::match3
