#include "core/sokoban/solver/guide/movelister.h"

#include "core/sokoban/solver/planes/plane.h"

namespace tercet::sokoban {
namespace {

/// The moves of one box are booked as one position, and one more for so many destinations.
constexpr int destinationsPerPosition = 6;

/// 0, 1, 2, 3 for 3 and 4, 4 for 5 to 8, and so on, but less than `steps`.
int doublings(int number, int steps)
{
    return std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(std::max((2 * number) - 1, 0)))),
                    steps - 1);
}

/// The same to both sides of 0, which gives `steps` - 1.
int signedDoublings(int number, int steps)
{
    return steps - 1 + (number < 0 ? -1 : 1) * doublings(std::abs(number), steps);
}

int upTo(int number, int most)
{
    return std::clamp(number, 0, most);
}

int flag(bool isSet)
{
    return isSet ? 1 : 0;
}

unsigned bitIf(MoveLister::Gain gain, bool isGained)
{
    return (isGained ? 1U : 0U) << static_cast<unsigned>(gain);
}

/// The first index of the square, or the size.
int ageIn(const std::array<std::uint16_t, 4>& squares, SquareId square)
{
    int age = 4;
    for (int i = 3; i >= 0; --i)
        age = squares[i] == square ? i : age;
    return age;
}

} // namespace

MoveLister::MoveLister(Course& course, const Guide& guide, const PackingPlan* plan, Meter& meter)
    : m_course(&course),
      m_targets(&course.targets()),
      m_guide(&guide),
      m_plan(plan),
      m_meter(&meter),
      m_words(course.graph().words()),
      m_routes(course.targets()),
      m_facts(course.graph().size()),
      m_holds(course.graph().size()),
      m_freezes(course.targets()),
      m_ringState(course.graph()),
      m_boxes(m_words),
      m_boxesToMove(course.grid().words()),
      m_targetOf(course.graph().size()),
      m_now(course.graph().size())
{
    const BoardGraph& graph = course.graph();
    for (SquareId square = 0; square < graph.size(); ++square) {
        SquareFacts& facts = m_facts[square];
        for (Side side = 0; side < 4; ++side)
            facts.targetSides |=
                static_cast<Ring>(flag(m_targets->contains(graph.next(square, side))) << (2 * side));
        facts.traffic = static_cast<std::uint8_t>((doublings(course.traffic(square) / 2, 6) * 2) +
                                                  flag(m_targets->contains(square)));
        facts.distance = static_cast<std::uint8_t>(doublings(m_targets->distance(square), 7));
        for (Side side = 0; side < 2; ++side) {
            const bool isOpen = graph.next(square, side) != graph.wall() &&
                                graph.next(square, oppositeSide(side)) != graph.wall();
            facts.axes = static_cast<std::uint8_t>(facts.axes + flag(isOpen));
        }
    }
}

MoveLister::Hold MoveLister::findHold(SquareId square, Ring boxes)
{
    m_ringState.load({&square, 1});
    for (unsigned cells = boxes; cells != 0; cells &= cells - 1)
        m_ringState.add(m_routes.obstacles().cellsAround(square)[std::countr_zero(cells)]);
    const std::span<const SquareId> frozen = m_freezes.frozenBoxes(m_ringState);
    if (!m_targets->containsAll(frozen))
        return Hold::Deadlock;
    return !frozen.empty() && frozen.front() == square ? Hold::FrozenOnTarget : Hold::Free;
}

inline MoveLister::Hold MoveLister::holdAt(SquareId square)
{
    const auto boxes =
        static_cast<Ring>(m_routes.obstacles().ringOf(square) & ~m_routes.obstacles().wallsAround(square));
    Hold& hold = m_holds[square][boxes];
    if (hold == Hold::Unknown)
        hold = findHold(square, boxes);
    return hold;
}

inline const MoveLister::SquareNow& MoveLister::nowAt(SquareId square)
{
    SquareNow& now = m_now[square];
    if (now.stamp != m_stamp)
        now = {m_stamp, m_assignment->priceOf(square),
               m_course->hotspots().conflictsAt(square, m_state->boxSet())};
    return now;
}

/// The walls and the boxes beside the square, and its blocked corners.
inline int MoveLister::ringTraitAt(SquareId square) const
{
    const RingShape& shape = ringShapes[m_routes.obstacles().ringOf(square)];
    const int walls = ringShapes[m_routes.obstacles().wallsAround(square)].blockedSides;
    return (((walls * 4) + shape.blockedSides - walls) * 5) + shape.blockedCorners;
}

/// The empty and the filled targets beside the square.
inline int MoveLister::targetsTraitAt(SquareId square) const
{
    const Ring targets = m_facts[square].targetSides;
    const Ring blocked = m_routes.obstacles().ringOf(square);
    return (upTo(ringShapes[targets & ~blocked].blockedSides, 2) * 3) +
           upTo(ringShapes[targets & blocked].blockedSides, 2);
}

void MoveLister::describePosition()
{
    const auto boxCount = static_cast<int>(m_state->boxes().size());
    m_summary = {.regions = m_course->planes().countRegions(m_state->planes())};
    m_deepest = 0;
    for (int index = 0; index < boxCount; ++index) {
        const SquareId target = m_targets->squares()[index];
        const bool isEmpty = !m_state->hasBox(target);
        m_summary.boxesLeft += flag(isEmpty);
        m_deepest = std::max(m_deepest, flag(isEmpty) * m_course->starts().distance(target));
        m_targetOf[m_assignment->boxOf(index)] = index;
    }
    for (const SquareId box : m_state->boxes())
        m_summary.conflicts += m_course->hotspots().conflictsAt(box, m_boxes.data());
    m_summary.conflicts /= 2;
    m_summary.packed = m_plan != nullptr ? m_plan->stageOf(m_boxes.data()) : boxCount - m_summary.boxesLeft;
    m_summary.outOfPlan = m_plan != nullptr ? m_plan->fitOf(m_boxes.data(), m_summary.packed).outOfPlan : 0;

    set<Trait::Regions>(doublings(m_summary.regions - 1, 6));
    set<Trait::BoxesLeft>((doublings(m_summary.boxesLeft, 7) * 2) + flag(m_plan != nullptr));
    set<Trait::ShareLeft>(5 * m_summary.boxesLeft / boxCount);
    set<Trait::Crowding>(upTo(12 * boxCount / m_course->graph().size(), 5));
}

void MoveLister::describeBox(const Lifted& lifted, std::span<const BoxRoutes::Destination> places)
{
    const BoardGraph& graph = m_course->graph();
    const SquareId box = lifted.place.square;
    const auto nearness = [&](std::uint16_t square) {
        if (square == RecentMoves::none)
            return 6;
        const Cell a = graph.cellOf(box);
        const Cell b = graph.cellOf(square);
        return doublings(std::abs(a.x - b.x) + std::abs(a.y - b.y) - 1, 6);
    };
    const PlaneAnalysis::Behind behind =
        lifted.place.cut.parts > 1 ? m_course->planes().behind(m_state->planes(), m_course->grid().bitOf(box))
                                   : PlaneAnalysis::Behind{};
    const bool reachesTarget = std::ranges::any_of(places, [&](const BoxRoutes::Destination& place) {
        return place.square != box && m_targets->contains(place.square);
    });
    const int unpacked = m_summary.packed - lifted.packed;

    set<Trait::BoxRole>((flag(m_targets->contains(box)) * 4) + (flag(m_course->starts().contains(box)) * 2) +
                        flag(unpacked > 0));
    set<Trait::NearLastBox>((nearness(m_recent.to[0]) * 2) + flag(hasBit(m_optionsBefore, box)));
    set<Trait::NearLastSquare>(nearness(m_recent.from[0]));
    set<Trait::MovedLately>(ageIn(m_recent.to, box) - 1);
    set<Trait::BoxCut>(((lifted.place.cut.parts - 1) * 3) + upTo(lifted.place.cut.passages, 2));
    set<Trait::Behind>((doublings(behind.squares, 7) * 2) + flag(behind.hasTarget));
    set<Trait::BoxConflicts>(doublings(lifted.now.conflicts, 5));
    set<Trait::BoxRing>(ringTraitAt(box));
    set<Trait::BoxTargetsBeside>(targetsTraitAt(box));
    set<Trait::BoxDistance>(doublings(m_targets->distances(box)[lifted.target], 8));
    set<Trait::Choices>((doublings(static_cast<int>(places.size()) - 1, 7) * 2) + flag(reachesTarget));
    set<Trait::BoxInPlan>((doublings(unpacked, 4) * 3) +
                          upTo(1 + lifted.fit.outOfPlan - m_summary.outOfPlan, 2));
    set<Trait::BoxTraffic>(m_facts[box].traffic);
}

inline std::optional<unsigned> MoveLister::describeProgress(const Lifted& lifted, SquareId to)
{
    int packed = lifted.packed + flag(m_targets->contains(to));
    int outOfPlan = 0;
    if (m_plan != nullptr) {
        packed = m_plan->stageWith(m_boxes.data(), lifted.packed, to);
        outOfPlan = lifted.fit.outOfPlan + flag(!m_plan->isWanted(to, lifted.fit));
        if (packed != lifted.packed) {
            setBit(m_boxes.data(), to);
            outOfPlan = m_plan->fitOf(m_boxes.data(), packed).outOfPlan;
            clearBit(m_boxes.data(), to);
        }
    }
    const int fit = m_plan == nullptr ? 3 : upTo(1 + outOfPlan - m_summary.outOfPlan, 2);
    const int role = to == lifted.place.square
                         ? 4 + flag(m_targets->contains(to))
                         : (flag(m_targets->contains(to)) * 2) + flag(m_course->starts().contains(to));
    set<Trait::Progress>((((upTo(1 + packed - m_summary.packed, 3) * 4) + fit) * 6) + role);
    if (packed - outOfPlan < m_summary.packed - m_summary.outOfPlan)
        return std::nullopt;
    return bitIf(Gain::Packing, packed > m_summary.packed) |
           bitIf(Gain::Fit, outOfPlan < m_summary.outOfPlan);
}

inline unsigned MoveLister::describeDestination(const Lifted& lifted, const BoxRoutes::Destination& place,
                                                Hold hold)
{
    const BoardGraph& graph = m_course->graph();
    const SquareId from = lifted.place.square;
    const SquareId to = place.square;
    const SquareFacts& facts = m_facts[to];
    const SquareNow& now = nowAt(to);
    const Obstacles::Cut& cut = place.cut;
    const int conflicts = now.conflicts - flag(m_course->hotspots().conflict(from, to));
    const int approach = m_targets->distances(to)[lifted.target] - m_targets->distances(from)[lifted.target];
    // The keeper's ways on from where it is left, and whether it could push the box back.
    const int exits = 3 - ringShapes[m_routes.obstacles().ringOf(graph.next(to, place.side))].blockedSides;
    const int sides = static_cast<int>((0x4332322132212110U >> (4 * cut.sides)) & 7U);
    const int reversal = hold == Hold::FrozenOnTarget
                             ? 3
                             : flag(((cut.sides >> oppositeSide(place.side)) & 1U) != 0) +
                                   flag((cut.sides & (cut.sides >> 2U)) != 0);

    const std::optional<unsigned> progress = describeProgress(lifted, to);
    set<Trait::RegionsChange>(((cut.parts - 1) * 5) + upTo(2 + cut.parts - lifted.place.cut.parts, 4));
    set<Trait::PassagesChange>((upTo(cut.passages, 2) * 5) +
                               upTo(2 + cut.passages - lifted.place.cut.passages, 4));
    set<Trait::ConflictsChange>(signedDoublings(conflicts - lifted.now.conflicts, 4));
    set<Trait::BoundChange>(signedDoublings(now.price - lifted.now.price, 6));
    set<Trait::Approach>((signedDoublings(approach, 5) * 6) + doublings(place.pushes, 7) - 1);
    set<Trait::Novelty>((ageIn(m_recent.from, to) * 4) + (flag(hasBit(m_optionsBefore + m_words, to)) * 2) +
                        flag(m_state->reaches(to)));
    set<Trait::Ring>(ringTraitAt(to));
    set<Trait::TargetsBeside>(targetsTraitAt(to));
    set<Trait::Freedom>(((((sides - 1) * 4) + exits) * 4) + reversal);
    set<Trait::Traffic>(facts.traffic);
    set<Trait::Depth>(m_targets->contains(to) ? doublings(m_deepest - m_course->starts().distance(to), 7)
                                              : 7);
    set<Trait::Distance>((facts.distance * 3) + facts.axes);
    const int regions = cut.parts - lifted.place.cut.parts;
    if (!progress || regions > 0)
        return progress.value_or(0);
    return *progress | bitIf(Gain::Regions, regions < 0) |
           bitIf(Gain::Passages, cut.passages < lifted.place.cut.passages) |
           bitIf(Gain::Conflicts, conflicts < lifted.now.conflicts);
}

TERCET_FLAT void MoveLister::addMoves(SquareId box, BitWord* options)
{
    const std::span<const BoxRoutes::Destination> places = m_routes.from(box);
    if (places.empty())
        return;
    m_meter->spend(1 + (std::ssize(places) / destinationsPerPosition));
    clearBit(m_boxes.data(), box);
    Lifted lifted{
        places.front(), m_targetOf[box], m_summary.packed - flag(m_targets->contains(box)), {}, nowAt(box)};
    if (m_plan != nullptr) {
        lifted.packed = m_plan->stageWithout(m_boxes.data(), m_summary.packed);
        lifted.fit = m_plan->fitOf(m_boxes.data(), lifted.packed);
    }
    describeBox(lifted, places);
    const Guide::Vector ofBox = m_guide->add<0, firstDestinationTrait>({}, m_traits);
    for (const BoxRoutes::Destination& place : places.subspan(1)) {
        const Hold hold = holdAt(place.square);
        if (hold == Hold::Deadlock)
            continue;
        const unsigned gains = describeDestination(lifted, place, hold);
        m_moves.push_back(
            {{box, place.square, place.side, place.pushes == 1},
             place.cut.sides,
             m_guide->ratingOf(m_guide->add<firstDestinationTrait, traitCount>(ofBox, m_traits)),
             gains});
        setBit(options, box);
        setBit(options + m_words, place.square);
        if (m_recorded != nullptr)
            m_recorded->push_back(m_traits);
    }
    setBit(m_boxes.data(), box);
}

void MoveLister::list(const PlaneState& state, const Assignment& assignment, const RecentMoves& recent,
                      const BitWord* optionsBefore, BitWord* options)
{
    m_state = &state;
    m_assignment = &assignment;
    m_recent = recent;
    m_optionsBefore = optionsBefore;
    ++m_stamp;
    m_moves.clear();
    std::copy_n(state.boxSet(), m_words, m_boxes.begin());
    m_meter->spend(2 + (std::ssize(state.boxes()) / 8), m_words);
    describePosition();
    m_routes.load(state);
    // Boxes outside a PI-corral can wait.
    m_course->planes().findBoxesToMove(state.planes(), m_boxesToMove.data());
    forEachBit(m_boxesToMove.data(), m_course->grid().words(), [&](int bit) {
        if (const SquareId box = m_course->grid().squareOf(bit); box != recent.to[0])
            addMoves(box, options);
    });
}

} // namespace tercet::sokoban
