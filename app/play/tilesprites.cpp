#include "app/play/tilesprites.h"

#include "app/scene/effects.h"
#include "app/scene/lights.h"

namespace tercet {
namespace {

constexpr Animator::Time tilePopTime = 190;
/// No longer than a pop, so that a tile has landed before its sprite can go back to the pool.
constexpr Animator::Time tileLandingTime = 170;

} // namespace

void breakTile(Stage& stage, Color color, QPointF position, Animator::Time start, int shards)
{
    constexpr std::array burstNames{"burst-0", "burst-1", "burst-2", "burst-3", "burst-4",
                                    "burst-5", "burst-6", "burst-7", "burst-8", "burst-9"};
    constexpr std::array shardNames{"shard-0", "shard-1", "shard-2", "shard-3", "shard-4",
                                    "shard-5", "shard-6", "shard-7", "shard-8", "shard-9"};
    effects::flash(stage, {burstNames[indexOf(color)]}, position, 1.4, {start, 280});
    effects::burst(stage, {shardNames[indexOf(color)]}, position, start, shards, 0.8);
}

void TileSprites::show(Picture picture)
{
    const Size size = picture.ground.size;
    m_stage->clearSprites();
    if (m_sprites.size() != size)
        m_stage->setGround(std::move(picture.ground));
    m_sprites = Grid<Sprite*>(size);
    m_busyUntil = Grid<Time>(size);
    for (const PlacedArt& piece : picture.pieces)
        m_sprites[piece.cell] = m_stage->add(piece.art, centerOf(piece.cell));
}

bool TileSprites::isSettled(Cell cell) const
{
    return m_busyUntil.valueAt(cell) <= m_stage->animator().now();
}

std::optional<Cell> TileSprites::destinationOf(Cell cell) const
{
    for (const Cell destination : m_sprites.size()) {
        const Sprite* const sprite = m_sprites[destination];
        if (sprite != nullptr && sprite->isVisible() && cellAt(sprite->position()) == cell &&
            (!sprite->clip() || sprite->clip()->contains(sprite->position())))
            return destination;
    }
    return std::nullopt;
}

void TileSprites::keepBusy(Cell cell, Time until)
{
    m_busyUntil[cell] = std::max(m_busyUntil[cell], until);
    m_stage->animator().holdUntil(until);
}

TileSprites::Time TileSprites::pop(Cell cell, Art art, Time start, int particles)
{
    const Animator::Span span{start, tilePopTime};
    effects::pop(*m_stage, std::exchange(m_sprites[cell], nullptr), span);
    effects::burst(*m_stage, art, centerOf(cell), start + 70, particles);
    keepBusy(cell, span.end());
    return span.end();
}

TileSprites::Time TileSprites::shatter(Cell cell, Color color, Time start, int shards)
{
    // The flash and the shards hide its edges, and a whole board may pop at once.
    m_sprites[cell]->setRough(true);
    breakTile(*m_stage, color, centerOf(cell), start + 50, shards);
    return pop(cell, {}, start, 0);
}

TileSprites::Time TileSprites::merge(Shift shift, Time start)
{
    if (!m_stage->animator().reducesMotion())
        effects::move(*m_stage, m_sprites[shift.from], {start, 0.8 * tilePopTime}, centerOf(shift.from),
                      centerOf(shift.to), QEasingCurve::InQuad);
    return pop(shift.from, {}, start, 0);
}

void TileSprites::remove(Cell cell, Time time)
{
    Sprite* const sprite = std::exchange(m_sprites[cell], nullptr);
    m_stage->animator().at(time, [sprite] { sprite->setVisible(false); });
    m_stage->animator().at(time + tilePopTime, [stage = m_stage, sprite] { stage->release(sprite); });
    keepBusy(cell, time);
}

void TileSprites::relocate(const std::vector<Shift>& shifts)
{
    std::vector<Sprite*> moving;
    moving.reserve(shifts.size());
    for (const Shift shift : shifts)
        moving.push_back(std::exchange(m_sprites[shift.from], nullptr));
    for (std::size_t i = 0; i < shifts.size(); ++i)
        m_sprites[shifts[i].to] = moving[i];
}

TileSprites::Time TileSprites::appear(Cell cell, Art art, Animator::Span span)
{
    m_sprites[cell] = m_stage->add(art, centerOf(cell));
    effects::grow(*m_stage, m_sprites[cell], span);
    keepBusy(cell, span.end());
    return span.end();
}

TileSprites::Time TileSprites::fall(Shift shift, Time start)
{
    Route straight(shift.from);
    straight.goTo(shift.to);
    return fall(shift, std::move(straight), start);
}

TileSprites::Time TileSprites::fall(Shift shift, Route route, Time start)
{
    relocate({shift});
    const Time end = effects::fall(*m_stage, m_sprites[shift.to], start, std::move(route));
    keepBusy(shift.from, end);
    keepBusy(shift.to, end);
    return end;
}

TileSprites::Time TileSprites::slide(Shift shift, Animator::Span span)
{
    relocate({shift});
    effects::move(*m_stage, m_sprites[shift.to], span, centerOf(shift.from), centerOf(shift.to),
                  QEasingCurve::Linear);
    keepBusy(shift.from, span.end());
    keepBusy(shift.to, span.end());
    return span.end();
}

void TileSprites::land(Cell cell, Time start, Direction heading)
{
    effects::squash(*m_stage, m_sprites[cell], {start, tileLandingTime}, heading);
}

TileSprites::Time TileSprites::glide(const std::vector<Shift>& shifts, Animator::Span span)
{
    relocate(shifts);
    const bool fromRest = m_stage->animator().atRest() && span.start <= m_stage->animator().now();
    for (const Shift shift : shifts) {
        // A tile that is being dragged goes on from where it is.
        Sprite* const sprite = m_sprites[shift.to];
        effects::move(*m_stage, sprite, span, fromRest ? sprite->position() : centerOf(shift.from),
                      centerOf(shift.to), QEasingCurve::InOutQuad);
        keepBusy(shift.from, span.end());
        keepBusy(shift.to, span.end());
    }
    return shifts.empty() ? span.start : span.end();
}

TileSprites::Time TileSprites::carry(const std::vector<Shift>& shifts, const std::vector<Route>& routes,
                                     Animator::Span span)
{
    relocate(shifts);
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        effects::travel(*m_stage, m_sprites[shifts[i].to], span, routes[i], QEasingCurve::InOutQuad);
        keepBusy(shifts[i].from, span.end());
        keepBusy(shifts[i].to, span.end());
    }
    return span.end();
}

TileSprites::Time TileSprites::fallIn(Cell cell, Art art, Route route, Time start)
{
    Sprite* const sprite = m_sprites[cell] = m_stage->add(art, centerOf(cell));
    // A long cascade has thousands of new tiles waiting, which stay hidden until they fall.
    sprite->setVisible(false);
    route.place(*sprite, 0);
    m_stage->animator().at(start, [sprite] { sprite->setVisible(true); });
    const Time end = effects::fall(*m_stage, sprite, start, std::move(route));
    keepBusy(cell, end);
    return end;
}

TileSprites::Time TileSprites::change(Cell cell, Art art, Animator::Span span)
{
    Sprite* const sprite = m_sprites[cell];
    effects::pulse(*m_stage, sprite, span);
    m_stage->animator().at(span.start + (span.length / 2), [sprite, art] { sprite->setArt(art); });
    keepBusy(cell, span.end());
    return span.end();
}

TileSprites::Time TileSprites::tremble(Cell cell, Art art, Animator::Span span, Time changeTime)
{
    Sprite* const sprite = m_sprites[cell];
    effects::tremble(*m_stage, sprite, span);
    m_stage->animator().at(changeTime, [sprite, art] { sprite->setArt(art); });
    keepBusy(cell, span.end());
    return span.end();
}

} // namespace tercet
