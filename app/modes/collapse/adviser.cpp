#include "app/modes/collapse/adviser.h"

#include "app/play/reasontext.h"
#include "app/play/tileui.h"
#include "app/session/attempt.h"
#include "app/session/review/practice.h"
#include "app/widgets/widgets.h"
#include "core/base/text.h"
#include "core/collapse/review/reasons.h"
#include "core/collapse/solver/search.h"
#include "core/game/instant.h"

namespace tercet::collapse {
namespace {

using namespace std::chrono_literals;

/// The search uses all of its time, and finds better games with more. A hint is instant, but
/// one that does not win is followed by a longer search. The player waits for that of Show me.
constexpr auto secondLookTime = 1800ms;
constexpr auto solveTime = 3s;

std::size_t keyOf(const Game& game)
{
    return std::hash<std::string>()(join(game.board(), "") + ' ' + std::to_string(game.score()) + ' ' +
                                    std::to_string(game.counters().moves));
}

} // namespace

Adviser::Adviser(const PlayContext& context) : m_context(context)
{
    connect(&m_job, &Job::stopped, this, &Adviser::changed);
}

const Game& Adviser::game() const
{
    return gameAs<Game>(m_context.attempt.game());
}

Adviser::Outlook Adviser::outlookOf(const Game& game, const Budget& budget, const std::vector<Cell>& known)
{
    const BestGame found = findBest(searchProblemOf(game), budget, known);
    Outlook outlook{found.continuation.clicks, {}, game, found.isOptimal};
    for (const Cell click : outlook.clicks) {
        outlook.positions.push_back(keyOf(outlook.end));
        outlook.end.click(click).value();
    }
    return outlook;
}

void Adviser::search(std::chrono::milliseconds time, const std::function<void()>& then)
{
    std::vector<Cell> known;
    if (const auto found = m_known.find(keyOf(game())); found != m_known.end()) {
        const std::vector<Cell>& clicks = found->second.outlook->clicks;
        known.assign(clicks.begin() + static_cast<std::ptrdiff_t>(found->second.next), clicks.end());
    }
    m_job.start(time, [this, game = game(), known, then](const Budget& budget) -> Job::Delivery {
        return [this, then, outlook = std::make_shared<const Outlook>(outlookOf(game, budget, known))] {
            m_outlook = outlook;
            const Objective objective = searchProblemOf(this->game()).objective;
            const auto rankOf = [&](const Game& end) { return objective.rank(totalsOf(end)); };
            for (std::size_t i = 0; i < outlook->positions.size(); ++i) {
                Known& entry = m_known[outlook->positions[i]];
                if (!entry.outlook || rankOf(outlook->end) > rankOf(entry.outlook->end))
                    entry = {outlook, i};
            }
            m_context.attempt.addHelp(Help::Hint);
            then();
            emit changed();
        };
    });
    emit changed();
}

void Adviser::requestHint()
{
    if (m_job.isRunning())
        return;
    if (m_outlook) {
        advanceHint();
        return;
    }
    search(instantSearchTime, [this] {
        // Where no win is in sight, there is nothing to find out by oneself.
        setHintStep(m_outlook->end.status() == Status::Lost ? HintStep::Move : HintStep::Where);
        if (m_outlook->end.status() == Status::Lost && !m_outlook->isBest)
            search(secondLookTime, [] {});
    });
}

void Adviser::requestSolution()
{
    search(solveTime, [this] {
        m_context.attempt.adopt(solverMoves(m_context.attempt.history(), movesOf(m_outlook->clicks)));
    });
}

void Adviser::follow(BoardChange change)
{
    if (change != BoardChange::CameToRest) {
        m_job.cancel();
        m_outlook.reset();
    } else if (m_context.profile != nullptr && game().counters().moves > 0 && loneTileWarning()) {
        keepForPractice(m_context.attempt.history(), *m_context.profile);
    }
}

std::optional<Cell> Adviser::hint() const
{
    return m_outlook && hintStep() != HintStep::Where ? std::optional(m_outlook->clicks.front())
                                                      : std::nullopt;
}

std::vector<Cell> Adviser::litCells() const
{
    if (!m_outlook)
        return {};
    const std::vector<Cell> group = groupAt(game().tiles(), m_outlook->clicks.front());
    return hintStep() == HintStep::Where ? areaAround(group, game().tiles().size()) : group;
}

QString Adviser::outlookText(const Outlook& outlook) const
{
    const Game& end = outlook.end;
    const QString score = numberText(end.score());
    if (end.isRun()) {
        return end.status() == Status::Playing
                   ? tr("The lit group leads to the next stage, with %1 points.").arg(score)
                   : tr("The lit group leads to %1 points, short of the target.").arg(score);
    }
    if (end.status() == Status::Lost) {
        return outlook.isBest ? tr("There is no win from here. The lit group comes closest.")
                              : tr("No win was found from here. The lit group comes closest.");
    }
    const QString result = end.setup().ranksByClicks()
                               ? tr("The lit group leads to a win in %n click(s).", nullptr,
                                    static_cast<int>(outlook.clicks.size()))
                               : tr("The lit group leads to a win with %1 points.").arg(score);
    return outlook.isBest ? result + ' ' + tr("No move does better.") : result;
}

QString Adviser::hopelessText(const Game& game)
{
    const Setup& setup = game.setup();
    if (game.asleep())
        return tr("The sleepers cannot wake: a marked tile will never meet another of its colour.");
    if (setup.maxLeft == 0)
        return tr("The board cannot be cleared: a marked tile is the last of its colour.");
    if (!blockingTiles(setup.rules, setup.goals, game.tiles()).empty())
        return tr("A chick cannot get down: the marked tile under it is the last of its colour.");
    return tr("Too many tiles will stay: each marked one is the last of its colour.");
}

std::optional<Advice> Adviser::loneTileWarning() const
{
    if (!m_context.attempt.acceptsMoves() || game().hopelessTiles().empty())
        return std::nullopt;
    const QString text = hopelessText(game());
    if (!gameAs<Game>(*m_context.attempt.history().gameAt(0)).hopelessTiles().empty())
        return Advice{text};
    return Advice{text, tr("Undo the mistake"), [this] { goBackBeforeLoneTile(); }};
}

void Adviser::goBackBeforeLoneTile() const
{
    const History& history = m_context.attempt.history();
    m_context.attempt.seek(history.lastCursorBefore(
        [](const tercet::Game& then) { return !gameAs<Game>(then).hopelessTiles().empty(); }));
}

std::optional<Advice> Adviser::advice()
{
    if (m_job.isRunning()) {
        return Advice{m_outlook && m_outlook->end.status() == Status::Lost
                          ? tr("The lit group is the best so far. Still looking for a win\u2026")
                          : tr("Thinking\u2026"),
                      tr("Cancel"),
                      [this] {
                          m_job.cancel();
                          emit changed();
                      },
                      Advice::Tone::Note};
    }
    if (!m_outlook)
        return loneTileWarning();
    QString text = tr("A good group lies in the lit area.");
    if (hintStep() != HintStep::Where)
        text = hintStep() == HintStep::Move ? outlookText(*m_outlook)
                                            : reasonText(meritOfClick(game(), m_outlook->clicks.front()));
    Advice advice = hintAdvice(text);
    advice.tone = m_outlook->end.status() == Status::Lost ? Advice::Tone::Warning : Advice::Tone::Note;
    return advice;
}

} // namespace tercet::collapse
