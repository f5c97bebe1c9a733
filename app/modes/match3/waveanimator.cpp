#include "app/modes/match3/waveanimator.h"

#include "app/modes/match3/blasts.h"
#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <algorithm>
#include <set>

namespace tercet::match3 {
namespace {

/// For a tile or its cover to become another, in milliseconds.
constexpr Animator::Time cellChangeTime = 190;
/// A new special comes this much after the gems that make it have begun to go.
constexpr Animator::Time appearanceDelay = 110;

Grid<Sprite*> addCovers(Stage& stage, const Board& board, Art (*artOf)(Tile), qreal height)
{
    Grid<Sprite*> sprites(board.size());
    for (const Piece& piece : layerOf(board, artOf)) {
        Sprite* const sprite = sprites[piece.cell] = stage.add(piece.art, centerOf(piece.cell));
        sprite->setZOffset(height);
    }
    return sprites;
}

void changeCover(Stage& stage, Sprite*& sprite, Cell cell, Art before, Art after, Animator::Time start)
{
    if (before == after)
        return;
    effects::burst(stage, before, centerOf(cell), start, 3);
    if (after.name.empty())
        effects::pop(stage, std::exchange(sprite, nullptr), {start, cellChangeTime});
    else
        stage.animator().at(start, [sprite, after] { sprite->setArt(after); });
}

/// For each cell of a match that leaves a special: where that appears.
Grid<std::optional<Cell>> mergeTargets(const Wave& wave, Size size)
{
    Grid<bool> made(size);
    for (const CellChange& change : wave.changes) {
        if (change.before.isEmpty() && change.after.isSpecial())
            made[change.cell] = true;
    }
    Grid<std::optional<Cell>> targets(size);
    for (const Match& match : wave.matches) {
        const auto special = std::ranges::find_if(match.cells, [&](Cell cell) { return made[cell]; });
        for (const Cell cell : match.cells)
            targets[cell] = special != match.cells.end() ? std::optional(*special) : std::nullopt;
    }
    return targets;
}

} // namespace

WaveAnimator::WaveAnimator(PlayContext context, ShownProgress& progress)
    : m_context(std::move(context)),
      m_progress(&progress),
      m_tiles(m_context.stage)
{
}

void WaveAnimator::show(const Game& game)
{
    m_tiles.show({groundOf(game), layerOf(game.tiles(), tileArt)});
    m_ice = addCovers(m_context.stage, game.tiles(), iceArt, -0.5);
    m_chains = addCovers(m_context.stage, game.tiles(), chainArt, 0.5);
}

WaveAnimator::Time WaveAnimator::clear(const Wave& wave, Time start, const std::optional<SpecialPair>& pair)
{
    Stage& stage = m_context.stage;
    const WaveTiming timing(wave, stage.boardSize(), start,
                            pair ? WaveTiming::Opening::Pair : WaveTiming::Opening::Plain);
    if (pair && !stage.animator().reducesMotion())
        windUp(stage, *pair, {start, timing.ofBeat(1) - start});
    const bool carries = pair && pair->leader.kind == Tile::Kind::Flyer;
    showBlasts(stage, wave.blasts, timing, carries ? std::optional(pair->partner) : std::nullopt);
    playSounds(wave, timing, pair);

    const Grid<std::optional<Cell>> targets = mergeTargets(wave, stage.boardSize());
    m_progress->startWave();
    Time end = start;
    for (std::size_t i = 0; i < wave.changes.size(); ++i) {
        const CellChange& one = wave.changes[i];
        const Time time = timing.ofChange(i);
        m_progress->addChange(one, setsOffSpecial(one) ? timing.ofBeat(one.beat + 1) : time);
        if (setsOffSpecial(one)) {
            const Time firing = timing.ofBeat(one.beat + 1);
            setOff(one, {time, firing - time}, pair && one.beat == 0);
            end = std::max(end, firing + cellChangeTime);
        } else if (const std::optional<Cell> target = targets[one.cell]; target && one.before.isPlain()) {
            changeCovers(one, time);
            end = std::max(end, m_tiles.merge({one.cell, *target}, time));
        } else {
            end = std::max(end, change(one, time, particlesPerTile(wave.changes.size())));
        }
    }
    return end;
}

void WaveAnimator::setOff(const CellChange& change, Animator::Span windUpSpan, bool isOfPair)
{
    Stage& stage = m_context.stage;
    changeCovers(change, windUpSpan.start);
    if (stage.animator().reducesMotion()) {
        m_tiles.pop(change.cell, {}, windUpSpan.end(), 0);
        return;
    }
    m_tiles.remove(change.cell, windUpSpan.start);
    if (!isOfPair)
        windUp(stage, change.before, change.cell, windUpSpan);
    if (change.before.color != noColor)
        breakTile(stage, change.before.color, centerOf(change.cell), windUpSpan.end(), 4);
}

void WaveAnimator::playSounds(const Wave& wave, const WaveTiming& timing,
                              const std::optional<SpecialPair>& pair) const
{
    // Each sound once a beat.
    std::set<std::pair<int, Sound>> sounds;
    if (pair)
        sounds.emplace(0, windUpSound(*pair));
    if (!wave.matches.empty())
        sounds.emplace(0, matchSound(wave.number));
    for (const Blast& blast : wave.blasts) {
        if (!pair || blast.beat > 1)
            sounds.emplace(blast.beat, blastSound(blast));
    }
    for (const CellChange& change : wave.changes) {
        if (setsOffSpecial(change) && (!pair || change.beat > 0))
            sounds.emplace(change.beat, windUpSound(change.before));
        if (change.after.hits < change.before.hits || change.after.ice < change.before.ice)
            sounds.emplace(change.beat, Sound::Crack);
        if (change.after.isSpecial() && !change.before.isSpecial())
            sounds.emplace(change.beat + 1, Sound::Special);
    }
    for (const auto& [beat, sound] : sounds)
        m_context.playSound(sound, timing.ofBeat(beat));
}

void WaveAnimator::changeCovers(const CellChange& change, Time start)
{
    const Cell cell = change.cell;
    changeCover(m_context.stage, m_ice[cell], cell, iceArt(change.before), iceArt(change.after), start);
    changeCover(m_context.stage, m_chains[cell], cell, chainArt(change.before), chainArt(change.after),
                start);
}

WaveAnimator::Time WaveAnimator::change(const CellChange& change, Time start, int shards)
{
    changeCovers(change, start);
    const Cell cell = change.cell;
    const Art before = tileArt(change.before);
    const Art after = tileArt(change.after);
    if (change.after.isSpecial() && !change.before.isSpecial())
        effects::ripple(m_context.stage, centerOf(cell), 0.9, {start + appearanceDelay, 320});
    if (before.name.empty())
        return after.name.empty() ? start + cellChangeTime
                                  : m_tiles.appear(cell, after, {start + appearanceDelay, 200});
    if (!after.name.empty()) {
        if (change.before.isBlocker())
            effects::burst(m_context.stage, before, centerOf(cell), start, shards / 2);
        return m_tiles.change(cell, after, {start, cellChangeTime});
    }
    return change.before.color != noColor ? m_tiles.shatter(cell, change.before.color, start, shards)
                                          : m_tiles.pop(cell, before, start, shards);
}

/// A tile moves on as soon as it has arrived and the cell that it goes to has been left, so the
/// rounds of a long slide overlap.
WaveAnimator::Time WaveAnimator::settle(const std::vector<Fall>& falls, const Board& board, Time start)
{
    Grid<Time> arrived(board.size(), start);
    Grid<Time> left(board.size(), start);
    Time end = start;
    for (const Fall& fall : falls) {
        for (const Shift shift : fall.shifts) {
            left[shift.from] = std::max(arrived[shift.from], left[shift.to]);
            arrived[shift.to] = m_tiles.fall(shift, left[shift.from]);
        }
        // New gems wait in a column above the board, in the order in which they land.
        std::vector<int> waiting(board.size().width);
        for (const Spawn& spawn : fall.spawns) {
            int top = 0;
            while (board[{spawn.cell.x, top}].isHole())
                ++top;
            arrived[spawn.cell] = m_tiles.fallIn(spawn.cell, tileArt(spawn.tile), top,
                                                 ++waiting[spawn.cell.x], left[spawn.cell]);
        }
        for (const Cell cell : fall.delivered) {
            effects::twinkle(m_context.stage, centerOf(cell), arrived[cell], 6, 0.7);
            m_context.playSound(Sound::Placed, arrived[cell]);
            m_progress->addDelivery(cell, arrived[cell]);
            left[cell] = m_tiles.pop(cell, {}, arrived[cell], 0);
            end = std::max(end, left[cell]);
        }
    }
    // The eye needs a moment to see a match before it clears.
    constexpr Time pauseAfterLanding = 70;
    for (const Cell cell : board.size()) {
        if (arrived[cell] > start && m_tiles.at(cell) != nullptr) {
            m_tiles.land(cell, arrived[cell]);
            end = std::max(end, arrived[cell] + pauseAfterLanding);
        }
    }
    return end;
}

} // namespace tercet::match3
