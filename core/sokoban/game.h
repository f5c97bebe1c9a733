#pragma once

#include "core/sokoban/level.h"
#include "core/sokoban/lurd.h"

namespace tercet::sokoban {

/// In reverse play the boxes start on the goals and are pulled to where the level starts them.
/// That wins once the keeper could also walk to its own start.
class Game final : public tercet::Game {
public:
    Game(std::shared_ptr<const Level> level, Variant variant);

    [[nodiscard]] const Level& level() const { return *m_level; }
    [[nodiscard]] const Layout& layout() const { return m_level->layout(); }
    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] const Position& position() const { return m_position; }
    /// Where the boxes must go in this variant, and how many are there.
    [[nodiscard]] const Grid<bool>& targets() const;
    [[nodiscard]] int boxesPlaced() const { return m_placed; }
    /// The last move; before any, the keeper faces down.
    [[nodiscard]] Step lastStep() const { return m_lastStep; }
    [[nodiscard]] bool canJump() const { return m_variant == reversePlay && m_pushes == 0; }

    /// Forward, a step into a box is a push however it is marked. In reverse only a push move pulls.
    Result<Move> play(Move move) override;
    [[nodiscard]] Status status() const override { return m_won ? Status::Won : Status::Playing; }
    [[nodiscard]] Counters counters() const override { return {.moves = m_moves, .measured = m_pushes}; }
    [[nodiscard]] Effort effort() const override;
    [[nodiscard]] Rows board() const override { return writeRows(layout(), m_position); }
    [[nodiscard]] Json::Object details() const override;
    [[nodiscard]] std::unique_ptr<tercet::Game> clone() const override
    {
        return std::make_unique<Game>(*this);
    }

private:
    Result<Step> stepForward(Direction direction);
    Result<Step> stepInReverse(Step step);
    Result<Step> jump(Step step);
    void moveBox(Cell from, Cell to);

    std::shared_ptr<const Level> m_level;
    Variant m_variant;
    Position m_position;
    Step m_lastStep{.direction = Direction::Down};
    int m_placed = 0;
    int m_moves = 0;
    int m_pushes = 0;
    /// How often the way back to the start was searched for.
    int m_walksSearched = 0;
    /// The keeper has jumped after a pull to where it could not walk, so the game cannot be won.
    bool m_hasLeapt = false;
    bool m_won = false;
};

} // namespace tercet::sokoban
