#include "core/game/movefitter.h"

#include "core/game/mode.h"

#include <algorithm>

namespace tercet {
namespace {

/// Plays `text` on `game`, which stands at the end of `before`.
FittedMoves tryMoves(Game& game, const Record& before, const MoveText& text, Symmetry symmetry,
                     Allowance& effort)
{
    FittedMoves fit{.record = before, .kept = static_cast<int>(before.moves.size()), .symmetry = symmetry};
    const Effort effortBefore = fit.kept == 0 ? 0 : game.effort();
    for (const Move written : text.moves) {
        if (game.status() == Status::Won) {
            fit.warning = makeError(ErrorCode::CutAtWin, fit.added(), text.moves.size());
            break;
        }
        const Move move = before.level->mode().turnedMove(written, symmetry);
        const Result<Move> played = game.effort() - effortBefore <= effort.left()
                                        ? game.play(move)
                                        : fail(ErrorCode::TooMuchEffort, effort.amount() / millionSteps);
        if (!played) {
            fit.error = played.error().at({.move = fit.added() + 1});
            break;
        }
        fit.record.moves.push_back(*played);
        fit.misread += *played == move ? 0 : 1;
    }
    effort.take(game.effort() - effortBefore + fit.kept);
    fit.wins = game.status() == Status::Won;
    fit.cursor = fit.kept + std::min(text.cursor.value_or(fit.added()), fit.added());
    return fit;
}

} // namespace

bool FittedMoves::fitsBetterThan(const FittedMoves& other) const
{
    const auto rank = [](const FittedMoves& fit) {
        return std::tuple(fit.wins, !fit.error, !fit.warning, fit.error ? fit.added() - fit.misread : 0,
                          -fit.misread);
    };
    return rank(*this) > rank(other);
}

MoveFitter::MoveFitter(Record soFar, Symmetry view) : m_soFar(std::move(soFar))
{
    if (m_soFar.level->turnedText({})) {
        m_symmetries.assign(allSymmetries.begin(), allSymmetries.end());
        std::stable_partition(m_symmetries.begin() + 1, m_symmetries.end(),
                              [&](Symmetry symmetry) { return symmetry == view.inverse(); });
    }
    if (m_soFar.moves.empty())
        return;
    if (std::unique_ptr<Game> game = replay(m_soFar).game; game->status() == Status::Playing)
        m_present = std::move(game);
}

FittedMoves MoveFitter::fit(const StoredGame& stored, Allowance& effort) const
{
    return bestOf(stored, m_symmetries, effort);
}

FittedMoves MoveFitter::fitAsWritten(const StoredGame& stored, Allowance& effort) const
{
    return bestOf(stored, {Symmetry{}}, effort);
}

FittedMoves MoveFitter::bestOf(const StoredGame& stored, const std::vector<Symmetry>& symmetries,
                               Allowance& effort) const
{
    const Mode& mode = m_soFar.level->mode();
    const Record start{m_soFar.level, stored.variant, stored.seed.value_or(m_soFar.seed)};
    effort.take(mode.effortToRead(stored.moves));
    const Result<MoveText> whole = mode.readMoves(stored.moves, stored.variant);
    if (!whole)
        return {.record = start, .error = whole.error()};
    // Moves that do not say their variant continue the game in its own.
    const Result<MoveText> onward =
        stored.variant == m_soFar.variant ? whole : mode.readMoves(stored.moves, m_soFar.variant);

    std::optional<FittedMoves> best;
    for (const Symmetry symmetry : symmetries) {
        FittedMoves fit =
            tryMoves(*start.level->start(start.seed, start.variant), start, *whole, symmetry, effort);
        if (m_present && onward && (!fit.wins || fit.warning)) {
            if (FittedMoves continued = tryMoves(*m_present->clone(), m_soFar, *onward, symmetry, effort);
                !fit.fitsBetterThan(continued))
                fit = std::move(continued);
        }
        if (!best || fit.fitsBetterThan(*best))
            best = std::move(fit);
    }
    return std::move(best).value();
}

} // namespace tercet
