#include "app/modes/match3/windups.h"

#include "app/modes/match3/drawing.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <cmath>

namespace tercet::match3 {
namespace {

using effects::arch;
using effects::easeOut;
using effects::onCircle;
using effects::swing;

/// A rainbow stays this much longer than its wind-up, while its rays go out.
constexpr Animator::Time rainbowStayTime = 240;

/// How a tile looks at one moment of a wind-up.
struct WindUpPose {
    QPointF position;
    qreal scale = 1;
    qreal degrees = 0;
    QSizeF stretch{1, 1};
};

/// `size` is that at which the picture is rendered, for a tile that grows much.
void perform(Stage& stage, Tile tile, Animator::Span span, const std::function<WindUpPose(qreal)>& poseAt,
             qreal size = 1)
{
    const auto animate = [poseAt, size](Sprite& sprite, qreal progress) {
        const WindUpPose pose = poseAt(progress);
        sprite.setPosition(pose.position);
        sprite.setScale(pose.scale / size);
        sprite.setRotation(pose.degrees);
        sprite.setStretch(pose.stretch);
    };
    effects::showDuring(
        stage, span,
        {.art = tileArt(tile), .position = poseAt(0).position, .size = size, .animate = animate});
}

/// Draws back like a spring, and then shoots out along its stripes.
QSizeF springStretch(Piece::Kind stripes, qreal progress)
{
    const qreal length = 1 - (0.45 * arch(progress)) + (0.9 * std::pow(progress, 4));
    const QSizeF across(length, 1 / std::sqrt(length));
    return stripes == Piece::Kind::RowStriped ? across : across.transposed();
}

QSizeF wingBeat(qreal progress)
{
    return {1 - (0.4 * std::abs(swing(progress, 1.5))), 1};
}

/// A thin light along the line that is about to be cleared.
void aimAlong(Stage& stage, Piece::Kind stripes, QPointF through, Animator::Span span)
{
    constexpr qreal width = 0.16;
    const Size board = stage.boardSize();
    if (!board.contains(cellAt(through)))
        return;
    if (stripes == Piece::Kind::RowStriped)
        effects::beam(stage, {0, through.y()}, QPointF(board.width, through.y()), width, span);
    else
        effects::beam(stage, {through.x(), 0}, QPointF(through.x(), board.height), width, span);
}

void spinRainbow(Stage& stage, Tile rainbow, QPointF place, Animator::Span span, qreal growth)
{
    span.length += rainbowStayTime;
    effects::halo(stage, place, 1 + growth, span);
    perform(stage, rainbow, span, [=](qreal progress) {
        return WindUpPose{place, 1 + (growth * easeOut(progress)), 540 * progress * progress};
    });
}

/// Where a tile of the pair is as the two come together.
QPointF meeting(const SpecialPair& pair, Cell from, qreal progress)
{
    return effects::lerp(centerOf(from), centerOf(pair.center), std::min(1.0, 3 * progress));
}

void crossStripes(Stage& stage, const SpecialPair& pair, Animator::Span span)
{
    for (const Piece::Kind stripes : {Piece::Kind::RowStriped, Piece::Kind::ColumnStriped}) {
        const bool leads = stripes == Piece::Kind::RowStriped;
        aimAlong(stage, stripes, centerOf(pair.center), span);
        perform(stage, Tile::of({stripes, (leads ? pair.leader : pair.partner).piece.color}), span,
                [=](qreal progress) {
                    return WindUpPose{meeting(pair, leads ? pair.leaderCell : pair.partnerCell, progress),
                                      1 + (0.4 * progress), (leads ? 180 : -180) * easeOut(progress),
                                      springStretch(stripes, progress)};
                });
    }
}

void growGiantStripes(Stage& stage, const SpecialPair& pair, Animator::Span span)
{
    constexpr qreal giant = 3;
    for (const qreal offset : {-1.0, 0.0, 1.0}) {
        aimAlong(stage, Piece::Kind::RowStriped, centerOf(pair.center) + QPointF(0, offset), span);
        aimAlong(stage, Piece::Kind::ColumnStriped, centerOf(pair.center) + QPointF(offset, 0), span);
    }
    perform(stage, pair.leader, span, [=](qreal progress) {
        return WindUpPose{meeting(pair, pair.leaderCell, progress), 1 + progress, 360 * progress};
    });
    const auto poseAt = [=](qreal progress) {
        return WindUpPose{meeting(pair, pair.partnerCell, progress), 1 + ((giant - 1) * easeOut(progress))};
    };
    perform(stage, pair.partner, span, poseAt, giant);
}

/// The two circle each other `turns` times, and `radiusAt` says how far from the middle.
void circleEachOther(Stage& stage, const SpecialPair& pair, Animator::Span span, qreal turns,
                     qreal (*radiusAt)(qreal))
{
    const QPointF between = effects::lerp(centerOf(pair.leaderCell), centerOf(pair.partnerCell), 0.5);
    for (const bool leads : {true, false}) {
        const Tile tile = leads ? pair.leader : pair.partner;
        const qreal firstTurn =
            -QLineF(between, centerOf(leads ? pair.leaderCell : pair.partnerCell)).angle() / 360;
        perform(stage, tile, span, [=, center = centerOf(pair.center)](qreal progress) {
            const bool flies = tile.piece.kind == Piece::Kind::Flyer;
            return WindUpPose{effects::lerp(between, center, progress) +
                                  onCircle(radiusAt(progress), firstTurn + (turns * progress * progress)),
                              1 + (0.5 * progress), flies ? 0 : 360 * progress,
                              flies ? wingBeat(progress) : QSizeF(1, 1)};
        });
    }
}

/// The rainbow makes copies of its partner: stripes fan out, wrapped gems close in, and flyers swarm.
void copyPartner(Stage& stage, const SpecialPair& pair, Animator::Span span)
{
    const QPointF place = centerOf(pair.leaderCell);
    const Piece::Kind kind = pair.partner.piece.kind;
    const int copies = kind == Piece::Kind::Flyer ? 6 : 4;
    spinRainbow(stage, pair.leader, place, span, 0.8);
    for (int i = 0; i < copies; ++i) {
        perform(stage, pair.partner, span, [=, turn = static_cast<qreal>(i) / copies](qreal progress) {
            if (kind == Piece::Kind::Flyer)
                return WindUpPose{place + onCircle(1.5 * easeOut(progress), turn + (0.5 * progress)), 0.8, 0,
                                  wingBeat(progress)};
            if (kind == Piece::Kind::Wrapped)
                return WindUpPose{place + onCircle(1.9 - (1.3 * progress), turn - (0.4 * progress)),
                                  easeOut(progress), 200 * progress};
            return WindUpPose{
                place + onCircle(1.5 * easeOut(progress), turn), 0.8, 0,
                springStretch(i % 2 == 0 ? Piece::Kind::RowStriped : Piece::Kind::ColumnStriped, progress)};
        });
    }
}

/// The flyer tugs at its load: a striped one swings under it, and a wrapped one swells and trembles.
void liftLoad(Stage& stage, const SpecialPair& pair, Animator::Span span)
{
    const bool isWrapped = pair.partner.piece.kind == Piece::Kind::Wrapped;
    if (isWrapped)
        effects::gather(stage, centerOf(pair.center), 1.4, span);
    perform(stage, pair.partner, span, [=](qreal progress) {
        const QPointF place = meeting(pair, pair.partnerCell, progress);
        return isWrapped
                   ? WindUpPose{place, 1 + (0.3 * progress), 12 * swing(progress, 4)}
                   : WindUpPose{place + QPointF(0.25 * swing(progress, 1), 0), 1, -30 * swing(progress, 1)};
    });
    perform(stage, pair.leader, span, [=](qreal progress) {
        return WindUpPose{meeting(pair, pair.leaderCell, progress) - QPointF(0, 0.6 * easeOut(progress)),
                          1 + (0.4 * progress), 0, wingBeat(progress)};
    });
}

} // namespace

std::optional<SpecialPair> swappedPair(const Board& before, const std::vector<Shift>& exchanged)
{
    if (exchanged.size() != 2)
        return std::nullopt;
    const Shift first = exchanged.front();
    if (!before[first.from].isSpecial() || !before[first.to].isSpecial())
        return std::nullopt;
    if (before[first.to].piece.kind > before[first.from].piece.kind)
        return SpecialPair{before[first.to], before[first.from], first.from, first.to, first.to};
    return SpecialPair{before[first.from], before[first.to], first.to, first.from, first.to};
}

Sound windUpSound(Tile special)
{
    switch (special.piece.kind) {
    case Piece::Kind::Wrapped: return Sound::WindUpWrapped;
    case Piece::Kind::Flyer: return Sound::WindUpFlyer;
    case Piece::Kind::Rainbow: return Sound::WindUpRainbow;
    default: return Sound::WindUpStriped;
    }
}

Sound windUpSound(const SpecialPair& pair)
{
    // By the leader and then the partner: striped, wrapped, flyer, rainbow.
    constexpr std::array<std::array<Sound, 4>, 4> sounds{
        {{Sound::StripedStriped},
         {Sound::StripedWrapped, Sound::WrappedWrapped},
         {Sound::FlyerStriped, Sound::FlyerWrapped, Sound::FlyerFlyer},
         {Sound::RainbowStriped, Sound::RainbowWrapped, Sound::RainbowFlyer, Sound::RainbowRainbow}}};
    const auto rankOf = [](Tile tile) {
        return std::max(0, static_cast<int>(tile.piece.kind) - static_cast<int>(Piece::Kind::ColumnStriped));
    };
    return sounds[rankOf(pair.leader)][rankOf(pair.partner)];
}

void windUp(Stage& stage, Tile special, Cell cell, Animator::Span span)
{
    const QPointF place = centerOf(cell);
    switch (special.piece.kind) {
    case Piece::Kind::Rainbow: spinRainbow(stage, special, place, span, 0.5); break;
    case Piece::Kind::Wrapped:
        effects::gather(stage, place, 1.6, span);
        perform(stage, special, span, [=](qreal progress) {
            return WindUpPose{place, 1 + (0.6 * progress), 12 * swing(progress, 3)};
        });
        break;
    case Piece::Kind::Flyer:
        perform(stage, special, span, [=](qreal progress) {
            return WindUpPose{place - QPointF(0, 0.3 * arch(progress)), 1 + (0.4 * arch(progress)), 0,
                              wingBeat(progress)};
        });
        break;
    default:
        aimAlong(stage, special.piece.kind, place, span);
        perform(stage, special, span, [=](qreal progress) {
            return WindUpPose{place, 1.1, 0, springStretch(special.piece.kind, progress)};
        });
        break;
    }
}

void windUp(Stage& stage, const SpecialPair& pair, Animator::Span span)
{
    const QPointF center = centerOf(pair.center);
    switch (windUpSound(pair)) {
    case Sound::StripedStriped: crossStripes(stage, pair, span); break;
    case Sound::StripedWrapped: growGiantStripes(stage, pair, span); break;
    case Sound::WrappedWrapped:
        effects::gather(stage, center, 2.8, span);
        circleEachOther(stage, pair, span, 1.5, [](qreal progress) { return 0.5 * (1 - progress); });
        break;
    case Sound::FlyerFlyer:
        effects::twinkle(stage, center, span.start, 6, 1);
        circleEachOther(stage, pair, span, -1, [](qreal progress) { return 0.5 + (0.3 * arch(progress)); });
        break;
    case Sound::RainbowRainbow:
        effects::halo(stage, center, 3, span);
        circleEachOther(stage, pair, span, 2,
                        [](qreal progress) { return (0.5 * (1 - progress)) + arch(progress); });
        break;
    case Sound::FlyerStriped:
    case Sound::FlyerWrapped: liftLoad(stage, pair, span); break;
    default: copyPartner(stage, pair, span); break;
    }
}

} // namespace tercet::match3
