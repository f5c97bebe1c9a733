#include "levels/builder/sokoban/stocking.h"

#include <algorithm>
#include <set>

namespace tercet::journey {
namespace {

using Board = sokoban::design::LargeBoard;
using Puzzle = sokoban::design::Puzzle<Board>;

/// The stocks that the search keeps, and the most that one of them may bring into the next round. More get
/// stuck less often, and take longer.
constexpr int beamWidth = 32;
constexpr int childrenPerStock = 4;
/// Once the goals are clear, so many boxes of each stock are tried in a round.
constexpr int boxesTried = 5;
/// Each round moves one box. There are so many rounds for each box.
constexpr int roundsPerBox = 3;

/// The parts of a stock's score. Each trades against the others.
namespace score {
/// Off for a box on a goal. It outweighs all else.
constexpr int onGoal = 1000;
/// Until the goals are clear, for each square that a box can still be pulled to.
constexpr int openSquare = 4;
/// After that, for each of the first few areas that boxes shut off.
constexpr int area = 8;
constexpr int countedAreas = 7;
/// For a box that cannot get to a goal before another has moved.
constexpr int blockedBox = 6;
/// For each of a box's first few steps from the goals.
constexpr int distance = 3;
constexpr int countedDistance = 6;
/// Off for a box beside a box, since heaps look careless.
constexpr int touchingBoxes = 3;
/// For each of the first few squares that the keeper can walk to.
constexpr int countedElbowRoom = 16;
constexpr int noise = 4;
} // namespace score

struct Stock {
    Board boxes;
    Board region;
    /// The pushes that lead back to the goals, the last one first.
    Puzzle::Pushes pulls;
    int score = 0;
};

int countAreas(Board free)
{
    int areas = 0;
    for (; free.any(); ++areas)
        free -= Board::at(free.first()).flooded(free);
    return areas;
}

int scoreOf(const Stock& stock, const Warehouse& warehouse)
{
    const Board free = warehouse.floor - stock.boxes;
    const int onGoals = (stock.boxes & warehouse.goals).count();
    int distances = 0;
    Board near = warehouse.goals;
    for (int steps = 0; steps < score::countedDistance; ++steps, near = near.grown() & warehouse.floor)
        distances += (stock.boxes - near).count();
    if (onGoals > 0) {
        const Board open = sokoban::design::squaresLeadingTo(warehouse.goals, stock.region | warehouse.goals);
        return (score::distance * distances) + (score::openSquare * open.count()) - (score::onGoal * onGoals);
    }

    const Board leadsHome = sokoban::design::squaresLeadingTo(warehouse.goals, free);
    Board blocked = stock.boxes;
    for (const Direction direction : allDirections)
        blocked -= free.moved(direction) & leadsHome.moved(opposite(direction));
    const int touching = (stock.boxes & stock.boxes.moved(Direction::Left)).count() +
                         (stock.boxes & stock.boxes.moved(Direction::Up)).count();
    return (score::distance * distances) + (score::area * std::min(countAreas(free), score::countedAreas)) +
           (score::blockedBox * blocked.count()) - (score::touchingBoxes * touching) +
           std::min(stock.region.count(), score::countedElbowRoom);
}

/// Each stock that pulling only the box on `box` leads to.
void addPullsOf(int box, const Stock& stock, const Board& floor, std::vector<Stock>& children)
{
    std::vector<Stock> reached{stock};
    std::set<std::pair<int, int>> seen{{box, stock.region.first()}};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const int square = i == 0 ? box : reached[i].pulls.back().from;
        for (const Direction direction : allDirections) {
            const Board& region = reached[i].region;
            const Board from =
                Board::at(square).moved(opposite(direction)) & region & region.moved(direction);
            if (!from.any())
                continue;
            const sokoban::design::BoxPush<Board> undone{static_cast<std::int16_t>(from.first()), direction};
            Stock next{undone.appliedTo(reached[i].boxes)};
            next.region = Board::at(undone.behind()).flooded(floor - next.boxes);
            if (!seen.emplace(undone.from, next.region.first()).second)
                continue;
            next.pulls = reached[i].pulls;
            next.pulls.push_back(undone);
            reached.push_back(std::move(next));
        }
    }
    children.insert(children.end(), std::move_iterator(reached.begin() + 1),
                    std::move_iterator(reached.end()));
}

void keepBest(std::vector<Stock>& stocks, int count)
{
    std::ranges::stable_sort(stocks, std::greater{}, &Stock::score);
    stocks.resize(std::min<std::size_t>(stocks.size(), count));
}

std::vector<Stock> childrenOf(const Stock& stock, const Warehouse& warehouse, Random& random)
{
    std::vector<int> boxes;
    for (const int box : stock.boxes & stock.region.grown())
        boxes.push_back(box);
    random.shuffle(boxes);
    std::vector<Stock> children;
    for (int i = 0; i < std::ssize(boxes); ++i) {
        if (i < boxesTried || warehouse.goals.has(boxes[i]))
            addPullsOf(boxes[i], stock, warehouse.floor, children);
    }
    for (Stock& child : children)
        child.score = scoreOf(child, warehouse) + random.below(score::noise);
    return children;
}

} // namespace

std::optional<Draft> stocked(const Warehouse& warehouse, Seed seed)
{
    Random random(seed);
    std::vector<Stock> beam;
    for (Board rest = warehouse.floor - warehouse.goals; rest.any(); rest -= beam.back().region)
        beam.push_back({warehouse.goals, Board::at(rest.first()).flooded(rest)});

    std::set<std::pair<Board, int>> seen;
    Stock best{.boxes = warehouse.goals, .score = std::numeric_limits<int>::min()};
    for (int round = roundsPerBox * warehouse.goals.count(); round > 0 && !beam.empty(); --round) {
        std::vector<Stock> next;
        for (const Stock& stock : beam) {
            std::vector<Stock> children = childrenOf(stock, warehouse, random);
            std::erase_if(children, [&](const Stock& child) {
                return seen.contains({child.boxes, child.region.first()});
            });
            keepBest(children, childrenPerStock);
            for (Stock& child : children) {
                seen.emplace(child.boxes, child.region.first());
                next.push_back(std::move(child));
            }
        }
        keepBest(next, beamWidth);
        beam = std::move(next);
        if (!beam.empty() && beam.front().score > best.score)
            best = beam.front();
    }
    if ((best.boxes & warehouse.goals).any())
        return std::nullopt;
    const Puzzle puzzle{warehouse.floor, warehouse.goals, best.boxes, best.pulls.back().behind()};
    return Draft{.rows = puzzle.rows(),
                 .games = {{.moves = puzzle.lurdOf({best.pulls.rbegin(), best.pulls.rend()})}}};
}

} // namespace tercet::journey
