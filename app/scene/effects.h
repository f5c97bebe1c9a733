#pragma once

#include "app/scene/stage.h"

// The motions that modes build their animations from. Each only schedules itself on the stage's animator.
// Positions and lengths are in cells. Decorative ones do nothing if the player has asked for reduced motion.
namespace tercet::effects {

using Span = Animator::Span;

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing);
/// Falls under gravity, or slides one diagonal step. Returns when it arrives.
Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, QPointF from, QPointF to);
/// Grows from nothing to full size.
void grow(Stage& stage, Sprite* sprite, Span span);
/// Goes part of the way to `towards` and comes back.
void nudge(Stage& stage, Sprite* sprite, Span span, QPointF home, QPointF towards);
/// Swells a little and returns to its size.
void pulse(Stage& stage, Sprite* sprite, Span span);
/// Rocks from side to side.
void wobble(Stage& stage, Sprite* sprite, Span span);
/// Swells, shrinks to nothing and is released.
void pop(Stage& stage, Sprite* sprite, Span span);

/// Small copies of a picture that fly apart, up to `reach` cells.
void burst(Stage& stage, Art art, QPointF position, Animator::Time start, int count, qreal reach = 1);
/// A text that rises and fades.
void floatText(Stage& stage, const QString& text, QPointF position, Animator::Time start,
               Theme::TextStyle style = Theme::TextStyle::Outlined);
/// A flash of light, `width` cells wide.
void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span);
/// A ring of light that spreads to `radius` cells.
void shockwave(Stage& stage, QPointF position, qreal radius, Span span);
/// A picture that flies in an arc, and is gone when it lands.
void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span);
/// Stars all over the board.
void celebrate(Stage& stage);

} // namespace tercet::effects
