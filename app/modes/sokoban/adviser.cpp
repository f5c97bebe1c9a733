#include "app/modes/sokoban/adviser.h"

#include "app/play/reasontext.h"
#include "app/session/attempt.h"
#include "app/session/review/practice.h"
#include "app/storage/profile.h"
#include "app/widgets/widgets.h"
#include "core/sokoban/game.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/review/reviewer.h"

namespace tercet::sokoban {
namespace {

using namespace std::chrono_literals;

/// How long Solve may take before it gives up. The player can cancel it.
constexpr auto solveTime = 10min;

} // namespace

Adviser::Adviser(const PlayContext& context)
    : m_context(context),
      m_deadlocks(context.attempt),
      m_meetings(context),
      m_recorder(context)
{
    connect(&m_job, &Job::progressed, this, &Adviser::changed);
    connect(&m_job, &Job::stopped, this, &Adviser::cancelSearch);
}

const Game& Adviser::game() const
{
    return gameAs<Game>(m_context.attempt.game());
}

void Adviser::setState(State state)
{
    m_state = state;
    emit changed();
}

void Adviser::requestHint()
{
    if (m_state == State::Idle && !m_hint.empty())
        advanceHint();
    else if (m_state == State::Idle || m_state == State::GaveUp)
        request(Request::Hint);
}

std::span<const Cell> Adviser::hint() const
{
    return std::span(m_hint).first(hintStep() == HintStep::Where && !m_hint.empty() ? 1 : m_hint.size());
}

void Adviser::requestSolution()
{
    if (m_state != State::Rescuing && m_state != State::Lost)
        request(Request::Solution);
}

void Adviser::request(Request kind)
{
    if (m_route.movesFrom(game())) {
        answerFromRoute(kind);
        return;
    }
    m_asked = game().position();
    m_job.start(kind == Request::Hint ? hintTime : solveTime,
                [this, kind, game = game()](const Budget& budget) -> Job::Delivery {
                    const Answer answer = hintFrom(game.layout(), game.position(), budget);
                    Route route;
                    if (answer.verdict == Answer::Verdict::Solved)
                        route = Route(game, answer.moves);
                    return [this, kind, route, verdict = answer.verdict] {
                        if (verdict == Answer::Verdict::Unsolvable) {
                            lookForRescue();
                        } else if (route.movesFrom(this->game())) {
                            m_route = route;
                            answerFromRoute(kind);
                        } else {
                            setState(State::GaveUp);
                        }
                    };
                });
    setState(State::Solving);
}

void Adviser::answerFromRoute(Request kind)
{
    m_job.cancel();
    m_state = State::Idle;
    m_context.attempt.addHelp(Help::Hint);
    setHintStep(HintStep::Where);
    m_hint = kind == Request::Hint ? m_route.nextTrip(game()) : std::vector<Cell>{};
    if (kind == Request::Solution)
        m_context.attempt.adopt(
            solverMoves(m_context.attempt.history(), m_route.movesFrom(game()).value_or(Moves{})));
    emit changed();
}

void Adviser::lookForRescue()
{
    m_context.attempt.addHelp(Help::Hint);
    m_rescue.reset();
    m_job.start(hintTime,
                [this, record = m_context.attempt.history().record()](const Budget& budget) -> Job::Delivery {
                    const std::optional<Rescue> rescue = findRescue(record, budget);
                    if (!rescue)
                        return [this] { setState(State::Lost); };
                    Record kept = record;
                    kept.moves.resize(rescue->cursor);
                    const Replayed then = replay(kept);
                    const auto& game = gameAs<Game>(*then.game);
                    return [this, moves = kept.moves, pushes = game.counters().measured,
                            route = Route(game, rescue->moves)] {
                        m_route = route;
                        m_rescue = {moves, static_cast<int>(this->game().counters().measured - pushes)};
                        setState(State::Lost);
                    };
                });
    setState(State::Rescuing);
}

void Adviser::goBack()
{
    // The player may have come to the same boxes by another line since.
    const Moves kept = m_rescue ? m_rescue->first : Moves{};
    const Moves& line = m_context.attempt.history().branch().moves;
    if (kept.size() <= line.size() && std::equal(kept.begin(), kept.end(), line.begin()))
        m_context.attempt.seek(static_cast<int>(kept.size()));
    m_state = State::Idle;
    requestHint();
}

bool Adviser::isStillAsked() const
{
    const Position& position = game().position();
    return position.boxes == m_asked.boxes &&
           (position.keeper == m_asked.keeper || walkPath(game().layout(), position, m_asked.keeper));
}

bool Adviser::givesHints() const
{
    return game().variant() == Variant::plain;
}

void Adviser::follow(BoardChange change)
{
    if (change != BoardChange::CameToRest)
        dropStaleAdvice();
    watchDeadlocks(change);
    m_meetings.follow(change);
    m_recorder.follow();
}

void Adviser::watchDeadlocks(BoardChange change)
{
    if (change == BoardChange::Jumped)
        m_deadlocks.forget();
    // The marks wait until the animation has brought the boxes to where the game has them.
    if (change == BoardChange::Advanced)
        m_deadlocks.forgetIfStale();
    else if (m_context.attempt.acceptsMoves() && game().variant() == Variant::plain &&
             m_context.settings.get(deadlockWarningSetting))
        m_deadlocks.update();
    const History& history = m_context.attempt.history();
    if (change == BoardChange::CameToRest && m_context.profile != nullptr && !m_deadlocks.boxes().empty() &&
        game().counters().moves > 0 &&
        unpack(history.branch().moves.at(history.cursor() - 1)).kind == Step::Kind::Push)
        keepForPractice(history, *m_context.profile);
}

void Adviser::toggleDeadlockWarnings()
{
    m_context.settings.set(deadlockWarningSetting, !m_context.settings.get(deadlockWarningSetting));
    watchDeadlocks(BoardChange::Jumped);
    emit changed();
}

void Adviser::dropStaleAdvice()
{
    if (m_state != State::Idle && !isStillAsked()) {
        m_job.cancel();
        m_state = State::Idle;
    }
    if (!m_hint.empty()) {
        const Cell end = m_hint.back();
        m_hint = m_route.nextTrip(game());
        if (!m_hint.empty() && m_hint.back() != end)
            m_hint.clear();
    }
}

std::optional<Advice> Adviser::advice()
{
    if (std::optional<Advice> advice = solverAdvice())
        return advice;
    if (std::optional<Advice> advice = m_meetings.advice())
        return advice;
    // Only in reverse play can every box be in place without a win.
    if (game().status() == Status::Playing && game().boxesPlaced() == game().layout().boxCount &&
        game().counters().measured > 0)
        return Advice{tr("The boxes are back, but they cut the keeper off from where the level starts it.")};
    if (std::optional<Advice> advice = m_deadlocks.advice())
        return advice;
    return m_recorder.advice();
}

void Adviser::cancelSearch()
{
    m_job.cancel();
    setState(m_state == State::Rescuing ? State::Lost : State::Idle);
}

std::optional<Advice> Adviser::solverAdvice()
{
    const auto cancel = [this] { cancelSearch(); };
    switch (m_state) {
    case State::Idle: break;
    case State::Solving:
        return Advice{tr("Searching\u2026 %1\n%2 positions")
                          .arg(clockText(m_job.elapsed()), numberText(m_job.positions())),
                      tr("Cancel"), cancel, Advice::Tone::Note};
    case State::Rescuing:
        return Advice{tr("This position is lost. Looking for the last good one\u2026"), tr("Cancel"), cancel};
    case State::Lost:
        if (m_rescue)
            return Advice{tr("This position is lost. It could still be won %n push(es) ago.", nullptr,
                             m_rescue->second),
                          tr("Go back there"), [this] { goBack(); }};
        return Advice{game().counters().measured == 0
                          ? tr("This level cannot be solved.")
                          : tr("This position is lost, and no earlier one could be solved.")};
    case State::GaveUp:
        return Advice{tr("No solution was found in time. There may still be one."), tr("Search longer"),
                      [this] { requestSolution(); }, Advice::Tone::Note};
    }
    if (m_hint.empty())
        return std::nullopt;
    return hintAdvice(hintText());
}

QString Adviser::hintText() const
{
    if (hintStep() == HintStep::Where)
        return tr("The lit box is a good one to move next.");
    if (hintStep() == HintStep::Move)
        return tr("Take the lit box to the lit square. This way wins in %n push(es).", nullptr,
                  m_route.pushesLeft(game()));
    // The trip ends with one push for each square after its first.
    Moves trip = m_route.movesFrom(game()).value();
    auto pushes = std::ssize(m_hint) - 1;
    const auto last = std::ranges::find_if(
        trip, [&](Move move) { return unpack(move).kind == Step::Kind::Push && --pushes == 0; });
    trip.erase(last + 1, trip.end());
    return reasonText(reviewer().meritOf(game(), trip));
}

} // namespace tercet::sokoban
