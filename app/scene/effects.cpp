#include "app/scene/effects.h"

#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace tercet::effects {
namespace {

constexpr qreal pi = std::numbers::pi;

// How many effects of a kind may be on show at once. More look richer, and slow the frames of a long cascade.
constexpr int maxParticles = 150;
constexpr int maxLights = 50;
constexpr int maxFloatingTexts = 4;

/// How long a tile takes to fall one cell from rest, and to slide one diagonal step.
constexpr Animator::Time firstCellFallTime = 120;
constexpr Animator::Time diagonalSlideTime = 85;

/// Rises from 0 to 1 and returns to exactly 0.
qreal arch(qreal progress)
{
    return 4 * progress * (1 - progress);
}

QPointF lerp(QPointF from, QPointF to, qreal progress)
{
    return (from * (1 - progress)) + (to * progress);
}

/// From 0 to 1. It decides only how things look, so it does not come from the game's seed.
qreal randomUnit()
{
    return QRandomGenerator::global()->generateDouble();
}

/// The share that an effect takes of the budget for its kind. While that budget is used up, further effects
/// are left out: nobody could see them among the others.
struct EffectCost {
    qreal Stage::EffectLoad::* kind = &Stage::EffectLoad::particles;
    qreal share = 0;
};

/// Lights are costly by their area: together they may cover the board once.
EffectCost costOfLight(const Stage& stage, qreal cells)
{
    return {&Stage::EffectLoad::lights, std::max(1.0 / maxLights, cells / stage.boardSize().area())};
}

/// Makes a sprite when the span starts, animates it with `apply`, and releases it at the end. Making it no
/// sooner keeps the pool small in a long cascade.
void showDuring(Stage& stage, Span span, EffectCost cost, const std::function<Sprite*()>& make,
                const std::function<void(Sprite&, qreal)>& apply)
{
    stage.animator().at(span.start, [&stage, span, cost, make, apply] {
        if (cost.share > 0 && stage.effectLoad().*cost.kind >= 1)
            return;
        stage.effectLoad().*cost.kind += cost.share;
        Sprite* const sprite = make();
        stage.animator().tween(span, QEasingCurve::Linear,
                               [sprite, apply](qreal progress) { apply(*sprite, progress); });
        stage.animator().at(span.end(), [&stage, sprite, cost] {
            stage.effectLoad().*cost.kind -= cost.share;
            stage.release(sprite);
        });
    });
}

/// One spinning, shrinking picture that is thrown about `reach` cells and pulled down by gravity.
void particle(Stage& stage, Art art, QPointF position, Span span, qreal reach, qreal size)
{
    if (stage.animator().reducesMotion())
        return;
    const qreal angle = 2 * pi * randomUnit();
    const QPointF flight =
        QPointF(std::cos(angle), std::sin(angle) - 0.5) * reach * (0.5 + (0.6 * randomUnit()));
    constexpr qreal spinRangeDegrees = 500;
    const qreal spin = spinRangeDegrees * (randomUnit() - 0.5);
    showDuring(
        stage, span, {.share = 1.0 / maxParticles},
        [&stage, art, position, size] { return stage.add(art, position, Sprite::Layer::Effect, size); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setPosition(position + (flight * progress * (2 - progress)) +
                               QPointF(0, 0.8 * reach * progress * progress));
            sprite.setRotation(spin * progress);
            sprite.setScale(1 - (progress * progress));
        });
}

} // namespace

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing)
{
    stage.animator().tween(span, easing,
                           [=](qreal progress) { sprite->setPosition(lerp(from, to, progress)); });
}

Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, QPointF from, QPointF to)
{
    // The same acceleration for all, so that tiles in a column keep their distance as they fall.
    const bool straight = from.x() == to.x();
    const Span span{start, straight ? firstCellFallTime * std::sqrt(to.y() - from.y()) : diagonalSlideTime};
    move(stage, sprite, span, from, to, straight ? QEasingCurve::InQuad : QEasingCurve::Linear);
    return span.end();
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
        sprite->setRotation(maxDegrees * std::sin(4 * pi * progress) * (1 - progress));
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

void burst(Stage& stage, Art art, QPointF position, Animator::Time start, int count, qreal reach)
{
    constexpr Animator::Time minLife = 380;
    constexpr Animator::Time lifeSpread = 160;
    constexpr qreal size = 0.3;
    for (int i = 0; i < count; ++i)
        particle(stage, art, position, {start, minLife + (lifeSpread * randomUnit())}, reach, size);
}

void floatText(Stage& stage, const QString& text, QPointF position, Animator::Time start,
               Theme::TextStyle style)
{
    constexpr Animator::Time life = 900;
    constexpr qreal risePixels = 26;
    const auto home = std::make_shared<QPointF>();
    const auto make = [&stage, text, position, style, home] {
        Sprite* const sprite = stage.addText(text, style, position);
        *home = sprite->position();
        return sprite;
    };
    showDuring(stage, {start, life},
               {&Stage::EffectLoad::texts, style == Theme::TextStyle::Banner ? 0 : 1.0 / maxFloatingTexts},
               make, [&stage, home](Sprite& sprite, qreal progress) {
                   sprite.setOpacity(std::min(1.0, 3 * (1 - progress)));
                   if (stage.animator().reducesMotion())
                       return;
                   sprite.setPosition(*home - QPointF(0, risePixels * progress / stage.scale().cell));
                   sprite.setScale(std::min(1.0, 0.5 + (4 * progress)));
               });
}

void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    const QLineF line(from, to);
    showDuring(
        stage, span, costOfLight(stage, line.length() * width),
        [&stage, line] { return stage.add({"beam"}, line.center(), Sprite::Layer::Effect); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setRotation(-line.angle());
            sprite.setStretch({line.length(), width * (0.05 + arch(std::sqrt(progress)))});
        });
}

void shockwave(Stage& stage, QPointF position, qreal radius, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    // The picture is rendered once, this many cells wide, and scaled while it spreads.
    constexpr qreal size = 3;
    showDuring(
        stage, span, costOfLight(stage, 4 * radius * radius),
        [&stage, position] { return stage.add({"shockwave"}, position, Sprite::Layer::Effect, size); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setScale(2 * radius / size * (0.2 + (0.8 * progress * (2 - progress))));
            sprite.setOpacity(std::min(1.0, 2.2 * (1 - progress)));
        });
}

void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span)
{
    const qreal height = 0.2 * QLineF(from, to).length();
    showDuring(
        stage, span, {}, [&stage, art, from] { return stage.add(art, from, Sprite::Layer::Effect); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setPosition(lerp(from, to, progress) - QPointF(0, height * arch(progress)));
            sprite.setScale(1 + (0.3 * arch(progress)));
        });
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
                2 * unit, 0.42 * unit);
    }
}

} // namespace tercet::effects
