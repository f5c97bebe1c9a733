#pragma once

#include "app/modes/match3/waveanimator.h"
#include "app/play/announcer.h"

namespace tercet::match3 {

/// Puts the parts of an action in their order: the swap or the booster, the cascade, the conveyors, and what
/// ends the turn or the game.
class Presenter final : public tercet::Presenter {
    Q_DECLARE_TR_FUNCTIONS(Match3)

public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;
    [[nodiscard]] std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& best) const override;
    /// What to say above the board just now, if anything.
    [[nodiscard]] const QString& caption() const { return m_announcer.caption(); }

    /// Whether it has yet to finish saying that the time is up. Input until then was meant as a move, not to
    /// skip.
    [[nodiscard]] bool isCallingTime() const;

    /// Shows a swap part of the way, as the player drags. A share of 0 puts the tiles back.
    void lean(Cell a, Cell b, qreal share);
    /// Slides two tiles to each other's cells and back.
    void refuse(Cell a, Cell b);
    /// Bumps a tile against the wall on that side of its cell.
    void refuseAtWall(Cell cell, Direction direction);
    /// Draws the eye to a swap.
    void wiggle(Move move);
    [[nodiscard]] const TileSprites& tiles() const { return m_waves.tiles(); }

private:
    using Time = Animator::Time;

    void animateAction(Action action);
    /// Tiles that a drag has displaced go back to their cells, unless these shifts are the swap of those two.
    void endLean(const std::vector<Shift>& exchanged);
    // Each of these schedules from `start`, and returns when the next may begin.
    /// What the player did, before it clears anything.
    Time animateOpening(Action action, const Events& events, Time start);
    Time animateCascade(const std::vector<Wave>& waves, const std::optional<SpecialPair>& pair, Time start);
    Time animateWave(const Wave& wave, const std::optional<SpecialPair>& pair, Announcer::Praise praise,
                     Time start);
    Time animateTurnEnd(const Events& events, Time start);
    /// Words across the middle of the board, which hold it up for `length`.
    Time announce(const QString& text, Time start, Time length);
    void announceProgress(const Game& before, Time time);
    void enterPhase(const char* phase, Time time);

    // The end of a game, in finale.cpp.
    Time animateEnding(std::span<const Wave> finale, Time start);
    Time countSpareMoves(const Wave& striping, Time start);
    /// Turns the board that is shown into the one after the move, in place of the waves between them.
    Time animateJump(const Board& shown, Time start);

    PlayContext m_context;
    Game m_game;
    ShownProgress m_progress;
    WaveAnimator m_waves;
    Announcer m_announcer;
    /// The two tiles that a drag has moved out of their cells.
    std::optional<Shift> m_leaning;
    Time m_timeCalledAt = 0;
};

} // namespace tercet::match3
