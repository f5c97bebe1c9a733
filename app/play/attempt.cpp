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
    Step(Attempt& attempt, Stop from, Stop to) : m_attempt(&attempt), m_from(from), m_to(to) {}

    void undo() override { m_attempt->arriveAt(m_from, false); }
    void redo() override { m_attempt->arriveAt(m_to, m_from.line == m_to.line); }

private:
    Attempt* m_attempt;
    Stop m_from;
    Stop m_to;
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
    bookTime();
    const Stop from = m_history.stop();
    if (m_role != Role::Playing || moves.empty() || !m_history.play(moves))
        return false;
    pushStep(from, m_history.stop());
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
    cursor = std::clamp(cursor, 0, m_history.line().length());
    if (canRewind() && cursor != m_history.cursor()) {
        arriveAt({m_history.stop().line, cursor}, false);
        rebuildStack();
    }
}

void Attempt::stepForward()
{
    if (canRewind() && m_history.cursor() < m_history.line().length()) {
        arriveAt({m_history.stop().line, m_history.cursor() + 1}, true);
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

Result<void> Attempt::begin(Line line, int cursor)
{
    bookTime();
    return m_history.begin(std::move(line), cursor).map([this] {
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
    bookTime();
    Line line = m_history.line();
    line.entry = line.exit = m_history.cursor();
    line.moves.resize(line.entry);
    line.joined.resize(line.entry);
    m_info.bookmarks.push_back({name, std::move(line)});
    emit changed();
}

Result<void> Attempt::goToBookmark(int index)
{
    // Going back to a position is undoing, whatever the way.
    Line line = m_info.bookmarks[index].line;
    if (level().mode().undoIsHelp())
        line.help.add(Help::Undo);
    return begin(line, line.length());
}

void Attempt::setBookmarks(std::vector<Bookmark> bookmarks)
{
    m_info.bookmarks = std::move(bookmarks);
    emit changed();
}

void Attempt::arriveAt(Stop stop, bool animated)
{
    if (m_building)
        return;
    bookTime();
    const int from = m_history.cursor();
    m_history.goTo(stop);
    if (animated)
        emit advanced(from);
    else
        emit jumped();
    emit changed();
}

void Attempt::pushStep(Stop from, Stop to)
{
    const QScopedValueRollback building(m_building, true);
    m_stack.push(new Step(*this, from, to));
}

void Attempt::rebuildStack()
{
    std::deque<Stop> stops{m_history.stop()};
    for (auto stop = m_history.before(stops.front()); stop && stops.size() <= stepsEachWay;
         stop = m_history.before(*stop))
        stops.push_front(*stop);
    const int index = static_cast<int>(stops.size()) - 1;
    for (auto stop = m_history.after(stops.back()); stop && std::ssize(stops) <= index + stepsEachWay;
         stop = m_history.after(*stop))
        stops.push_back(*stop);

    const QScopedValueRollback building(m_building, true);
    const QSignalBlocker quiet(m_stack);
    m_stack.clear();
    for (std::size_t i = 1; i < stops.size(); ++i)
        pushStep(stops[i - 1], stops[i]);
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
    return m_history.line().clock +
           std::chrono::milliseconds(m_sinceBooking.isValid() ? m_sinceBooking.elapsed() : 0);
}

void Attempt::bookTime()
{
    if (m_sinceBooking.isValid())
        m_history.addTime(std::chrono::milliseconds(m_sinceBooking.restart()));
}

void Attempt::updateClock()
{
    if (m_present && acceptsMoves() && m_history.line().length() > 0) {
        if (!m_sinceBooking.isValid())
            m_sinceBooking.start();
        m_tick.start(1000 - static_cast<int>(clock().count() % 1000));
    } else {
        bookTime();
        m_sinceBooking.invalidate();
        m_tick.stop();
    }
}

} // namespace tercet
