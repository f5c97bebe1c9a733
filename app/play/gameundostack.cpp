#include "app/play/gameundostack.h"

#include "app/session/attempt.h"

#include <QScopedValueRollback>

namespace tercet {
namespace {

/// More steps make refills rarer, and each one longer.
constexpr int stepsEachWay = 200;

/// How many steps lead on from the present position, up to `stepsEachWay`.
int countSteps(const History& history, std::optional<int> (History::*step)(int) const)
{
    int count = 0;
    for (auto next = (history.*step)(history.cursor()); next && count < stepsEachWay;
         next = (history.*step)(*next))
        ++count;
    return count;
}

} // namespace

class GameUndoStack::Step final : public QUndoCommand {
public:
    explicit Step(GameUndoStack& stack) : m_stack(&stack) {}

    void undo() override { take(&Attempt::undo); }
    void redo() override { take(&Attempt::redo); }

private:
    void take(void (Attempt::*step)())
    {
        if (m_stack->m_isFollowing)
            return;
        const QScopedValueRollback leading(m_stack->m_isLeading, true);
        Attempt& attempt = *m_stack->m_attempt;
        (attempt.*step)();
        m_stack->m_position = attempt.history().position();
    }

    GameUndoStack* m_stack;
};

GameUndoStack::GameUndoStack()
{
    connect(this, &QUndoStack::indexChanged, this, &GameUndoStack::refill);
}

void GameUndoStack::setAttempt(Attempt* attempt)
{
    if (m_attempt != nullptr)
        m_attempt->disconnect(this);
    m_attempt = attempt != nullptr && attempt->canRewind() ? attempt : nullptr;
    rebuild();
    if (m_attempt == nullptr)
        return;
    connect(m_attempt, &Attempt::played, this, [this] {
        m_position = m_attempt->history().position();
        pushStep();
        refill();
    });
    // Seeking, a restart or adopted moves have taken the attempt elsewhere.
    connect(m_attempt, &Attempt::changed, this, [this] {
        if (!m_isLeading && m_attempt->history().position() != m_position)
            rebuild();
    });
}

void GameUndoStack::pushStep()
{
    const QScopedValueRollback following(m_isFollowing, true);
    push(new Step(*this));
}

void GameUndoStack::rebuild()
{
    {
        const QScopedValueRollback following(m_isFollowing, true);
        const QSignalBlocker quiet(this);
        clear();
        if (m_attempt != nullptr) {
            const History& history = m_attempt->history();
            const int before = countSteps(history, &History::before);
            for (int left = before + countSteps(history, &History::after); left > 0; --left)
                pushStep();
            setIndex(before);
            m_position = history.position();
        }
    }
    emit canUndoChanged(canUndo());
    emit canRedoChanged(canRedo());
}

void GameUndoStack::refill()
{
    if (m_isFollowing || m_attempt == nullptr)
        return;
    if (canUndo() != m_attempt->canUndo() || canRedo() != m_attempt->canRedo() || count() > 4 * stepsEachWay)
        rebuild();
}

} // namespace tercet
