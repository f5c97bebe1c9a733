#include "core/sokoban/solver/planner.h"

#include "core/base/random.h"
#include "core/sokoban/solver/boxroutes.h"
#include "core/sokoban/solver/featurequeue.h"

#include <ranges>

namespace tercet::sokoban {
namespace {

/// What one plan may take, in nodes and in booked positions. More finds plans for more crowded goal rooms,
/// and delays the search that waits for the plan.
constexpr int maxPlanNodes = 3000;
constexpr int maxPlanWork = 90'000;
/// Once a whole plan is found at node n, one with less parking is looked for until node 2n plus this many.
constexpr int extraPlanNodes = 200;
/// A node keeps its best moves only, and of each box only the moves to its farthest sinks. More would cost
/// memory for moves that are hardly ever tried.
constexpr std::ptrdiff_t maxPlanMoves = 200;
constexpr int maxSinksPerBox = 3;
/// See FeatureQueue.
constexpr int planTurnCost = 5;
/// Noise adds less than so many pushes to a distance. More gives plans that differ more, and are worse on
/// average.
constexpr int planNoiseRange = 6;

/// What a move adds to the weight of its line. Removing a box is free if it is the best move of its node.
/// Parking costs more, and least in the best place for each box. Higher weights put off plans with parking.
constexpr std::uint64_t removalWeight = 1;
constexpr std::uint64_t bestParkingWeight = 2;
constexpr std::uint64_t otherParkingWeight = 4;

/// The kinds of move, in the order in which they are tried. A box that starts on a target may never have to
/// move: such boxes leave last, and so count as packed first.
enum class PlanMoveKind : std::uint8_t { Remove, RemoveOnTarget, RemoveUnmovedOnTarget, Park, ParkOnTarget };

/// A sort key of three fields of 12 bits. Lower goes first.
std::uint64_t planKeyOf(PlanMoveKind kind, int second, int third)
{
    const auto field = [](int value) { return static_cast<std::uint64_t>(std::clamp(value, 0, 4095)); };
    return (static_cast<std::uint64_t>(kind) << 24U) + (field(second) << 12U) + field(third);
}

/// A small feature-space search of its own, over positions from which boxes vanish.
class Planner {
public:
    Planner(const Course& opposite, PlannerConfig config, Meter& meter)
        : m_targets(&opposite.starts()),
          m_starts(&opposite.targets()),
          m_planes(&opposite.planes()),
          m_graph(&opposite.graph()),
          m_config(config),
          m_meter(&meter),
          m_state(*m_graph, opposite.grid()),
          m_scratch(*m_graph),
          m_routes(*m_starts),
          m_matching(*m_starts, meter),
          m_sinkAt(m_graph->size(), -1),
          m_random(Seed{config.noise})
    {
        const Targets& targets = *m_targets;
        const Targets& starts = *m_starts;
        std::vector<int> distances;
        for (const SquareId start : starts.squares())
            distances.push_back(targets.distance(start));
        std::ranges::sort(distances);
        const int minDistance =
            config.sinks == PlannerConfig::Sinks::FarStarts ? distances[distances.size() / 2] : 0;
        for (int index = 0; index < std::ssize(starts.squares()); ++index) {
            if (targets.distance(starts.squares()[index]) >= minDistance)
                m_sinkAt[starts.squares()[index]] = index;
        }
    }

    std::vector<Squares> run()
    {
        // Step 1. Begin with all targets filled, and the keeper in each region that this leaves.
        m_nodes.push_back({m_targets->squares(), std::vector<BitWord>(m_matching.words(), ~BitWord{0})});
        for (const SquareId keeper : regionsAround(*m_graph, m_targets->squares())) {
            Node root = m_nodes.front();
            root.keeper = keeper;
            addNode(std::move(root));
        }

        const std::int64_t workLimit = m_meter->work() + maxPlanWork;
        for (int maxNodes = maxPlanNodes;
             std::ssize(m_nodes) < maxNodes && m_meter->work() < workLimit && !m_meter->isSpent();) {
            // Step 2. Make the lightest move of the cell whose turn it is. A plan is only advice, so the
            // planner may prune what it likes without losing a solution.
            const std::optional<FeatureQueue::Entry> entry = m_queue.pop();
            if (!entry)
                break;
            makeNextMove(entry->node);

            // Step 3. Stop at a whole plan without parking. One with parking is worth a little more search.
            if (const Node& best = m_nodes[m_best]; best.boxes.empty())
                maxNodes = best.parked == 0 ? 0 : std::min(maxNodes, (2 * m_best) + extraPlanNodes);
        }

        // Step 4. Read the line to the best node backwards.
        return stages();
    }

private:
    struct PlanMove {
        /// Its weight, above the bits of `planKeyOf`.
        std::uint64_t key = 0;
        /// Its side is -1 if the box is removed where it stands.
        MacroMove move;
        bool removesBox = false;
    };

    struct Node {
        Squares boxes;
        /// A bit for each start that can still take a box.
        std::vector<BitWord> openSinks;
        SquareId keeper = 0;
        int parent = -1;
        /// The parking moves and the weight of the line from the root.
        int parked = 0;
        std::uint64_t weight = 0;
        int cell = 0;
        /// Those that have not been tried. The best is last.
        std::vector<PlanMove> moves;
    };

    static constexpr unsigned weightShift = 40;

    [[nodiscard]] std::vector<Squares> stages() const
    {
        std::vector<Squares> stages(1);
        Squares rest = m_nodes[m_best].boxes;
        std::ranges::stable_sort(rest, std::greater(), [&](SquareId box) { return m_starts->distance(box); });
        for (std::ptrdiff_t count = 1; count <= std::ssize(rest); ++count)
            stages.emplace_back(rest.begin(), rest.begin() + count);
        for (int node = m_nodes[m_best].parent; node >= 0; node = m_nodes[node].parent)
            stages.push_back(m_nodes[node].boxes);
        return stages;
    }

    void enqueue(int index)
    {
        const Node& node = m_nodes[index];
        if (!node.moves.empty())
            m_queue.push(node.cell, {(node.weight << weightShift) + node.moves.back().key, index});
    }

    void makeNextMove(int index)
    {
        Node& parent = m_nodes[index];
        const auto [key, move, removesBox] = parent.moves.back();
        parent.moves.pop_back();
        // A line that has parked as often as the best whole plan cannot beat it.
        if (m_nodes[m_best].boxes.empty() && parent.parked >= m_nodes[m_best].parked)
            return;
        Node child{parent.boxes,
                   parent.openSinks,
                   move.side < 0 ? parent.keeper : m_graph->next(move.to, move.side),
                   index,
                   parent.parked + (removesBox ? 0 : 1),
                   parent.weight + (key >> weightShift)};
        enqueue(index);
        std::erase(child.boxes, move.from);
        if (!removesBox)
            child.boxes.push_back(move.to);
        else if (m_config.sinks == PlannerConfig::Sinks::EachStartOnce)
            clearBit(child.openSinks.data(), m_sinkAt[move.to]);
        addNode(std::move(child));
    }

    void addNode(Node node)
    {
        m_meter->spend(1, m_graph->words());
        m_state.load(node.boxes);
        m_state.placeKeeper(*m_planes, node.keeper);
        // Prune a position that was reached with no more parking, or whose boxes cannot each reach an open
        // sink.
        const int parkedBefore = m_minParked.find(m_state.hash());
        if ((parkedBefore != HashTable::none && parkedBefore <= node.parked) ||
            (m_config.sinks == PlannerConfig::Sinks::EachStartOnce &&
             !m_matching.canMatch(node.boxes, {}, node.openSinks.data())))
            return;
        m_minParked.set(m_state.hash(), node.parked);

        const int regions = m_planes->countRegions(m_state.planes());
        m_routes.load(m_state);
        const auto onTargets =
            std::ranges::count_if(node.boxes, [&](SquareId box) { return m_targets->contains(box); });
        node.cell =
            m_queue.indexOf({static_cast<std::uint16_t>(node.boxes.size()),
                             static_cast<std::uint16_t>(onTargets), static_cast<std::uint16_t>(regions)});
        for (const SquareId box : node.boxes)
            addMoves(node, box, regions);
        weigh(node.moves);

        const Node& best = m_nodes[m_best];
        if (std::pair(node.boxes.size(), node.parked) < std::pair(best.boxes.size(), best.parked))
            m_best = static_cast<int>(m_nodes.size());
        m_nodes.push_back(std::move(node));
        enqueue(static_cast<int>(m_nodes.size()) - 1);
    }

    [[nodiscard]] bool isOpenSink(const Node& node, SquareId square) const
    {
        return m_sinkAt[square] >= 0 && hasBit(node.openSinks.data(), m_sinkAt[square]);
    }

    void addMoves(Node& node, SquareId box, int regions)
    {
        using enum PlanMoveKind;
        if (isOpenSink(node, box))
            node.moves.push_back({planKeyOf(m_targets->contains(box) ? RemoveUnmovedOnTarget : Remove, 0, 0),
                                  {box, box, -1},
                                  true});
        const std::span<const BoxRoutes::Destination> places = m_routes.from(box);
        if (places.empty())
            return;
        m_meter->spend(1 + (std::ssize(places) / 8));
        const int noise = m_config.noise == 0 ? 0 : m_random.below(planNoiseRange);
        int sinks = 0;
        for (const BoxRoutes::Destination& place : std::views::reverse(places.subspan(1))) {
            const MacroMove move{box, place.square, place.side};
            const int distance = m_targets->distance(place.square);
            // The box that is nearest to a start leaves first, for the farthest sink.
            if (isOpenSink(node, place.square) && sinks++ < maxSinksPerBox)
                node.moves.push_back({planKeyOf(distance == 0 ? RemoveOnTarget : Remove,
                                                m_starts->distance(box) + noise, sinks),
                                      move, true});
            // The best parking place leaves the fewest regions, and is far from the targets.
            if (place.square != box) {
                constexpr int farthest = 2000;
                const int after = regions - places.front().cut.parts + place.cut.parts;
                node.moves.push_back(
                    {planKeyOf(distance == 0 ? ParkOnTarget : Park, after, farthest - distance + noise), move,
                     false});
            }
        }
    }

    /// Adds the weights to the keys, and leaves the best moves with the very best last.
    void weigh(std::vector<PlanMove>& moves)
    {
        std::ranges::stable_sort(moves, {}, &PlanMove::key);
        m_scratch.clear();
        for (PlanMove& each : moves) {
            std::uint64_t weight = &each == &moves.front() ? 0 : removalWeight;
            if (!each.removesBox) {
                weight = m_scratch.has(each.move.from) ? otherParkingWeight : bestParkingWeight;
                m_scratch.add(each.move.from);
            }
            each.key += weight << weightShift;
        }
        std::ranges::stable_sort(moves, std::greater(), &PlanMove::key);
        if (std::ssize(moves) > maxPlanMoves)
            moves.erase(moves.begin(), moves.end() - maxPlanMoves);
        moves.shrink_to_fit();
    }

    const Targets* m_targets;
    const Targets* m_starts;
    const PlaneAnalysis* m_planes;
    const BoardGraph* m_graph;
    PlannerConfig m_config;
    Meter* m_meter;
    PlaneState m_state;
    SquareSet m_scratch;
    BoxRoutes m_routes;
    MatchingDetector m_matching;
    /// For each square, its index among the starts if it is a sink, or -1.
    std::vector<int> m_sinkAt;
    Random m_random;
    std::vector<Node> m_nodes;
    /// The least parking with which each position has been reached.
    HashTable m_minParked;
    FeatureQueue m_queue{planTurnCost};
    /// The node with the fewest boxes left, and among those the least parking.
    int m_best = 0;
};

} // namespace

std::vector<Squares> planStages(const Course& opposite, PlannerConfig config, Meter& meter)
{
    return Planner(opposite, config, meter).run();
}

} // namespace tercet::sokoban
