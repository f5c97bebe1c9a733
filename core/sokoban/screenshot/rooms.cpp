#include "core/sokoban/screenshot/rooms.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace tercet::sokoban::screenshot {
namespace {

// More of either would try more guesses, and take longer.
constexpr std::size_t maxWallSeeds = 6;
constexpr std::size_t maxWallGroups = 70;
/// A keeper, a box and a goal.
constexpr std::size_t minRoomCells = 3;

/// Walls stand in rows, next to something that looks quite different. Backgrounds and scenery do only one of
/// the two.
std::vector<int> wallSeeds(const Grouping& grouping)
{
    constexpr double fullDifference = 30;
    std::vector<double> merits(grouping.count());
    for (const Cell cell : grouping.groupAt.size()) {
        const int group = grouping.groupAt[cell];
        bool isInRow = false;
        double difference = 0;
        for (const Direction way : allDirections) {
            const int other = grouping.groupAt.valueAt(cell + way, -1);
            isInRow = isInRow || other == group;
            // A tile that occurs once may be scenery.
            if (other >= 0 && other != group && grouping.cells[group].size() > 1 &&
                grouping.cells[other].size() > 1)
                difference = std::max(difference, grouping.looks[group].distanceTo(grouping.looks[other]));
        }
        merits[group] += std::min(difference, fullDifference) * (isInRow ? 1 : 0.1);
    }
    std::vector<int> seeds(merits.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    std::ranges::stable_sort(seeds, std::greater(), [&](int group) { return merits[group]; });
    seeds.resize(std::min(seeds.size(), maxWallSeeds));
    return seeds;
}

/// A set of walls that grows by the most similar group that touches it, as in Prim's algorithm.
class GrowingWalls {
public:
    GrowingWalls(const Grouping& grouping, int seed)
        : m_grouping(&grouping),
          m_isWall(grouping.groupAt.size())
    {
        add(seed);
    }

    [[nodiscard]] std::size_t groupCount() const { return m_room.wallGroups.size(); }
    [[nodiscard]] std::size_t cellCount() const { return m_cellCount; }

    /// The group that would be added next, and its distance.
    [[nodiscard]] std::optional<std::pair<int, double>> next() const
    {
        const auto nearest =
            std::ranges::min_element(m_touching, {}, [](const auto& entry) { return entry.second.value(); });
        if (nearest == m_touching.end())
            return std::nullopt;
        return std::pair(nearest->first, nearest->second.value());
    }

    void add(int group)
    {
        const Grouping& grouping = *m_grouping;
        if (const auto entry = m_touching.extract(group))
            m_room.wallLinks.push_back(entry.mapped().value());
        m_room.wallGroups.push_back(group);
        for (auto& [other, distance] : m_touching)
            distance.addWall(grouping.looks[group], grouping.looks[other]);
        m_cellCount += grouping.cells[group].size();
        for (const Cell cell : grouping.cells[group])
            m_isWall[cell] = true;
        for (const Cell cell : grouping.cells[group]) {
            for (const Cell offset : Size{3, 3}) {
                if (const Cell near = cell + offset - Cell{1, 1}; !m_isWall.valueAt(near, true))
                    touch(grouping.groupAt[near]);
            }
        }
    }

    /// The two largest.
    [[nodiscard]] std::vector<Room> rooms(bool mayBeOpen) const
    {
        const Size size = m_isWall.size();
        const auto isAtEdge = [size](Cell cell) {
            return cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
        };
        std::vector<Room> rooms;
        Grid<bool> seen = m_isWall;
        for (const Cell cell : size) {
            if (seen[cell])
                continue;
            std::vector<Cell> cells = flood(seen, cell, [](Cell /*cell*/) { return true; });
            const bool isOpen = std::ranges::any_of(cells, isAtEdge);
            if (cells.size() >= minRoomCells && (mayBeOpen || !isOpen))
                rooms.push_back({m_room.wallGroups, m_room.wallLinks, std::move(cells), isOpen});
        }
        std::ranges::stable_sort(rooms, std::greater(), [](const Room& room) { return room.cells.size(); });
        rooms.resize(std::min<std::size_t>(rooms.size(), 2));
        return rooms;
    }

private:
    void touch(int group)
    {
        const auto [entry, isNew] = m_touching.try_emplace(group);
        for (std::size_t i = 0; isNew && i < m_room.wallGroups.size(); ++i)
            entry->second.addWall(m_grouping->looks[m_room.wallGroups[i]], m_grouping->looks[group]);
    }

    const Grouping* m_grouping;
    Room m_room;
    Grid<bool> m_isWall;
    std::size_t m_cellCount = 0;
    std::map<int, WallDistance> m_touching;
};

} // namespace

std::vector<Room> findRooms(const Grouping& grouping, bool mayBeOpen)
{
    std::vector<Room> found;
    std::set<std::pair<Cell, std::size_t>> known;
    for (const int seed : wallSeeds(grouping)) {
        GrowingWalls walls(grouping, seed);
        double longestLink = 0;
        while (true) {
            const std::optional<std::pair<int, double>> next = walls.next();
            const bool isLast = !next || walls.groupCount() == maxWallGroups;
            // The walls may be complete when the next group is less like them than any so far, or is large.
            if (isLast || next->second > longestLink ||
                12 * grouping.cells[next->first].size() > walls.cellCount()) {
                for (Room& room : walls.rooms(mayBeOpen)) {
                    if (known.emplace(room.cells.front(), room.cells.size()).second)
                        found.push_back(std::move(room));
                }
            }
            if (isLast)
                break;
            longestLink = std::max(longestLink, next->second);
            walls.add(next->first);
        }
    }
    return found;
}

double distanceFromWalls(const Grouping& grouping, const Room& room, int group)
{
    WallDistance distance;
    for (const int wall : room.wallGroups)
        distance.addWall(grouping.looks[wall], grouping.looks[group]);
    return distance.value();
}

} // namespace tercet::sokoban::screenshot
