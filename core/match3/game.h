#pragma once

#include "core/match3/action.h"
#include "core/match3/events.h"
#include "core/match3/level.h"

namespace tercet::match3 {

class WaveBuilder;

/// The points of wave number `wave`, from 1, whose base is `base`.
[[nodiscard]] Score wavePoints(Score base, int wave);

/// Endless and Blitz play on a level's board without its goals and limits. They cannot be lost:
/// they end as won, when the player finishes or after two minutes.
class Game final : public tercet::Game {
public:
    enum class Ending : std::uint8_t { None, GoalsMet, OutOfMoves, OutOfTime, Stuck, Finished };
    /// How much of a move a determinized copy resolves. Neither plays a finale.
    enum class Lookahead : std::uint8_t { FirstWave, WholeMove };

    Game(std::shared_ptr<const Level> level, Seed seed, Variant variant);

    /// Resolves the action whole. An illegal one changes nothing.
    Result<Events> act(Action action);

    /// A copy for looking ahead without cheating: it draws refills from `seed`, in place of the real ones.
    [[nodiscard]] Game determinized(Seed seed, Lookahead lookahead) const;

    [[nodiscard]] const Setup& setup() const { return m_level->setup(); }
    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] const Board& tiles() const { return m_board; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    [[nodiscard]] std::span<const Goal> goals() const;
    [[nodiscard]] Score remaining(const Goal& goal) const
    {
        return match3::remaining(goal, m_board, m_tally);
    }
    [[nodiscard]] std::optional<int> movesLeft() const { return m_movesLeft; }
    /// What boosters have added to the level's limit.
    [[nodiscard]] int movesAdded() const { return m_movesAdded; }
    [[nodiscard]] std::optional<std::chrono::milliseconds> timeLeft() const { return m_timeLeft; }
    [[nodiscard]] Ending ending() const { return m_ending; }
    /// The legal swaps, without boosters.
    [[nodiscard]] Moves legalMoves() const;

    /// Records a swap as one to the right or down, so that equal games have equal records.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] Counters counters() const override { return {.moves = m_moves, .measured = m_tally.score}; }
    [[nodiscard]] bool isTimed() const override { return m_timeLeft.has_value(); }
    [[nodiscard]] Rows board() const override;
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    [[nodiscard]] Result<void> check(Action action) const;
    [[nodiscard]] Result<void> checkSwap(Action action) const;
    [[nodiscard]] WaveBuilder startWave();
    void swap(Action action, Events& events);
    /// Finishes the wave, and resolves all that follow it.
    void cascade(WaveBuilder builder, bool chainBonus, std::vector<Wave>& waves);
    void refillInPlace(Wave& wave);
    void endTurn(bool mossSpreads, Events& events);
    void spreadMoss(Events& events);
    void playFinale(Events& events);

    std::shared_ptr<const Level> m_level;
    Variant m_variant;
    Random m_random;
    Board m_board;
    Tally m_tally;
    int m_moves = 0;
    std::optional<int> m_movesLeft;
    int m_movesAdded = 0;
    std::optional<std::chrono::milliseconds> m_timeLeft;
    /// The points of each wave of the last move.
    std::vector<Score> m_waves;
    Ending m_ending = Ending::None;
    /// Set only in a determinized copy.
    std::optional<Lookahead> m_lookahead;
};

} // namespace tercet::match3
