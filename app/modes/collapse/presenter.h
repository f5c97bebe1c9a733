#pragma once

#include "app/play/modeui.h"
#include "app/play/tilesprites.h"
#include "core/collapse/game.h"

namespace tercet::collapse {

[[nodiscard]] Art blockArt(Color color);
[[nodiscard]] Picture pictureOf(const Game& game);

/// What the side panel shows of a run.
struct RunProgress {
    int stage = 0;
    Score target = 0;
    Score score = 0;
    int tilesLeft = 0;

    explicit RunProgress(const Game& game);
    [[nodiscard]] std::vector<Gauge> gauges(const std::optional<Best>& best) const;
};

class Presenter final : public tercet::Presenter {
public:
    explicit Presenter(const PlayContext& context);

    void show(const tercet::Game& game) override;
    void animate(std::span<const Move> moves) override;
    [[nodiscard]] std::optional<std::vector<Gauge>>
    passingGauges(const std::optional<Best>& best) const override;

    /// Shakes a tile that stands alone.
    void refuse(Cell cell);
    [[nodiscard]] bool isSettled(Cell cell) const { return m_tiles.isSettled(cell); }

private:
    void animateClick(Cell cell);
    /// Returns when the next stage is announced.
    Animator::Time animateDeal(const Tiles& swept, Animator::Time start);
    void showProgress(const std::optional<RunProgress>& progress, Animator::Time time);

    PlayContext m_context;
    TileSprites m_tiles;
    Game m_game;
    /// Set while the board of a stage that the game has passed is still on show.
    std::optional<RunProgress> m_passedStage;
};

} // namespace tercet::collapse
