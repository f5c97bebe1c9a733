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
    /// The chicks that reached the floor.
    std::vector<Release> releases;
    /// The last of the other colours has gone, so the saved one can be clicked.
    bool wakes = false;
    /// The end bonus, if this was the last move on the board.
    Score bonus = 0;
    /// In a run that goes on to its next board: the tiles that were left of this one.
    std::optional<Tiles> swept;
};

class Game final : public tercet::Game {
public:
    explicit Game(std::shared_ptr<const Level> level);
    /// A run: boards of the level's size, number of colours and rules, dealt from the seed, for as long
    /// as the total meets each one's target. It has no other goal or limit, and ends as won.
    Game(std::shared_ptr<const Level> level, Seed seed);

    Result<Events> click(Cell cell);

    [[nodiscard]] const Setup& setup() const { return m_level->setup(); }
    [[nodiscard]] const Tiles& tiles() const { return m_tiles; }
    [[nodiscard]] int tilesLeft() const { return m_left; }
    [[nodiscard]] int chicksLeft() const { return m_chicks; }
    /// A run has none.
    [[nodiscard]] GoalRules goalRules() const { return isRun() ? GoalRules{} : setup().goals; }
    /// The colour that cannot be clicked yet.
    [[nodiscard]] std::optional<Color> asleep() const { return sleepingColor(goalRules(), m_tiles); }
    /// The tiles that a click on the cell would clear, nearest first. Empty if it would be refused.
    [[nodiscard]] std::vector<Cell> clearedBy(Cell cell) const;
    [[nodiscard]] Score score() const { return m_score; }
    [[nodiscard]] bool isRun() const { return m_dealer.has_value(); }
    /// In a run: the number of its present board, from 1, and the total score that is needed to pass that.
    [[nodiscard]] int stage() const { return m_stage; }
    [[nodiscard]] Score target() const { return (2000 * Score{m_stage}) - 1000; }
    /// The `blockingTiles`; or else those that are each the last of their colour, if there are more than the
    /// goal may leave.
    [[nodiscard]] std::vector<Cell> hopelessTiles() const;
    /// One cell of each group that can be clicked now, in reading order.
    [[nodiscard]] Moves legalMoves() const;

    /// Records the move as the first cell of its group, so that equal games have equal records.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override { return m_status; }
    [[nodiscard]] Counters counters() const override { return {.moves = m_clicks, .measured = m_score}; }
    [[nodiscard]] Effort effort() const override;
    [[nodiscard]] Rows board() const override;
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    void setTiles(Tiles tiles);
    void deal();
    /// If no move is left, adds the bonus and ends the game or deals anew. Returns what a deal replaced.
    std::optional<Tiles> endBoardIfOver();

    std::shared_ptr<const Level> m_level;
    Tiles m_tiles;
    /// Set only in a run.
    std::optional<Random> m_dealer;
    int m_stage = 0;
    int m_left = 0;
    int m_chicks = 0;
    int m_clicks = 0;
    Score m_score = 0;
    Status m_status = Status::Playing;
};

} // namespace tercet::collapse
