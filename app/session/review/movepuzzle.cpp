#include "app/session/review/movepuzzle.h"

namespace tercet {
namespace {

/// A large board takes all of it. Longer judges more fairly, and keeps the player waiting.
constexpr std::chrono::milliseconds judgingTime{1200};

Record before(const Mistake& mistake)
{
    Record game = mistake.record;
    game.moves.resize(mistake.first);
    return game;
}

} // namespace

SavedAttempt attemptAt(const Record& game, int cursor)
{
    return {History::restore(game.level, game.variant, {{game.seed, game.moves}}, {0, cursor}).value()};
}

MovePuzzle::MovePuzzle(Mistake mistake)
    : m_mistake(std::move(mistake)),
      m_attempt(attemptAt(before(m_mistake), m_mistake.first), Attempt::Role::Playing)
{
    connect(&m_judge, &ReviewJob::changed, this, &MovePuzzle::takeJudgement);
    connect(&m_attempt, &Attempt::advanced, this, [this] {
        const Record game = m_attempt.history().record();
        if (m_state == State::Asking &&
            canReview(*game.level, game.variant, std::span(game.moves).subspan(m_mistake.first)))
            judge(game);
    });
}

void MovePuzzle::judge(Record answer)
{
    m_answer = std::move(answer);
    m_state = State::Judging;
    m_judge.start(m_answer, m_mistake.first, judgingTime);
    emit changed();
}

void MovePuzzle::retry()
{
    m_judge.clear();
    m_isRevealing = false;
    m_state = State::Asking;
    // A game against the clock has no undo.
    std::ignore = m_attempt.load(attemptAt(before(m_mistake), m_mistake.first));
    emit changed();
}

void MovePuzzle::reveal()
{
    m_isRevealing = true;
    judge(m_mistake.record);
}

bool MovePuzzle::isGoodEnough(const Decision& decision) const
{
    using enum Decision::Verdict;
    if (m_mistake.wasLosing && decision.isWinnable == true)
        return true;
    return !decision.isTurningPoint && (decision.verdict == Best || decision.verdict == Good);
}

void MovePuzzle::takeJudgement()
{
    if (m_judge.state() == ReviewJob::State::Running)
        return;
    if (m_judge.state() == ReviewJob::State::Stopped) {
        retry();
        return;
    }
    const Review& review = *m_judge.review();
    // One drag may push a box several times.
    const auto poor =
        std::ranges::find_if_not(review.decisions, std::bind_front(&MovePuzzle::isGoodEnough, this));
    m_decision = poor == review.decisions.end() ? review.decisions.front() : *poor;
    m_stakes = review.stakes;
    // An estimate may not call the same move a mistake twice.
    const bool isRepeat =
        gameAfter(*m_attempt.history().gameAt(m_mistake.first),
                  std::span(m_answer.moves)
                      .subspan(m_mistake.first, review.decisions.front().end - m_mistake.first))
            ->board() == replay(m_mistake.record).game->board();
    const bool isSolved = poor == review.decisions.end() && !isRepeat;
    m_state = m_isRevealing ? State::Revealed : (isSolved ? State::Solved : State::Missed);
    if (!std::exchange(m_hasBeenAnswered, true))
        emit firstAnswered(isSolved);
    emit changed();
}

} // namespace tercet
