#include "core/sokoban/screenshot/guess.h"

#include <algorithm>

namespace tercet::sokoban::screenshot {
namespace {

/// The player sees at most this many groups of one role.
constexpr std::size_t maxGroupsOfRole = 6;

Grid<bool> cellsOfRoom(const Guess& guess)
{
    Grid<bool> inRoom(guess.grid.size);
    for (const Cell cell : guess.room.cells)
        inRoom[cell] = true;
    return inRoom;
}

/// The walls of the room, and the groups that are made like them and occur only in the crop: a corner is not
/// needed to close a room.
std::vector<bool> wallGroupsOf(const Guess& guess, Crop crop)
{
    const Grouping& grouping = guess.grouping;
    double limit = 0.3 * guess.casting.unit;
    for (const double link : guess.room.wallLinks)
        limit = std::max(limit, link);
    std::vector<bool> isWall(grouping.count());
    for (int group = 0; group < grouping.count(); ++group) {
        const bool isInCrop = std::ranges::all_of(
            grouping.cells[group], [&](Cell cell) { return crop.size.contains(cell - crop.first); });
        isWall[group] = isInCrop && !guess.casting.roles.contains(group) &&
                        distanceFromWalls(grouping, guess.room, group) <= limit;
    }
    for (const int group : guess.room.wallGroups)
        isWall[group] = true;
    return isWall;
}

/// What no wall shuts off from the edge of the crop, apart from the room.
Grid<bool> surroundingsOf(const Guess& guess, Crop crop, const std::vector<bool>& isWall)
{
    const Grid<bool> inRoom = cellsOfRoom(guess);
    const auto isOpen = [&](Cell cell) {
        return !inRoom[crop.first + cell] && !isWall[guess.grouping.groupAt[crop.first + cell]];
    };
    Grid<bool> outside(crop.size);
    for (const Cell cell : crop.size) {
        const bool isEdge =
            cell.x == 0 || cell.y == 0 || cell.x == crop.size.width - 1 || cell.y == crop.size.height - 1;
        if (isEdge && !outside[cell] && isOpen(cell))
            flood(outside, cell, isOpen);
    }
    return outside;
}

struct LookedGroup {
    TileGroup tiles;
    const Look* look = nullptr;
};

/// Each group joins the nearest larger one of its role, unless it might as well be something else.
std::vector<TileGroup> mergedLookAlikes(std::vector<LookedGroup> groups)
{
    std::ranges::stable_sort(groups, std::greater(),
                             [](const LookedGroup& group) { return group.tiles.cells.size(); });
    std::vector<LookedGroup> merged;
    for (LookedGroup& group : groups) {
        LookedGroup* nearest = nullptr;
        std::size_t sameRole = 0;
        double own = 1e9;
        double other = 1e9;
        for (LookedGroup& kept : merged) {
            const double distance = group.look->distanceTo(*kept.look);
            if (kept.tiles.role != group.tiles.role) {
                other = std::min(other, distance);
                continue;
            }
            ++sameRole;
            if (distance < own) {
                own = distance;
                nearest = &kept;
            }
        }
        // A group stays apart if another role is less than this many times as far away as its own. Walls come
        // in many shapes, but two kinds of box may well be a mistake.
        const double clearRatio =
            group.tiles.role == Role::Wall || group.tiles.role == Role::Outside ? 1.6 : 4;
        if (nearest != nullptr && (clearRatio * own < other || sameRole == maxGroupsOfRole))
            nearest->tiles.cells.insert(nearest->tiles.cells.end(), group.tiles.cells.begin(),
                                        group.tiles.cells.end());
        else
            merged.push_back(std::move(group));
    }
    std::vector<TileGroup> result;
    result.reserve(merged.size());
    for (LookedGroup& group : merged)
        result.push_back(std::move(group.tiles));
    return result;
}

} // namespace

Crop boardOf(const Guess& guess)
{
    const Size size = guess.grid.size;
    const auto boundsOf = [](const std::vector<Cell>& cells) {
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
        return std::pair(Cell{left.x, top.y}, Cell{right.x, bottom.y});
    };
    auto [first, last] = boundsOf(guess.room.cells);
    first = {std::max(0, first.x - 1), std::max(0, first.y - 1)};
    last = {std::min(size.width - 1, last.x + 1), std::min(size.height - 1, last.y + 1)};

    // Walls that only decorate belong to the board too, unless they fill the whole background.
    Grid<bool> seen = cellsOfRoom(guess);
    const auto [wallFirst, wallLast] = boundsOf(flood(seen, guess.room.cells.front(), [&](Cell cell) {
        return std::ranges::count(guess.room.wallGroups, guess.grouping.groupAt[cell]) > 0;
    }));
    if (wallFirst.x > 0 && wallFirst.y > 0 && wallLast.x < size.width - 1 && wallLast.y < size.height - 1) {
        first = {std::min(first.x, wallFirst.x), std::min(first.y, wallFirst.y)};
        last = {std::max(last.x, wallLast.x), std::max(last.y, wallLast.y)};
    }
    return {first, {last.x - first.x + 1, last.y - first.y + 1}};
}

Reading readingOf(const Guess& guess, Crop crop)
{
    const Grouping& grouping = guess.grouping;
    const std::vector<bool> isWall = wallGroupsOf(guess, crop);
    const Grid<bool> outside = surroundingsOf(guess, crop, isWall);
    TileGroup scenery;
    std::map<int, LookedGroup> groups;
    for (const Cell cell : crop.size) {
        const int group = grouping.groupAt[crop.first + cell];
        const auto cast = guess.casting.roles.find(group);
        const Role uncast = isWall[group] ? Role::Wall : Role::Outside;
        const Role role = cast != guess.casting.roles.end() ? cast->second : uncast;
        if (outside[cell] && (role == Role::Outside || role == Role::Floor)) {
            scenery.cells.push_back(cell);
        } else {
            groups.try_emplace(group, LookedGroup{{role}, &grouping.looks[group]})
                .first->second.tiles.cells.push_back(cell);
        }
    }
    std::vector<LookedGroup> list;
    list.reserve(groups.size());
    for (auto& [number, group] : groups)
        list.push_back(std::move(group));
    Reading reading{guess.grid.part(crop.first, crop.size), mergedLookAlikes(std::move(list))};
    if (!scenery.cells.empty())
        reading.groups.push_back(std::move(scenery));
    std::ranges::stable_sort(reading.groups, {}, &TileGroup::role);
    return reading;
}

} // namespace tercet::sokoban::screenshot
