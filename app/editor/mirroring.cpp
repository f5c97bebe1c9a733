#include "app/editor/mirroring.h"

#include <algorithm>

namespace tercet {
namespace {

struct Flip {
    bool across = false;
    bool down = false;
};

std::vector<Flip> flipsOf(Mirroring mirroring)
{
    switch (mirroring) {
    case Mirroring::None: break;
    case Mirroring::LeftAndRight: return {{true, false}};
    case Mirroring::TopAndBottom: return {{false, true}};
    case Mirroring::FourWays: return {{true, false}, {false, true}, {true, true}};
    case Mirroring::HalfTurn: return {{true, true}};
    }
    return {};
}

Gesture flipped(Gesture gesture, Flip flip, Size board)
{
    const auto turn = [&](Cell& cell) {
        cell = {flip.across ? board.width - 1 - cell.x : cell.x,
                flip.down ? board.height - 1 - cell.y : cell.y};
    };
    turn(gesture.start);
    turn(gesture.end);
    std::ranges::for_each(gesture.cells, turn);
    for (QPointF& place : gesture.places)
        place = {flip.across ? board.width - place.x() : place.x(),
                 flip.down ? board.height - place.y() : place.y()};
    return gesture;
}

} // namespace

std::vector<Gesture> imagesOf(const Gesture& gesture, Mirroring mirroring, Size board)
{
    std::vector<Gesture> images{gesture};
    for (const Flip flip : flipsOf(mirroring)) {
        if (Gesture image = flipped(gesture, flip, board);
            std::ranges::count(images, image.cells, &Gesture::cells) == 0)
            images.push_back(std::move(image));
    }
    return images;
}

} // namespace tercet
