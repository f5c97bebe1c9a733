#include "app/modes/match3/floorlayers.h"

#include "app/modes/match3/piecelooks.h"
#include "app/modes/match3/terrainart.h"
#include "app/scene/collage.h"
#include "app/scene/effects.h"
#include "app/scene/lights.h"
#include "app/sound/soundplayer.h"

namespace tercet::match3 {
namespace {

/// Each quarter of the cell is shaped by the three cells that touch its corner, so that paint joins up.
PlacedArt paintAt(const Board& board, Cell cell)
{
    if (!board[cell].floor.isPainted)
        return {};
    constexpr std::array quarters{"paint-corner", "paint-top", "paint-left", "paint-notch", "paint-full"};
    const auto isPainted = [&](Cell other) { return board[other].floor.isPainted ? 1 : 0; };
    std::string name = "paint+";
    std::vector<CollagePart> parts;
    for (int turns = 0; turns < 4; ++turns) {
        const Direction left = allDirections[turns];
        const Direction top = allDirections[(turns + 1) % 4];
        const int sides = isPainted(cell + left) + (2 * isPainted(cell + top));
        const int shape = sides == 3 ? sides + isPainted(cell + left + top) : sides;
        name += std::to_string(shape);
        parts.push_back({.art = {quarters[shape]}, .degrees = 90.0 * turns});
    }
    return {collage(name, std::move(parts)), cell};
}

std::optional<Sound> splashPaint(Stage& stage, Cell cell, Floor before, Floor after, Animator::Time time)
{
    if (before.isPainted || !after.isPainted)
        return std::nullopt;
    effects::flash(stage, {"icon-paint"}, centerOf(cell), 1.45, {time, 380});
    effects::burst(stage, {"paint-drop"}, centerOf(cell), time, 4, 0.9);
    return Sound::Splash;
}

PlacedArt iceAt(const Board& board, Cell cell)
{
    return {iceArt(board[cell]), cell};
}

std::optional<Sound> crackIce(Stage& stage, Cell cell, Floor before, Floor after, Animator::Time time)
{
    if (after.ice >= before.ice)
        return std::nullopt;
    effects::burst(stage, iceArt({.floor = before}), centerOf(cell), time, 3);
    return Sound::Crack;
}

/// While it reloads, its load is faint and a badge counts the swaps.
PlacedArt dispenserAt(const Board& board, Cell cell)
{
    const Fixtures here = board.terrain().at(cell);
    if (!here.hasDispenser())
        return {};
    const int reload = board[cell].floor.reload;
    const Art housing = turned({"dispenser"}, here.gravity);
    const Art load = kindArt(here.load);
    std::vector<CollagePart> parts{{housing},
                                   {.art = load,
                                    .center = turnedPoint({0, -0.07}, here.gravity),
                                    .size = 0.38,
                                    .opacity = reload > 0 ? 0.55 : 1}};
    if (reload > 0)
        parts.push_back({.art = {"badge"},
                         .center = turnedPoint({0.33, -0.08}, here.gravity),
                         .size = 0.34,
                         .label = QString::number(reload)});
    const std::string name =
        std::string(housing.name) + '+' + std::string(load.name) + '+' + std::to_string(reload);
    return {collage(name, std::move(parts)), cell, -stepOf(here.gravity) / 2};
}

std::optional<Sound> fireDispenser(Stage& stage, Cell cell, Floor before, Floor after, Animator::Time time)
{
    if (after.reload <= before.reload)
        return std::nullopt;
    effects::twinkle(stage, centerOf(cell), time, 5, 0.55);
    return Sound::Dispense;
}

} // namespace

std::span<const FloorLayer> floorLayers()
{
    static constexpr std::array<FloorLayer, 3> layers{{{heights::paint, paintAt, splashPaint},
                                                       {heights::ice, iceAt, crackIce},
                                                       {heights::dispensers, dispenserAt, fireDispenser}}};
    return layers;
}

} // namespace tercet::match3
