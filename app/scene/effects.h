#pragma once

#include "app/scene/stage.h"

// The motions that modes build their animations from. Each only schedules; the animator plays.
namespace tercet::effects {

using Span = Animator::Span;

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing);
/// Falls under gravity, or slides one step aslant. Returns when it arrives.
Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, QPointF from, QPointF to);
void grow(Stage& stage, Sprite* sprite, Span span);
/// Goes part of the way to `towards` and comes back.
void nudge(Stage& stage, Sprite* sprite, Span span, QPointF home, QPointF towards);
void pulse(Stage& stage, Sprite* sprite, Span span);
void wobble(Stage& stage, Sprite* sprite, Span span);
/// Swells, shrinks to nothing and returns to the pool.
void pop(Stage& stage, Sprite* sprite, Span span);

/// Small copies of a picture that fly apart, up to `reach` cells.
void burst(Stage& stage, Art art, QPointF place, Animator::Time start, int count, qreal reach = 1);
/// A text that rises and fades.
void floatText(Stage& stage, const QString& text, QPointF place, Animator::Time start,
               Theme::TextStyle style = Theme::TextStyle::Outlined);
/// A flash of light, `width` cells wide.
void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span);
/// A ring of light that spreads to `radius` cells.
void shockwave(Stage& stage, QPointF place, qreal radius, Span span);
/// A picture that flies in an arc, and is gone when it lands.
void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span);
/// Stars all over the board.
void celebrate(Stage& stage);

} // namespace tercet::effects
