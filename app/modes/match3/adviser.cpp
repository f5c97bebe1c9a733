#include "app/modes/match3/adviser.h"

#include "app/play/attempt.h"
#include "app/play/modeui.h"
#include "core/match3/solver/strongbot.h"

#include <QPromise>
#include <QThreadPool>

namespace tercet::match3 {
namespace {

/// The same position always gets the same advice.
Move adviceFor(const Game& game, Policy policy)
{
    Random random(defaultSeed);
    return policy(game, random);
}

} // namespace

Adviser::Adviser(Attempt& attempt) : m_attempt(&attempt)
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(6000);
    connect(&m_idle, &QTimer::timeout, this, [this] {
        if (m_attempt->acceptsMoves())
            emit idled(m_hint.value_or(adviceFor(gameAs<Game>(m_attempt->game()), chooseCasually)));
    });
}

void Adviser::requestHint()
{
    const auto promise = std::make_shared<QPromise<Move>>();
    m_search = std::make_unique<QFutureWatcher<Move>>();
    connect(m_search.get(), &QFutureWatcher<Move>::finished, this, [this] {
        const Move move = m_hint.emplace(m_search->result());
        m_attempt->addHelp(Help::Hint);
        emit hintFound(move);
    });
    m_search->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, game = gameAs<Game>(m_attempt->game())] {
        promise->addResult(adviceFor(game, chooseStrongly));
        promise->finish();
    });
}

void Adviser::startIdleWait()
{
    m_idle.start();
}

void Adviser::forget()
{
    m_hint.reset();
    m_search.reset();
    m_idle.stop();
}

} // namespace tercet::match3
