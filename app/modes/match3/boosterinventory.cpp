#include "app/modes/match3/boosterinventory.h"

#include "app/files/qttext.h"
#include "app/session/attempt.h"
#include "app/session/chests.h"
#include "app/session/formerlevels.h"
#include "app/storage/profile.h"
#include "core/match3/mode.h"

namespace tercet::match3 {
namespace {

/// What the player's data says of a BoosterUse. When two profiles are merged, the greater number stands.
enum class UseState : std::uint8_t {
    Unknown,
    Undone,
    /// It was somebody else's move, or is part of the opening balance.
    Free,
    Spent
};

/// For the levels that were made for today's journey. At one for each star, as all other levels pay, its
/// players would hold more than they can ever use.
constexpr int journeyStarsPerBooster = 3;

constexpr const char* useGroup = "uses";

UseState stateOf(const Settings& data, const QString& key)
{
    return static_cast<UseState>(data.get(Setting<int>{QString(useGroup) + '/' + key}));
}

void setState(Settings& data, const BoosterUse& use, UseState state)
{
    data.set(Setting<int>{QString(useGroup) + '/' + toQt(use.key)}, static_cast<int>(state));
}

// Under AwardRules::AnyWin, boosters were counters in the player's data. They are the opening balance now,
// and never change: how many of a kind were left, how many stars had paid one, and how many of those were a
// level's.
Setting<int> openingCount(Action::Kind booster)
{
    return {"boosters/" + toQt(wordOf(booster))};
}

const Setting<int> openingStars{"boosters/stars"};

Setting<int> openingStarsOf(const LevelId& level)
{
    return {"paid/" + toQt(level.text)};
}

} // namespace

BoosterInventory::BoosterInventory(Attempt& attempt, Profile* profile)
    : m_attempt(&attempt),
      m_profile(attempt.role() == Attempt::Role::Playing ? profile : nullptr),
      m_position(attempt.history().position())
{
    if (m_profile == nullptr)
        return;
    m_openChests = paidChests(*m_profile);
    enterBranch();
    connect(&attempt, &Attempt::played, this, &BoosterInventory::spendFrom);
    connect(m_profile, &Profile::progressChanged, this, &BoosterInventory::countNewWin);
}

void BoosterInventory::countNewWin()
{
    const int paymentsBefore = m_payments;
    const int chestsBefore = std::exchange(m_openChests, paidChests(*m_profile));
    recount();
    if (m_attempt->game().status() != Status::Won)
        return;
    for (int payment = paymentsBefore; payment < m_payments; ++payment)
        m_earned.push_back(kindOf(payment));
    m_hasJustOpenedChest = m_hasJustOpenedChest || m_openChests > chestsBefore;
}

void BoosterInventory::forgetEarnings()
{
    m_earned.clear();
    m_hasJustOpenedChest = false;
}

bool BoosterInventory::hasUsed(Action::Kind booster) const
{
    const auto isOfKind = [word = toQt(wordOf(booster))](const QString& key) { return key.startsWith(word); };
    return m_profile != nullptr && (std::ranges::any_of(m_profile->playerData().keysIn(useGroup), isOfKind) ||
                                    std::ranges::any_of(m_profile->progress().boostersInWins(), isOfKind));
}

int BoosterInventory::count(Action::Kind booster) const
{
    // Redoing a booster that has since been spent elsewhere leaves a debt.
    const auto found = m_counts.find(booster);
    return found == m_counts.end() ? 0 : std::max(0, found->second);
}

std::vector<BoosterUse> BoosterInventory::uses() const
{
    const History& history = m_attempt->history();
    return boosterUsesIn({history.level(), history.variant(), history.branch().seed, history.branch().moves});
}

void BoosterInventory::enterBranch()
{
    Settings& data = m_profile->playerData();
    for (const BoosterUse& use : uses()) {
        // The player's own uses have all passed `spendFrom`. A bookmark or a save can bring an undone one
        // back.
        if (const UseState state = stateOf(data, toQt(use.key)); state == UseState::Unknown)
            setState(data, use, UseState::Free);
        else if (state == UseState::Undone && use.index < m_position.cursor)
            setState(data, use, UseState::Spent);
    }
    recount();
}

void BoosterInventory::spendFrom(int cursor)
{
    m_position = m_attempt->history().position();
    forgetEarnings();
    const Moves& moves = m_attempt->history().branch().moves;
    if (std::none_of(moves.begin() + cursor, moves.end(), [](Move move) { return unpack(move).isBooster(); }))
        return;
    for (const BoosterUse& use : uses()) {
        if (use.index >= cursor)
            setState(m_profile->playerData(), use, UseState::Spent);
    }
    // It must be on disk before the game that holds it, which would otherwise resume with a free booster.
    m_profile->playerData().flush();
    recount();
}

void BoosterInventory::follow()
{
    const HistoryPosition from = std::exchange(m_position, m_attempt->history().position());
    if (m_profile == nullptr || from == m_position)
        return;
    forgetEarnings();
    if (from.branch != m_position.branch) {
        enterBranch();
        return;
    }
    Settings& data = m_profile->playerData();
    const bool isUndo = m_position.cursor < from.cursor;
    for (const BoosterUse& use : uses()) {
        const bool isPassed = (use.index < from.cursor) != (use.index < m_position.cursor);
        if (isPassed && stateOf(data, toQt(use.key)) != UseState::Free) {
            setState(data, use, isUndo ? UseState::Undone : UseState::Spent);
            recount();
        }
    }
}

int BoosterInventory::payments() const
{
    const OpenPackPtr journey = journeyOf(*m_profile, mode());
    int fullStars = 0;
    int sparingStars = 0;
    for (const auto& [level, earned] : m_profile->progress().starsEarnedIn(mode())) {
        if (journey && !formerLevelsOf(*journey).contains(level) && journey->indexOf(level))
            sparingStars += earned;
        else
            fullStars += std::max(0, earned - m_profile->playerData().get(openingStarsOf(level)));
    }
    return fullStars + (sparingStars / journeyStarsPerBooster);
}

Action::Kind BoosterInventory::kindOf(int payment) const
{
    // The four kinds take turns.
    return boosterKinds[static_cast<std::size_t>(m_profile->playerData().get(openingStars) + payment) %
                        boosterKinds.size()];
}

void BoosterInventory::recount()
{
    const Settings& data = m_profile->playerData();
    QSet<QString> spent = m_profile->progress().boostersInWins();
    spent.removeIf([&](const QString& key) { return stateOf(data, key) == UseState::Free; });
    for (const QString& key : data.keysIn(useGroup)) {
        if (stateOf(data, key) == UseState::Spent)
            spent.insert(key);
    }

    for (const Action::Kind kind : boosterKinds) {
        const auto isOfKind = [word = toQt(wordOf(kind))](const QString& key) {
            return key.startsWith(word);
        };
        m_counts[kind] = data.get(openingCount(kind)) + m_openChests -
                         static_cast<int>(std::count_if(spent.cbegin(), spent.cend(), isOfKind));
    }
    m_payments = payments();
    for (int payment = 0; payment < m_payments; ++payment)
        ++m_counts[kindOf(payment)];
}

} // namespace tercet::match3
