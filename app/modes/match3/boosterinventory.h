#pragma once

#include "core/game/boosteruse.h"
#include "core/game/history.h"
#include "core/match3/action.h"

#include <QObject>
#include <map>

namespace tercet {
class Attempt;
class Profile;
} // namespace tercet

namespace tercet::match3 {

/// The player's boosters: those that stars have paid and one of each kind for each open chest, less one for
/// each BoosterUse in their games. No count is stored. The uses in wins are stored with those, so nothing
/// takes them back. This watches an attempt, and notes in the player's data which uses of games that are not
/// won stand, and which have been undone.
class BoosterInventory : public QObject {
public:
    /// `profile` is null in test play. Then there are no boosters, and none are earned.
    BoosterInventory(Attempt& attempt, Profile* profile);

    [[nodiscard]] int count(Action::Kind booster) const;
    /// The boosters that were earned by the win that the attempt is at.
    [[nodiscard]] const std::vector<Action::Kind>& justEarned() const { return m_earned; }
    /// Whether that win has opened a chest, which holds one of each kind beside those.
    [[nodiscard]] bool hasJustOpenedChest() const { return m_hasJustOpenedChest; }
    /// Whether the player has ever used one of this kind.
    [[nodiscard]] bool hasUsed(Action::Kind booster) const;

    /// Spends or refunds the boosters in the moves that the attempt has passed since the last call.
    void follow();

private:
    /// Those of the present branch, with its redo tail.
    [[nodiscard]] std::vector<BoosterUse> uses() const;
    void enterBranch();
    void spendFrom(int cursor);
    /// How many boosters stars have paid.
    [[nodiscard]] int payments() const;
    [[nodiscard]] Action::Kind kindOf(int payment) const;
    void countNewWin();
    void forgetEarnings();
    void recount();

    Attempt* m_attempt;
    Profile* m_profile;
    HistoryPosition m_position;
    int m_payments = 0;
    int m_openChests = 0;
    bool m_hasJustOpenedChest = false;
    std::map<Action::Kind, int> m_counts;
    std::vector<Action::Kind> m_earned;
};

} // namespace tercet::match3
