#pragma once

#include "app/modes/match3/flow.h"
#include "app/modes/match3/windups.h"

namespace tercet::match3 {

class WaveTiming;

/// The sprites of a board, and what a wave does to them. Each function schedules from `start`, and returns
/// when its part of the board is at rest.
class WaveAnimator {
public:
    using Time = Animator::Time;

    WaveAnimator(PlayContext context, ShownProgress& progress);

    void show(const Game& game);
    [[nodiscard]] TileSprites& tiles() { return m_tiles; }
    [[nodiscard]] const TileSprites& tiles() const { return m_tiles; }
    [[nodiscard]] TerrainSprites& terrain() { return m_terrain; }

    /// The first half of a wave. `pair` is set if the swap of two specials opens it.
    Time clear(const Wave& wave, Time start, const std::optional<SpecialPair>& pair);
    /// The second half.
    Time settle(const std::vector<Fall>& falls, Time start)
    {
        return animateFalls(flowParts(), falls, start);
    }
    Time convey(const std::vector<Shift>& shifts, Time start)
    {
        return animateBelts(flowParts(), shifts, start);
    }
    /// One cell, without any wind-up or sound.
    Time change(const CellChange& change, Time start, int shards);

private:
    /// Each sound once a beat.
    using BeatSounds = std::set<std::pair<int, Sound>>;

    [[nodiscard]] FlowParts flowParts() { return {m_context, m_layout, m_tiles, m_terrain, *m_progress}; }
    /// Takes a special off the board for its wind-up.
    void setOff(const CellChange& change, Animator::Span windUpSpan, bool isOfPair);
    /// One cell of a geode. After its last hit it trembles until `burst`.
    Time crackGeode(const CellChange& change, Time start, Time burst);
    Time changePiece(const CellChange& change, Time start, int shards);
    [[nodiscard]] static BeatSounds soundsOf(const Wave& wave, const std::optional<SpecialPair>& pair);

    PlayContext m_context;
    ShownProgress* m_progress;
    /// As it was last drawn whole. It tells the terrain, and the shapes of the geodes.
    Board m_layout;
    TileSprites m_tiles;
    TerrainSprites m_terrain;
};

} // namespace tercet::match3
