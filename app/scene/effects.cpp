#include "app/scene/effects.h"

#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace tercet::effects {
namespace {

constexpr qreal pi = std::numbers::pi;

/// Rises from 0 to 1 and returns to exactly 0.
qreal hump(qreal progress)
{
    return 4 * progress * (1 - progress);
}

QPointF between(QPointF from, QPointF to, qreal progress)
{
    return (from * (1 - progress)) + (to * progress);
}

/// From 0 to 1. It decides only how things look.
qreal chance()
{
    return QRandomGenerator::global()->generateDouble();
}

/// What an effect takes of the budget of its kind. Past that budget it is left out: nobody could see it among
/// the others.
struct Cost {
    qreal Stage::Loads::* kind = &Stage::Loads::particles;
    qreal share = 0;
};

Cost costOfLight(const Stage& stage, qreal cells)
{
    return {&Stage::Loads::lights, std::max(0.02, cells / stage.boardSize().area())};
}

/// An effect's sprite exists only while it is seen, which keeps the pool small in a long cascade.
void during(Stage& stage, Span span, Cost cost, const std::function<Sprite*()>& make,
            const std::function<void(Sprite&, qreal)>& apply)
{
    stage.animator().at(span.start, [&stage, span, cost, make, apply] {
        if (cost.share > 0 && stage.loads().*cost.kind >= 1)
            return;
        stage.loads().*cost.kind += cost.share;
        Sprite* const sprite = make();
        stage.animator().tween(span, QEasingCurve::Linear,
                               [sprite, apply](qreal progress) { apply(*sprite, progress); });
        stage.animator().at(span.end(), [&stage, sprite, cost] {
            stage.loads().*cost.kind -= cost.share;
            stage.release(sprite);
        });
    });
}

void particle(Stage& stage, Art art, QPointF place, Span span, qreal reach, qreal size)
{
    if (stage.animator().reducesMotion())
        return;
    const qreal angle = 2 * pi * chance();
    const QPointF flight = QPointF(std::cos(angle), std::sin(angle) - 0.5) * reach * (0.5 + (0.6 * chance()));
    const qreal spin = 500 * (chance() - 0.5);
    during(
        stage, span, {.share = 1.0 / 150},
        [&stage, art, place, size] { return stage.add(art, place, Sprite::Layer::Effect, size); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setPosition(place + (flight * progress * (2 - progress)) +
                               QPointF(0, 0.8 * reach * progress * progress));
            sprite.setRotation(spin * progress);
            sprite.setScale(1 - (progress * progress));
        });
}

} // namespace

void move(Stage& stage, Sprite* sprite, Span span, QPointF from, QPointF to, QEasingCurve::Type easing)
{
    stage.animator().tween(span, easing,
                           [=](qreal progress) { sprite->setPosition(between(from, to, progress)); });
}

Animator::Time fall(Stage& stage, Sprite* sprite, Animator::Time start, QPointF from, QPointF to)
{
    // The same acceleration for all, so that tiles in a column keep their distance as they fall.
    const bool straight = from.x() == to.x();
    const Span span{start, straight ? 120 * std::sqrt(to.y() - from.y()) : 85};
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
    stage.animator().tween(span, QEasingCurve::Linear, [=](qreal progress) {
        sprite->setPosition(between(home, towards, hump(progress)));
    });
}

void pulse(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear,
                           [=](qreal progress) { sprite->setScale(1 + (0.16 * hump(progress))); });
}

void wobble(Stage& stage, Sprite* sprite, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    stage.animator().tween(span, QEasingCurve::Linear, [=](qreal progress) {
        sprite->setRotation(12 * std::sin(4 * pi * progress) * (1 - progress));
    });
}

void pop(Stage& stage, Sprite* sprite, Span span)
{
    stage.animator().tween(span, QEasingCurve::Linear,
                           [sprite, calm = stage.animator().reducesMotion()](qreal progress) {
                               calm ? sprite->setOpacity(1 - progress)
                                    : sprite->setScale((1 - progress) * (1 + (2.4 * progress)));
                           });
    stage.animator().at(span.end(), [&stage, sprite] { stage.release(sprite); });
}

void burst(Stage& stage, Art art, QPointF place, Animator::Time start, int count, qreal reach)
{
    for (int i = 0; i < count; ++i)
        particle(stage, art, place, {start, 380 + (160 * chance())}, reach, 0.3);
}

void floatText(Stage& stage, const QString& text, QPointF place, Animator::Time start, Theme::TextStyle style)
{
    const auto home = std::make_shared<QPointF>();
    const auto make = [&stage, text, place, style, home] {
        Sprite* const sprite = stage.addText(text, style, place);
        *home = sprite->position();
        return sprite;
    };
    during(stage, {start, 900}, {&Stage::Loads::texts, style == Theme::TextStyle::Banner ? 0 : 0.25}, make,
           [&stage, home](Sprite& sprite, qreal progress) {
               sprite.setOpacity(std::min(1.0, 3 * (1 - progress)));
               if (stage.animator().reducesMotion())
                   return;
               sprite.setPosition(*home - QPointF(0, 26 * progress / stage.scale().cell));
               sprite.setScale(std::min(1.0, 0.5 + (4 * progress)));
           });
}

void beam(Stage& stage, QPointF from, QPointF to, qreal width, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    const QLineF line(from, to);
    during(
        stage, span, costOfLight(stage, line.length() * width),
        [&stage, line] { return stage.add({"beam"}, line.center(), Sprite::Layer::Effect); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setRotation(-line.angle());
            sprite.setStretch({line.length(), width * (0.05 + hump(std::sqrt(progress)))});
        });
}

void shockwave(Stage& stage, QPointF place, qreal radius, Span span)
{
    if (stage.animator().reducesMotion())
        return;
    constexpr qreal size = 3;
    during(
        stage, span, costOfLight(stage, 4 * radius * radius),
        [&stage, place] { return stage.add({"shockwave"}, place, Sprite::Layer::Effect, size); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setScale(2 * radius / size * (0.2 + (0.8 * progress * (2 - progress))));
            sprite.setOpacity(std::min(1.0, 2.2 * (1 - progress)));
        });
}

void fly(Stage& stage, Art art, QPointF from, QPointF to, Span span)
{
    const qreal height = 0.2 * QLineF(from, to).length();
    during(
        stage, span, {}, [&stage, art, from] { return stage.add(art, from, Sprite::Layer::Effect); },
        [=](Sprite& sprite, qreal progress) {
            sprite.setPosition(between(from, to, progress) - QPointF(0, height * hump(progress)));
            sprite.setScale(1 + (0.3 * hump(progress)));
        });
}

void celebrate(Stage& stage)
{
    const Size board = stage.boardSize();
    const qreal unit = std::max(board.width, board.height) / 9.0;
    for (int volley = 0; volley < 6; ++volley) {
        const QPointF place(board.width * (0.15 + (0.7 * chance())), board.height * (0.2 + (0.5 * chance())));
        for (int i = 0; i < 9; ++i)
            particle(stage, {"star"}, place,
                     {stage.animator().now() + (110 * volley), 700 + (300 * chance())}, 2 * unit,
                     0.42 * unit);
    }
}

} // namespace tercet::effects
