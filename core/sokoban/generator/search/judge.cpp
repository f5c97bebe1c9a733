#include "core/sokoban/generator/search/judge.h"

#include "core/sokoban/generator/measures/spare.h"

#include <algorithm>

namespace tercet::sokoban::design {
namespace {

/// The parts of a level's merit. Each trades against all the others.
namespace merit {
/// For having the brief's idea at all, and for each step of its strength.
constexpr int idea = 60;
constexpr int ideaStrength = 20;
/// For the same in the shortest win alone, which leads the search towards rooms where every win has it.
constexpr int ideaShown = 8;
/// Rooms with doors or a swap are rare. On the way to them, this is for each of the first few pushes into a
/// doorway.
constexpr int doorwayPush = 6;
/// Off for each step between the depth and the brief's.
constexpr int depthMissed = 5;
/// Off for each square of floor less than the brief's.
constexpr int floorMissed = 5;
/// Off for each box too many or too few that starts on a goal.
constexpr int placedMissed = 24;
constexpr int obviousFirstPushLoses = 6;
/// For each of the first few traps, parkings and pushes away from the goals.
constexpr int trap = 4;
constexpr int parking = 8;
constexpr int movingAway = 8;
/// For each of the first few squares that the keeper can walk to at the start. One that is shut in has no
/// choice to make.
constexpr int elbowRoom = 2;
/// Off for each square that the shortest win does not use, and for each spare square of a polished level.
constexpr int unusedFloor = 3;
constexpr int spareSquare = 4;
/// Looks. For each goal beside a goal, or off for it if they should lie apart; for each block of 2x2 floor;
/// and off for each corner of a wall, each pair of walls that touch only at a corner, and each clearing.
constexpr int touchingGoal = 5;
constexpr int floorBlock = 1;
constexpr int wallCorner = 1;
constexpr int diagonalWalls = 3;
constexpr int clearing = 3;
} // namespace merit

/// What "the first few" are. More makes every level as tangled as its depth allows, and so more alike.
constexpr int countedTraps = 4;
constexpr int countedParkings = 3;
constexpr int countedPushesAway = 2;
constexpr int countedDoorwayPushes = 3;
constexpr int countedElbowRoom = 8;

/// So many of a room's starts are looked at for the idea, and so many of those for everything. More finds a
/// better start, and leaves less work for other rooms.
constexpr int startsScreened = 160;
constexpr int startsEstimated = 3;
/// In positions: what setting up a room is booked as.
constexpr int workPerSketch = 60;
/// A position costs about as much as following so many pushes of a known win.
constexpr int pushesPerPosition = 12;
/// Opening a wall may multiply a room's positions by this before the search for spare walls gives up.
constexpr int growthPerOpenedWall = 3;

int looksOf(const Sketch& sketch, GoalSpec goals)
{
    // Each window of 2x2 squares with one or three of floor is a corner.
    int corners = 0;
    int diagonals = 0;
    const auto row = [&](int y) {
        const bool isInside = y >= 0 && y < SmallBoard::maxSize.height;
        return isInside ? static_cast<std::uint32_t>((sketch.floor.words[y / 4] >> (16 * (y % 4))) & 0xFFFFU)
                        : 0U;
    };
    for (int y = 0; y <= sketch.size.height; ++y) {
        const std::uint32_t differs = row(y - 1) ^ row(y);
        corners += std::popcount(differs ^ (differs << 1U));
        diagonals += std::popcount(differs & (differs << 1U) & (row(y) ^ (row(y) << 1U)));
    }
    SmallBoard touching;
    for (const Direction direction : allDirections)
        touching |= sketch.goals & sketch.goals.moved(direction);
    return ((goals.together ? 1 : -1) * merit::touchingGoal * touching.count()) +
           (merit::floorBlock * blockCorners(sketch.floor).count()) - (merit::wallCorner * corners) -
           (merit::diagonalWalls * diagonals) - (merit::clearing * clearingsOf(sketch.floor).count());
}

bool isInPattern(const Sketch& sketch, const SmallBoard& boxes)
{
    // The first box settles it for nearly all positions.
    return !(sketch.completed(SmallBoard::at(boxes.first())) - boxes).any() &&
           sketch.completed(boxes) == boxes;
}

/// Pairs of a merit and a start. It keeps the best, best first.
void keepBest(std::vector<std::pair<int, int>>& starts, int count)
{
    const auto end = starts.begin() + std::min<std::ptrdiff_t>(count, std::ssize(starts));
    std::ranges::nth_element(starts, end, std::greater{});
    starts.erase(end, starts.end());
    std::ranges::sort(starts, std::greater{});
}

} // namespace

bool Judge::fillTable(const Sketch& sketch)
{
    m_table.spend(workPerSketch);
    return m_table.fill(sketch.floor, sketch.goals, sketch.floor, {m_brief->maxPositions});
}

int Judge::startMerit(int start) const
{
    const auto& entry = m_table[start];
    return (merit::elbowRoom * std::min(entry.region.count(), countedElbowRoom)) -
           (merit::depthMissed * std::abs(entry.depth() - m_brief->depth)) -
           (merit::placedMissed * std::abs((entry.boxes & m_table.goals()).count() - m_brief->placed));
}

int Judge::ideaMerit(int strength) const
{
    return strength == 0 ? 0 : merit::idea + (merit::ideaStrength * std::min(strength, m_brief->strength));
}

int Judge::parkingMerit(int parkings) const
{
    return merit::parking * (m_brief->isPlain ? -parkings : std::min(parkings, countedParkings));
}

std::vector<int> Judge::promisingStarts(const Sketch& sketch, const Detector& detector)
{
    int deepest = 0;
    for (int start = 0; start < m_table.size(); ++start)
        deepest = std::max(deepest, m_table[start].depth());
    // Starts in a pattern are so few that all are worth a look.
    const int minDepth =
        m_brief->goals.patterned ? 1 : std::max(1, std::min(deepest, m_brief->depth) * 2 / 3);
    std::vector<std::pair<int, int>> starts;
    for (int start = 0; start < m_table.size(); ++start) {
        if (m_table[start].depth() >= minDepth &&
            (!m_brief->goals.patterned || isInPattern(sketch, m_table[start].boxes)))
            starts.emplace_back(startMerit(start), start);
    }
    keepBest(starts, startsScreened);

    // These two cost too much to be measured for so many starts.
    const bool screensIdea = m_brief->idea != Idea::PackingOrder && m_brief->idea != Idea::Traps;
    for (auto& [sum, start] : starts) {
        sum += parkingMerit(detector.shown(Idea::Parking, start)) +
               (screensIdea ? ideaMerit(detector.shown(m_brief->idea, start)) : 0);
        m_table.spend(1 + (m_table[start].pushes / pushesPerPosition));
    }
    keepBest(starts, startsEstimated);
    std::vector<int> best;
    for (const auto& [sum, start] : starts)
        best.push_back(start);
    return best;
}

Candidate Judge::estimated(const Sketch& sketch, int start, const Detector& detector)
{
    const auto& entry = m_table[start];
    Candidate candidate{
        sketch, {sketch.floor, sketch.goals, entry.boxes, entry.push.behind()}, m_table.winFrom(start)};
    const int shown = detector.shown(m_brief->idea, start);
    const SmallBoard unused = sketch.floor - candidate.puzzle.squaresUsedBy(candidate.win);
    m_table.spend(entry.pushes);
    candidate.merit =
        startMerit(start) + looksOf(sketch, m_brief->goals) + ideaMerit(shown) +
        (merit::ideaShown * std::min(shown, m_brief->strength)) +
        parkingMerit(detector.shown(Idea::Parking, start)) +
        (merit::movingAway * std::min(detector.shown(Idea::MovingAway, start), countedPushesAway)) +
        (merit::trap * std::min(detector.shown(Idea::Traps, start), countedTraps)) +
        (detector.obviousPushLoses(start) ? merit::obviousFirstPushLoses : 0) -
        (merit::unusedFloor * unused.count()) -
        (merit::floorMissed * std::max(0, m_brief->floor - sketch.floor.count()));
    if (m_brief->idea == Idea::Doors || m_brief->idea == Idea::SwappingRooms) {
        const auto pushes = std::ranges::count_if(candidate.win, [&](BoxPush<SmallBoard> push) {
            return detector.parts().doorways.has(push.to());
        });
        candidate.merit += merit::doorwayPush * std::min(static_cast<int>(pushes), countedDoorwayPushes);
    }
    return candidate;
}

void Judge::verify(Candidate& candidate, int needed, const Detector& detector) const
{
    const int start = m_table.find(candidate.puzzle.boxes, candidate.puzzle.keeper);
    const auto overrated = [&](Idea idea, int counted) {
        return std::min(detector.shown(idea, start), counted) - detector.strength(idea, start, counted);
    };
    if (candidate.merit >= needed) {
        const int strength = detector.strength(m_brief->idea, start, m_brief->strength);
        candidate.meetsBrief = strength > 0 && m_table[start].depth() >= m_brief->minDepth;
        candidate.merit -= ideaMerit(detector.shown(m_brief->idea, start)) - ideaMerit(strength);
    }
    if (candidate.merit >= needed)
        candidate.merit -= merit::movingAway * overrated(Idea::MovingAway, countedPushesAway);
    if (candidate.merit >= needed && !m_brief->isPlain)
        candidate.merit -= merit::parking * overrated(Idea::Parking, countedParkings);
}

Candidate Judge::bestIn(const Sketch& sketch, int needed)
{
    // Of two rooms with too many positions, the smaller one is nearer to giving a level.
    if (!fillTable(sketch))
        return {.sketch = sketch, .merit = Candidate::noMerit - (merit::spareSquare * sketch.floor.count())};
    const Detector detector(m_table);
    Candidate best{sketch};
    for (const int start : promisingStarts(sketch, detector)) {
        Candidate candidate = estimated(sketch, start, detector);
        verify(candidate, std::max(needed, best.merit + 1), detector);
        if (candidate.merit > best.merit)
            best = std::move(candidate);
    }
    return best;
}

Candidate Judge::polished(Candidate candidate)
{
    if (!fillTable(candidate.sketch))
        return candidate;
    SmallBoard spare = spareFloor(candidate.puzzle, m_table);
    int positions = m_table.size();
    for (SmallBoard tried; ((spare & candidate.sketch.editable) - tried).any();) {
        Sketch sketch = candidate.sketch;
        const SmallBoard closed =
            sketch.completed(SmallBoard::at(((spare & sketch.editable) - tried).first()));
        tried |= closed;
        sketch.floor = SmallBoard::at(candidate.puzzle.keeper).flooded(sketch.floor - closed);
        if ((closed - spare).any() || (sketch.goals - sketch.floor).any() || !fillTable(sketch))
            continue;
        const int start = m_table.find(candidate.puzzle.boxes, candidate.puzzle.keeper);
        if (start == m_table.absent)
            continue;
        const Detector detector(m_table);
        Candidate trimmed = estimated(sketch, start, detector);
        const int needed = candidate.merit - (merit::spareSquare * closed.count());
        verify(trimmed, needed, detector);
        if (trimmed.merit >= needed && trimmed.meetsBrief) {
            candidate = std::move(trimmed);
            spare = spareFloor(candidate.puzzle, m_table);
            positions = m_table.size();
        }
    }
    const SmallBoard walls = spareWalls(candidate.puzzle, static_cast<int>(candidate.win.size()), m_table,
                                        growthPerOpenedWall * positions)
                                 .value_or(SmallBoard{});
    candidate.merit -= merit::spareSquare * (spare | walls).count();
    return candidate;
}

} // namespace tercet::sokoban::design
