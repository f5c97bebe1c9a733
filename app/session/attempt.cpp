#include "app/session/attempt.h"

#include "core/game/mode.h"

#include <QRandomGenerator>
#include <algorithm>

namespace tercet {
namespace {

Seed seedFor(const Level& level, Variant variant)
{
    const Seed fresh{QRandomGenerator::global()->generate()};
    return variant.traits().ignoresLevelSeed ? fresh : level.fixedSeed().value_or(fresh);
}

/// To go back to an earlier point of the present game is no way to shed what the player has been told in it.
void keepAdvice(const Branch& present, Branch& earlier, int cursor)
{
    if (earlier.startsAs(present, cursor) && creditFor(present.help) != Credit::Full)
        earlier.help.add(Help::Hint);
}

} // namespace

Attempt::Attempt(SavedAttempt saved, Role role)
    : m_history(std::move(saved.history)),
      m_info(std::move(saved.info)),
      m_role(role)
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        updateClock();
        emit clockTicked();
    });
    connect(this, &Attempt::changed, this, &Attempt::updateClock);
}

SavedAttempt Attempt::fresh(const LevelPtr& level, Variant variant)
{
    return {History(level, variant, seedFor(*level, variant))};
}

bool Attempt::play(std::span<const Move> moves)
{
    recordTime();
    const int from = m_history.cursor();
    if (m_role != Role::Playing || moves.empty() || !m_history.play(moves))
        return false;
    chargeReview();
    if (m_stepsSinceLeaving)
        ++*m_stepsSinceLeaving;
    emit played(from);
    if (game().status() != Status::Playing)
        emit finished();
    emit advanced(from);
    emit changed();
    return true;
}

void Attempt::undo()
{
    if (canUndo())
        arriveAt(m_history.before(m_history.cursor()).value(), false);
}

void Attempt::redo()
{
    if (canRedo())
        arriveAt(m_history.after(m_history.cursor()).value(), true);
}

void Attempt::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, m_history.branch().length());
    if (canRewind() && cursor != m_history.cursor())
        arriveAt(cursor, false);
}

void Attempt::stepForward()
{
    if (canRedo())
        arriveAt(m_history.cursor() + 1, true);
}

bool Attempt::canRestart() const
{
    // Other people's moves may have been undone to the start, and still no win of this game would count.
    return m_role == Role::Playing && (m_history.cursor() > 0 || m_history.branch().help.has(Help::Replay));
}

void Attempt::restart()
{
    if (canRestart())
        restartWith(seedFor(level(), m_history.variant()));
}

Result<void> Attempt::adopt(const ForeignMoves& foreign)
{
    recordTime();
    const Branch& present = m_history.branch();
    Branch branch{.seed = foreign.record.seed, .moves = foreign.record.moves, .help = foreign.claimedHelp};
    if (foreign.source == MoveSource::Review)
        branch.help.add(Help::Hint);
    else if (!branch.moves.empty())
        branch.help.add(Help::Replay);
    if (foreign.continuesGame()) {
        branch.help.add(present.help);
        branch.clock = present.clock;
        // The moves that both games share keep their undo steps.
        const auto shared = std::ranges::mismatch(present.moves, branch.moves).in1 - present.moves.begin();
        branch.joined.assign(present.joined.begin(),
                             present.joined.begin() + std::min<std::ptrdiff_t>(shared, foreign.cursor));
    }
    branch.isOnShow = foreign.source == MoveSource::Solver;
    return begin(std::move(branch), foreign.cursor).map([&] { emit adopted(foreign.source); });
}

Result<void> Attempt::load(const SavedAttempt& saved)
{
    chargeReview();
    Branch branch = saved.history.branch();
    keepAdvice(m_history.branch(), branch, saved.history.cursor());
    return begin(std::move(branch), saved.history.cursor());
}

bool Attempt::hasOtherGame(int direction) const
{
    const int other = m_history.position().branch + direction;
    return canRewind() && other >= 0 && other < std::ssize(m_history.branches());
}

void Attempt::goToOtherGame(int direction)
{
    if (hasOtherGame(direction))
        enter(m_history.position().branch + direction);
}

int Attempt::ownBranch() const
{
    const bool isFinishedByHand = !showsSolversGame() && game().status() != Status::Playing;
    const auto isForeign = [&](const Branch& branch) {
        return branch.isOnShow || (isFinishedByHand && branch.help.has(Help::Replay));
    };
    int own = m_history.position().branch;
    while (own > 0 && isForeign(m_history.branches()[own]))
        --own;
    return own;
}

void Attempt::returnToOwnGame()
{
    if (showsSolversGame())
        enter(ownBranch());
}

std::optional<History> Attempt::ownHistory() const
{
    const int own = ownBranch();
    const int present = m_history.position().branch;
    if (own == present)
        return std::nullopt;
    std::vector<Branch> branches = m_history.branches();
    branches.erase(branches.begin() + own + 1, branches.begin() + present + 1);
    const HistoryPosition position{own, branches[own].cursor};
    return History::restore(m_history.level(), m_history.variant(), std::move(branches), position).value();
}

Result<void> Attempt::begin(Branch branch, int cursor)
{
    recordTime();
    chargeReview();
    const bool leavesGameUnderWay = acceptsMoves() && m_history.cursor() > 0 && !branch.isOnShow;
    return m_history.begin(std::move(branch), cursor).map([&] {
        m_stepsSinceLeaving = leavesGameUnderWay ? std::optional(0) : std::nullopt;
        emit jumped();
        emit changed();
    });
}

void Attempt::enter(int branch)
{
    recordTime();
    chargeReview();
    m_history.enter(branch);
    m_stepsSinceLeaving.reset();
    emit jumped();
    emit changed();
}

void Attempt::addHelp(Help help)
{
    m_history.addHelp(help);
    emit changed();
}

void Attempt::noteReview()
{
    if (acceptsMoves())
        addHelp(Help::Hint);
    else
        m_hasUnchargedReview = m_role == Role::Playing;
}

void Attempt::chargeReview()
{
    if (std::exchange(m_hasUnchargedReview, false))
        m_history.addHelp(Help::Hint);
}

void Attempt::inheritHelp(HelpSet help)
{
    for (const Help kind : {Help::Hint, Help::Replay}) {
        if (help.has(kind))
            addHelp(kind);
    }
}

void Attempt::addBookmark(const QString& name)
{
    recordTime();
    Branch branch = m_history.branch();
    branch.moves.resize(branch.cursor);
    branch.joined.resize(branch.cursor);
    branch.isOnShow = false;
    m_info.bookmarks.push_back({name, std::move(branch)});
    emit changed();
}

Result<void> Attempt::goToBookmark(int index)
{
    chargeReview();
    // Going back to a position is undoing, whatever the way.
    Branch branch = m_info.bookmarks[index].branch;
    if (level().mode().undoIsHelp())
        branch.help.add(Help::Undo);
    keepAdvice(m_history.branch(), branch, branch.length());
    return begin(branch, branch.length());
}

void Attempt::setBookmarks(std::vector<Bookmark> bookmarks)
{
    m_info.bookmarks = std::move(bookmarks);
    emit changed();
}

void Attempt::arriveAt(int cursor, bool animated)
{
    recordTime();
    chargeReview();
    const int from = m_history.cursor();
    m_history.seek(cursor);
    if (animated)
        emit advanced(from);
    else
        emit jumped();
    emit changed();
}

void Attempt::setPlayerPresent(bool present)
{
    if (std::exchange(m_present, present) && !present)
        emit playerLeft();
    updateClock();
}

std::chrono::milliseconds Attempt::clock() const
{
    return m_history.branch().clock +
           std::chrono::milliseconds(m_sinceRecorded.isValid() ? m_sinceRecorded.elapsed() : 0);
}

void Attempt::recordTime()
{
    if (m_sinceRecorded.isValid())
        m_history.addTime(std::chrono::milliseconds(m_sinceRecorded.restart()));
}

void Attempt::updateClock()
{
    if (m_present && acceptsMoves() && m_history.branch().length() > 0) {
        if (!m_sinceRecorded.isValid())
            m_sinceRecorded.start();
        m_tick.start(1000 - static_cast<int>(clock().count() % 1000));
    } else {
        recordTime();
        m_sinceRecorded.invalidate();
        m_tick.stop();
    }
}

} // namespace tercet
