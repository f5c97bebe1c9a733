#include "app/modes/match3/fuses.h"

#include "app/modes/match3/piecelooks.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

#include <algorithm>

namespace tercet::match3 {
namespace {

struct FuseText {
    Q_DECLARE_TR_FUNCTIONS(Match3)
};

QString fuseWarning(int moves)
{
    return FuseText::tr("Bomb in %n move(s)!", nullptr, moves);
}

QString bangText()
{
    return FuseText::tr("Boom!");
}

// Times are in milliseconds.
/// As long as the wind-up of the explosion's sound.
constexpr Animator::Time fizzleTime = 350;
/// From the bang to the card of the loss.
constexpr Animator::Time aftermathTime = 1000;
constexpr Animator::Time tickTime = 190;

} // namespace

Animator::Time animateTicks(const PlayContext& context, WaveAnimator& board, Announcer& announcer,
                            const std::vector<CellChange>& ticks, Animator::Time start)
{
    Animator::Time end = start;
    std::optional<int> shortest;
    for (const auto& [cell, before, after, beat] : ticks) {
        board.terrain().changeFloor(cell, after.floor, start);
        if (before.piece == after.piece)
            continue;
        const int fuse = after.piece.count;
        // A fuse that has run out shows that only with the bang.
        end = std::max(end, fuse > 0 ? board.tiles().change(cell, tileArt(after), {start, tickTime})
                                     : board.tiles().tremble(cell, tileArt(after), {start, fizzleTime},
                                                             start + fizzleTime));
        if (fuse > before.piece.count)
            continue;
        shortest = std::min(shortest.value_or(fuse), fuse);
        if (fuse > 0 && fuse <= shortFuse)
            effects::shockwave(context.stage, centerOf(cell), 1.1, {start, 520});
    }
    if (shortest == 0)
        return start;
    if (shortest)
        context.playSound(*shortest <= shortFuse ? Sound::Alarm : Sound::Tick, start);
    if (shortest && (*shortest == shortFuse || *shortest == 1))
        announcer.call(fuseWarning(*shortest), start, WordArt::Style::Warning);
    return end;
}

Animator::Time animateExplosions(const PlayContext& context, Announcer& announcer,
                                 const std::vector<Cell>& bombs, Animator::Time start)
{
    if (bombs.empty())
        return start;
    Stage& stage = context.stage;
    const Animator::Time bang = start + fizzleTime;
    context.playSound(Sound::Explosion, start);
    for (const Cell bomb : bombs) {
        const QPointF place = centerOf(bomb);
        effects::gather(stage, place, 1.6, {start, fizzleTime});
        effects::flash(stage, {"fireball"}, place, 4.5, {bang, 650});
        effects::shockwave(stage, place, 3.5, {bang, 520});
        effects::burst(stage, {"smoke"}, place, bang, 14, 2.6);
        effects::burst(stage, {"twinkle"}, place, bang, 10, 3.2);
    }
    effects::shake(stage, {bang, 520}, 0.2);
    announcer.call(bangText(), bang + 200, WordArt::Style::Warning);
    return bang + aftermathTime;
}

} // namespace tercet::match3
