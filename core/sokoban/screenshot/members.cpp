#include "core/sokoban/screenshot/members.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tercet::sokoban::screenshot {
namespace {

/// A room with more groups is no board, or is cut at the wrong places.
constexpr std::size_t maxRoomGroups = 60;

/// Whether a box is in a square of four cells that are all boxes or walls.
bool isJammed(Cell box, const Grid<bool>& isFree)
{
    return std::ranges::any_of(allDirections, [&](Direction way) {
        const Direction side = allDirections[(indexOf(way) + 1) % 4];
        return !isFree.valueAt(box + way) && !isFree.valueAt(box + side) && !isFree.valueAt(box + way + side);
    });
}

} // namespace

std::vector<Member> membersOf(const Grouping& grouping, const Room& room)
{
    Grid<bool> inRoom(grouping.groupAt.size());
    std::map<int, std::vector<Cell>> cellsByGroup;
    for (const Cell cell : room.cells) {
        inRoom[cell] = true;
        cellsByGroup[grouping.groupAt[cell]].push_back(cell);
        if (cellsByGroup.size() > maxRoomGroups)
            return {};
    }
    std::vector<Member> members;
    for (auto& [group, cells] : cellsByGroup) {
        const Look& look = grouping.looks[group];
        Member member{.group = group,
                      .cells = std::move(cells),
                      .wallDistance = distanceFromWalls(grouping, room, group),
                      .lopsidedness = look.distanceTo(look.upsideDown())};
        for (const Cell cell : member.cells) {
            const auto isWall = [&](Direction way) { return !inRoom.valueAt(cell + way); };
            const auto isOwn = [&](Direction way) {
                return grouping.groupAt.valueAt(cell + way, -1) == member.group;
            };
            member.atWall += std::ranges::any_of(allDirections, isWall) ? 1 : 0;
            member.huddled += std::ranges::any_of(allDirections, isOwn) ? 1 : 0;
        }
        members.push_back(std::move(member));
    }
    std::ranges::stable_sort(members, std::greater(), &Member::count);
    return members;
}

int deadBoxes(Size grid, const std::vector<Member>& members, const std::vector<Role>& roles)
{
    Grid<Role> board(grid, Role::Wall);
    Grid<bool> isFree(grid);
    Grid<bool> isLive(grid);
    std::vector<Cell> live;
    std::vector<Cell> boxes;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const Role role = roles[i];
        for (const Cell cell : members[i].cells) {
            board[cell] = role;
            isFree[cell] = role != Role::Wall && role != Role::Box && role != Role::BoxOnGoal;
            isLive[cell] = role == Role::Goal || role == Role::BoxOnGoal || role == Role::KeeperOnGoal;
            if (isLive[cell] || role == Role::Box)
                (isLive[cell] ? live : boxes).push_back(cell);
        }
    }
    const auto isFloor = [&](Cell cell) { return board.valueAt(cell, Role::Wall) != Role::Wall; };
    for (std::size_t i = 0; i < live.size(); ++i) {
        for (const Direction way : allDirections) {
            const Cell pulled = live[i] + way;
            if (isFloor(pulled) && isFloor(pulled + way) && !std::exchange(isLive[pulled], true))
                live.push_back(pulled);
        }
    }
    return static_cast<int>(
        std::ranges::count_if(boxes, [&](Cell box) { return !isLive[box] || isJammed(box, isFree); }));
}

} // namespace tercet::sokoban::screenshot
