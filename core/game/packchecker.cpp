#include "core/game/packchecker.h"

#include "core/game/mode.h"

namespace tercet {
namespace {

/// The effort of any game, and of telling what is wrong with one.
constexpr Effort effortPerGame = 1000;
constexpr Effort effortPerRemark = 5000;

} // namespace

Error PackChecker::refusal() const
{
    return makeError(ErrorCode::TooMuchEffort, m_effort.amount() / millionSteps);
}

const ImportedGame* PackChecker::game(const LevelPtr& level, const StoredGame& stored, AfterWin afterWin)
{
    m_wasRepeat = m_game && !m_game->warning && !m_game->replayed.error &&
                  m_game->replayed.record.level == level && m_stored->variant == stored.variant &&
                  m_stored->seed == stored.seed && m_stored->moves == stored.moves;
    if (!m_effort.take(effortPerGame + (m_wasRepeat ? 0 : level->mode().effortToRead(stored.moves))))
        return nullptr;
    m_stored = &stored;
    if (m_wasRepeat)
        return &*m_game;

    m_game.reset();
    const ImportedGame& game = m_game.emplace(importGame(level, stored, afterWin, m_effort.left()));
    const std::optional<Error>& error = game.replayed.error;
    m_effort.take(game.replayed.game->effort() + (error || game.warning ? effortPerRemark : 0));
    return error && error->code == ErrorCode::TooMuchEffort ? nullptr : &game;
}

} // namespace tercet
