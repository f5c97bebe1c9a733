#pragma once

#include "app/modes/match3/goalprogress.h"
#include "app/play/tilesprites.h"

namespace tercet::match3 {

class Presenter final : public tercet::Presenter {
public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;
    [[nodiscard]] std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& best) const override;
    /// What to say above the board just now, if anything.
    [[nodiscard]] const QString& caption() const { return m_caption; }

    /// Shows a swap part of the way, as the player drags. A share of 0 puts the tiles back.
    void lean(Cell a, Cell b, qreal share);
    /// Slides two tiles to each other's cells and back.
    void refuse(Cell a, Cell b);
    /// Draws the eye to a swap.
    void wiggle(Move move);
    [[nodiscard]] bool isSettled(Cell cell) const { return m_tiles.isSettled(cell); }

private:
    using Time = Animator::Time;

    void animateAction(Action action);
    Time animateWave(const Wave& wave, Time start, GoalProgress& progress);
    Time animateFinale(const std::vector<Wave>& waves, Time start, GoalProgress& progress);
    /// Turns the board that is shown into the one after the move, in place of the waves between them.
    Time animateJump(const Board& shown, Time start);
    void animateBlast(const Blast& blast, Time start);
    Time animateChange(const CellChange& change, Time start, int particles);
    /// Ice or a chain, which stays in its cell.
    void animateCover(Sprite*& sprite, Cell cell, Art before, Art after, Time start);
    Time animateFalls(const std::vector<Fall>& falls, Time start);
    /// Words across the middle of the board, which hold it up for `length`.
    Time announce(const QString& text, Time start, Time length);
    void enterPhase(const char* phase, Time time);

    PlayContext m_context;
    TileSprites m_tiles;
    Grid<Sprite*> m_ice;
    Grid<Sprite*> m_chains;
    Game m_game;
    /// Set while waves are being shown.
    std::optional<GoalProgress> m_progress;
    QString m_caption;
    /// The two tiles that a drag has moved out of their cells.
    std::optional<Shift> m_leaning;
};

} // namespace tercet::match3
