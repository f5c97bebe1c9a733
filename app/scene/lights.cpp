#include "app/scene/lights.h"

#include <QLineF>

#include <cmath>

namespace tercet::effects {
namespace {

/// A round light's picture is rendered once, this many cells wide, and scaled to its radius.
constexpr qreal roundLightSize = 3;

using ShowEffect = void (*)(Stage&, Span, EffectSprite);

/// A light that covers up to `cells` cells.
void showLight(Stage& stage, ShowEffect show, Span span, qreal cells, EffectSprite light)
{
    if (stage.animator().reducesMotion())
        return;
    light.cost = costOfLight(stage, cells);
    light.rough = true;
    show(stage, span, std::move(light));
}

void spreadRing(Stage& stage, Art art, QPointF position, qreal radius, Span span)
{
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setScale(2 * radius / roundLightSize * (0.25 + (0.75 * easeOut(progress))));
        sprite.setOpacity(std::min(1.0, 2.2 * (1 - progress)));
    };
    showLight(stage, showLingering, span, 4 * radius * radius,
              {.art = art, .position = position, .size = roundLightSize, .animate = animate});
}

} // namespace

void flash(Stage& stage, Art art, QPointF position, qreal size, Span span)
{
    const auto animate = [](Sprite& sprite, qreal progress) {
        // At its full size it is copied pixel for pixel, which is cheapest.
        sprite.setScale(std::min(1.0, 0.45 + (1.6 * progress)));
        sprite.setOpacity(std::min(1.0, 2 * (1 - progress)));
    };
    showLight(stage, showLingering, span, size * size,
              {.art = art, .position = position, .size = size, .animate = animate});
}

void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span)
{
    const QLineF line(from, to);
    // A thinner sprite would have to be smoothed, which is slow for a long one. So it fades instead.
    const qreal thinnest = (Sprite::minRoughPixels + 0.5) / (stage.scale().cell * stage.scale().ratio);
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setRotation(-line.angle());
        const qreal thickness = width * (0.05 + arch(std::sqrt(progress)));
        sprite.setStretch({line.length(), std::max(thickness, thinnest)});
        sprite.setOpacity(std::min(1.0, thickness / thinnest));
    };
    showLight(stage, showLingering, span, line.length() * width,
              {.art = {"beam"}, .position = line.center(), .animate = animate});
}

void bolt(Stage& stage, QPointF from, QPointF to, Span span)
{
    constexpr qreal size = 1.4;
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setRotation(-QLineF(from, to).angle());
        sprite.setPosition(lerp(from, to, progress));
    };
    showLight(stage, showDuring, span, size * size,
              {.art = {"bolt"}, .position = from, .size = size, .animate = animate});
}

void shockwave(Stage& stage, QPointF position, qreal radius, Span span)
{
    spreadRing(stage, {"shockwave"}, position, radius, span);
}

void ripple(Stage& stage, QPointF position, qreal radius, Span span)
{
    spreadRing(stage, {"ring"}, position, radius, span);
}

void gather(Stage& stage, QPointF position, qreal radius, Span span)
{
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setScale(2 * radius / roundLightSize * (1 - (0.8 * progress * progress)));
        sprite.setOpacity(std::min(1.0, 3 * progress));
    };
    showLight(stage, showDuring, span, 4 * radius * radius,
              {.art = {"ring"}, .position = position, .size = roundLightSize, .animate = animate});
}

void halo(Stage& stage, QPointF position, qreal radius, Span span)
{
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setZOffset(-0.5);
        sprite.setScale(2 * radius / roundLightSize * (0.3 + (0.7 * easeOut(progress))));
        sprite.setRotation(70 * progress);
        sprite.setOpacity(std::min(1.0, 5 * (1 - progress)));
    };
    showLight(stage, showDuring, span, 4 * radius * radius,
              {.art = {"halo"}, .position = position, .size = roundLightSize, .animate = animate});
}

} // namespace tercet::effects
