#include "app/modes/match3/boosterinventory.h"

#include "app/files/qttext.h"
#include "app/session/attempt.h"
#include "app/storage/settings.h"

namespace tercet::match3 {
namespace {

const Setting<int> starsPaid{"boosters/stars"};

Setting<int> countOf(Action::Kind booster)
{
    return {"boosters/" + toQt(wordOf(booster))};
}

int borrowedMoves(const History& history)
{
    return history.branch().help.has(Help::Replay) ? history.cursor() : 0;
}

} // namespace

BoosterInventory::BoosterInventory(Attempt& attempt, Settings* playerData)
    : m_attempt(&attempt),
      m_data(playerData),
      m_position(attempt.history().position()),
      m_settledUntil(borrowedMoves(attempt.history()))
{
    connect(&attempt, &Attempt::played, this, [this](int from) {
        m_settledUntil = std::min(m_settledUntil, from);
        follow();
    });
    connect(&attempt, &Attempt::finished, this, &BoosterInventory::payStars);
}

int BoosterInventory::count(Action::Kind booster) const
{
    // Redoing a booster that has since been spent elsewhere leaves a debt.
    return m_data != nullptr ? std::max(0, m_data->get(countOf(booster))) : 0;
}

void BoosterInventory::add(Action::Kind booster, int amount)
{
    if (m_data != nullptr)
        m_data->add(countOf(booster), amount);
}

void BoosterInventory::follow()
{
    const History& history = m_attempt->history();
    const HistoryPosition from = std::exchange(m_position, history.position());
    if (m_attempt->role() != Attempt::Role::Playing || from == m_position)
        return;
    m_earned.clear();
    if (from.branch != m_position.branch) {
        m_settledUntil = m_position.branch > from.branch ? m_position.cursor : borrowedMoves(history);
        return;
    }
    for (int i = std::max(m_settledUntil, std::min(from.cursor, m_position.cursor));
         i < std::max(from.cursor, m_position.cursor); ++i) {
        if (const Action action = unpack(history.branch().moves[i]); action.isBooster())
            add(action.kind, m_position.cursor < from.cursor ? 1 : -1);
    }
}

void BoosterInventory::payStars()
{
    if (m_data == nullptr || m_attempt->game().status() != Status::Won)
        return;
    m_settledUntil = m_position.cursor;
    if (m_attempt->history().variant() != Variant::plain)
        return;
    const Setting<int> paidHere{"paid/" + toQt(m_attempt->level().id().text)};
    for (int star = m_data->get(paidHere);
         star < m_attempt->level().stars(m_attempt->game().counters()).value_or(1); ++star) {
        // The four kinds take turns.
        m_earned.push_back(boosterKinds[m_data->get(starsPaid) % boosterKinds.size()]);
        add(m_earned.back(), 1);
        m_data->add(starsPaid, 1);
        m_data->set(paidHere, star + 1);
    }
    m_data->flush();
}

} // namespace tercet::match3
