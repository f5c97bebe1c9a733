#include "app/modes/match3/blasts.h"

#include "app/modes/match3/drawing.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace tercet::match3 {
namespace {

/// How long the light of a blast lasts, in milliseconds.
constexpr Animator::Time blastLightTime = 340;

void showLine(Stage& stage, const Blast& blast, const WaveTiming& timing)
{
    const QPointF origin = centerOf(blast.origin);
    const Size board = stage.boardSize();
    const std::array ends = blast.shape == Blast::Shape::Row
                                ? std::array{QPointF(0, origin.y()), QPointF(board.width, origin.y())}
                                : std::array{QPointF(origin.x(), 0), QPointF(origin.x(), board.height)};
    const Animator::Time start = timing.ofBeat(blast.beat);
    effects::beam(stage, ends[0], ends[1], 0.75, {start, blastLightTime});
    for (const QPointF end : ends)
        effects::bolt(stage, origin, end, {start, timing.travelTime(blast, QLineF(origin, end).length())});
}

void showArea(Stage& stage, const Blast& blast, const WaveTiming& timing)
{
    const Size board = stage.boardSize();
    const qreal radius = std::min(blast.radius, std::max(board.width, board.height)) + 0.8;
    effects::shockwave(
        stage, centerOf(blast.origin), radius,
        {timing.ofBeat(blast.beat), std::max(blastLightTime, timing.travelTime(blast, radius))});
}

void showFlight(Stage& stage, const Blast& blast, const WaveTiming& timing, std::optional<Tile> load)
{
    const Animator::Span span = timing.ofFlight(blast);
    const QPointF from = centerOf(blast.origin);
    const QPointF to = centerOf(blast.target);
    const auto closeIn = [moves = !stage.animator().reducesMotion()](Sprite& sprite, qreal progress) {
        sprite.setScale(moves ? 1.6 - (0.6 * effects::easeOut(progress)) : 1);
    };
    effects::showDuring(
        stage, span,
        {.art = {"target"}, .position = to, .cost = effects::costOfLight(stage, 2), .animate = closeIn});
    if (load)
        effects::fly(stage, tileArt(*load), from, to, span);
    const QPointF lift(0, load ? -0.6 : 0);
    effects::fly(stage, pieceArt({Piece::Kind::Flyer, blast.color}), from + lift, to + lift, span);
    effects::ripple(stage, to, 0.9, {span.end(), blastLightTime});
}

void showKey(Stage& stage, const Blast& blast, const WaveTiming& timing)
{
    const Animator::Span span = timing.ofFlight(blast);
    const QPointF from = centerOf(blast.origin);
    const QPointF to = centerOf(blast.target);
    const auto animate = [=](Sprite& sprite, qreal progress) {
        sprite.setPosition(effects::lerp(from, to, progress * progress) -
                           QPointF(0, 0.7 * effects::arch(progress)));
        sprite.setScale(0.75 + (0.5 * effects::arch(progress)));
        sprite.setRotation(360 * progress);
    };
    if (!stage.animator().reducesMotion())
        effects::showDuring(
            stage, span,
            {.art = {"key"}, .position = from, .cost = effects::costOfParticle(), .animate = animate});
    effects::ripple(stage, to, 0.9, {span.end(), blastLightTime});
}

void showBurst(Stage& stage, const Blast& blast, const WaveTiming& timing)
{
    const QLineF diagonal(centerOf(blast.origin), centerOf(blast.target));
    const qreal radius = (diagonal.length() / 2) + 1.7;
    const Animator::Time start = timing.ofBeat(blast.beat);
    effects::shockwave(stage, diagonal.center(), radius, {start, 1.4 * blastLightTime});
    effects::flash(stage, {"burst-4"}, diagonal.center(), std::round(1.5 * radius),
                   {start, 1.4 * blastLightTime});
    effects::twinkle(stage, diagonal.center(), start, 10, radius - 0.6);
}

/// How much a blast shakes the board, in cells. One striped gem alone stays under what is shown.
qreal forceOf(const Blast& blast)
{
    if (blast.shape == Blast::Shape::Area)
        return 0.045 * blast.radius;
    if (blast.shape == Blast::Shape::Burst)
        return 0.09;
    return blast.shape == Blast::Shape::Row || blast.shape == Blast::Shape::Column ? 0.02 : 0;
}

/// Each line once a beat. The lights may run out, so those of a beat come in a random order: in the wave's
/// own, only the top of the board would be lit.
std::vector<Blast> blastsToShow(const std::vector<Blast>& blasts)
{
    std::vector<Blast> shown;
    std::set<std::tuple<int, Blast::Shape, int>> lines;
    for (const Blast& blast : blasts) {
        const bool isRow = blast.shape == Blast::Shape::Row;
        if ((!isRow && blast.shape != Blast::Shape::Column) ||
            lines.emplace(blast.beat, blast.shape, isRow ? blast.origin.y : blast.origin.x).second)
            shown.push_back(blast);
    }
    std::shuffle(shown.begin(), shown.end(), *QRandomGenerator::global());
    std::ranges::stable_sort(shown, {}, &Blast::beat);
    return shown;
}

} // namespace

std::optional<Sound> blastSound(const Blast& blast)
{
    // A key sounds as it is cleared, also when no lock is left to fly to.
    constexpr std::array<std::optional<Sound>, 7> sounds{Sound::Beam,      Sound::Beam,   Sound::Blast,
                                                         Sound::Rainbow,   Sound::Flight, std::nullopt,
                                                         Sound::GeodeBurst};
    return sounds.at(static_cast<std::size_t>(blast.shape));
}

void showBlasts(Stage& stage, const std::vector<Blast>& blasts, const WaveTiming& timing,
                std::optional<Tile> load)
{
    std::map<int, qreal> forceOfBeat;
    for (const Blast& blast : blastsToShow(blasts)) {
        forceOfBeat[blast.beat] += forceOf(blast);
        switch (blast.shape) {
        case Blast::Shape::Row:
        case Blast::Shape::Column: showLine(stage, blast, timing); break;
        case Blast::Shape::Area: showArea(stage, blast, timing); break;
        case Blast::Shape::Flight: showFlight(stage, blast, timing, std::exchange(load, std::nullopt)); break;
        case Blast::Shape::Key: showKey(stage, blast, timing); break;
        case Blast::Shape::Burst: showBurst(stage, blast, timing); break;
        case Blast::Shape::Ray:
            effects::beam(
                stage, centerOf(blast.origin), centerOf(blast.target), 0.25,
                {timing.ofBeat(blast.beat) + timing.travelTime(blast, blast.target), blastLightTime});
            break;
        }
    }
    constexpr qreal minForce = 0.03;
    constexpr qreal maxForce = 0.11;
    for (const auto& [beat, force] : forceOfBeat) {
        if (force >= minForce)
            effects::shake(stage, {timing.ofBeat(beat), 260}, std::min(force, maxForce));
    }
}

} // namespace tercet::match3
