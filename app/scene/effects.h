#pragma once

#include "app/scene/effectsprite.h"
#include "app/scene/route.h"

// The motions that modes build their animations from. Each only schedules itself on the stage's animator.
// Positions and lengths are in cells. Decorative ones do nothing if the player has asked for reduced motion.
namespace tercet::effects {

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing);
void travel(Stage& stage, Sprite* sprite, Span span, Route route, QEasingCurve::Type easing);
/// Falls along the route, faster and faster. Returns when it arrives.
Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, Route route);
/// Flattens against the ground and springs back, as something does that lands.
void squash(Stage& stage, Sprite* sprite, Span span, Direction heading = Direction::Down);
/// Grows from nothing to full size.
void grow(Stage& stage, Sprite* sprite, Span span);
/// Goes part of the way to `towards` and comes back.
void nudge(Stage& stage, Sprite* sprite, Span span, QPointF home, QPointF towards);
/// Swells a little and returns to its size.
void pulse(Stage& stage, Sprite* sprite, Span span);
/// Rocks from side to side.
void wobble(Stage& stage, Sprite* sprite, Span span);
/// Shivers where it stands.
void tremble(Stage& stage, Sprite* sprite, Span span);
/// Fades and returns, twice.
void blink(Stage& stage, Sprite* sprite, Span span);
/// Swells, shrinks to nothing and is released.
void pop(Stage& stage, Sprite* sprite, Span span);
/// Shakes all the pieces, at first by `strength` cells.
void shake(Stage& stage, Span span, qreal strength);

/// Small copies of a picture that fly apart, up to `reach` cells.
void burst(Stage& stage, Art art, QPointF position, Animator::Time start, int count, qreal reach = 1);
/// Sparkles that come and go, one after the other, about `radius` cells from `position`.
void twinkle(Stage& stage, QPointF position, Animator::Time start, int count, qreal radius);
/// A picture that flies in an arc, and is gone when it lands.
void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span);
/// Stars all over the board.
void celebrate(Stage& stage);

} // namespace tercet::effects
