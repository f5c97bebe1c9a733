#pragma once

#include "app/play/modeui.h"
#include "core/sokoban/otherhalf.h"

#include <QCoreApplication>

namespace tercet::sokoban {

/// Knows the player's saved reverse game while they play forward, or the other way round, and joins the two
/// when they meet.
class MeetingWatch {
    Q_DECLARE_TR_FUNCTIONS(Sokoban)

public:
    explicit MeetingWatch(const PlayContext& context);

    /// Null unless the other game has moved a box.
    [[nodiscard]] const Position* otherPosition() const { return m_other ? &m_other->position() : nullptr; }

    void follow(BoardChange change);
    /// After a move of the player's. It joins the games unasked only where the other one stands, and only if
    /// that costs this one no credit. Any other meeting is offered in the advice.
    void joinIfPlain();
    [[nodiscard]] std::optional<Advice> advice();

private:
    [[nodiscard]] bool costsCredit() const;
    void join();

    Attempt* m_attempt;
    std::optional<OtherHalf> m_other;
    HelpSet m_otherHelp;
    std::optional<OtherHalf::Meeting> m_meeting;
    bool m_hasJoined = false;
};

} // namespace tercet::sokoban
