#include "core/sokoban/solver/guidedsearch.h"

#include "core/base/fixedlog.h"

#include <utility>

namespace tercet::sokoban {
namespace {

/// How many moves a node keeps when it is new, and each time that it has tried all of them. Most nodes never
/// get past their first few, so keeping more wastes memory; keeping fewer means listing them again more
/// often.
constexpr int movesKeptAtFirst = 8;
constexpr int movesKeptLater = 48;
/// Lower features are better, so packing is counted down from this number.
constexpr int maxPacked = 1000;
/// Bounds that are so many pushes apart lie in different cells. A smaller step makes the search greedier.
constexpr int pushesPerCell = 2;
/// See FeatureQueue.
constexpr int searchTurnCost = 1;

// Weights have the unit of the guide's ratings. A move weighs as much as its rating is under the best of its
// position, and the lightest line goes first.

/// Every move weighs this much more, and more again for each doubling of the moves that look as good.
constexpr int stepWeight = 4;
constexpr int weightPerDoubledChoice = 3;
/// A move that an advisor picks weighs only one part in so many of what its rating says.
constexpr int advisedDivisor = 4;
/// Noise adds less than this to a move. More makes restarts differ more, and each of them worse.
constexpr int maxWeightNoise = 12;
/// A line weighs at most this much for each doubling of the positions that share its rarest square. So a
/// novel position starts afresh, however it was reached.
constexpr int weightPerDoubledRarity = 4;
constexpr int cautiousWeightPerDoubledRarity = 10;
/// For each step by which a position is worse than its cell, in progress and in regions.
constexpr int setbackPenalty = 10;
constexpr int regionPenalty = 3;
/// When a node's best moves are all lost, the next gets back this share of what it weighed more.
constexpr int percentInheritedFromLost = 70;

/// The sets that make a position novel: the boxes that can move, their destinations and, last, all boxes.
constexpr int noveltySets = 3;

/// The odds of a move against the best, in 4096ths, by how much lower its rating is.
constexpr std::array<std::uint16_t, 128> oddsByGap = [] {
    static_assert(Guide::ratingBits == 4);
    std::array<std::uint16_t, 128> odds{};
    std::uint64_t exact = std::uint64_t{1} << 32U;
    for (std::uint16_t& each : odds) {
        each = static_cast<std::uint16_t>(exact >> 20U);
        exact = exact * 61'565 >> 16U; // e^(-1/16)
    }
    return odds;
}();

using Advised = std::array<const MoveLister::RatedMove*, MoveLister::gainCount>;

/// There is an advisor for each kind of gain. It picks the best rated move that has its gain, or none.
Advised advisedOf(const std::vector<MoveLister::RatedMove>& moves)
{
    Advised advised{};
    for (const MoveLister::RatedMove& rated : moves) {
        for (unsigned gains = rated.gains; gains != 0; gains &= gains - 1) {
            const MoveLister::RatedMove*& pick = advised[std::countr_zero(gains)];
            pick = pick == nullptr || rated.rating > pick->rating ? &rated : pick;
        }
    }
    return advised;
}

std::optional<PackingPlan> planFor(const Course& course, const Course& opposite, const SearchConfig& config,
                                   std::uint32_t seed, Meter& meter)
{
    if (config.progress != SearchConfig::Progress::Plan)
        return std::nullopt;
    // Plans with noise are worse on average, so only every other search has one.
    return PackingPlan(course.targets(),
                       planStages(opposite, {config.sinks, seed % 2 == 0 ? 0 : seed}, meter));
}

} // namespace

GuidedSearch::GuidedSearch(Course& course, Course& opposite, const SearchConfig& config, std::uint32_t seed,
                           const Squares& keepers, Meter& meter)
    : m_course(&course),
      m_opposite(&opposite),
      m_config(config),
      m_seed(seed),
      m_meter(&meter),
      m_plan(planFor(course, opposite, config, seed, meter)),
      m_lister(course, guideFor(course.direction()), m_plan ? &*m_plan : nullptr, meter),
      m_assignment(course.targets()),
      m_tree(course.graph(), course.direction()),
      m_options(m_lister.optionWords()),
      m_assignments(m_assignment.storedSize()),
      m_novelty(course.graph(), noveltySets),
      m_queue(searchTurnCost),
      m_state(course.graph(), course.grid()),
      m_targetPlane(course.grid().words()),
      m_scratchPlane(course.grid().words())
{
    for (const SquareId target : course.targets().squares())
        setBit(m_targetPlane.data(), course.grid().bitOf(target));
    m_options.add();
    m_state.load(course.starts().squares());
    m_assignment.solve(m_state.boxes());
    for (const SquareId keeper : keepers) {
        m_state.placeKeeper(course.planes(), keeper);
        addNode(SearchTree::none, {}, 0);
    }
}

std::int64_t GuidedSearch::bytes() const
{
    return m_tree.bytes() + m_nodes.bytes() + m_options.bytes() + m_assignments.bytes() + m_novelty.bytes() +
           m_pending.bytes() + m_queue.bytes() + m_lister.bytes();
}

void GuidedSearch::listMoves(int node)
{
    m_lister.list(m_state, m_assignment, m_nodes[node].recent, m_options.row(m_tree.parentOf(node) + 1),
                  m_options.row(node + 1));
}

FeatureCell GuidedSearch::features() const
{
    using enum SearchConfig::Progress;
    const MoveLister::Summary& summary = m_lister.summary();
    const int shutIn = m_config.countsShutIn
                           ? m_opposite->planes().countShutIn(m_targetPlane.data(), m_state.planes().boxes)
                           : 0;
    const int misfits = summary.outOfPlan + shutIn;
    const int remaining =
        m_config.progress == Bound ? m_assignment.total() / pushesPerCell : maxPacked - summary.packed;
    // A plan may be stuck at a stage that cannot be reached, so boxes on targets are progress too.
    const int offTargets = m_config.progress == Plan && !m_config.isCautious ? summary.boxesLeft : 0;
    const auto feature = [](int value) { return static_cast<std::uint16_t>(std::min(value, 0xffff)); };
    return {feature(remaining + misfits), feature(misfits + offTargets), feature(summary.regions),
            feature(m_config.countsConflicts ? summary.conflicts : 0)};
}

int GuidedSearch::addNode(int parent, MacroMove move, int weight)
{
    const int index = m_tree.add({m_state.boxSet(), m_state.keeper(), m_state.hash()}, parent, move);
    m_options.add();
    // It goes on from what was stored, so that the node's moves get the same weights whenever they are
    // listed.
    m_assignment.store(m_assignments.add());
    m_assignment.load(m_assignments.row(index));
    Node& node = *m_nodes.add();
    node.setsKnown = m_course->planes().setCount();
    // On a level that starts solved, the first box must be free to come back at once: that wins.
    if (parent != SearchTree::none && !(m_tree.parentOf(parent) == SearchTree::none &&
                                        m_course->targets().containsAll(m_course->starts().squares())))
        node.recent = m_nodes[parent].recent.after(move);
    listMoves(index);

    const FeatureCell own = features();
    if (const std::pair standing(own, m_assignment.total()); index == 0 || standing < m_bestStanding) {
        m_bestStanding = standing;
        m_bestNode = index;
    }
    // Where a worse position stays in its parent's cell, a step back competes with the other moves there,
    // instead of getting turns of its own.
    const bool staysInCell = parent != SearchTree::none && !m_config.opensWorseCells &&
                             own >= m_queue.featuresOf(m_nodes[parent].cell);
    node.cell = staysInCell ? m_nodes[parent].cell : m_queue.indexOf(own);
    const FeatureCell cell = m_queue.featuresOf(node.cell);
    node.penalty = (setbackPenalty * (own[0] - cell[0])) + (regionPenalty * std::max(0, own[2] - cell[2]));

    const BitWord* const options = m_options.row(index + 1);
    const std::array<const BitWord*, noveltySets> sets{options, options + m_course->graph().words(),
                                                       m_state.boxSet()};
    const int rarest = m_novelty.count(
        node.cell, std::span(sets).first(m_config.isCautious ? noveltySets - 1 : noveltySets));
    const int perDoubling = m_config.isCautious ? cautiousWeightPerDoubledRarity : weightPerDoubledRarity;
    node.weight =
        rarest == Novelty::maxCount ? weight : std::min(weight, (perDoubling * fixedLog2(rarest)) >> 8);
    keepBestMoves(node, movesKeptAtFirst);
    enqueue(index);
    return index;
}

void GuidedSearch::keepBestMoves(Node& node, int maxMoves)
{
    const std::vector<MoveLister::RatedMove>& moves = m_lister.moves();
    if (moves.empty())
        return;
    const int best = std::ranges::max(moves, {}, &MoveLister::RatedMove::rating).rating;
    std::uint64_t odds = 0;
    for (const MoveLister::RatedMove& rated : moves)
        odds += oddsByGap[std::min<std::size_t>(best - rated.rating, oddsByGap.size() - 1)];
    const int base =
        stepWeight + ((weightPerDoubledChoice * (fixedLog2(odds) - fixedLog2(oddsByGap[0]))) >> 8);

    const PendingMove tried = node.hasMore ? m_pending[node.end - 1] : PendingMove();
    const BoardGraph& graph = m_course->graph();
    const Advised advised = advisedOf(moves);
    m_sorted.clear();
    for (const MoveLister::RatedMove& rated : moves) {
        const auto noise = static_cast<int>(
            (((graph.boxKey(rated.move.from) ^ graph.keeperKey(rated.move.to)) * m_seed) >> 56U) *
                maxWeightNoise >>
            8U);
        const bool isAdvised = rated.gains != 0 && std::ranges::find(advised, &rated) != advised.end();
        const int gap = best - rated.rating;
        if (const PendingMove pending(isAdvised ? gap / advisedDivisor : base + gap + noise, rated.move);
            !node.hasMore || tried < pending)
            m_sorted.push_back(pending);
    }
    const auto count = std::min<std::ptrdiff_t>(std::ssize(m_sorted), maxMoves);
    std::partial_sort(m_sorted.begin(), m_sorted.begin() + count, m_sorted.end());
    node.next = m_pending.size();
    for (const PendingMove pending : std::span(m_sorted).first(count))
        *m_pending.add() = pending;
    node.end = m_pending.size();
    node.hasMore = count < std::ssize(m_sorted);
}

void GuidedSearch::enqueue(int node)
{
    if (const Node& waiting = m_nodes[node]; waiting.next < waiting.end) {
        const int weight = waiting.weight + waiting.penalty + m_pending[waiting.next].weight();
        m_queue.push(waiting.cell, {static_cast<std::uint64_t>(std::max(0, weight)), node});
    }
}

/// Going forward, a solution may always push a box of a PI-corral first. So going backward, a pull of any
/// other box need not be the one that leads to a position with such a corral.
bool GuidedSearch::couldWait(SquareId pulled)
{
    if (m_course->direction() == SearchDirection::Forward)
        return false;
    m_opposite->planes().findBoxesToMove(m_state.planes(), m_scratchPlane.data());
    return !hasBit(m_scratchPlane.data(), m_course->grid().bitOf(pulled));
}

std::optional<Search::StepResult> GuidedSearch::tryMove(int parent, PendingMove pending)
{
    using Kind = StepResult::Kind;
    const MacroMove move = pending.move();
    const BitGrid& grid = m_course->grid();
    PlaneAnalysis& planes = m_course->planes();
    const SquareId keeper = m_course->graph().next(move.to, move.side);
    m_state.move(move.from, move.to);

    // Step 1. Prune a position that contains a known deadlock.
    if (planes.hasSetWith(m_state.planes().boxes, grid.bitOf(keeper), grid.bitOf(move.to)))
        return std::nullopt;

    // Step 2. See if it wins. This comes before step 3, because on a level that starts solved the win is a
    // known position.
    m_state.placeKeeper(planes, keeper);
    const std::uint64_t hash = m_state.hash();
    if (m_course->direction() == SearchDirection::Forward && !m_config.isBridge &&
        m_course->targets().containsAll(m_state.boxes()))
        return StepResult{Kind::Solved, m_tree.add({m_state.boxSet(), m_state.keeper(), hash}, parent, move)};

    // Step 3. Prune a known position. Any solution will do, so a second way to it adds nothing.
    if (m_tree.knows(hash))
        return m_tree.find(hash) == SearchTree::none ? std::nullopt : std::optional(StepResult{Kind::Pruned});
    if (couldWait(move.to))
        return std::nullopt;

    // Step 4. Prune a new deadlock. The tests only report what they have proved.
    if (m_course->isDeadlock(m_state, move.to) ||
        (m_config.testsClusters && planes.hasDeadCluster(m_state.planes()))) {
        m_tree.markDeadlock(hash);
        return std::nullopt;
    }

    // Step 5. Add the position, list and weigh its moves, and queue it in its cell.
    m_assignment.load(m_assignments.row(parent));
    m_assignment.move(move.from, move.to);
    return StepResult{Kind::NewPosition,
                      addNode(parent, move, std::max(0, m_nodes[parent].weight + pending.weight())), hash};
}

Search::StepResult GuidedSearch::step()
{
    // Step 1. Take the lightest move of the cell whose turn it is. Weights and cells only order the moves, so
    // an empty queue means that every position that could lead to a win has been seen.
    const std::optional<FeatureQueue::Entry> entry = m_queue.pop();
    if (!entry)
        return {StepResult::Kind::Exhausted};
    m_meter->spend(2, m_course->graph().words());
    Node& node = m_nodes[entry->node];
    const SquareId keeper = m_tree.keeperOf(entry->node);
    m_state.load(m_tree.boxesOf(entry->node));

    // Step 2. Drop the node if it contains a deadlock that was learned while it waited.
    const PlaneAnalysis& planes = m_course->planes();
    if (planes.hasNewerSet(m_state.planes().boxes, m_course->grid().bitOf(keeper),
                           std::exchange(node.setsKnown, planes.setCount())))
        return {StepResult::Kind::Pruned};

    // Step 3. If this is the last move that it kept, list its moves again.
    const PendingMove pending = m_pending[node.next++];
    if (node.next == node.end && node.hasMore) {
        m_state.placeKeeper(planes, keeper);
        m_assignment.load(m_assignments.row(entry->node));
        listMoves(entry->node);
        keepBestMoves(node, movesKeptLater);
    }

    // Step 4. Try the move. While the guide's favourites are deadlocks, the next takes their place.
    const std::optional<StepResult> result = tryMove(entry->node, pending);
    node.hasOnlyLost = node.hasOnlyLost && !result;
    if (node.hasOnlyLost && node.next < node.end)
        node.weight -= (m_pending[node.next].weight() - pending.weight()) * percentInheritedFromLost / 100;
    enqueue(entry->node);
    return result.value_or(StepResult{StepResult::Kind::Pruned});
}

} // namespace tercet::sokoban
