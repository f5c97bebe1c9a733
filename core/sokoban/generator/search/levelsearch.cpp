#include "core/sokoban/generator/search/levelsearch.h"

#include "core/sokoban/generator/search/judge.h"

#include <algorithm>
#include <set>

namespace tercet::sokoban::design {
namespace {

/// One part in so many of the work goes to new rooms, and the rest to changing the best of them.
constexpr int explorationShare = 6;
/// A change is kept if it loses less merit than a random number below the temperature, which falls from the
/// first of these to the second. Hotter gets out of local optima sooner, and strays farther from good rooms.
constexpr int firstTemperature = 28;
constexpr int lastTemperature = 4;
/// So many of the best rooms are polished. More leaves fewer spare squares, and takes longer.
constexpr std::size_t finalists = 3;
/// In positions: what a room that is spoilt or known is booked as, so that the work always runs out.
constexpr int workPerMiss = 20;

std::optional<Sketch> newSketch(const Brief& brief, Random& random)
{
    return withGoals(brief.drawing ? *brief.drawing : sketchOf(brief.plan, brief.size, brief.pattern, random),
                     brief.goals, random);
}

/// Off the goals if it can be, and where it breaks the pattern least.
int keeperSquare(const Candidate& candidate, Random& random)
{
    const Puzzle<SmallBoard>& puzzle = candidate.puzzle;
    SmallBoard squares = SmallBoard::at(puzzle.keeper).flooded(puzzle.floor - puzzle.boxes);
    SmallBoard onAxis;
    for (const int square : squares) {
        if (candidate.sketch.completed(SmallBoard::at(square)).count() == 1 ||
            2 * SmallBoard::cellOf(square).x == candidate.sketch.size.width - 1)
            onAxis |= SmallBoard::at(square);
    }
    // Right behind the first box to push, the keeper would give that push away.
    for (const SmallBoard& preferred :
         {squares - puzzle.goals, onAxis, squares - SmallBoard::at(puzzle.keeper)}) {
        if ((squares & preferred).any())
            squares = squares & preferred;
    }
    return oneOf(squares, random).first();
}

} // namespace

std::optional<Draft> searchLevel(const Brief& brief, Seed seed, const Budget& budget)
{
    Random random(seed);
    Judge judge(brief);
    std::set<std::pair<SmallBoard, SmallBoard>> seen;
    std::optional<Candidate> current;
    std::vector<Candidate> best;
    while (judge.work() < brief.work) {
        if (budget.isSpent())
            return std::nullopt;

        // Step 1. Make a room: new ones at first, and later small changes to the present one.
        const bool explores = !current || judge.work() < brief.work / explorationShare;
        const std::optional<Sketch> sketch =
            explores ? newSketch(brief, random) : mutated(current->sketch, brief.goals, random);
        if (!sketch || !seen.emplace(sketch->floor, sketch->goals).second) {
            judge.spend(workPerMiss);
            continue;
        }

        // Step 2. Find its best start, and go on from there if that is better or only a little worse.
        const auto cooled =
            static_cast<int>((firstTemperature - lastTemperature) * judge.work() / brief.work);
        const int tolerance = explores ? 0 : random.below(firstTemperature - cooled);
        const int needed = current ? current->merit - tolerance : std::numeric_limits<int>::min();
        Candidate next = judge.bestIn(*sketch, needed);
        if (next.merit < needed)
            continue;
        if (next.meetsBrief) {
            best.insert(std::ranges::upper_bound(best, next.merit, std::greater{}, &Candidate::merit), next);
            best.resize(std::min(best.size(), finalists));
        }
        current = std::move(next);
    }
    if (best.empty())
        return std::nullopt;

    // Step 3. Polish the best rooms, and take the one that is best then.
    for (Candidate& candidate : best)
        candidate = judge.polished(std::move(candidate));
    Candidate& chosen = *std::ranges::max_element(best, {}, &Candidate::merit);
    chosen.puzzle.keeper = keeperSquare(chosen, random);
    return Draft{.rows = chosen.puzzle.rows(),
                 .fields = {{"par", static_cast<int>(chosen.win.size())}},
                 .games = {{.moves = chosen.puzzle.lurdOf(chosen.win)}}};
}

} // namespace tercet::sokoban::design
