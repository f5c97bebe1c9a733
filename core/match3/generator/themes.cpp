#include "core/match3/generator/themes.h"

#include "core/match3/generator/boardlayer.h"

#include <algorithm>
#include <map>

// Every number here is a part of version 2 of the generator. No call has two arguments that both draw a
// random number, since compilers differ in their order.
namespace tercet::match3 {
namespace {

/// A level's rows of text while they are drawn.
class Sketch {
public:
    static constexpr const char* tiles = "tiles";

    explicit Sketch(Size size) : m_size(size) { fill(tiles, {}, size, '?'); }
    /// One of version 1's outlines, with a layer in a motif and its goal.
    Sketch(const std::vector<BoardLayer>& layers, int amount, Random& random)
    {
        const Draft draft = drawBoard(layers, amount, random);
        m_size = sizeOf(draft.rows);
        m_layers[tiles] = draft.rows;
        for (const auto& [key, value] : draft.fields) {
            for (const Json& item : *value.as<Json::List>()) {
                if (key == "goals")
                    m_goals.push_back(item);
                else
                    m_layers[key].push_back(*item.as<std::string>());
            }
        }
    }

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] Cell mirrored(Cell cell) const { return {m_size.width - 1 - cell.x, cell.y}; }
    [[nodiscard]] bool isHole(Cell cell) const
    {
        return !m_size.contains(cell) || m_layers.at(tiles)[cell.y][cell.x] == '#';
    }
    /// The highest cell of a column.
    [[nodiscard]] Cell top(int x) const
    {
        Cell cell{x, 0};
        while (isHole(cell) && cell.y < m_size.height)
            ++cell.y;
        return cell;
    }

    /// It leaves out holes.
    void fill(const char* key, Cell corner, Size size, char symbol)
    {
        Rows& rows = m_layers.try_emplace(key, m_size.height, std::string(m_size.width, '.')).first->second;
        for (const Cell offset : size) {
            if (const Cell cell = corner + offset; !isHole(cell))
                rows[cell.y][cell.x] = symbol;
        }
    }
    void put(const char* key, Cell cell, char symbol) { fill(key, cell, {1, 1}, symbol); }
    void putPair(const char* key, Cell cell, char symbol)
    {
        put(key, cell, symbol);
        put(key, mirrored(cell), symbol);
    }

    void addGoal(const char* key, Json value) { m_goals.emplace_back(Json::Object{{key, std::move(value)}}); }
    void addKey(const char* key, int value) { m_keys.emplace_back(key, value); }

    [[nodiscard]] Draft draft() const
    {
        Draft draft{.rows = m_layers.at(tiles)};
        for (const auto& [key, rows] : m_layers) {
            if (key != tiles)
                draft.fields.emplace_back(key, rows);
        }
        draft.fields.insert(draft.fields.end(), m_keys.begin(), m_keys.end());
        draft.fields.emplace_back("goals", m_goals);
        return draft;
    }

private:
    Size m_size;
    std::map<std::string, Rows> m_layers;
    Json::Object m_keys;
    Json::List m_goals;
};

/// Two rooms. All that falls out of the left one goes on through the right one.
Sketch portalRooms(int amount, Random& random)
{
    const int width = 4 + random.below(2);
    const int height = 5 + random.below(3);
    const int drop = random.below(3);
    const bool isCrossed = random.below(2) == 0;
    Sketch sketch({(2 * width) + 1, height + drop});
    sketch.fill(Sketch::tiles, {0, height}, {width, drop}, '#');
    sketch.fill(Sketch::tiles, {width, 0}, {1, height + drop}, '#');
    sketch.fill(Sketch::tiles, {width + 1, 0}, {width, drop}, '#');
    for (int x = 0; x < width; ++x) {
        sketch.put("portals", {x, height - 1}, static_cast<char>('A' + x));
        sketch.put("portals", {isCrossed ? (2 * width) - x : width + 1 + x, drop},
                   static_cast<char>('a' + x));
    }
    const int items = std::clamp(amount / 8, 1, 3);
    for (int i = 0; i < items; ++i)
        sketch.put(Sketch::tiles,
                   {1 + ((i * 2) % (width - 1)), std::max(i / 2, height - 1 - std::max(1, amount / 3))}, 'i');
    sketch.addGoal("items", items);
    return sketch;
}

/// A ring, or rows that run against each other, with ice under them or crates on them.
Sketch belts(int amount, Random& random)
{
    const Size size{7 + random.below(3), 7 + random.below(2)};
    Sketch sketch(size);
    sketch.putPair(Sketch::tiles, {0, 0}, '#');
    std::vector<Cell> cells;
    const auto lay = [&](Cell cell, Direction direction, int length) {
        for (int i = 0; i < length; ++i, cell = cell + direction) {
            sketch.put("conveyors", cell, "<^>v"[indexOf(direction)]);
            cells.push_back(cell);
        }
        return cell;
    };
    if (random.below(2) == 0) {
        const int inset = 1 + random.below(2);
        Cell corner{inset, 2};
        for (const Direction side : {Direction::Right, Direction::Down, Direction::Left, Direction::Up})
            corner = lay(corner, side,
                         side == Direction::Right || side == Direction::Left ? size.width - 1 - (2 * inset)
                                                                             : size.height - 4);
    } else {
        lay({0, size.height - 1}, Direction::Right, size.width);
        lay({size.width - 1, size.height - 3 - random.below(2)}, Direction::Left, size.width);
    }
    const bool hasCrates = random.below(2) == 0;
    for (int i = 0; i < std::ssize(cells); i += hasCrates || amount < 10 ? 2 : 1) {
        if (hasCrates)
            sketch.put(Sketch::tiles, cells[i], "abc"[std::min(2, amount / 7)]);
        else
            sketch.put("ice", cells[i], amount > 14 ? '2' : '1');
    }
    // A belt does much of the work by itself, so more is asked for where it does not reach.
    if (amount > 20) {
        for (int y = size.height - 1; y >= std::max(1, size.height - (amount / 7)); --y)
            sketch.putPair("ice", {0, y}, amount > 28 ? '2' : '1');
    }
    if (hasCrates)
        sketch.addGoal("clear", "crates");
    if (!hasCrates || amount > 20)
        sketch.addGoal("clear", "ice");
    return sketch;
}

/// Walls part the board into bays, which are open at the top or have a door.
Sketch bays(int amount, Random& random)
{
    Sketch sketch({random.below(2) == 0 ? BoardLayer::Ice : BoardLayer::ThickIce}, amount, random);
    const Size size = sketch.size();
    const int x = 1 + random.below(2);
    const int door = random.below(size.height - 2);
    for (int y = 0; y < size.height; ++y) {
        if (y == door || y == door + 1)
            continue;
        for (const int left : {x, size.width - 2 - x}) {
            if (!sketch.isHole({left + 1, y}))
                sketch.put("walls", {left, y}, '|');
        }
    }
    if (random.below(2) == 0)
        sketch.putPair("walls", {size.width / 2, 2 + random.below(size.height - 4)}, '_');
    return sketch;
}

void addDispensers(Sketch& sketch, char load, int pairs, Random& random)
{
    for (int x = 1 + random.below(2); pairs > 0 && 2 * x < sketch.size().width; --pairs, x += 2)
        sketch.putPair("dispensers", sketch.top(x), load);
}

Sketch bombs(int amount, Random& random)
{
    Sketch sketch({random.below(2) == 0 ? BoardLayer::Ice : BoardLayer::Crates}, amount / 2, random);
    addDispensers(sketch, 'b', 1 + random.below(2), random);
    sketch.addKey("crowd", 3);
    sketch.addKey("fuse", 10 + random.below(4));
    sketch.addGoal("bombs", 2 + (amount / 4));
    return sketch;
}

Sketch stones(int amount, Random& random)
{
    Sketch sketch({BoardLayer::Ice}, amount / 2, random);
    addDispensers(sketch, 'o', 2, random);
    sketch.addKey("reload", 1);
    sketch.addKey("crowd", 10);
    sketch.addGoal("stones", 6 + amount);
    return sketch;
}

/// Dispensers hand out specials, against more than matches could clear.
Sketch armoury(int amount, Random& random)
{
    Sketch sketch({BoardLayer::StrongCrates, BoardLayer::ThickIce}, 2 * amount, random);
    const char load = "|wf-"[random.below(4)];
    addDispensers(sketch, load, 1, random);
    sketch.addKey("reload", 2 + random.below(3));
    return sketch;
}

/// Each key opens one more row of a vault with ice under it.
Sketch vault(int amount, Random& random)
{
    const Size size{7 + random.below(3), 8 + random.below(2)};
    const int rows = 2 + random.below(2);
    const int inset = random.below(2);
    const bool isStepped = random.below(2) == 0;
    Sketch sketch(size);
    for (int row = 0; row < rows; ++row) {
        const int y = size.height - rows + row;
        const int x = inset + (isStepped ? row : 0);
        sketch.fill(Sketch::tiles, {0, y}, {x, 1}, '#');
        sketch.fill(Sketch::tiles, {size.width - x, y}, {x, 1}, '#');
        sketch.fill(Sketch::tiles, {0, y}, {size.width, 1}, static_cast<char>('A' + row));
        if (row <= amount / 6)
            sketch.fill("ice", {0, y}, {size.width, 1}, amount > 18 + (6 * row) ? '2' : '1');
    }
    sketch.putPair("marks", {random.below(3), 1}, 'k');
    if (rows > 2)
        sketch.put("marks", {size.width / 2, 0}, 'k');
    sketch.addGoal("clear", "locks");
    sketch.addGoal("clear", "ice");
    return sketch;
}

Sketch geodes(int amount, Random& random)
{
    Sketch sketch({}, 0, random);
    const Size size = sketch.size();
    const auto place = [&](Cell corner, Size span) {
        sketch.fill(Sketch::tiles, corner, span, 'G');
        if (amount > 16)
            sketch.fill("ice", corner, span, amount > 26 ? '2' : '1');
    };
    if (const int y = 3 + random.below(size.height - 4); amount < 10 || random.below(3) == 0) {
        const Size span{2 + (size.width % 2), std::min(size.height - y, amount < 14 ? 2 : 3)};
        place({(size.width - span.width) / 2, y}, span);
    } else {
        const int x = random.below(2);
        place({x, y}, {2, 2});
        place({size.width - 2 - x, y}, {2, 2});
    }
    sketch.addGoal("clear", "geodes");
    if (amount > 16)
        sketch.addGoal("clear", "ice");
    return sketch;
}

/// The less work it is to be, the more of the board starts painted, from its foot up or from its sides in.
Sketch paint(int amount, Random& random)
{
    Sketch sketch({}, 0, random);
    const Size size = sketch.size();
    const int bare = (2 * amount) + 6;
    if (random.below(2) == 0) {
        const int rows = std::min(size.height - 1, bare / size.width);
        sketch.fill("paint", {0, rows}, size, 'p');
    } else {
        const Size side{std::max(1, (size.width - (bare / size.height)) / 2), size.height};
        sketch.fill("paint", {}, side, 'p');
        sketch.fill("paint", {size.width - side.width, 0}, side, 'p');
    }
    sketch.addGoal("cover", "paint");
    return sketch;
}

/// Acorns ride a current: sideways, upwards, or up one half of the board and down the other.
Sketch currents(int amount, Random& random)
{
    const Size size{8 + random.below(2), 7 + random.below(2)};
    Sketch sketch(size);
    const int items = std::clamp(amount / 5, 1, 4);
    const int way = random.below(3);
    sketch.fill("gravity", {}, {way == 2 ? size.width / 2 : size.width, size.height}, way == 0 ? '>' : '^');
    if (way == 2)
        sketch.fill("walls", {(size.width / 2) - 1, 0}, {1, size.height}, '|');
    for (const Cell corner : {Cell{0, 0}, Cell{0, size.height - 1}})
        sketch.putPair(Sketch::tiles, corner, '#');
    for (int i = 0; i < items; ++i) {
        const int depth = i / 2;
        const Cell start = way == 0 ? Cell{depth, i % 2 == 0 ? 1 + depth : size.height - 2 - depth}
                                    : Cell{i % 2 == 0 ? 1 + depth : size.width - 2 - depth,
                                           way == 2 && i % 2 == 1 ? depth : size.height - 1 - depth};
        sketch.put(Sketch::tiles, start, 'i');
    }
    if (amount > 12)
        sketch.putPair(Sketch::tiles, {2, size.height / 2}, amount > 20 ? 'c' : 'b');
    sketch.addGoal("items", items);
    return sketch;
}

} // namespace

Draft drawThemedBoard(BoardTheme theme, int amount, Random& random)
{
    // In the order of BoardTheme.
    constexpr std::array<Sketch (*)(int, Random&), themeCount> themes{
        portalRooms, belts, bays, bombs, stones, armoury, vault, geodes, paint, currents};
    return themes[static_cast<std::size_t>(theme)](amount, random).draft();
}

} // namespace tercet::match3
