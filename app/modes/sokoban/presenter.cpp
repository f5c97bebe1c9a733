#include "app/modes/sokoban/presenter.h"

#include "app/modes/sokoban/drawing.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/session/attempt.h"
#include "app/sound/soundplayer.h"
#include "app/storage/levelview.h"
#include "app/storage/profile.h"

#include <QFileInfo>

#include <cmath>

namespace tercet::sokoban {
namespace {

// Times are in milliseconds. Shorter ones keep up better with fast play, and make the walk harder to follow.
constexpr Animator::Time stepTime = 105;
/// For each step of a trip, which is the path that one click asks for. A long trip is sped up to fit
/// maxTripTime.
constexpr Animator::Time tripStepTime = 55;
constexpr Animator::Time maxTripTime = 900;
/// When a new move arrives, what is left of the animation is squeezed into this.
constexpr Animator::Time catchUpTime = 40;
/// Footsteps closer together than this would be a buzz.
constexpr Animator::Time minSoundGap = 100;
/// The keeper's two hops after the last box. The result waits for them.
constexpr Animator::Time hopsTime = 620;

/// A player's theme may have a keeper of its own but not this pose, and must not get another keeper for it.
Art cheeringKeeperArt(const Theme& theme)
{
    constexpr Art cheering{"keeper-cheer"};
    constexpr Art standing{"keeper-down"};
    return QFileInfo(theme.pathOf(cheering)).path() == QFileInfo(theme.pathOf(standing)).path() ? cheering
                                                                                                : standing;
}

} // namespace

Presenter::Presenter(const PlayContext& context)
    : m_context(context),
      m_game(gameAs<Game>(context.attempt.game()))
{
    if (context.profile != nullptr)
        m_view = rememberedView(context.profile->playerData(), m_game.level().id());
}

Cell Presenter::toStage(Cell cell) const
{
    return m_view.map(cell, m_game.layout().size());
}

Cell Presenter::toLevel(Cell cell) const
{
    return m_view.inverse().map(cell, m_view.map(m_game.layout().size()));
}

void Presenter::setView(Symmetry view)
{
    m_view = view;
    m_hasGround = false;
    if (m_context.profile != nullptr)
        rememberView(m_context.profile->playerData(), m_game.level().id(), view);
}

void Presenter::show(const tercet::Game& game)
{
    Stage& stage = m_context.stage;
    m_game = gameAs<Game>(game);
    stage.clearSprites();
    if (!std::exchange(m_hasGround, true))
        stage.setGround(m_look.groundOf(m_game, m_view));

    std::vector<PlacedArt> pieces = m_look.piecesOf(m_game, m_view);
    m_keeper = stage.add(pieces.back().art, centerOf(pieces.back().cell));
    m_keeper->setZOffset(0.5);
    pieces.pop_back();
    m_boxes = Grid<Sprite*>(stage.boardSize());
    for (const PlacedArt& box : pieces)
        m_boxes[box.cell] = stage.add(box.art, centerOf(box.cell));
    stage.follow(m_keeper->position());
}

void Presenter::animate(std::span<const Move> moves)
{
    Animator& animator = m_context.stage.animator();
    animator.fastForward(catchUpTime);
    const Animator::Time length =
        moves.size() == 1 ? stepTime : std::min(tripStepTime, maxTripTime / static_cast<qreal>(moves.size()));
    const auto soundEvery = static_cast<std::size_t>(std::ceil(minSoundGap / length));
    for (std::size_t i = 0; i < moves.size(); ++i)
        animateStep(moves[i], {animator.restTime(), length}, (moves.size() - 1 - i) % soundEvery == 0);
}

void Presenter::animateStep(Move move, Animator::Span span, bool audible)
{
    Stage& stage = m_context.stage;
    Animator& animator = stage.animator();
    const Cell from = m_game.position().keeper;
    m_game.play(move).value();
    const Cell to = m_game.position().keeper;

    Sprite* const keeper = m_keeper;
    const QPointF start = centerOf(toStage(from));
    const QPointF end = centerOf(toStage(to));
    animator.at(span.start,
                [keeper, art = m_look.dressed(keeperArt(m_game, m_view))] { keeper->setArt(art); });
    animator.tween(span, QEasingCurve::Linear, [&stage, keeper, start, end](qreal progress) {
        const QPointF place = (start * (1 - progress)) + (end * progress);
        keeper->setPosition(
            place - QPointF(0, stage.animator().reducesMotion() ? 0 : 0.24 * progress * (1 - progress)));
        stage.follow(place);
    });
    animator.at(span.end(), [keeper, art = m_look.dressed(restingKeeperArt(m_game, m_view),
                                                          isKeeperOnGoal(m_game))] { keeper->setArt(art); });
    animator.holdUntil(span.end());

    Sound sound = Sound::Step;
    if (const Step step = unpack(move); step.kind == Step::Kind::Push) {
        const Cell box = m_game.variant() == reversePlay ? from : to + step.direction;
        animateBox(box - step.direction, box, span);
        sound = m_game.targets()[box] ? Sound::Placed : Sound::Push;
        if (m_game.status() == Status::Won)
            celebrateWin(toStage(box), span.end());
        else if (audible && sound == Sound::Placed)
            celebratePlacing(toStage(box), span.end());
    }
    if (audible)
        m_context.playSound(sound, span.start);
}

void Presenter::animateBox(Cell from, Cell to, Animator::Span span)
{
    Sprite* const box = m_boxes[toStage(to)] = std::exchange(m_boxes[toStage(from)], nullptr);
    effects::move(m_context.stage, box, span, centerOf(toStage(from)), centerOf(toStage(to)),
                  QEasingCurve::Linear);
    m_context.stage.animator().at(span.start + (0.7 * span.length),
                                  [box, art = m_look.dressed(boxArt(m_game, to))] { box->setArt(art); });
}

void Presenter::celebratePlacing(Cell box, Animator::Time time)
{
    effects::ripple(m_context.stage, centerOf(box), 0.95, {time, 480});
    effects::twinkle(m_context.stage, centerOf(box), time, 5, 0.8);
    effects::burst(m_context.stage, {"star"}, centerOf(box), time, 7, 1.2);
    effects::pulse(m_context.stage, m_boxes[box], {time, 200});
}

void Presenter::celebrateWin(Cell lastBox, Animator::Time start)
{
    Stage& stage = m_context.stage;
    m_context.playSound(Sound::GoalDone, start);
    if (stage.animator().reducesMotion())
        return;
    constexpr qreal reach = 2.2;
    effects::ripple(stage, centerOf(lastBox), reach, {start, 600});
    effects::halo(stage, centerOf(lastBox), 1.4, {start, hopsTime});
    effects::twinkle(stage, centerOf(lastBox), start, 12, 1.3);
    effects::burst(stage, {"star"}, centerOf(lastBox), start, 14, reach);
    // The other boxes answer, the nearest first.
    constexpr Animator::Time timePerCell = 45;
    constexpr qreal maxDistance = 9;
    for (const Cell cell : m_boxes.size()) {
        const qreal distance = QLineF(centerOf(cell), centerOf(lastBox)).length();
        if (m_boxes[cell] == nullptr || distance > maxDistance)
            continue;
        effects::pulse(stage, m_boxes[cell], {start + (timePerCell * distance), 240});
        effects::twinkle(stage, centerOf(cell), start + (timePerCell * distance), 3, 0.6);
    }
    hop(start);
}

void Presenter::hop(Animator::Time start)
{
    Animator& animator = m_context.stage.animator();
    Sprite* const keeper = m_keeper;
    const Animator::Span span{start, hopsTime};
    animator.at(start, [keeper, art = m_look.dressed(cheeringKeeperArt(m_context.stage.theme()))] {
        keeper->setArt(art);
    });
    animator.tween(span, QEasingCurve::Linear, [keeper](qreal progress) {
        const qreal height = effects::arch(std::fmod(2 * progress, 1));
        keeper->setOffset({0, -0.4 * height});
        keeper->setScale(1 + (0.15 * height));
    });
    animator.at(span.end(), [keeper, art = m_look.dressed(restingKeeperArt(m_game, m_view),
                                                          isKeeperOnGoal(m_game))] { keeper->setArt(art); });
    animator.holdUntil(span.end());
}

} // namespace tercet::sokoban
