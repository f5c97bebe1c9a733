#pragma once

#include "app/scene/stage.h"

// What effects are built from: curves, and sprites that last as long as one effect and keep within a budget.
namespace tercet::effects {

using Span = Animator::Span;

/// Rises from 0 to 1 and returns to exactly 0.
[[nodiscard]] qreal arch(qreal progress);
/// Rises from 0 to 1, quickly at first.
[[nodiscard]] qreal easeOut(qreal progress);
/// Swings between -1 and 1 for `cycles` periods, starting at 0.
[[nodiscard]] qreal swing(qreal progress, qreal cycles);
[[nodiscard]] QPointF lerp(QPointF from, QPointF to, qreal progress);
/// The point of a circle round the origin, clockwise from the right. A whole circle is one turn.
[[nodiscard]] QPointF onCircle(qreal radius, qreal turns);
/// From 0 to 1. It decides only how things look, so it does not come from the game's seed.
[[nodiscard]] qreal randomUnit();

/// The share that an effect takes of the budget for its kind. While that budget is used up, further effects
/// are left out: nobody could see them among the others.
struct EffectCost {
    qreal Stage::EffectLoad::* kind = &Stage::EffectLoad::particles;
    qreal share = 0;
};

[[nodiscard]] EffectCost costOfParticle();
/// Lights are costly by the number of cells that they cover.
[[nodiscard]] EffectCost costOfLight(const Stage& stage, qreal cells);
[[nodiscard]] EffectCost costOfText();

/// A sprite that is made when its span starts and released at the end. Making it no sooner keeps the pool
/// small in a long cascade.
struct EffectSprite {
    Art art;
    QPointF position;
    /// The side of the picture, in cells.
    qreal size = 1;
    /// Shown instead of a picture.
    std::optional<WordArt> wordArt;
    EffectCost cost;
    /// See `Sprite::setRough`.
    bool rough = false;
    /// Called with the progress, from 0 to 1.
    std::function<void(Sprite&, qreal)> animate;
};

/// For what leads up to a change of the board, and so is fast-forwarded with it.
void showDuring(Stage& stage, Span span, EffectSprite effect);
/// For what follows a change. Once started it takes its own time, however much the board is hurried.
void showLingering(Stage& stage, Span span, EffectSprite effect);

} // namespace tercet::effects
