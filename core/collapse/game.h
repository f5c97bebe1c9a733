#pragma once

#include "core/collapse/level.h"

namespace tercet::collapse {

/// What one click did, in the order in which it happened.
struct Events {
    /// Nearest to the click first.
    std::vector<Cell> cleared;
    Score points = 0;
    std::vector<Shift> fallen;
    std::vector<Shift> slid;
    /// The end bonus, if this was the last move.
    Score bonus = 0;
};

class Game final : public tercet::Game {
public:
    explicit Game(std::shared_ptr<const Level> level);

    Result<Events> click(Cell cell);

    [[nodiscard]] const Setup& setup() const { return m_level->setup(); }
    [[nodiscard]] const Tiles& tiles() const { return m_tiles; }
    [[nodiscard]] int tilesLeft() const { return m_left; }
    [[nodiscard]] Score score() const { return m_score; }
    /// One cell of each group that can be clicked now, in reading order.
    [[nodiscard]] Moves legalMoves() const;

    /// Records the move as the first cell of its group, so that equal games have equal records.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override { return m_status; }
    [[nodiscard]] Counters counters() const override { return {.moves = m_clicks, .score = m_score}; }
    [[nodiscard]] Rows board() const override;
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    /// Ends the game if no move is left, and returns the bonus that this added.
    Score settle();

    std::shared_ptr<const Level> m_level;
    Tiles m_tiles;
    int m_left = 0;
    int m_clicks = 0;
    Score m_score = 0;
    Status m_status = Status::Playing;
};

} // namespace tercet::collapse
