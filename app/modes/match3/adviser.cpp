#include "app/modes/match3/adviser.h"

#include "app/files/qttext.h"
#include "app/modes/match3/countdown.h"
#include "app/modes/match3/drawing.h"
#include "app/play/commands.h"
#include "app/play/reasontext.h"
#include "app/play/tileui.h"
#include "app/scene/stage.h"
#include "core/match3/reference/casualbot.h"
#include "core/match3/review/reasons.h"
#include "core/match3/solver/hint.h"

namespace tercet::match3 {
namespace {

/// A shorter wait would hurry a player who is still thinking.
constexpr std::chrono::seconds idleTime{6};

/// The same position always gets the same advice.
Move idleAdviceFor(const Game& game)
{
    Random random(defaultSeed);
    return chooseCasually(game, random);
}

} // namespace

Adviser::Adviser(const PlayContext& context)
    : m_attempt(&context.attempt),
      m_animator(&context.stage.animator()),
      m_commands(&context.commands),
      m_boosters(context.attempt, context.profile)
{
    m_idle.setInterval(idleTime);
    connect(&m_idle, &QTimer::timeout, this, &Adviser::adviseIdlePlayer);
    connect(m_attempt, &Attempt::playerLeft, &m_idle, &QTimer::stop);
}

void Adviser::adviseIdlePlayer()
{
    if (m_animator->reducesMotion() || !m_attempt->acceptsMoves())
        m_idle.stop();
    if (m_attempt->acceptsMoves() && !m_isLessonShown && m_animator->atRest() &&
        (hint() || (!m_hint && !game().setup().isPuzzle())))
        emit idled(m_hint ? *m_hint : idleAdviceFor(game()));
}

void Adviser::setLessonShown(bool isShown)
{
    m_isLessonShown = isShown;
    if (m_idle.isActive())
        m_idle.start();
}

const Game& Adviser::game() const
{
    return gameAs<Game>(m_attempt->game());
}

void Adviser::follow(BoardChange change)
{
    m_boosters.follow();
    if (onlyTimePassed(*m_attempt, change))
        return;
    if (change != BoardChange::CameToRest) {
        m_hint.reset();
        m_isProvedLost = false;
        m_search.cancel();
        m_idle.stop();
    }
    // The end of a wiggle comes to rest too, and must not start the wait anew.
    if (change == BoardChange::Jumped || (change == BoardChange::CameToRest && m_isShowingMove))
        m_idle.start();
    m_isShowingMove = change == BoardChange::Advanced;
}

std::optional<Advice> Adviser::advice()
{
    if (m_isProvedLost)
        return Advice{tr("This puzzle cannot be won from here."),
                      m_attempt->canUndo() ? tr("Undo") : QString(), [this] { m_commands->trigger("undo"); }};
    if (m_hint && hintStep() == HintStep::Why)
        return hintAdvice(reasonText(meritOfSwap(game(), *m_hint)));
    if (m_hint)
        return hintAdvice(hint() ? tr("Swap the two marked tiles.")
                                 : tr("A good swap lies in the lit area."));
    if (const int count = m_boosters.count(Action::Kind::MoreMoves);
        count > 0 && game().status() == Status::Lost && game().canAddMoves())
        return Advice{{}, tr("Five more moves (%1 left)").arg(count), [this] {
                          m_attempt->play(pack({Action::Kind::MoreMoves}));
                      }};
    QStringList earned;
    for (const Action::Kind kind : m_boosters.justEarned())
        earned.append(boosterName(kind).toLower());
    QStringList sentences;
    if (!earned.isEmpty())
        sentences.append(tr("You earned: %1.").arg(listText(earned)));
    if (m_boosters.hasJustOpenedChest())
        sentences.append(tr("The chapter's chest is open, and holds one of each booster."));
    return sentences.isEmpty() ? std::nullopt : std::optional(Advice{sentences.join(' ')});
}

std::vector<Cell> Adviser::hintArea() const
{
    if (!m_hint || hint())
        return {};
    return areaAround({cellOf(*m_hint), cellOf(*m_hint) + directionOf(*m_hint)}, game().tiles().size());
}

void Adviser::requestHint()
{
    emit hintRequested();
    if (!m_attempt->acceptsMoves())
        return;
    if (m_hint) {
        advanceHint();
        emit hintShown();
        return;
    }
    // The bot plays a fixed number of games, and needs no deadline.
    m_search.start(std::chrono::hours(1), [this, game = game()](const Budget& budget) -> Job::Delivery {
        return [this, move = hintFor(game, budget)] {
            m_hint = move;
            m_attempt->addHelp(Help::Hint);
            m_isProvedLost = !move;
            setHintStep(HintStep::Where);
            emit hintShown();
            emit changed();
        };
    });
}

} // namespace tercet::match3
