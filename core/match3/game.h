#pragma once

#include "core/match3/deal.h"
#include "core/match3/level.h"
#include "core/match3/matches.h"

namespace tercet::match3 {

/// One round of a cascade: matches clear, gems fall, new ones come in.
struct Wave {
    std::vector<Match> matches;
    Score points = 0;
    std::vector<Shift> fallen;
    std::vector<Spawn> spawned;
};

/// What one swap did, in the order in which it happened.
struct Events {
    std::vector<Wave> waves;
    std::optional<Reshuffle> reshuffle;
};

/// The points of wave number `wave`, from 1, whose matches are worth `base`.
[[nodiscard]] Score wavePoints(Score base, int wave);

class Game final : public tercet::Game {
public:
    Game(std::shared_ptr<const Level> level, Seed seed);

    Result<Events> swap(Cell cell, Direction direction);

    [[nodiscard]] const Setup& setup() const { return m_level->setup(); }
    [[nodiscard]] const Board& tiles() const { return m_board; }
    [[nodiscard]] Score score() const { return m_score; }
    [[nodiscard]] int movesLeft() const { return setup().mostMoves - m_moves; }
    [[nodiscard]] Moves legalMoves() const;

    /// Records the swap as one to the right or down, so that equal games have equal records.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override { return m_status; }
    [[nodiscard]] Counters counters() const override { return {.moves = m_moves, .score = m_score}; }
    [[nodiscard]] Rows board() const override;
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    Wave resolve(std::vector<Match> matches);

    std::shared_ptr<const Level> m_level;
    Random m_random;
    Board m_board;
    int m_moves = 0;
    Score m_score = 0;
    /// The points of each wave of the last move.
    std::vector<Score> m_waves;
    Status m_status = Status::Playing;
};

} // namespace tercet::match3
