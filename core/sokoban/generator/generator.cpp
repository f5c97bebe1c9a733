#include "core/sokoban/generator/generator.h"

#include "core/base/symmetry.h"
#include "core/base/text.h"
#include "core/sokoban/game.h"
#include "core/sokoban/generator/pulls.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/paths.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr int maxPulledPositions = 60'000;

struct Candidate {
    Room room;
    Start start;
    int merit = -1000;
};

Candidate judged(const Room& room, const Brief& brief, Puller& puller)
{
    const std::optional<Start> start = puller.deepest(room, brief.mostLines);
    if (!start || start->lines == 0)
        return {room};
    // Goals that lie together, and floor in blocks rather than threads, look meant.
    const Plane pairs = room.floor & room.floor.shifted(1);
    const int looks = (6 * (room.goals & room.goals.neighbors()).count()) +
                      (2 * (pairs & pairs.shifted(Plane::stride)).count()) - room.floor.count();
    return {room, *start, (4 * depthOf(*start, room)) + looks};
}

/// Plays the pushes with the shortest walks between, and adds every square that is touched to `used`.
Moves movesOf(const Room& room, Plane boxes, Cell keeper, const std::vector<Puller::Push>& pushes,
              Plane& used)
{
    Layout layout{Grid<bool>(Plane::most), Grid<bool>(Plane::most)};
    Position position{Grid<bool>(Plane::most), keeper};
    for (const Cell cell : Plane::most) {
        layout.floor[cell] = room.floor.has(cell);
        position.boxes[cell] = boxes.has(cell);
    }
    used = used | boxes | Plane::at(keeper);
    Moves moves;
    for (const Puller::Push& push : pushes) {
        Moves trip = walkPath(layout, position, push.box - push.direction).value();
        trip.push_back(shove(push.direction));
        for (const Move move : trip) {
            position.keeper = position.keeper + unpack(move).direction;
            used = used | Plane::at(position.keeper);
            moves.push_back(move);
        }
        std::swap(position.boxes[push.box], position.boxes[push.box + push.direction]);
    }
    return moves;
}

/// Empty if the level is shorter than the brief asks.
std::optional<Draft> finished(const Candidate& best, const Brief& brief, Puller& puller)
{
    const std::vector<Puller::Push> pushes = puller.fewestPushes(best.room, best.start);
    if (std::ssize(pushes) < brief.leastPushes)
        return std::nullopt;
    const Plane offGoals = best.start.region - best.room.goals;
    const Cell keeper = Plane::cellOf((offGoals.any() ? offGoals : best.start.region).first());
    Plane used;
    const Moves moves = movesOf(best.room, best.start.boxes, keeper, pushes, used);
    // Less floor cannot allow a shorter win, so the par still holds.
    return Draft{.rows = rowsOf(trimmed(best.room, brief.room, used), best.start.boxes, keeper),
                 .fields = {{"par", static_cast<int>(pushes.size())}},
                 .games = {{.moves = mode().writeMoves(moves, Variant::plain)}}};
}

/// Empty if twice the brief's work has not made the level long enough.
std::optional<Draft> improve(const Brief& brief, Random& random, const Budget& budget)
{
    Puller puller(maxPulledPositions);
    Candidate best{buildRoom(brief.room, random)};
    Candidate current = best;
    for (std::int64_t end = brief.work; end <= 2 * brief.work && !budget.isSpent();) {
        // New rooms at first; then changes to the best, with small steps back to get out of a rut.
        const bool explores = puller.work() < brief.work / 8;
        const Candidate next =
            judged(explores ? buildRoom(brief.room, random) : mutated(current.room, brief.room, random),
                   brief, puller);
        if (next.merit >= current.merit - (explores ? 0 : random.below(12)))
            current = next;
        if (next.merit > best.merit)
            best = next;
        if (puller.work() < end)
            continue;
        if (std::optional<Draft> draft = best.start.lines > 0 ? finished(best, brief, puller) : std::nullopt)
            return draft;
        best.merit = current.merit - 40;
        end += brief.work / 4;
    }
    return std::nullopt;
}

Brief briefFor(Difficulty difficulty, Random& random)
{
    const bool mirrored = random.below(4) == 0;
    const Size more{random.below(3), random.below(2)};
    const int oneMore = random.below(2);
    switch (difficulty) {
    case Difficulty::Easy:
        return {{{5 + more.width, 5 + more.height}, 2, mirrored}, 6 + random.below(4), 12'000, 6};
    case Difficulty::Medium:
        return {
            {{6 + more.width, 5 + more.height}, 3 + oneMore, mirrored}, 15 + random.below(6), 250'000, 18};
    case Difficulty::Hard: break;
    }
    return {{{7 + more.width, 6 + more.height}, 5, mirrored}, 200, 2'500'000, 50};
}

class RoomGenerator final : public Generator {
public:
    [[nodiscard]] std::optional<Draft> generate(Difficulty difficulty, Seed seed,
                                                const Budget& budget) const override
    {
        Random random(seed);
        const Brief brief = briefFor(difficulty, random);
        return compose(brief, drawSeed(random), budget);
    }

    /// Where the keeper stands does not count.
    [[nodiscard]] std::string likeness(const tercet::Level& level) const override
    {
        const Rows rows = canonicalRows(dynamic_cast<const Level&>(level).layout());
        std::vector<std::string> views;
        for (int i = 0; i < 8; ++i) {
            const Symmetry view{i % 4, i >= 4};
            const Size size = view.map(sizeOf(rows));
            const auto symbol = [&](Cell cell) {
                const Cell from = view.inverse().map(cell, size);
                return rows[from.y][from.x];
            };
            views.push_back(join(tercet::rowsOf(size, symbol), "|"));
            std::ranges::replace(views.back(), '@', ' ');
            std::ranges::replace(views.back(), '+', '.');
        }
        return std::ranges::min(views);
    }
};

} // namespace

std::optional<Draft> compose(const Brief& brief, Seed seed, const Budget& budget)
{
    Random random(seed);
    // Each new beginning asks a little less, so that there is an end.
    for (Brief eased = brief; !budget.isSpent(); eased.leastPushes -= 1 + (eased.leastPushes / 25)) {
        if (std::optional<Draft> draft = improve(eased, random, budget))
            return draft;
    }
    return std::nullopt;
}

const Generator& generator()
{
    static const RoomGenerator instance;
    return instance;
}

} // namespace tercet::sokoban
