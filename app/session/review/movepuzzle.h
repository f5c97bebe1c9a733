#pragma once

#include "app/session/attempt.h"
#include "app/session/review/mistakes.h"
#include "app/session/review/reviewjob.h"

namespace tercet {

/// The position before a mistake, in which the player looks for a better move. The review judges their
/// answer, so any good move counts. It is neither saved nor scored.
class MovePuzzle : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Asking, Judging, Solved, Missed, Revealed };

    explicit MovePuzzle(Mistake mistake);

    [[nodiscard]] const Mistake& mistake() const { return m_mistake; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] Attempt& attempt() { return m_attempt; }
    /// Once it is answered or revealed: the game that was judged, and the decision in it that settles the
    /// matter.
    [[nodiscard]] const Record& answer() const { return m_answer; }
    [[nodiscard]] const Decision& decision() const { return m_decision; }
    [[nodiscard]] const Stakes& stakes() const { return m_stakes; }

    /// Takes the answer back.
    void retry();
    /// Shows what was wrong with the mistake, and what was better.
    void reveal();

signals:
    void changed();
    /// Before `changed`, for the first answer only. To ask for the answer is to miss it.
    void firstAnswered(bool isSolved);

private:
    void judge(Record answer);
    void takeJudgement();
    [[nodiscard]] bool isGoodEnough(const Decision& decision) const;

    Mistake m_mistake;
    Attempt m_attempt;
    State m_state = State::Asking;
    ReviewJob m_judge;
    Record m_answer;
    Decision m_decision;
    Stakes m_stakes;
    bool m_isRevealing = false;
    bool m_hasBeenAnswered = false;
};

/// An attempt that stands after `cursor` moves of the game.
[[nodiscard]] SavedAttempt attemptAt(const Record& game, int cursor);

} // namespace tercet
