#include "app/scene/effectsprite.h"

#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace tercet::effects {
namespace {

// How many effects of a kind may be on show at once. More look richer, and slow the frames of a long cascade.
constexpr int maxParticles = 150;
constexpr int maxLights = 50;
constexpr int maxFloatingTexts = 4;
/// The cells that lights may cover together: those of the board, or this many on a small one.
constexpr int minLitCells = 64;

constexpr qreal fullTurn = 2 * std::numbers::pi;

/// Makes the sprite, and returns what animates and finally releases it. Null if the budget is used up.
std::function<void(qreal)> startEffect(Stage& stage, const EffectSprite& effect)
{
    const EffectCost cost = effect.cost;
    if (cost.share > 0 && stage.effectLoad().*cost.kind >= 1)
        return nullptr;
    stage.effectLoad().*cost.kind += cost.share;
    Sprite* const sprite =
        stage.add(effect.art, effect.position, effect.wordArt ? Sprite::Layer::Text : Sprite::Layer::Effect,
                  effect.size);
    if (effect.wordArt)
        sprite->setWordArt(*effect.wordArt);
    sprite->setRough(effect.rough);
    return [&stage, sprite, cost, animate = effect.animate](qreal progress) {
        if (progress < 1) {
            animate(*sprite, progress);
            return;
        }
        stage.effectLoad().*cost.kind -= cost.share;
        stage.release(sprite);
    };
}

} // namespace

qreal arch(qreal progress)
{
    return 4 * progress * (1 - progress);
}

qreal easeOut(qreal progress)
{
    return progress * (2 - progress);
}

qreal swing(qreal progress, qreal cycles)
{
    return std::sin(fullTurn * cycles * progress);
}

QPointF lerp(QPointF from, QPointF to, qreal progress)
{
    return (from * (1 - progress)) + (to * progress);
}

QPointF onCircle(qreal radius, qreal turns)
{
    return QPointF(std::cos(fullTurn * turns), std::sin(fullTurn * turns)) * radius;
}

qreal randomUnit()
{
    return QRandomGenerator::global()->generateDouble();
}

EffectCost costOfParticle()
{
    return {&Stage::EffectLoad::particles, 1.0 / maxParticles};
}

EffectCost costOfLight(const Stage& stage, qreal cells)
{
    return {&Stage::EffectLoad::lights,
            std::max(1.0 / maxLights, cells / std::max(minLitCells, stage.boardSize().area()))};
}

EffectCost costOfText()
{
    return {&Stage::EffectLoad::texts, 1.0 / maxFloatingTexts};
}

void showDuring(Stage& stage, Span span, EffectSprite effect)
{
    stage.animator().at(span.start, [&stage, span, effect = std::move(effect)] {
        if (std::function<void(qreal)> apply = startEffect(stage, effect))
            stage.animator().tween(span, QEasingCurve::Linear, std::move(apply));
    });
}

void showLingering(Stage& stage, Span span, EffectSprite effect)
{
    stage.animator().at(span.start, [&stage, span, effect = std::move(effect)] {
        if (std::function<void(qreal)> apply = startEffect(stage, effect))
            stage.animator().linger(span.length, std::move(apply));
    });
}

} // namespace tercet::effects
