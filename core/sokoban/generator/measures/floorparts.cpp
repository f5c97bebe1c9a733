#include "core/sokoban/generator/measures/floorparts.h"

namespace tercet::sokoban::design {
namespace {

/// In squares. Anything smaller is a nook.
constexpr int minRoomArea = 6;

template <typename Board>
std::array<Board, 2> twoLargestRooms(const Board& floor, const Board& narrow)
{
    std::array<Board, 2> rooms;
    for (Board rest = floor - narrow; rest.any();) {
        Board room = Board::at(rest.first()).flooded(rest);
        rest -= room;
        for (Board& kept : rooms) {
            if (room.count() > kept.count())
                std::swap(room, kept);
        }
    }
    if (rooms[1].count() < minRoomArea)
        return {};
    for (Board before; before != (rooms[0] | rooms[1]);) {
        before = rooms[0] | rooms[1];
        rooms[0] = rooms[0].grown() & (floor - rooms[1]);
        rooms[1] = rooms[1].grown() & (floor - rooms[0]);
    }
    return rooms;
}

} // namespace

template <typename Board>
FloorParts<Board>::FloorParts(const Board& floor)
{
    Board wide = blockCorners(floor);
    wide |= wide.moved(Direction::Right);
    wide |= wide.moved(Direction::Down);
    Board allNarrow;
    for (const auto& [along, across] :
         {std::pair{Direction::Left, Direction::Up}, std::pair{Direction::Up, Direction::Left}}) {
        const Board narrow =
            (floor & flankedBy(floor, along)) - floor.moved(across) - floor.moved(opposite(across));
        doorways |= narrow & flankedBy(wide, along);
        corridors |= (narrow & flankedBy(narrow, along)).grown() & narrow;
        allNarrow |= narrow;
    }
    rooms = twoLargestRooms(floor, allNarrow);
}

template struct FloorParts<SmallBoard>;
template struct FloorParts<LargeBoard>;

} // namespace tercet::sokoban::design
