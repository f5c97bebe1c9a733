#include "app/modes/match3/waveanimator.h"

#include "app/modes/match3/blasts.h"
#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

/// For a tile to become another, in milliseconds.
constexpr Animator::Time cellChangeTime = 190;
/// A new special comes this much after the gems that make it have begun to go.
constexpr Animator::Time appearanceDelay = 110;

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

std::optional<Sound> hitSoundOf(const CellChange& change)
{
    const PieceLook& look = lookOf(change.before.piece.kind);
    if (change.before.isChained())
        return Sound::Crack;
    if (change.after.isEmpty())
        return look.endSound;
    return change.after.piece.count < change.before.piece.count ? look.hitSound : std::nullopt;
}

} // namespace

WaveAnimator::WaveAnimator(PlayContext context, ShownProgress& progress)
    : m_context(std::move(context)),
      m_progress(&progress),
      m_tiles(m_context.stage),
      m_terrain(m_context.stage)
{
}

void WaveAnimator::show(const Game& game)
{
    m_layout = game.tiles();
    m_tiles.show({groundOf(m_layout), piecesOf(m_layout)});
    m_terrain.show(m_layout, wantsItems(game));
}

WaveAnimator::Time WaveAnimator::clear(const Wave& wave, Time start, const std::optional<SpecialPair>& pair)
{
    Stage& stage = m_context.stage;
    const WaveTiming timing(wave, stage.boardSize(), start,
                            pair ? WaveTiming::Opening::Pair : WaveTiming::Opening::Plain);
    if (pair && !stage.animator().reducesMotion())
        windUp(stage, *pair, {start, timing.ofBeat(1) - start});
    const bool carries = pair && pair->leader.is(Piece::Kind::Flyer);
    showBlasts(stage, wave.blasts, timing, carries ? std::optional(pair->partner) : std::nullopt);

    const Grid<std::optional<Cell>> targets = mergeTargets(wave, stage.boardSize());
    BeatSounds sounds = soundsOf(wave, pair);
    m_progress->startWave(wave);
    Time end = start;
    for (std::size_t i = 0; i < wave.changes.size(); ++i) {
        const CellChange& one = wave.changes[i];
        const Time time = timing.ofChange(i);
        const Time firing = timing.ofBeat(one.beat + 1);
        m_progress->addChange(one, setsOffSpecial(one) ? firing : time);
        for (const Sound sound : m_terrain.changeFloor(one.cell, one.after.floor, time))
            sounds.emplace(one.beat, sound);
        if (setsOffSpecial(one)) {
            setOff(one, {time, firing - time}, pair && one.beat == 0);
            end = std::max(end, firing + cellChangeTime);
        } else if (one.before.is(Piece::Kind::Geode)) {
            end = std::max(end, crackGeode(one, time, firing));
        } else if (const std::optional<Cell> target = targets[one.cell]; target && one.before.isPlain()) {
            end = std::max(end, m_tiles.merge({one.cell, *target}, time));
        } else {
            end = std::max(end, changePiece(one, time, particlesPerTile(wave.changes.size())));
        }
    }
    for (const auto& [beat, sound] : sounds)
        m_context.playSound(sound, timing.ofBeat(beat));
    return end;
}

void WaveAnimator::setOff(const CellChange& change, Animator::Span windUpSpan, bool isOfPair)
{
    Stage& stage = m_context.stage;
    if (stage.animator().reducesMotion()) {
        m_tiles.pop(change.cell, {}, windUpSpan.end(), 0);
        return;
    }
    m_tiles.remove(change.cell, windUpSpan.start);
    if (!isOfPair)
        windUp(stage, change.before, change.cell, windUpSpan);
    if (change.before.piece.color != noColor)
        breakTile(stage, change.before.piece.color, centerOf(change.cell), windUpSpan.end(), 4);
}

WaveAnimator::BeatSounds WaveAnimator::soundsOf(const Wave& wave, const std::optional<SpecialPair>& pair)
{
    BeatSounds sounds;
    if (pair)
        sounds.emplace(0, windUpSound(*pair));
    if (!wave.matches.empty())
        sounds.emplace(0, matchSound(wave.number));
    for (const Blast& blast : wave.blasts) {
        if (const std::optional<Sound> sound = blastSound(blast); sound && (!pair || blast.beat > 1))
            sounds.emplace(blast.beat, *sound);
    }
    for (const CellChange& change : wave.changes) {
        if (setsOffSpecial(change) && (!pair || change.beat > 0))
            sounds.emplace(change.beat, windUpSound(change.before));
        if (const std::optional<Sound> sound = hitSoundOf(change))
            sounds.emplace(change.beat, *sound);
        if (change.after.isSpecial() && !change.before.isSpecial())
            sounds.emplace(change.beat + 1, Sound::Special);
    }
    return sounds;
}

WaveAnimator::Time WaveAnimator::crackGeode(const CellChange& change, Time start, Time burst)
{
    const Cell cell = change.cell;
    const Art debris = lookOf(Piece::Kind::Geode).debris;
    if (!change.after.isEmpty()) {
        effects::burst(m_context.stage, debris, centerOf(cell), start, 1, 1.2);
        return m_tiles.tremble(cell, cellArt(m_layout, cell, change.after), {start, cellChangeTime}, start);
    }
    m_tiles.tremble(cell, cellArt(m_layout, cell, change.before), {start, burst - start}, start);
    effects::burst(m_context.stage, debris, centerOf(cell), burst, 6, 2);
    return m_tiles.pop(cell, {"stone"}, burst, 2);
}

WaveAnimator::Time WaveAnimator::change(const CellChange& change, Time start, int shards)
{
    m_terrain.changeFloor(change.cell, change.after.floor, start);
    return changePiece(change, start, shards);
}

WaveAnimator::Time WaveAnimator::changePiece(const CellChange& change, Time start, int shards)
{
    Stage& stage = m_context.stage;
    const auto& [cell, was, now, beat] = change;
    const Art before = cellArt(m_layout, cell, was);
    const Art after = cellArt(m_layout, cell, now);
    if (now.isSpecial() && !was.isSpecial())
        effects::ripple(stage, centerOf(cell), 0.9, {start + appearanceDelay, 320});
    if (before.name.empty())
        return after.name.empty() ? start + cellChangeTime
                                  : m_tiles.appear(cell, after, {start + appearanceDelay, 200});

    const Art ownDebris = lookOf(was.piece.kind).debris;
    const Art debris = ownDebris.name.empty() ? before : ownDebris;
    if (!after.name.empty()) {
        if (was.isChained() && !now.isChained())
            effects::burst(stage, chainArt(was), centerOf(cell), start, 3);
        else if (was.isBlocker())
            effects::burst(stage, debris, centerOf(cell), start, shards / 2);
        return m_tiles.change(cell, after, {start, cellChangeTime});
    }
    if (const Art afterimage = lookOf(was.piece.kind).afterimage; !afterimage.name.empty())
        effects::flash(stage, afterimage, centerOf(cell), 1.2, {start, 600});
    if (was.piece.color == noColor)
        return m_tiles.pop(cell, debris, start, shards);
    if (!ownDebris.name.empty())
        effects::burst(stage, ownDebris, centerOf(cell), start, shards);
    return m_tiles.shatter(cell, was.piece.color, start, shards);
}

} // namespace tercet::match3
