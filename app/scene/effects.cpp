#include "app/scene/effects.h"

#include <cmath>

namespace tercet::effects {
namespace {

/// How long a tile takes to fall one cell from rest.
constexpr Animator::Time firstCellFallTime = 120;

/// One spinning, shrinking picture that is thrown about `reach` cells and pulled down by gravity.
void particle(Stage& stage, Art art, QPointF position, Span span, QPointF direction, qreal reach, qreal size)
{
    if (stage.animator().reducesMotion())
        return;
    const QPointF flight = (direction - QPointF(0, 0.35)) * reach * (0.6 + (0.5 * randomUnit()));
    constexpr qreal spinRangeDegrees = 700;
    const qreal spin = spinRangeDegrees * (randomUnit() - 0.5);
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setPosition(position + (flight * easeOut(easeOut(progress))) +
                           QPointF(0, 0.8 * reach * progress * progress));
        sprite.setRotation(spin * (progress + 0.5));
        sprite.setScale(1 - (progress * progress));
    };
    showLingering(
        stage, span,
        {.art = art, .position = position, .size = size, .cost = costOfParticle(), .animate = animate});
}

} // namespace

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing)
{
    stage.animator().tween(span, easing,
                           [=](qreal progress) { sprite->setPosition(lerp(from, to, progress)); });
}

void travel(Stage& stage, Sprite* sprite, Span span, Route route, QEasingCurve::Type easing)
{
    stage.animator().tween(
        span, easing, [sprite, route = std::move(route)](qreal progress) { route.place(*sprite, progress); });
}

Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, Route route)
{
    // The same acceleration for all, so that tiles in a column keep their distance as they fall.
    const Span span{start, firstCellFallTime * std::sqrt(route.length())};
    travel(stage, sprite, span, std::move(route), QEasingCurve::InQuad);
    return span.end();
}

void squash(Stage& stage, Sprite* sprite, Span span, Direction heading)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear, [sprite, step = stepOf(heading)](qreal progress) {
        constexpr qreal depth = 0.2;
        const qreal flatness = depth * swing(progress, 1) * (1 - progress);
        const QSizeF stretch(1 + (0.6 * flatness), 1 - flatness);
        sprite->setStretch(step.x() == 0 ? stretch : stretch.transposed());
        sprite->setOffset(step * flatness / 2);
    });
}

void grow(Stage& stage, Sprite* sprite, Span span)
{
    sprite->setScale(0);
    stage.animator().tween(span, QEasingCurve::OutBack, [=](qreal progress) { sprite->setScale(progress); });
}

void nudge(Stage& stage, Sprite* sprite, Span span, QPointF home, QPointF towards)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear,
                           [=](qreal progress) { sprite->setPosition(lerp(home, towards, arch(progress))); });
}

void pulse(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    constexpr qreal growth = 0.16;
    stage.animator().tween(span, QEasingCurve::Linear,
                           [=](qreal progress) { sprite->setScale(1 + (growth * arch(progress))); });
}

void wobble(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear, [=](qreal progress) {
        constexpr qreal maxDegrees = 12;
        sprite->setRotation(maxDegrees * swing(progress, 2) * (1 - progress));
    });
}

void tremble(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    constexpr qreal reach = 0.05;
    constexpr Animator::Time period = 65;
    stage.animator().tween(
        span, QEasingCurve::Linear, [sprite, cycles = span.length / period](qreal progress) {
            sprite->setOffset(QPointF(swing(progress, cycles), 0.4 * swing(progress, 1.3 * cycles)) * reach *
                              arch(progress));
        });
}

void blink(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear, [=](qreal progress) {
        sprite->setOpacity(1 - (0.75 * arch(std::fmod(2 * progress, 1))));
    });
}

void pop(Stage& stage, Sprite* sprite, Span span)
{
    stage.animator().tween(span, QEasingCurve::Linear,
                           [sprite, reducesMotion = stage.animator().reducesMotion()](qreal progress) {
                               reducesMotion ? sprite->setOpacity(1 - progress)
                                             : sprite->setScale((1 - progress) * (1 + (2.4 * progress)));
                           });
    stage.animator().at(span.end(), [&stage, sprite] { stage.release(sprite); });
}

void shake(Stage& stage, Span span, qreal strength)
{
    // Each piece is moved in each frame, and a huge cascade has thousands waiting.
    constexpr int maxSprites = 2000;
    if (stage.animator().reducesMotion())
        return;
    stage.animator().at(span.start, [&stage, span, strength] {
        if (stage.sprites().size() > maxSprites || stage.animator().isSkipping())
            return;
        stage.animator().tween(span, QEasingCurve::Linear, [&stage, strength](qreal progress) {
            const QPointF offset =
                QPointF(swing(progress, 3), swing(progress, 4)) * strength * (1 - progress);
            for (Sprite* const sprite : stage.sprites()) {
                if (sprite->layer() == Sprite::Layer::Piece)
                    sprite->setOffset(offset);
            }
        });
    });
}

void burst(Stage& stage, Art art, QPointF position, Animator::Time start, int count, qreal reach)
{
    constexpr Animator::Time minLife = 380;
    constexpr Animator::Time lifeSpread = 160;
    constexpr qreal size = 0.3;
    for (int i = 0; i < count; ++i)
        particle(stage, art, position, {start, minLife + (lifeSpread * randomUnit())},
                 onCircle(1, (i + randomUnit()) / count), reach, size);
}

void twinkle(Stage& stage, QPointF position, Animator::Time start, int count, qreal radius)
{
    constexpr Animator::Time life = 460;
    constexpr Animator::Time spread = 220;
    const qreal firstTurn = randomUnit();
    for (int i = 0; i < count && !stage.animator().reducesMotion(); ++i) {
        const QPointF way = onCircle(radius, firstTurn + ((i + (0.6 * randomUnit())) / count));
        const auto animate = [=, size = 0.6 + (0.4 * randomUnit())](Sprite& sprite, qreal progress) {
            sprite.setPosition(position + (way * (0.75 + (0.35 * easeOut(progress)))));
            sprite.setScale(size * arch(progress));
        };
        showLingering(stage, {start + (spread * i / count), life},
                      {.art = {"twinkle"},
                       .position = position,
                       .size = 0.55,
                       .cost = costOfParticle(),
                       .animate = animate});
    }
}

void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span)
{
    const qreal height = 0.2 * QLineF(from, to).length();
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setPosition(lerp(from, to, progress) - QPointF(0, height * arch(progress)));
        sprite.setScale(1 + (0.3 * arch(progress)));
    };
    showDuring(stage, span, {.art = art, .position = from, .animate = animate});
}

void celebrate(Stage& stage)
{
    constexpr int volleys = 6;
    constexpr int starsPerVolley = 9;
    constexpr Animator::Time volleyInterval = 110;
    constexpr Animator::Time minLife = 700;
    constexpr Animator::Time lifeSpread = 300;
    const Size board = stage.boardSize();
    // The stars look the same on any board as on one of 9 x 9.
    const qreal unit = std::max(board.width, board.height) / 9.0;
    for (int volley = 0; volley < volleys; ++volley) {
        const QPointF position(board.width * (0.15 + (0.7 * randomUnit())),
                               board.height * (0.2 + (0.5 * randomUnit())));
        for (int i = 0; i < starsPerVolley; ++i)
            particle(
                stage, {"star"}, position,
                {stage.animator().now() + (volleyInterval * volley), minLife + (lifeSpread * randomUnit())},
                onCircle(1, randomUnit()), 2 * unit, 0.42 * unit);
    }
}

} // namespace tercet::effects
