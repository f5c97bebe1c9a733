#pragma once

#include "app/scene/effectsprite.h"

// Effects of light, as in effects.h. All are decorative, and together they keep within one budget.
namespace tercet::effects {

/// A picture that flares up to `size` cells and fades.
void flash(Stage& stage, Art art, QPointF position, qreal size, Span span);
/// A flash along a line, `width` cells wide.
void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span);
/// A comet that flies straight.
void bolt(Stage& stage, QPointF from, QPointF to, Span span);
/// A wide ring of light that spreads to `radius` cells.
void shockwave(Stage& stage, QPointF position, qreal radius, Span span);
/// A thin ring that spreads to `radius` cells, and one that closes in from there.
void ripple(Stage& stage, QPointF position, qreal radius, Span span);
void gather(Stage& stage, QPointF position, qreal radius, Span span);
/// Rays that turn as they grow to `radius` cells.
void halo(Stage& stage, QPointF position, qreal radius, Span span);

} // namespace tercet::effects
