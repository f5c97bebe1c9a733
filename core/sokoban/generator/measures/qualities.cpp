#include "core/sokoban/generator/measures/qualities.h"

#include "core/sokoban/generator/measures/spare.h"

namespace tercet::sokoban::design {
namespace {

template <typename Board>
std::optional<Qualities> qualitiesOf(const Puzzle<Board>& puzzle, MeasureLimits limits)
{
    WinTable<Board> table;
    if (puzzle.boxes == puzzle.goals || puzzle.boxes.count() > IdeaDetector<Board>::maxBoxes ||
        !table.fill(puzzle, {limits.positions}))
        return std::nullopt;
    const int start = table.find(puzzle.boxes, puzzle.keeper);
    if (start == table.absent)
        return std::nullopt;

    const IdeaDetector<Board> detector(table);
    Qualities qualities{.positions = table.size(),
                        .pushes = table[start].pushes,
                        .lines = table[start].lines,
                        .changes = table[start].changes,
                        .obviousFirstPushLoses = detector.obviousPushLoses(start),
                        .floor = puzzle.floor.count(),
                        .spareFloor = spareFloor(puzzle, table).count(),
                        .innerWalls = innerWalls(puzzle.floor).count()};
    for (std::size_t idea = 0; idea < ideaNames.size(); ++idea)
        qualities.strengths[idea] = detector.strength(static_cast<Idea>(idea), start, Qualities::maxStrength);
    if (const std::optional<Board> walls =
            spareWalls(puzzle, qualities.pushes, table, limits.positionsPerWall))
        qualities.spareWalls = walls->count();
    return qualities;
}

} // namespace

std::optional<Qualities> measureQualities(const Layout& layout, MeasureLimits limits)
{
    if (const auto small = Puzzle<SmallBoard>::of(layout))
        return qualitiesOf(*small, limits);
    const auto large = Puzzle<LargeBoard>::of(layout);
    return large ? qualitiesOf(*large, limits) : std::nullopt;
}

} // namespace tercet::sokoban::design
