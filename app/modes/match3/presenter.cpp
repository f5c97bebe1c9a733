#include "app/modes/match3/presenter.h"

#include "app/modes/match3/drawing.h"
#include "app/play/tileui.h"
#include "app/scene/effects.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "app/widgets/widgets.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace tercet::match3 {
namespace {

// Times are in milliseconds. Shorter ones make play brisker, and cascades harder to follow.
constexpr Animator::Time swapTime = 150;
/// Between one blast of a wave and those that it sets off.
constexpr Animator::Time beatTime = 110;
/// A longer cascade is played faster, so that it fits into this.
constexpr Animator::Time maxCascadeTime = 8000;
/// The waves of a move are shown until they have changed or moved so many tiles, and the board then jumps to
/// the end. More shows more of a huge cascade, and takes time and memory before its first frame.
constexpr std::size_t maxAnimatedTiles = 20'000;

Grid<Sprite*> addCovers(Stage& stage, const Board& board, Art (*artOf)(Tile), qreal height)
{
    Grid<Sprite*> sprites(board.size());
    for (const Piece& piece : layerOf(board, artOf)) {
        Sprite* const sprite = sprites[piece.cell] = stage.add(piece.art, centerOf(piece.cell));
        sprite->setZOffset(height);
    }
    return sprites;
}

QString pointsText(const Wave& wave)
{
    const QString points = '+' + numberText(wave.points);
    if (wave.number < 2)
        return points;
    const qreal multiplier = static_cast<qreal>(wavePoints(1'000'000, wave.number)) / 1e6;
    return points + "  " + QChar(0x00D7) + QString::number(multiplier, 'g', 3);
}

Sound soundOf(Blast::Shape shape)
{
    return std::array{Sound::Beam, Sound::Beam, Sound::Blast, Sound::Rainbow,
                      Sound::Flight}[static_cast<int>(shape)];
}

} // namespace

Presenter::Presenter(const PlayContext& context)
    : m_context(context),
      m_tiles(context.stage),
      m_game(gameAs<Game>(context.attempt.game()))
{
}

void Presenter::show(const tercet::Game& game)
{
    m_game = gameAs<Game>(game);
    m_progress.reset();
    m_caption.clear();
    m_leaning.reset();
    m_tiles.show({groundOf(m_game), layerOf(m_game.tiles(), tileArt)});
    m_ice = addCovers(m_context.stage, m_game.tiles(), iceArt, -0.5);
    m_chains = addCovers(m_context.stage, m_game.tiles(), chainArt, 0.5);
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
    if (!m_progress || m_context.stage.animator().atRest())
        return std::nullopt;
    return m_progress->gauges(m_game, best);
}

void Presenter::enterPhase(const char* phase, Time time)
{
    m_context.stage.animator().at(time, [&stage = m_context.stage, phase] { stage.setPhase(phase); });
}

Presenter::Time Presenter::announce(const QString& text, Time start, Time length)
{
    const Size size = m_game.tiles().size();
    effects::floatText(m_context.stage, text, {size.width / 2.0, size.height / 2.0}, start,
                       Theme::TextStyle::Banner);
    m_context.stage.animator().holdUntil(start + length);
    return start + length;
}

void Presenter::animateAction(Action action)
{
    Animator& animator = m_context.stage.animator();
    GoalProgress progress(m_game);
    if (animator.atRest())
        m_progress = progress;
    const auto [events, cutAt] = m_game.preview(action, maxAnimatedTiles);
    m_game.play(pack(action)).value();
    if (action.kind != Action::Kind::Wait || m_game.status() != Status::Playing) {
        // Tiles that a drag has displaced go back to their cells, unless this move is the swap of those two.
        const bool isTheSwap = m_leaning && events.exchanged.size() == 2 &&
                               std::ranges::any_of(events.exchanged, [&](Shift shift) {
                                   return shift.from == m_leaning->from && shift.to == m_leaning->to;
                               });
        if (m_leaning && !isTheSwap)
            lean(m_leaning->from, m_leaning->to, 0);
        m_leaning.reset();
        animator.fastForward();
    }
    Time time = animator.restTime();

    // Waiting is a recorded move. In play its time has already passed, so only a replay pauses for it.
    if (action.kind == Action::Kind::Wait && m_context.attempt.role() == Attempt::Role::Watching)
        animator.holdUntil(time += static_cast<Time>(action.time.count()));
    if (action.kind == Action::Kind::MoreMoves || action.kind == Action::Kind::Finish) {
        time = announce(action.kind == Action::Kind::Finish
                            ? QCoreApplication::translate("Match3", "Well played")
                            : boosterName(action.kind),
                        time, 400);
    } else if (action.kind == Action::Kind::Hammer) {
        effects::fly(m_context.stage, boosterArt(action.kind), centerOf(action.cell) + QPointF(0.9, -0.9),
                     centerOf(action.cell), {time, 200});
        time += 200;
    } else if (!events.exchanged.empty()) {
        const bool shuffles = action.kind == Action::Kind::Shuffle;
        enterPhase(shuffles ? "shuffling" : "swapping", time);
        m_context.playSound(shuffles ? Sound::Shuffle : Sound::Swap, time);
        time = m_tiles.glide(events.exchanged, {time, shuffles ? 550 : swapTime});
    }

    for (const Wave& wave : events.waves)
        time = animateWave(wave, time, progress);
    if (events.spread) {
        const CellChange& change = events.spread->change;
        effects::fly(m_context.stage, tileArt(change.after), centerOf(events.spread->from),
                     centerOf(change.cell), {time, 200});
        m_context.playSound(Sound::Push, time);
        time = m_tiles.change(change.cell, tileArt(change.after), {time + 90, 220});
    }
    if (!events.reshuffled.empty()) {
        enterPhase("shuffling", time);
        time = announce(QCoreApplication::translate("Match3", "No moves: shuffling"), time, 500);
        m_context.playSound(Sound::Shuffle, time);
        time = m_tiles.glide(events.reshuffled, {time, 550});
    }
    if (!events.finale.empty())
        time = animateFinale(events.finale, time, progress);
    if (cutAt && *cutAt != m_game.tiles())
        time = animateJump(*cutAt, time);

    if (m_game.ending() == Game::Ending::OutOfTime)
        time = announce(QCoreApplication::translate("Match3", "Time is up"), time, 500);
    else if (m_game.ending() == Game::Ending::Stuck)
        time = announce(QCoreApplication::translate("Match3", "No move is possible"), time, 500);
    if (time > animator.now()) {
        enterPhase("idle", time);
        animator.at(time, [this, after = GoalProgress(m_game)] { m_progress = after; });
        animator.holdUntil(time);
    }
}

Presenter::Time Presenter::animateWave(const Wave& wave, Time start, GoalProgress& progress)
{
    enterPhase("clearing", start);
    std::set<std::pair<int, Sound>> sounds;
    for (const Blast& blast : wave.blasts) {
        animateBlast(blast, start + (blast.beat * beatTime));
        sounds.emplace(blast.beat, soundOf(blast.shape));
    }
    Time cleared = start;
    std::vector<Cell> cells;
    for (const CellChange& change : wave.changes) {
        cleared = std::max(cleared, animateChange(change, start + (change.beat * beatTime),
                                                  particlesPerTile(wave.changes.size())));
        cells.push_back(change.cell);
        if (change.after.hits < change.before.hits || change.after.ice < change.before.ice)
            sounds.emplace(change.beat, Sound::Crack);
        if (change.after.isSpecial() && !change.before.isSpecial())
            sounds.emplace(change.beat + 1, Sound::Special);
    }
    if (!wave.matches.empty())
        sounds.emplace(0, matchSound(wave.number));
    for (const auto& [beat, sound] : sounds)
        m_context.playSound(sound, start + (beat * beatTime));
    if (wave.points > 0 && !cells.empty())
        effects::floatText(m_context.stage, pointsText(wave),
                           middleOf(wave.matches.empty() ? cells : wave.matches.front().cells),
                           std::max(start + 60, cleared - 230));

    progress.add(wave);
    m_context.stage.animator().at(cleared, [this, progress] {
        m_progress = progress;
        m_context.refreshGauges();
    });
    enterPhase("falling", cleared);
    return animateFalls(wave.falls, cleared);
}

Presenter::Time Presenter::animateFinale(const std::vector<Wave>& waves, Time start, GoalProgress& progress)
{
    const auto say = [this](const QString& caption, Time time) {
        m_context.stage.animator().at(time, [this, caption] {
            m_caption = caption;
            m_context.stage.setCaption(caption, {m_game.tiles().size().width / 2.0, 0});
        });
    };
    if (m_context.attempt.role() == Attempt::Role::Playing)
        say(QCoreApplication::translate("Match3", "Click or press Space to skip"), start);
    Time time = announce(QCoreApplication::translate("Match3", "Bonus finale!"), start, 600);
    for (const Wave& wave : waves)
        time = animateWave(wave, time, progress);
    say({}, time);
    return time;
}

Presenter::Time Presenter::animateJump(const Board& shown, Time start)
{
    enterPhase("clearing", start);
    Time end = announce(QCoreApplication::translate("Match3", "Skipping to the end"), start, 600);
    for (const Cell cell : shown.size()) {
        if (shown[cell] != m_game.tiles()[cell])
            end = std::max(end, animateChange({cell, shown[cell], m_game.tiles()[cell]}, start + 300, 0));
    }
    return end;
}

void Presenter::animateBlast(const Blast& blast, Time start)
{
    Stage& stage = m_context.stage;
    const QPointF origin = centerOf(blast.origin);
    const Size size = m_game.tiles().size();
    const Animator::Span span{start - 40, 300};
    switch (blast.shape) {
    case Blast::Shape::Row:
        effects::beam(stage, {0, origin.y()}, {static_cast<qreal>(size.width), origin.y()}, 1, span);
        break;
    case Blast::Shape::Column:
        effects::beam(stage, {origin.x(), 0}, {origin.x(), static_cast<qreal>(size.height)}, 1, span);
        break;
    case Blast::Shape::Ray: effects::beam(stage, origin, centerOf(blast.target), 0.25, span); break;
    case Blast::Shape::Area:
        effects::shockwave(stage, origin, std::min(blast.radius, std::max(size.width, size.height)) + 0.8,
                           span);
        break;
    case Blast::Shape::Flight:
        effects::fly(stage, tileArt({Tile::Kind::Flyer, blast.color}), origin, centerOf(blast.target),
                     {start, 3 * beatTime});
        break;
    }
}

Presenter::Time Presenter::animateChange(const CellChange& change, Time start, int particles)
{
    animateCover(m_ice[change.cell], change.cell, iceArt(change.before), iceArt(change.after), start);
    animateCover(m_chains[change.cell], change.cell, chainArt(change.before), chainArt(change.after), start);
    const Art before = tileArt(change.before);
    const Art after = tileArt(change.after);
    if (before.name.empty() && !after.name.empty())
        return m_tiles.appear(change.cell, after, {start + 90, 200});
    if (after.name.empty() && !before.name.empty())
        return m_tiles.pop(change.cell, before, start, particles);
    return before.name.empty() ? start + 190 : m_tiles.change(change.cell, after, {start, 190});
}

void Presenter::animateCover(Sprite*& sprite, Cell cell, Art before, Art after, Time start)
{
    if (before == after)
        return;
    effects::burst(m_context.stage, before, centerOf(cell), start, 3);
    if (after.name.empty())
        effects::pop(m_context.stage, std::exchange(sprite, nullptr), {start, 190});
    else
        m_context.stage.animator().at(start, [sprite, after] { sprite->setArt(after); });
}

/// A tile moves on as soon as it has arrived and the cell that it goes to has been left, so the
/// rounds of a long slide overlap.
Presenter::Time Presenter::animateFalls(const std::vector<Fall>& falls, Time start)
{
    const Board& board = m_game.tiles();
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
            effects::burst(m_context.stage, {"star"}, centerOf(cell), arrived[cell], 10, 1.4);
            m_context.playSound(Sound::Placed, arrived[cell]);
            left[cell] = m_tiles.pop(cell, {"item"}, arrived[cell], 0);
            end = std::max(end, left[cell]);
        }
    }
    for (const Cell cell : board.size()) {
        if (arrived[cell] > start && m_tiles.at(cell) != nullptr)
            end = std::max(end, m_tiles.bounce(cell, arrived[cell]));
    }
    return end;
}

void Presenter::lean(Cell a, Cell b, qreal share)
{
    if (!m_context.stage.animator().atRest())
        return;
    m_leaning = share > 0 ? std::optional(Shift{a, b}) : std::nullopt;
    const QPointF way = (centerOf(b) - centerOf(a)) * share;
    m_tiles.at(a)->setPosition(centerOf(a) + way);
    m_tiles.at(b)->setPosition(centerOf(b) - way);
}

void Presenter::refuse(Cell a, Cell b)
{
    Animator& animator = m_context.stage.animator();
    animator.fastForward();
    m_leaning.reset();
    const Animator::Span there{animator.restTime(), swapTime};
    const Animator::Span back{there.end() + 30, swapTime};
    for (const Shift shift : {Shift{a, b}, Shift{b, a}}) {
        Sprite* const sprite = m_tiles.at(shift.from);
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

void Presenter::wiggle(Move move)
{
    Animator& animator = m_context.stage.animator();
    const Cell a = cellOf(move);
    const Cell b = a + directionOf(move);
    const QPointF way = (centerOf(b) - centerOf(a)) * 0.16;
    for (int i = 0; i < 3; ++i) {
        const Animator::Span span{animator.restTime(), 260};
        effects::nudge(m_context.stage, m_tiles.at(a), span, centerOf(a), centerOf(a) + way);
        effects::nudge(m_context.stage, m_tiles.at(b), span, centerOf(b), centerOf(b) - way);
        animator.holdUntil(span.end());
    }
}

} // namespace tercet::match3
