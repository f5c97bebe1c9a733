#include "app/modes/match3/presenter.h"

#include "app/modes/match3/drawing.h"
#include "app/modes/match3/fuses.h"
#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "core/match3/milestones.h"
#include "core/match3/variants.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

// Times are in milliseconds. Shorter ones make play brisker, and cascades harder to follow.
constexpr Animator::Time swapTime = 150;
constexpr Animator::Time shuffleTime = 550;
/// A longer cascade is played faster, so that it fits into this.
constexpr Animator::Time maxCascadeTime = 10'000;
/// The waves of a move are shown until they have changed or moved so many tiles, and the board then jumps to
/// the end. More shows more of a huge cascade, and takes time and memory before its first frame.
constexpr std::size_t maxAnimatedTiles = 20'000;

/// By the gems that one move has cleared.
constexpr Announcer::PraiseScale cascadePraise{12, 20, 32, 50};
/// With so many seconds left, each is a heartbeat.
constexpr int tenseSeconds = 10;

QPointF middleOfWave(const Wave& wave)
{
    if (!wave.matches.empty())
        return middleOf(wave.matches.front().cells);
    std::vector<Cell> cells;
    std::ranges::transform(wave.changes, std::back_inserter(cells), &CellChange::cell);
    return middleOf(cells);
}

int secondsLeft(const Game& game)
{
    return static_cast<int>(
        std::chrono::ceil<std::chrono::seconds>(game.timeLeft().value_or(std::chrono::seconds(0))).count());
}

} // namespace

Presenter::Presenter(const PlayContext& context)
    : m_context(context),
      m_game(gameAs<Game>(context.attempt.game())),
      m_progress(context, m_game),
      m_waves(context, m_progress),
      m_announcer(context)
{
}

void Presenter::show(const tercet::Game& game)
{
    m_game = gameAs<Game>(game);
    m_progress.reset();
    m_announcer.reset();
    m_leaning.reset();
    m_timeCalledAt = 0;
    m_waves.show(m_game);
}

void Presenter::animate(std::span<const Move> moves)
{
    Animator& animator = m_context.stage.animator();
    for (const Move move : moves)
        animateAction(unpack(move));
    if (animator.restTime() - animator.now() > maxCascadeTime)
        animator.fastForward(maxCascadeTime);
}

std::optional<std::vector<Gauge>> Presenter::passingGauges(const std::optional<Best>& best) const
{
    return m_progress.gauges(m_game, best);
}

void Presenter::enterPhase(const char* phase, Time time)
{
    m_context.stage.animator().at(time, [&stage = m_context.stage, phase] { stage.setPhase(phase); });
}

Presenter::Time Presenter::announce(const QString& text, Time start, Time length)
{
    m_announcer.call(text, start);
    return start + length;
}

void Presenter::animateAction(Action action)
{
    Animator& animator = m_context.stage.animator();
    const Game before = m_game;
    const auto [events, cutAt] = m_game.preview(action, maxAnimatedTiles);
    m_game.play(pack(action)).value();
    m_progress.startAction(before);
    if (action.kind != Action::Kind::Wait || m_game.status() != Status::Playing) {
        endLean(events.exchanged);
        animator.fastForward();
    }

    Time time = animateOpening(action, events, animator.restTime());
    const bool shuffles = action.kind == Action::Kind::Shuffle;
    time = animateCascade(events.waves,
                          shuffles ? std::nullopt : swappedPair(before.tiles(), events.exchanged), time);
    if (!events.conveyed.empty())
        enterPhase("conveying", time);
    time = m_waves.convey(events.conveyed, time);
    time = animateCascade(events.conveyorWaves, std::nullopt, time);
    time = animateTurnEnd(events, time);
    if (m_game.status() == Status::Playing)
        announceProgress(before, time);
    else
        time = animateEnding(events.finale, time);
    if (cutAt)
        time = animateJump(*cutAt, time);
    if (time > animator.now()) {
        enterPhase("idle", time);
        animator.holdUntil(time);
    }
}

void Presenter::endLean(const std::vector<Shift>& exchanged)
{
    const bool isTheSwap =
        m_leaning && exchanged.size() == 2 && std::ranges::any_of(exchanged, [&](Shift shift) {
            return shift.from == m_leaning->from && shift.to == m_leaning->to;
        });
    if (m_leaning && !isTheSwap)
        lean(m_leaning->from, m_leaning->to, 0);
    m_leaning.reset();
}

Presenter::Time Presenter::animateOpening(Action action, const Events& events, Time start)
{
    switch (action.kind) {
    case Action::Kind::Wait:
        // Waiting is a recorded move. In play its time has already passed, so only a replay pauses for it.
        return m_context.attempt.role() == Attempt::Role::Watching
                   ? start + static_cast<Time>(action.time.count())
                   : start;
    case Action::Kind::Finish: return announce(tr("Well played"), start, 400);
    case Action::Kind::MoreMoves:
        m_context.playSound(Sound::Special, start);
        return announce(boosterName(action.kind), start, 400);
    case Action::Kind::Hammer: {
        const Animator::Span swing{start, 200};
        effects::fly(m_context.stage, boosterArt(action.kind), centerOf(action.cell) + QPointF(0.9, -0.9),
                     centerOf(action.cell), swing);
        effects::shake(m_context.stage, {swing.end(), 180}, 0.04);
        m_context.playSound(Sound::Crack, swing.end());
        return swing.end();
    }
    case Action::Kind::Shuffle:
        enterPhase("shuffling", start);
        m_context.playSound(Sound::Shuffle, start);
        return m_waves.tiles().glide(events.exchanged, {start, shuffleTime});
    default:
        enterPhase("swapping", start);
        m_context.playSound(Sound::Swap, start);
        return m_waves.tiles().glide(events.exchanged, {start, swapTime});
    }
}

Presenter::Time Presenter::animateCascade(const std::vector<Wave>& waves,
                                          const std::optional<SpecialPair>& pair, Time start)
{
    Time time = start;
    int cleared = 0;
    Announcer::Praise given = Announcer::Praise::None;
    for (const Wave& wave : waves) {
        cleared += static_cast<int>(std::ranges::count_if(wave.changes, [](const CellChange& change) {
            return change.before.isGem() && change.after.isEmpty();
        }));
        const Announcer::Praise earned = Announcer::praiseFor(cleared, cascadePraise);
        time = animateWave(wave, &wave == &waves.front() ? pair : std::nullopt,
                           earned > given ? earned : Announcer::Praise::None, time);
        given = earned;
    }
    return time;
}

Presenter::Time Presenter::animateWave(const Wave& wave, const std::optional<SpecialPair>& pair,
                                       Announcer::Praise praise, Time start)
{
    enterPhase("clearing", start);
    const Time cleared = m_waves.clear(wave, start, pair);
    m_announcer.praise(praise, cleared);
    if (wave.points > 0 && !wave.changes.empty()) {
        const Time shown = std::max(start + 60, cleared - 230);
        m_announcer.points(wave.points, middleOfWave(wave), shown);
        m_progress.sendPoints(wave, middleOfWave(wave), shown);
    }
    enterPhase("falling", cleared);
    return m_waves.settle(wave.falls, cleared);
}

Presenter::Time Presenter::animateTurnEnd(const Events& events, Time start)
{
    Time time = start;
    if (events.spread) {
        const CellChange& change = events.spread->change;
        effects::fly(m_context.stage, tileArt(change.after), centerOf(events.spread->from),
                     centerOf(change.cell), {time, 200});
        m_context.playSound(Sound::Push, time);
        time = m_waves.tiles().change(change.cell, tileArt(change.after), {time + 90, 220});
        m_progress.addSpread(change, time);
    }
    time = animateTicks(m_context, m_waves, m_announcer, events.ticks, time);
    time = animateExplosions(m_context, m_announcer, events.exploded, time);
    if (!events.reshuffled.empty()) {
        enterPhase("shuffling", time);
        time = announce(tr("No moves: shuffling"), time, 500);
        m_context.playSound(Sound::Shuffle, time);
        time = m_waves.tiles().glide(events.reshuffled, {time, shuffleTime});
    }
    return time;
}

void Presenter::announceProgress(const Game& before, Time time)
{
    if (const std::optional<int> left = m_game.movesLeft();
        left && left < before.movesLeft() && !m_game.setup().isPuzzle())
        m_announcer.countDown(*left, Announcer::tenseMoves, tr("%n move(s) left!", nullptr, *left), time);
    if (const int left = secondsLeft(m_game); left < secondsLeft(before))
        m_announcer.countDown(left, tenseSeconds, tr("%n second(s) left!", nullptr, left), time);
    if (const int level = endlessLevelAt(m_game.tally().score).number;
        m_game.variant() == endlessPlay && level > endlessLevelAt(before.tally().score).number) {
        m_announcer.call(tr("Level %1!").arg(level), time);
        m_context.playSound(Sound::LevelUp, time);
        m_context.stage.animator().at(time, [&stage = m_context.stage] { effects::celebrate(stage); });
    }
}

void Presenter::lean(Cell a, Cell b, qreal share)
{
    if (!m_context.stage.animator().atRest() ||
        m_game.tiles().terrain().hasWall(a, directionBetween(a, b).value_or(Direction::Up)))
        return;
    m_leaning = share > 0 ? std::optional(Shift{a, b}) : std::nullopt;
    const QPointF way = (centerOf(b) - centerOf(a)) * share;
    tiles().at(a)->setPosition(centerOf(a) + way);
    tiles().at(b)->setPosition(centerOf(b) - way);
}

void Presenter::refuse(Cell a, Cell b)
{
    Animator& animator = m_context.stage.animator();
    animator.fastForward();
    m_leaning.reset();
    const Animator::Span there{animator.restTime(), swapTime};
    const Animator::Span back{there.end() + 30, swapTime};
    for (const Shift shift : {Shift{a, b}, Shift{b, a}}) {
        Sprite* const sprite = tiles().at(shift.from);
        effects::move(m_context.stage, sprite, there,
                      animator.atRest() ? sprite->position() : centerOf(shift.from), centerOf(shift.to),
                      QEasingCurve::OutQuad);
        effects::move(m_context.stage, sprite, back, centerOf(shift.to), centerOf(shift.from),
                      QEasingCurve::InOutQuad);
    }
    enterPhase("swapping", there.start);
    m_context.playSound(Sound::Refusal, there.end());
    enterPhase("idle", back.end());
    animator.holdUntil(back.end());
}

void Presenter::refuseAtWall(Cell cell, Direction direction)
{
    Stage& stage = m_context.stage;
    stage.animator().fastForward();
    const Animator::Span bump{stage.animator().restTime(), 1.5 * swapTime};
    const QPointF wall = edgeOf(cell, direction);
    effects::nudge(stage, tiles().at(cell), bump, centerOf(cell), effects::lerp(centerOf(cell), wall, 0.4));
    const auto fade = [](Sprite& sprite, qreal progress) {
        sprite.setOpacity(std::min(1.0, 3 * (1 - progress)));
    };
    effects::showLingering(stage, {bump.start + (bump.length / 3), 650},
                           {.art = {"mark-blocked"}, .position = wall, .size = 0.6, .animate = fade});
    m_context.playSound(Sound::Wall, bump.start + (bump.length / 3));
    stage.animator().holdUntil(bump.end());
}

void Presenter::wiggle(Move move)
{
    Animator& animator = m_context.stage.animator();
    const Cell a = cellOf(move);
    const Cell b = a + directionOf(move);
    const QPointF way = (centerOf(b) - centerOf(a)) * 0.16;
    for (int i = 0; i < 3; ++i) {
        const Animator::Span span{animator.restTime(), 260};
        effects::nudge(m_context.stage, tiles().at(a), span, centerOf(a), centerOf(a) + way);
        effects::nudge(m_context.stage, tiles().at(b), span, centerOf(b), centerOf(b) - way);
        animator.holdUntil(span.end());
    }
}

} // namespace tercet::match3
