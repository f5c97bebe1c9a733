#pragma once

#include "app/play/modeui.h"
#include "app/play/tilesprites.h"
#include "core/match3/game.h"

namespace tercet::match3 {

[[nodiscard]] Picture pictureOf(const Game& game);

class Presenter final : public tercet::Presenter {
public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;

    /// Slides two gems to each other's cells and back.
    void refuse(Cell a, Cell b);
    [[nodiscard]] bool isSettled(Cell cell) const { return m_tiles.isSettled(cell); }

private:
    using Time = Animator::Time;

    Time animateWave(const Wave& wave, int number, Time start);
    Time animateReshuffle(const Reshuffle& reshuffle, Time start);

    PlayContext m_context;
    TileSprites m_tiles;
    Game m_game;
};

} // namespace tercet::match3
