#pragma once

#include "core/game/game.h"

#include <QFutureWatcher>
#include <QTimer>

namespace tercet {
class Attempt;
}

namespace tercet::match3 {

/// Asks the bot for moves. An answer for a position that the player has left is dropped.
class Adviser : public QObject {
    Q_OBJECT

public:
    explicit Adviser(Attempt& attempt);

    /// The strong bot thinks off the window's thread. Its answer counts as help.
    void requestHint();
    [[nodiscard]] std::optional<Move> hint() const { return m_hint; }

    /// Once, after some seconds, unless this is called again or the position changes.
    void startIdleWait();
    void forget();

signals:
    void hintFound(tercet::Move move);
    /// With a move of the casual bot: a good one, and no help worth noting.
    void idled(tercet::Move move);

private:
    Attempt* m_attempt;
    std::optional<Move> m_hint;
    std::unique_ptr<QFutureWatcher<Move>> m_search;
    QTimer m_idle;
};

} // namespace tercet::match3
