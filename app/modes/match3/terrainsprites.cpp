#include "app/modes/match3/terrainsprites.h"

#include "app/modes/match3/floorlayers.h"
#include "app/modes/match3/terrainart.h"
#include "app/scene/collage.h"
#include "app/scene/effects.h"

#include <cmath>

namespace tercet::match3 {

Sprite* TerrainSprites::add(const PlacedArt& piece, qreal height)
{
    Sprite* const sprite = m_stage->add(piece.art, centerOf(piece));
    sprite->setZOffset(height);
    return sprite;
}

void TerrainSprites::show(const Board& board, bool hasItems)
{
    m_shown = m_scheduled = board;
    m_layers.assign(floorLayers().size(), Grid<Sprite*>(board.size()));
    for (const Cell cell : board.size())
        redraw(cell);
    for (const PlacedArt& piece : railsOf(board))
        add(piece, heights::rails);
    m_beltArrows.clear();
    for (const PlacedArt& piece : beltArrowsOf(board))
        m_beltArrows.emplace_back(piece.cell, add(piece, heights::arrows));
    for (const PlacedArt& piece : fixturesOf(board, hasItems))
        add(piece, heights::fixtures);
}

void TerrainSprites::redraw(Cell cell)
{
    constexpr Time vanishingTime = 190;
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        const FloorLayer& layer = floorLayers()[i];
        const PlacedArt piece = layer.at(m_shown, cell);
        Sprite*& sprite = m_layers[i][cell];
        if (piece.art == (sprite != nullptr ? sprite->art() : Art{}))
            continue;
        if (sprite == nullptr)
            sprite = add(piece, layer.height);
        else if (piece.art.name.empty())
            effects::pop(*m_stage, std::exchange(sprite, nullptr),
                         {m_stage->animator().now(), vanishingTime});
        else
            sprite->setArt(piece.art);
    }
}

std::set<Sound> TerrainSprites::changeFloor(Cell cell, Floor after, Time time)
{
    std::set<Sound> sounds;
    const Floor before = std::exchange(m_scheduled[cell].floor, after);
    if (before == after)
        return sounds;
    for (const FloorLayer& layer : floorLayers()) {
        if (const std::optional<Sound> sound = layer.decorate(*m_stage, cell, before, after, time))
            sounds.insert(*sound);
    }
    // Neighbours change in another order than they are scheduled in, so the pictures are chosen only then.
    m_stage->animator().at(time, [this, cell, after] {
        m_shown[cell].floor = after;
        for (const Cell offset : Size{3, 3}) {
            if (const Cell other = cell + offset - Cell{1, 1}; m_shown.contains(other))
                redraw(other);
        }
    });
    return sounds;
}

void TerrainSprites::runBelts(Animator::Span span)
{
    const Terrain& terrain = m_shown.terrain();
    for (const auto& [cell, sprite] : m_beltArrows) {
        const Direction way = terrain.at(cell).conveyor.value_or(Direction::Down);
        const Direction onward = terrain.at(cell + way).conveyor.value_or(way);
        const QPointF home = edgeOf(cell, way);
        const QPointF through = centerOf(cell + way);
        const QPointF end = edgeOf(cell + way, onward);
        const qreal turn = std::remainder(degreesFromDown(onward) - degreesFromDown(way), 360);
        // Each arrow ends where the next one began, so it can jump back unseen.
        const auto apply = [=, arrow = sprite](qreal progress) {
            const qreal share = progress < 1 ? progress : 0;
            arrow->setPosition(effects::lerp(effects::lerp(home, through, share),
                                             effects::lerp(through, end, share), share));
            arrow->setRotation(share > 0 ? turn * share : 0);
        };
        m_stage->animator().tween(span, QEasingCurve::InOutQuad, apply);
    }
}

} // namespace tercet::match3
