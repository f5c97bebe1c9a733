#include "app/play/attempt.h"

#include "core/game/mode.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

#include <deque>

namespace tercet {
namespace {

constexpr int stepsEachWay = 200;

Seed seedFor(const Level& level, Variant variant)
{
    const Seed fresh{QRandomGenerator::global()->generate()};
    return variant.traits().ignoresLevelSeed ? fresh : level.fixedSeed().value_or(fresh);
}

} // namespace

/// A command only moves the history's cursor.
class Attempt::Step final : public QUndoCommand {
public:
    Step(Attempt& attempt, HistoryPosition from, HistoryPosition to)
        : m_attempt(&attempt),
          m_from(from),
          m_to(to)
    {
    }

    void undo() override { m_attempt->arriveAt(m_from, false); }
    void redo() override { m_attempt->arriveAt(m_to, m_from.branch == m_to.branch); }

private:
    Attempt* m_attempt;
    HistoryPosition m_from;
    HistoryPosition m_to;
};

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
    rebuildStack();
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
    pushStep(from, m_history.position());
    refillStack();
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
        m_stack.undo();
    refillStack();
}

void Attempt::redo()
{
    if (canRedo())
        m_stack.redo();
    refillStack();
}

void Attempt::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, m_history.branch().length());
    if (canRewind() && cursor != m_history.cursor()) {
        arriveAt({m_history.position().branch, cursor}, false);
        rebuildStack();
    }
}

void Attempt::stepForward()
{
    if (canRewind() && m_history.cursor() < m_history.branch().length()) {
        arriveAt({m_history.position().branch, m_history.cursor() + 1}, true);
        rebuildStack();
    }
}

bool Attempt::canRestart() const
{
    return m_role == Role::Playing && m_history.cursor() > 0;
}

void Attempt::restart()
{
    if (canRestart())
        begin({.seed = seedFor(level(), m_history.variant())}, 0);
}

Result<void> Attempt::begin(Branch branch, int cursor)
{
    recordTime();
    return m_history.begin(std::move(branch), cursor).map([this] {
        rebuildStack();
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
    return begin(branch, branch.length());
}

void Attempt::setBookmarks(std::vector<Bookmark> bookmarks)
{
    m_info.bookmarks = std::move(bookmarks);
    emit changed();
}

void Attempt::arriveAt(HistoryPosition position, bool animated)
{
    if (m_building)
        return;
    recordTime();
    const int from = m_history.cursor();
    m_history.goTo(position);
    if (animated)
        emit advanced(from);
    else
        emit jumped();
    emit changed();
}

void Attempt::pushStep(HistoryPosition from, HistoryPosition to)
{
    const QScopedValueRollback building(m_building, true);
    m_stack.push(new Step(*this, from, to));
}

void Attempt::rebuildStack()
{
    std::deque<HistoryPosition> positions{m_history.position()};
    for (auto position = m_history.before(positions.front()); position && positions.size() <= stepsEachWay;
         position = m_history.before(*position))
        positions.push_front(*position);
    const int index = static_cast<int>(positions.size()) - 1;
    for (auto position = m_history.after(positions.back());
         position && std::ssize(positions) <= index + stepsEachWay; position = m_history.after(*position))
        positions.push_back(*position);

    const QScopedValueRollback building(m_building, true);
    const QSignalBlocker quiet(m_stack);
    m_stack.clear();
    for (std::size_t i = 1; i < positions.size(); ++i)
        pushStep(positions[i - 1], positions[i]);
    m_stack.setIndex(index);
}

void Attempt::refillStack()
{
    if ((!m_stack.canUndo() && canUndo()) || (!m_stack.canRedo() && canRedo()) ||
        m_stack.count() > 4 * stepsEachWay)
        rebuildStack();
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
