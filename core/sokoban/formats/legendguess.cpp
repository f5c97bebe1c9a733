#include "core/sokoban/formats/legendguess.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sokoban/formats/mapshape.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace tercet::sokoban {
namespace {

/// The boards that a guess looks at, and their cells in all. More would only take longer.
constexpr std::size_t maxSampledMaps = 200;
constexpr int maxSampledCells = 100'000;
/// Of those, the boards on which all ways to share out the roles are tried.
constexpr std::size_t maxScoredRooms = 40;
/// The commonest so many are tried as the wall, and as the things in a room.
constexpr std::size_t maxWallCandidates = 4;
constexpr std::size_t maxRoomGlyphs = 7;

std::vector<Grid<Glyph>> sampledGrids(std::string_view text)
{
    std::vector<Grid<Glyph>> grids;
    int cells = 0;
    forEachSymbolMap(sampleOf(text), {}, [&](const SymbolMap& map) {
        const auto fits = [](std::size_t length) {
            return length >= 3 && length <= std::size_t{2} * limits::sokobanSide;
        };
        if (fits(map.rows.size()) && std::ranges::all_of(map.rows, fits, &GlyphRow::size))
            cells += grids.emplace_back(gridOf(map)).size().area();
        return grids.size() < maxSampledMaps && cells < maxSampledCells;
    });
    return grids;
}

GlyphRow commonestFirst(const GlyphCounts& counts)
{
    GlyphRow glyphs;
    for (const auto& [glyph, count] : counts)
        glyphs += glyph;
    std::ranges::stable_sort(glyphs, std::greater(), [&](Glyph glyph) { return counts.at(glyph); });
    return glyphs;
}

/// The sampled maps, with one glyph taken for the wall.
struct WallTrial {
    Glyph wall = 0;
    std::vector<MapShape> shapes;
    GlyphCounts inRooms;
    int likeSokoban = 0;
    int enclosed = 0;
    int roomCells = 0;

    /// The outside encloses the walls, and floor may enclose the pieces. The wall is the innermost that
    /// leaves floor, keeper, boxes and goals within. Around an open map it is the rarer of the two commonest.
    [[nodiscard]] auto rank() const
    {
        return std::tuple(likeSokoban, enclosed, std::min<std::size_t>(inRooms.size(), 4),
                          enclosed > 0 ? -roomCells : roomCells);
    }
};

WallTrial likeliestWall(const std::vector<Grid<Glyph>>& grids, GlyphCounts counts)
{
    counts.erase(U' ');
    WallTrial best;
    for (const Glyph wall : commonestFirst(counts).substr(0, maxWallCandidates)) {
        WallTrial trial{wall};
        for (const Grid<Glyph>& grid : grids) {
            const MapShape& shape = trial.shapes.emplace_back(shapeOf(grid, wall));
            trial.likeSokoban += shape.isLikeSokoban ? 1 : 0;
            trial.enclosed += shape.isEnclosed ? 1 : 0;
            trial.roomCells += static_cast<int>(shape.room.size());
            for (const auto& [glyph, count] : shape.inRoom)
                trial.inRooms[glyph] += count;
        }
        if (best.wall == 0 || trial.rank() > best.rank())
            best = std::move(trial);
    }
    return best;
}

/// Tries every way to share out the roles among the glyphs in the rooms.
class RoleSearch {
public:
    RoleSearch(const std::vector<Grid<Glyph>>& grids, const WallTrial& walls)
        : m_glyphs(commonestFirst(walls.inRooms).substr(0, maxRoomGlyphs))
    {
        for (std::size_t i = 0; i < std::min(grids.size(), maxScoredRooms); ++i)
            m_rooms.push_back(describe(grids[i], walls.shapes[i]));
        std::string roles;
        tryRoles(roles);
    }

    [[nodiscard]] char roleOf(Glyph glyph) const
    {
        const std::size_t index = m_glyphs.find(glyph);
        return index < m_best.size() ? m_best[index] : '-';
    }
    [[nodiscard]] bool makesLevels() const
    {
        return std::ranges::any_of(m_rooms, [&](const Room& room) { return isValid(room, m_best); });
    }

private:
    /// A set of glyphs, with a bit for each index in `m_glyphs`.
    using GlyphSet = unsigned;

    struct Room {
        std::array<int, maxRoomGlyphs> counts{};
        /// For each glyph and each of its cells, the glyphs to which a box could be pushed from there.
        std::array<std::set<GlyphSet>, maxRoomGlyphs> reach;
    };

    [[nodiscard]] Room describe(const Grid<Glyph>& grid, const MapShape& shape) const
    {
        Grid<bool> inRoom(grid.size());
        for (const Cell cell : shape.room)
            inRoom[cell] = true;
        Grid<GlyphSet> reach(grid.size());
        Room room;
        for (std::size_t index = 0; index < m_glyphs.size(); ++index) {
            const GlyphSet bit = 1U << index;
            std::vector<Cell> pulled;
            std::ranges::copy_if(shape.room, std::back_inserter(pulled),
                                 [&](Cell cell) { return grid[cell] == m_glyphs[index]; });
            room.counts[index] = static_cast<int>(pulled.size());
            while (!pulled.empty()) {
                const Cell cell = pulled.back();
                pulled.pop_back();
                if ((std::exchange(reach[cell], reach[cell] | bit) & bit) != 0)
                    continue;
                for (const Direction direction : allDirections) {
                    if (inRoom.valueAt(cell + direction) && inRoom.valueAt(cell + direction + direction))
                        pulled.push_back(cell + direction);
                }
            }
        }
        for (const Cell cell : shape.room) {
            if (const std::size_t index = m_glyphs.find(grid[cell]); index != GlyphRow::npos)
                room.reach[index].insert(reach[cell]);
        }
        return room;
    }

    static int countOfRole(const Room& room, std::string_view roles, char role)
    {
        const std::size_t index = roles.find(role);
        return index == std::string_view::npos ? 0 : room.counts[index];
    }

    static bool hasBoxesForGoals(const Room& room, std::string_view roles)
    {
        const int boxes = countOfRole(room, roles, '$');
        return boxes > 0 && boxes == countOfRole(room, roles, '.') + countOfRole(room, roles, '+');
    }

    static bool isValid(const Room& room, std::string_view roles)
    {
        return countOfRole(room, roles, '@') + countOfRole(room, roles, '+') == 1 &&
               hasBoxesForGoals(room, roles);
    }

    static bool hasDeadBox(const Room& room, std::string_view roles)
    {
        GlyphSet goals = 0;
        for (std::size_t index = 0; index < roles.size(); ++index)
            goals |= hasAny(".*+", roles.substr(index, 1)) ? 1U << index : 0;
        const std::size_t box = roles.find('$');
        return box != std::string_view::npos &&
               std::ranges::any_of(room.reach[box], [&](GlyphSet reached) { return (reached & goals) == 0; });
    }

    /// In points of `scoreOf`: how usual it is that a glyph has a role.
    [[nodiscard]] int habitOf(std::size_t index, char role) const
    {
        static const std::map<char, std::u32string_view> customs{{'-', U"0-_."},     {'@', U"@PpMmSsAaKk"},
                                                                 {'$', U"$*BbCcOo"}, {'.', U".GgTtFfDdXx"},
                                                                 {'*', U"*&"},       {'+', U"+"}};
        const Glyph glyph = m_glyphs[index];
        if (glyph == U' ')
            return role == '-' ? 10 : -1000;
        const int custom = customs.at(role).find(glyph) != std::u32string_view::npos ? 3 : 0;
        if (role == '-')
            return custom + (index == 0 && m_glyphs.find(U' ') == GlyphRow::npos ? 6 : -8);
        return custom - (role == '*' ? 1 : 0) - (role == '+' ? 4 : 0);
    }

    /// Valid levels count most, then boxes that can be moved to a goal, and habit decides between the rest.
    [[nodiscard]] int scoreOf(std::string_view roles) const
    {
        int score = 0;
        for (const Room& room : m_rooms)
            score += (isValid(room, roles) ? 60 : 0) + (hasBoxesForGoals(room, roles) ? 40 : 0) -
                     (hasDeadBox(room, roles) ? 25 : 0);
        for (std::size_t index = 0; index < roles.size(); ++index)
            score += habitOf(index, roles[index]);
        return score;
    }

    void tryRoles(std::string& roles)
    {
        if (roles.size() == m_glyphs.size()) {
            if (const int score = scoreOf(roles); m_best.empty() || score > m_bestScore)
                std::tie(m_best, m_bestScore) = std::pair(roles, score);
            return;
        }
        for (const char role : std::string_view("-$.@*+")) {
            if (role != '-' && roles.find(role) != std::string::npos)
                continue;
            roles += role;
            tryRoles(roles);
            roles.pop_back();
        }
    }

    GlyphRow m_glyphs;
    std::vector<Room> m_rooms;
    /// A role for each of `m_glyphs`.
    std::string m_best;
    int m_bestScore = 0;
};

GlyphCounts countsOfGrids(const std::vector<Grid<Glyph>>& grids)
{
    GlyphCounts counts;
    for (const Grid<Glyph>& grid : grids) {
        for (const Cell cell : grid.size())
            ++counts[grid[cell]];
    }
    return counts;
}

/// A blank is always floor, and is left out.
std::vector<FoundSymbol> symbolsWithRoles(const GlyphCounts& counts, Glyph wall, const RoleSearch& roles)
{
    constexpr std::size_t maxSymbols = 24;
    std::vector<FoundSymbol> symbols;
    for (const Glyph glyph : commonestFirst(counts).substr(0, maxSymbols)) {
        if (glyph != U' ')
            symbols.push_back(
                {textOfGlyph(glyph), counts.at(glyph), glyph == wall ? '#' : roles.roleOf(glyph)});
    }
    return symbols;
}

std::vector<FoundSymbol> surveyLegend(std::string_view text)
{
    const std::vector<Grid<Glyph>> grids = sampledGrids(text);
    const GlyphCounts counts = countsOfGrids(grids);
    const WallTrial walls = likeliestWall(grids, counts);
    return symbolsWithRoles(counts, walls.wall, RoleSearch(grids, walls));
}

} // namespace

std::vector<FoundSymbol> foreignSymbolsIn(std::string_view text)
{
    const std::vector<Grid<Glyph>> grids = sampledGrids(text);
    const GlyphCounts counts = countsOfGrids(grids);
    int foreignCells = 0;
    for (const auto& [glyph, count] : counts)
        foreignCells +=
            std::u32string_view(U"#@+$*.-_ ").find(glyph) == std::u32string_view::npos ? count : 0;
    // One is a typing error.
    if (foreignCells < 2)
        return {};
    // A file may have further grids for each level, such as one of its goals.
    const WallTrial walls = likeliestWall(grids, counts);
    if (walls.likeSokoban == 0 || 3 * walls.likeSokoban < std::ssize(grids))
        return {};
    const RoleSearch roles(grids, walls);
    return walls.wall != U'#' || roles.makesLevels() ? symbolsWithRoles(counts, walls.wall, roles)
                                                     : std::vector<FoundSymbol>();
}

const LegendSupport& legendSupport()
{
    static const LegendSupport support{{{'#', phrase("Legend", "Wall")},
                                        {'-', phrase("Legend", "Floor")},
                                        {'$', phrase("Legend", "Box")},
                                        {'.', phrase("Legend", "Goal")},
                                        {'@', phrase("Legend", "Keeper")},
                                        {'*', phrase("Legend", "Box on a goal")},
                                        {'+', phrase("Legend", "Keeper on a goal")}},
                                       surveyLegend};
    return support;
}

} // namespace tercet::sokoban
