#include "app/modes/sokoban/meetingwatch.h"

#include "app/storage/profile.h"

namespace tercet::sokoban {

MeetingWatch::MeetingWatch(const PlayContext& context) : m_attempt(&context.attempt)
{
    if (context.profile == nullptr || m_attempt->role() != Attempt::Role::Playing)
        return;
    const History& history = m_attempt->history();
    const Variant other = history.variant() == reversePlay ? Variant::plain : reversePlay;
    const std::optional<SavedAttempt> saved =
        context.profile->saves().load(history.level()->id(), other, history.level());
    if (!saved || saved->history.level() != history.level() || saved->history.game().counters().measured == 0)
        return;
    m_other.emplace(saved->history.record());
    m_otherHelp = saved->history.branch().help;
}

void MeetingWatch::follow(BoardChange change)
{
    if (change == BoardChange::CameToRest || !m_other)
        return;
    m_hasJoined = m_hasJoined && !m_attempt->acceptsMoves();
    m_meeting =
        m_attempt->showsSolversGame() ? std::nullopt : m_other->meetingWith(gameAs<Game>(m_attempt->game()));
}

bool MeetingWatch::costsCredit() const
{
    return creditFor(m_otherHelp) < creditFor(m_attempt->history().branch().help);
}

void MeetingWatch::joinIfPlain()
{
    if (m_meeting && m_meeting->isAtItsEnd && !costsCredit())
        join();
}

void MeetingWatch::join()
{
    if (!m_meeting)
        return;
    const Moves onward = m_meeting->onward;
    m_attempt->inheritHelp(m_otherHelp);
    m_hasJoined = true;
    m_attempt->play(onward);
}

std::optional<Advice> MeetingWatch::advice()
{
    if (m_hasJoined)
        return Advice{.text = tr("Your forward and reverse games met, and were joined."),
                      .tone = Advice::Tone::Note};
    if (!m_meeting)
        return std::nullopt;
    return Advice{
        costsCredit()
            ? tr("Your forward and reverse games meet here. The other one had help, which would count.")
            : tr("Your forward and reverse games meet here."),
        tr("Join them"), [this] { join(); }, Advice::Tone::Note};
}

} // namespace tercet::sokoban
