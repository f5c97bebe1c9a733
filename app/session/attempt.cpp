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
    const bool isSameGame =
        earlier.seed == present.seed && cursor <= present.length() &&
        std::equal(earlier.moves.begin(), earlier.moves.begin() + cursor, present.moves.begin());
    if (isSameGame && creditFor(present.help) != Credit::Full)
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
    const HistoryPosition from = m_history.position();
    if (m_role != Role::Playing || moves.empty() || !m_history.play(moves))
        return false;
    m_ownBranch.reset();
    emit played(from.cursor);
    if (game().status() != Status::Playing)
        emit finished();
    emit advanced(from.cursor);
    emit changed();
    return true;
}

void Attempt::undo()
{
    if (canUndo())
        arriveAt(m_history.before(m_history.position()).value(), false);
}

void Attempt::redo()
{
    if (!canRedo())
        return;
    const HistoryPosition next = m_history.after(m_history.position()).value();
    arriveAt(next, next.branch == m_history.position().branch);
}

void Attempt::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, m_history.branch().length());
    if (canRewind() && cursor != m_history.cursor())
        arriveAt({m_history.position().branch, cursor}, false);
}

void Attempt::stepForward()
{
    if (canRewind() && m_history.cursor() < m_history.branch().length())
        arriveAt({m_history.position().branch, m_history.cursor() + 1}, true);
}

bool Attempt::canRestart() const
{
    return m_role == Role::Playing && m_history.cursor() > 0;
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
    if (!branch.moves.empty())
        branch.help.add(Help::Replay);
    if (foreign.continuesGame()) {
        branch.help.add(present.help);
        branch.clock = present.clock;
        // The moves that both games share keep their undo steps.
        const auto shared = std::ranges::mismatch(present.moves, branch.moves).in1 - present.moves.begin();
        branch.joined.assign(present.joined.begin(),
                             present.joined.begin() + std::min<std::ptrdiff_t>(shared, foreign.cursor));
    }
    // If there is a game to go back to, one undo does that. Otherwise undo steps through the new moves.
    if (foreign.continuesGame() || present.length() > 0)
        branch.entry = foreign.cursor;
    const int here = m_history.position().branch;
    const std::optional<int> ownBranch = foreign.source == MoveSource::Solver
                                             ? std::optional(std::min(here, m_ownBranch.value_or(here)))
                                             : std::nullopt;
    return begin(std::move(branch), foreign.cursor, ownBranch).map([&] { emit adopted(foreign.source); });
}

Result<void> Attempt::load(const SavedAttempt& saved)
{
    Branch branch = saved.history.branch();
    branch.entry = 0;
    keepAdvice(m_history.branch(), branch, saved.history.cursor());
    return begin(std::move(branch), saved.history.cursor());
}

bool Attempt::showsSolversGame() const
{
    return m_ownBranch && m_history.position().branch > *m_ownBranch;
}

void Attempt::returnToOwnGame()
{
    if (m_ownBranch && showsSolversGame())
        arriveAt({*m_ownBranch, m_history.branches()[*m_ownBranch].exit}, false);
}

std::optional<History> Attempt::ownHistory() const
{
    const std::vector<Branch>& branches = m_history.branches();
    HistoryPosition position = m_history.position();
    int last = m_ownBranch.value_or(position.branch);
    if (!m_ownBranch) {
        while (game().status() != Status::Playing && last > 0 && branches[last].help.has(Help::Replay))
            --last;
        if (last == position.branch)
            return std::nullopt;
    }
    if (position.branch > last)
        position = {last, branches[last].exit};
    return History::restore(m_history.level(), m_history.variant(),
                            {branches.begin(), branches.begin() + last + 1}, position)
        .value();
}

Result<void> Attempt::begin(Branch branch, int cursor, std::optional<int> ownBranch)
{
    recordTime();
    return m_history.begin(std::move(branch), cursor).map([&] {
        m_ownBranch = ownBranch;
        emit jumped();
        emit changed();
    });
}

void Attempt::addHelp(Help help)
{
    m_history.addHelp(help);
    emit changed();
}

void Attempt::addBookmark(const QString& name)
{
    recordTime();
    Branch branch = m_history.branch();
    branch.entry = branch.exit = m_history.cursor();
    branch.moves.resize(branch.entry);
    branch.joined.resize(branch.entry);
    m_info.bookmarks.push_back({name, std::move(branch)});
    emit changed();
}

Result<void> Attempt::goToBookmark(int index)
{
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

void Attempt::arriveAt(HistoryPosition position, bool animated)
{

    recordTime();
    const int from = m_history.cursor();
    m_history.goTo(position);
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
