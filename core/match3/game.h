#pragma once

#include "core/base/budget.h"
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
    using Ending = GameState::Ending;
    /// How much of a move a determinized copy resolves. Neither plays a finale, and even a whole move is cut
    /// short after dozens of waves on a large board, or hundreds on a usual one.
    enum class Lookahead : std::uint8_t { FirstWave, WholeMove };

    Game(std::shared_ptr<const Level> level, Seed seed, Variant variant);

    /// Resolves the action whole. An illegal one changes nothing.
    Result<Events> act(Action action);
    /// The beginning of what `act` would do, for a move that may have more events than can be shown.
    struct Preview {
        Events events;
        /// Set if the events stop short: the board after their last wave. What follows that is left out.
        std::optional<Board> cutAt;
    };
    /// Keeps the waves of a legal action until they have changed or moved `maxTiles` tiles in all.
    [[nodiscard]] Preview preview(Action action, std::size_t maxTiles) const;
    /// Plays a legal move, unless the budget is spent in the middle of it. Then it returns false, and the
    /// game is of no further use.
    [[nodiscard]] bool playWithin(Move move, const Budget& budget);

    /// A copy for looking ahead without cheating: it draws refills from `seed`, in place of the real ones.
    /// A puzzle hides nothing, and keeps its draws.
    [[nodiscard]] Game determinized(Seed seed, Lookahead lookahead) const;

    /// The game as a player sees it who ignores the element and its goal. Every swap that is legal here is
    /// legal there. It is for a bot to look ahead on, to measure how much the element matters in a level.
    [[nodiscard]] Game overlooking(const Element& element) const;

    [[nodiscard]] const Setup& setup() const { return m_level->setup(); }
    [[nodiscard]] Variant variant() const { return m_state.variant; }
    [[nodiscard]] const Board& tiles() const { return m_state.board; }
    [[nodiscard]] const Tally& tally() const { return m_state.tally; }
    [[nodiscard]] std::span<const Goal> goals() const;
    [[nodiscard]] Score remaining(const Goal& goal) const
    {
        return match3::remaining(goal, m_state.board, m_state.tally);
    }
    [[nodiscard]] std::optional<int> movesLeft() const { return m_state.movesLeft; }
    /// What boosters have added to the level's limit.
    [[nodiscard]] int movesAdded() const { return m_state.movesAdded; }
    [[nodiscard]] std::optional<std::chrono::milliseconds> timeLeft() const { return m_state.timeLeft; }
    [[nodiscard]] Ending ending() const { return m_state.ending; }
    /// Whether the booster for more moves is legal now. It also brings a game back after a bomb.
    [[nodiscard]] bool canAddMoves() const;
    /// Equal for two games of a level in which the same moves would win, but for their limits.
    [[nodiscard]] std::string positionKey() const;
    /// About the memory of a copy.
    [[nodiscard]] std::int64_t bytes() const;
    /// The legal swaps, without boosters.
    [[nodiscard]] Moves legalMoves() const;

    /// Records a swap as one to the right or down, so that equal games have equal records.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override;
    [[nodiscard]] Counters counters() const override
    {
        return {.moves = m_state.moves, .measured = m_state.tally.score};
    }
    [[nodiscard]] Effort effort() const override { return m_state.effort; }
    [[nodiscard]] bool isTimed() const override { return m_state.timeLeft.has_value(); }
    [[nodiscard]] Rows board() const override;
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    /// The effort of a wave for each cell of the board, at about its worst.
    static constexpr Effort waveEffortPerCell = 100;

    /// The waves of a finale have no chain bonus.
    enum class Phase : std::uint8_t { Move, Conveyors, Finale };

    /// What becomes of the events of one action, and when to stop in the middle of it.
    struct Resolution {
        Events events;
        bool keepsWaves = false;
        /// The tiles that the waves may yet change or move.
        Allowance tiles;
        const Budget* budget = nullptr;
        /// Set once the action has been stopped. The state is then none that the rules lead to.
        bool isStopped = false;
        /// The game's effort when the action began.
        Effort effortBefore = 0;
    };

    Result<void> resolve(Action action, Resolution& resolution);
    /// Takes the result from the level's cache, or adds it there if it was costly.
    Result<void> resolveOnce(Action action, Resolution& resolution);
    [[nodiscard]] Result<void> check(Action action) const;
    [[nodiscard]] Result<void> checkSwap(Action action) const;
    [[nodiscard]] WaveBuilder startWave();
    void swap(Action action, Resolution& resolution);
    /// Finishes the wave, and resolves all that follow it.
    void cascade(WaveBuilder builder, Phase phase, Resolution& resolution);
    /// Books a wave that has settled, and returns whether the action goes on.
    bool endWave(Wave wave, Phase phase, Resolution& resolution);
    void refillInPlace(Wave& wave);
    void runConveyors(Resolution& resolution);
    [[nodiscard]] bool areGoalsMet() const;
    /// `beforeSwap` is the tally before the action if that was a swap. Boosters take no turn.
    void endTurn(const std::optional<Tally>& beforeSwap, Resolution& resolution);
    /// Reshuffles a board without a legal swap, or ends the game.
    void ensureLegalSwap(Events& events);
    void passTime(std::chrono::milliseconds time, Resolution& resolution);
    void playFinale(Resolution& resolution);
    /// Sets off the specials on the board, and then those that their cascades leave.
    void fireLeftOverSpecials(Resolution& resolution);

    std::shared_ptr<const Level> m_level;
    GameState m_state;
    /// Set only in a determinized copy.
    std::optional<Lookahead> m_lookahead;
};

} // namespace tercet::match3
