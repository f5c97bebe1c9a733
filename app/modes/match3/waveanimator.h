#pragma once

#include "app/modes/match3/shownprogress.h"
#include "app/modes/match3/windups.h"
#include "app/play/tilesprites.h"

namespace tercet::match3 {

class WaveTiming;

/// The sprites of a board in its three layers, and what a wave does to them. Each function schedules from
/// `start`, and returns when its part of the board is at rest.
class WaveAnimator {
public:
    using Time = Animator::Time;

    WaveAnimator(PlayContext context, ShownProgress& progress);

    void show(const Game& game);
    [[nodiscard]] TileSprites& tiles() { return m_tiles; }
    [[nodiscard]] const TileSprites& tiles() const { return m_tiles; }

    /// The first half of a wave. `pair` is set if the swap of two specials opens it.
    Time clear(const Wave& wave, Time start, const std::optional<SpecialPair>& pair);
    /// The second half. `board` tells where the holes are.
    Time settle(const std::vector<Fall>& falls, const Board& board, Time start);
    /// One cell, without any wind-up.
    Time change(const CellChange& change, Time start, int shards);

private:
    /// Takes a special off the board for its wind-up.
    void setOff(const CellChange& change, Animator::Span windUpSpan, bool isOfPair);
    void playSounds(const Wave& wave, const WaveTiming& timing, const std::optional<SpecialPair>& pair) const;
    /// Ice and chains, which stay in their cell.
    void changeCovers(const CellChange& change, Time start);

    PlayContext m_context;
    ShownProgress* m_progress;
    TileSprites m_tiles;
    Grid<Sprite*> m_ice;
    Grid<Sprite*> m_chains;
};

} // namespace tercet::match3
