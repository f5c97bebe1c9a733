#include "core/sokoban/optimiser/freeboxes.h"
#include "core/sokoban/optimiser/tactic.h"

namespace tercet::sokoban {
namespace {

/// How a part of a solution is chosen and searched. A run is a row of pushes of one box.
struct PartSearch {
    /// So many of the boxes that move in the part are planned anew.
    int freeBoxes = 0;
    int runs = 0;
    /// The work that one search may do, in positions.
    std::int64_t work = 0;
};

/// More runs than a usual solution has.
constexpr int allRuns = 500;

/// More boxes and longer parts find deeper changes, and take much longer.
constexpr std::array<PartSearch, 11> partSearches{{{1, allRuns, 30'000},
                                                   {2, 6, 10'000},
                                                   {2, 16, 50'000},
                                                   {2, allRuns, 400'000},
                                                   {3, 6, 50'000},
                                                   {3, 16, 400'000},
                                                   {3, allRuns, 3'000'000},
                                                   {4, 8, 400'000},
                                                   {4, 20, 3'000'000},
                                                   {5, 10, 3'000'000},
                                                   {7, 14, 3'000'000}}};
/// These searches gain more for their work than those of vicinities, and get this many times their time.
/// Those that may add pushes are slower, and get half of that.
constexpr int partShare = 4;

/// A tactic is exhausted once it has drawn so many parts in a row that were searched before, or has searched
/// so many without a gain. More leave fewer parts out, and put off the end of a run.
constexpr int maxRepeatedParts = 100;
constexpr int maxFruitlessParts = 5000;
/// Going through so many pushes or squares takes about as long as one position of a search.
constexpr int itemsPerPosition = 128;

enum class MorePushes : std::uint8_t { Allowed, Forbidden };

class PartTactic final : public Tactic {
public:
    PartTactic(PartSearch search, MorePushes morePushes, int number)
        : m_search(search),
          m_morePushes(morePushes),
          m_number(number)
    {
    }

    [[nodiscard]] Finding step(const Pushes& solution, SolutionCost /*cost*/, TacticContext& context) override
    {
        const OptimiserProblem& whole = context.problem;
        const BoardGraph& graph = whole.goals.graph();
        context.meter.spend(1 + ((std::ssize(solution) + graph.size()) / itemsPerPosition));
        if (solution.empty()) {
            setExhausted(true);
            return {};
        }
        const Part part = draw(solution, context);
        const std::span<const Push> pushes = std::span(solution).subspan(part.first, part.end - part.first);
        const OptimiserProblem problem{
            whole.goals, positionAfter(graph, {&whole.start, std::span(solution).first(part.first)}),
            whole.metric,
            part.end == solution.size() ? whole.exit
                                        : graph.next(solution[part.end].from, solution[part.end].side)};

        const std::uint64_t hash = hashOf(problem, pushes, part.freeBoxes);
        const bool isNew = context.tried.find(hash) == HashTable::none;
        m_repeated = isNew ? 0 : m_repeated + 1;
        m_fruitless += isNew ? 1 : 0;
        setExhausted(m_repeated >= maxRepeatedParts || m_fruitless >= maxFruitlessParts);
        if (!isNew)
            return {};
        context.tried.set(hash, 0);

        std::optional<Pushes> found = search(problem, pushes, part.freeBoxes, context);
        if (found) {
            found->insert(found->begin(), solution.begin(),
                          solution.begin() + static_cast<std::ptrdiff_t>(part.first));
            found->insert(found->end(), solution.begin() + static_cast<std::ptrdiff_t>(part.end),
                          solution.end());
        }
        return {std::move(found)};
    }

    [[nodiscard]] std::int64_t nextWork() const override { return m_search.work; }
    [[nodiscard]] int share() const override
    {
        return m_morePushes == MorePushes::Forbidden ? partShare : partShare / 2;
    }

    void renew() override
    {
        Tactic::renew();
        m_repeated = 0;
        m_fruitless = 0;
    }

private:
    struct Part {
        std::size_t first = 0;
        std::size_t end = 0;
        std::vector<int> freeBoxes;
    };

    [[nodiscard]] Part draw(const Pushes& solution, TacticContext& context) const
    {
        const std::vector<int> boxes =
            pushedBoxes(context.problem.goals.graph(), {&context.problem.start, solution});
        std::vector<std::size_t> starts;
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            if (i == 0 || boxes[i] != boxes[i - 1])
                starts.push_back(i);
        }
        const int runs = static_cast<int>(starts.size());
        starts.push_back(boxes.size());
        const int length = std::min(runs, m_search.runs);
        const int firstRun = context.random.below(runs - length + 1);

        // Each run has the same chance, so a box that is taken up often is freed more often.
        std::vector<int> others;
        for (int run = firstRun; run < firstRun + length; ++run)
            others.push_back(boxes[starts[run]]);
        Part part{starts[firstRun], starts[firstRun + length]};
        while (!others.empty() && std::ssize(part.freeBoxes) < m_search.freeBoxes) {
            part.freeBoxes.push_back(others[context.random.below(static_cast<int>(others.size()))]);
            std::erase(others, part.freeBoxes.back());
        }
        return part;
    }

    [[nodiscard]] std::uint64_t hashOf(const OptimiserProblem& problem, std::span<const Push> pushes,
                                       std::span<const int> freeBoxes) const
    {
        const BoardGraph& graph = problem.goals.graph();
        constexpr std::uint64_t multiplier = 0x9e3779b97f4a7c15;
        std::uint64_t hash = graph.keeperKey(problem.start.keeper) + static_cast<std::uint64_t>(m_number);
        for (const SquareId box : problem.start.boxes)
            hash += graph.boxKey(box);
        for (const int box : freeBoxes)
            hash += graph.boxKey(problem.start.boxes[box]);
        for (const Push push : pushes)
            hash = (hash * multiplier) + graph.boxKey(push.from) + static_cast<std::uint64_t>(push.side);
        return (hash + static_cast<std::uint64_t>(problem.exit.value_or(graph.wall()))) * multiplier;
    }

    [[nodiscard]] std::optional<Pushes> search(const OptimiserProblem& problem, std::span<const Push> pushes,
                                               std::span<const int> freeBoxes, TacticContext& context) const
    {
        const BoardGraph& graph = problem.goals.graph();
        const std::optional<Moves> moves = movesOf(problem, pushes, context.budget);
        if (!context.meter.spend(std::ssize(pushes), graph.words()) || !moves)
            return std::nullopt;
        const SolutionCost cost =
            problem.costOf(static_cast<int>(pushes.size()), static_cast<int>(moves->size()));
        ReplanScope scope{m_search.work, context.bytes};
        if (m_morePushes == MorePushes::Forbidden)
            scope.maxPushes = static_cast<int>(pushes.size());
        return replanBoxes(problem, pushes, freeBoxes, cost, scope, context.meter);
    }

    PartSearch m_search;
    MorePushes m_morePushes;
    /// Tells its searches from those of the other tactics.
    int m_number;
    int m_repeated = 0;
    int m_fruitless = 0;
};

} // namespace

void addPartTactics(Tactics& tactics, const TacticContext& context)
{
    int number = 0;
    for (const PartSearch& search : partSearches) {
        // With all its boxes free, a level is better left to the search that proves its answer.
        if (search.freeBoxes >= std::ssize(context.problem.start.boxes))
            continue;
        tactics.push_back(std::make_unique<PartTactic>(search, MorePushes::Forbidden, ++number));
        if (context.problem.metric == Metric::Moves)
            tactics.push_back(std::make_unique<PartTactic>(search, MorePushes::Allowed, ++number));
    }
}

} // namespace tercet::sokoban
