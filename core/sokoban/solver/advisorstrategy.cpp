#include "core/sokoban/solver/advisorstrategy.h"

namespace tercet::sokoban {
namespace {

// What a move adds to the weight of its line. The search follows about the lightest lines first, so a higher
// penalty makes it quicker where such moves are needless, and slower where the solution needs one.

/// Every move that no advisor has picked. It is less where lines often lose their weight through novelty.
constexpr int baseWeight = 2;
constexpr int baseWeightWithMuchNovelty = 1;
/// A box has dozens of destinations that are much alike. Its best move has no penalty, the next best a small
/// one.
constexpr std::size_t goodMovesPerBox = 3;
constexpr int goodMovePenalty = 2;
constexpr int otherMovePenalty = 4;
/// A move that the last one made possible is likelier to be part of the same idea. So there is a penalty if
/// the box could already move before, and a larger one if some box could also already reach the destination.
constexpr int oldBoxPenalty = 1;
constexpr int oldBoxAndDestinationPenalty = 2;
/// For cutting the floor into more regions, and for undoing a stage of the packing.
constexpr int splitPenalty = 3;
constexpr int unpackPenalty = 3;
/// Not a weight: it marks a move that an advisor has found to be a deadlock.
constexpr int deadlockWeight = -1;

/// An advisor gives up after so many of its favourites were deadlocks. Each try costs a full deadlock test.
constexpr int maxAdvisorTries = 4;
/// Lower features are better, so packing is counted down from this number.
constexpr int maxPacked = 1000;
/// The moves of one box are booked as two positions, and one more for so many destinations.
constexpr int destinationsPerPosition = 12;

/// Appends a field of `bits` bits to a sort key. A value that does not fit is clamped.
std::uint64_t appended(std::uint64_t key, int value, unsigned bits)
{
    return (key << bits) + static_cast<std::uint64_t>(std::clamp(value, 0, (1 << bits) - 1));
}

} // namespace

AdvisorStrategy::AdvisorStrategy(DeadlockDetector& deadlocks, const Hotspots& hotspots,
                                 std::optional<PackingPlan> plan, WeightConfig weights, Meter& meter)
    : m_deadlocks(&deadlocks),
      m_targets(&deadlocks.targets()),
      m_hotspots(&hotspots),
      m_plan(std::move(plan)),
      m_weights(weights),
      m_meter(&meter),
      m_words(m_targets->graph().words()),
      m_macroMoves(m_targets->graph()),
      m_passages(m_targets->graph()),
      m_scratch(m_targets->graph()),
      m_trial(m_targets->graph()),
      m_boxes(m_words)
{
}

AdvisorStrategy::Features AdvisorStrategy::featuresOf(const SearchState& state)
{
    Features features{.passages = m_passages.count(state), .area = state.reach().size()};
    if (state.hasCorral())
        state.forEachRegion(m_scratch, [&](SquareId /*first*/) { ++features.regions; });
    else
        features.regions = 1;
    for (const SquareId box : state.boxes()) {
        features.packed += m_targets->contains(box) ? 1 : 0;
        features.conflicts += m_hotspots->conflictsAt(box, m_boxes.data());
    }
    features.conflicts /= 2;
    if (m_plan) {
        features.packed = m_plan->stageOf(m_boxes.data());
        features.outOfPlan = m_plan->fitOf(m_boxes.data(), features.packed).outOfPlan;
    }
    return features;
}

std::uint64_t AdvisorStrategy::scoreOf(const Features& features, MacroMove move) const
{
    const BoardGraph& graph = m_targets->graph();
    // From 0 to 3, and always the same for the same move.
    const auto noise =
        static_cast<int>(((graph.boxKey(move.from) ^ graph.keeperKey(move.to)) * m_weights.noise) >> 62U);
    // The most important field comes first. Together they have RankedMove::scoreBits bits.
    std::uint64_t score = appended(0, maxPacked - features.packed + features.outOfPlan, 10);
    score = appended(score, features.outOfPlan, 5);
    score = appended(score, features.regions, 6);
    score = appended(score, features.passages, 5);
    score = appended(score, features.conflicts + noise, 8);
    score = appended(score, graph.size() - features.area, 8);
    return appended(score, 32 + (features.detour / 2), 6);
}

void AdvisorStrategy::addMoves(SearchState& state, SquareId box, std::vector<RankedMove>& moves)
{
    BitWord* const boxes = m_boxes.data();
    state.lift(box);
    clearBit(boxes, box);
    const std::span<const MacroMoveFinder::Destination> places =
        m_macroMoves.from(state, m_targets->direction(), box, m_targets->live()).subspan(1);
    const ArticulationPoints& articulation = m_macroMoves.articulationPoints();
    // The features without this box are worked out once. Each destination then only adds what the box changes
    // there.
    const Features without{.packed = m_plan ? m_plan->stageOf(boxes)
                                            : m_now.packed - (m_targets->contains(box) ? 1 : 0),
                           .regions = m_now.regions - articulation.partsAround(box),
                           .passages = m_passages.count(state),
                           .conflicts = m_now.conflicts - m_hotspots->conflictsAt(box, boxes)};
    const PackingPlan::Fit fit = m_plan ? m_plan->fitOf(boxes, without.packed) : PackingPlan::Fit{};
    for (const MacroMoveFinder::Destination& place : places) {
        const SquareId to = place.square;
        state.put(to);
        const bool freezes = m_deadlocks->freezes(state, to);
        state.lift(to);
        if (freezes)
            continue;
        Features after{.packed = without.packed + (m_targets->contains(to) ? 1 : 0),
                       .regions = without.regions + articulation.partsAround(to),
                       .passages = without.passages + m_passages.blockedBy(state, to),
                       .conflicts = without.conflicts + m_hotspots->conflictsAt(to, boxes),
                       .area = articulation.areaOf(to, state.graph().next(to, place.side)),
                       .detour = m_targets->distance(to) - m_targets->distance(box)};
        if (m_plan) {
            after.packed = m_plan->stageWith(boxes, without.packed, to);
            after.outOfPlan = fit.outOfPlan + (m_plan->isWanted(to, fit) ? 0 : 1);
            if (after.packed != without.packed) {
                setBit(boxes, to);
                after.outOfPlan = m_plan->fitOf(boxes, after.packed).outOfPlan;
                clearBit(boxes, to);
            }
        }
        const MacroMove move{box, to, place.side, place.pushes == 1};
        moves.push_back({0, scoreOf(after, move), move});
        m_after.push_back(after);
    }
    m_meter->spend(2 + (std::ssize(places) / destinationsPerPosition), m_words);
    setBit(boxes, box);
    state.put(box);
}

void AdvisorStrategy::weigh(std::vector<RankedMove>& moves, std::size_t first,
                            const BitWord* parentFeatures) const
{
    // The lowest scores, in rising order.
    std::array<std::uint64_t, goodMovesPerBox> best{};
    best.fill(~std::uint64_t{0});
    for (const RankedMove& ranked : std::span(moves).subspan(first)) {
        std::uint64_t score = ranked.score;
        for (std::uint64_t& place : best)
            std::tie(place, score) = std::pair(std::min(place, score), std::max(place, score));
    }
    bool bestIsTaken = false;
    for (std::size_t i = first; i < moves.size(); ++i) {
        RankedMove& ranked = moves[i];
        ranked.weight =
            m_weights.novelty == WeightConfig::Novelty::Anything ? baseWeightWithMuchNovelty : baseWeight;
        const bool isBest = ranked.score == best.front() && !std::exchange(bestIsTaken, true);
        if (!isBest && !(m_weights.prefersSinglePushes && ranked.move.isSinglePush))
            ranked.weight += ranked.score <= best.back() ? goodMovePenalty : otherMovePenalty;
        if (hasBit(parentFeatures + movableOffset(), ranked.move.from))
            ranked.weight += hasBit(parentFeatures + destinationsOffset(), ranked.move.to)
                                 ? oldBoxAndDestinationPenalty
                                 : oldBoxPenalty;
        ranked.weight += (m_after[i].regions > m_now.regions ? splitPenalty : 0) +
                         (m_after[i].packed < m_now.packed ? unpackPenalty : 0);
    }
}

bool AdvisorStrategy::leadsToDeadlock(const SearchState& state, MacroMove move)
{
    m_meter->spend(1, m_words);
    m_trial.load(state.boxes());
    m_trial.move(move.from, move.to);
    m_trial.placeKeeper(state.graph().next(move.to, move.side));
    return m_deadlocks->isDeadlock(m_trial, move.to);
}

template <typename Rate>
void AdvisorStrategy::advise(const SearchState& state, std::vector<RankedMove>& moves, Rate rate)
{
    for (int tries = 0; tries < maxAdvisorTries; ++tries) {
        RankedMove* best = nullptr;
        int bestRating = 0;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const int rating = moves[i].weight == deadlockWeight ? 0 : static_cast<int>(rate(m_after[i]));
            if (rating > bestRating ||
                (rating == bestRating && best != nullptr && moves[i].score < best->score)) {
                best = &moves[i];
                bestRating = rating;
            }
        }
        if (best == nullptr || best->weight == 0)
            return;
        best->weight = leadsToDeadlock(state, best->move) ? deadlockWeight : 0;
        if (best->weight == 0)
            return;
    }
}

void AdvisorStrategy::consultAdvisors(const SearchState& state, std::vector<RankedMove>& moves)
{
    const Features& now = m_now;
    const auto keepsPacking = [&](const Features& after) {
        return after.packed >= now.packed && after.outOfPlan <= now.outOfPlan;
    };
    const auto keepsRoom = [&](const Features& after) {
        return keepsPacking(after) && after.regions <= now.regions;
    };
    // The packing advisors: one that keeps the floor in one piece, and one at any price.
    advise(state, moves,
           [&](const Features& after) { return keepsRoom(after) && after.packed > now.packed; });
    advise(state, moves, [&](const Features& after) { return after.packed > now.packed; });
    // Bring a box back into the plan.
    advise(state, moves, [&](const Features& after) { return after.outOfPlan < now.outOfPlan; });
    // Join two regions, open a passage, and give the keeper the most room.
    advise(state, moves,
           [&](const Features& after) { return keepsPacking(after) && after.regions < now.regions; });
    advise(state, moves,
           [&](const Features& after) { return keepsRoom(after) && after.passages < now.passages; });
    advise(state, moves, [&](const Features& after) { return keepsRoom(after) ? after.area - now.area : 0; });
    // Move a box out of the way of as many others as possible.
    if (m_weights.countsConflicts)
        advise(state, moves,
               [&](const Features& after) { return keepsRoom(after) ? now.conflicts - after.conflicts : 0; });
    std::erase_if(moves, [](const RankedMove& ranked) { return ranked.weight == deadlockWeight; });
}

FeatureCell AdvisorStrategy::expand(SearchState& state, const BitWord* parentFeatures, BitWord* features,
                                    std::vector<RankedMove>& moves)
{
    // Step 1. A position with a dead cluster is lost, and gets no moves.
    if (m_weights.testsClusters && m_deadlocks->hasDeadCluster(state))
        return {maxPacked};

    // Step 2. Work out the features of the position itself.
    for (const SquareId square : state.reach().members())
        setBit(features, square);
    state.store(m_boxes.data());
    m_now = featuresOf(state);

    // Step 3. List and weigh the macro moves. Boxes outside a PI-corral are left out, because they can wait.
    // So are moves over dead squares and moves that freeze a box, because they lose.
    m_after.clear();
    for (const SquareId box : m_deadlocks->boxesToMove(state)) {
        if (m_meter->isSpent() ||
            !MacroMoveFinder::canMove(state, m_targets->direction(), box, m_targets->live()))
            continue;
        const std::size_t first = moves.size();
        addMoves(state, box, moves);
        weigh(moves, first, parentFeatures);
    }
    for (const RankedMove& ranked : moves) {
        setBit(features + movableOffset(), ranked.move.from);
        setBit(features + destinationsOffset(), ranked.move.to);
    }

    // Step 4. Let each advisor take the weight off one move. Picks that prove to be deadlocks are dropped.
    consultAdvisors(state, moves);

    // Step 5. Name the cell.
    const auto feature = [](int value) { return static_cast<std::uint16_t>(value); };
    return {feature(maxPacked - m_now.packed + m_now.outOfPlan), feature(m_now.outOfPlan),
            feature(m_now.regions), feature(m_weights.countsConflicts ? m_now.conflicts : 0)};
}

} // namespace tercet::sokoban
