#include "core/sokoban/optimiser/astar.h"
#include "core/sokoban/optimiser/reordering.h"
#include "core/sokoban/optimiser/tactic.h"

namespace tercet::sokoban {
namespace {

/// The work that a search may do at first, in positions, and how much more each time after it ran out.
/// Quicker growth repeats less, and spends longer on searches that turn out too large.
constexpr std::int64_t leastSearchWork = 8000;
constexpr int searchWorkGrowth = 4;
/// A search in a vicinity is first allowed a position for so many placements, most of which cannot be
/// reached.
constexpr int placementsPerSearchedPosition = 4;
/// With at most so many boxes, vicinities are small and a proof is likely, and both get a larger share.
constexpr int fewBoxes = 8;
constexpr int vicinityShareWithFewBoxes = 2;
constexpr int proofShareWithFewBoxes = 8;

bool hasFewBoxes(const OptimiserProblem& problem)
{
    return std::ssize(problem.start.boxes) <= fewBoxes;
}

class ReorderingTactic final : public Tactic {
public:
    [[nodiscard]] Finding step(const Pushes& solution, SolutionCost /*cost*/, TacticContext& context) override
    {
        setExhausted(true);
        return {reordered(context.problem, solution, context.meter)};
    }

    [[nodiscard]] std::int64_t nextWork() const override { return leastSearchWork; }
};

class VicinityTactic final : public Tactic {
public:
    enum class Around : std::uint8_t { OneSolution, AllKnown };

    /// `size` is about how many placements the vicinity has.
    VicinityTactic(const OptimiserProblem& problem, std::vector<int> radii, Around around, std::int64_t size)
        : m_radii(std::move(radii)),
          m_around(around),
          m_share(hasFewBoxes(problem) ? vicinityShareWithFewBoxes : 1),
          m_work(m_radii.empty() ? 0 : std::max(leastSearchWork, size / placementsPerSearchedPosition))
    {
    }

    [[nodiscard]] Finding step(const Pushes& solution, SolutionCost cost, TacticContext& context) override
    {
        const std::vector<Trail> trails = m_around == Around::AllKnown
                                              ? context.known
                                              : std::vector<Trail>{{&context.problem.start, solution}};
        if (Vicinity::sizeFor(context.problem, trails, m_radii) >
            context.bytes / Vicinity::bytesPerPlacement) {
            setExhausted(true);
            return {};
        }
        const Vicinity vicinity(context.problem, trails, m_radii, context.meter);
        // Splicing alone is the first step of a run, and is never put off.
        const std::int64_t work = m_radii.empty() ? Budget::anyWork : m_work;
        AStarResult found = findShortest(
            context.problem, cost, {&vicinity, false, work, context.bytes - vicinity.bytes()}, context.meter);
        setExhausted(found.isProved || found.isTooLarge);
        if (!isExhausted())
            m_work *= searchWorkGrowth;
        return {std::move(found.pushes)};
    }

    [[nodiscard]] std::int64_t nextWork() const override { return m_work; }
    [[nodiscard]] int share() const override { return m_share; }

private:
    std::vector<int> m_radii;
    Around m_around;
    int m_share;
    std::int64_t m_work;
};

/// For the fewest pushes a quicker search comes first, and only then are moves counted to break the tie.
class ProofTactic final : public Tactic {
public:
    explicit ProofTactic(const OptimiserProblem& problem)
        : m_pushesOnly(problem.metric == Metric::Measure && !problem.exit),
          m_share(hasFewBoxes(problem) ? proofShareWithFewBoxes : 1)
    {
    }

    [[nodiscard]] Finding step(const Pushes& /*solution*/, SolutionCost cost, TacticContext& context) override
    {
        AStarResult found = findShortest(context.problem, cost,
                                         {nullptr, m_pushesOnly, m_work, context.bytes}, context.meter);
        setExhausted(found.isTooLarge);
        if (found.isProved)
            return {std::move(found.pushes), std::exchange(m_pushesOnly, false) ? Finding::Proof::FewestPushes
                                                                                : Finding::Proof::Cheapest};
        if (!found.isTooLarge)
            m_work *= searchWorkGrowth;
        return {std::move(found.pushes)};
    }

    [[nodiscard]] std::int64_t nextWork() const override { return m_work; }
    [[nodiscard]] int share() const override { return m_share; }

private:
    bool m_pushesOnly;
    int m_share;
    std::int64_t m_work = leastSearchWork;
};

void addVicinities(Tactics& tactics, VicinityTactic::Around around, std::span<const Trail> trails,
                   const OptimiserProblem& problem)
{
    for (const std::vector<int>& radii : Vicinity::usualRadii()) {
        if (radii.size() <= problem.start.boxes.size())
            tactics.push_back(std::make_unique<VicinityTactic>(problem, radii, around,
                                                               Vicinity::sizeFor(problem, trails, radii)));
    }
}

} // namespace

void addWholeTactics(Tactics& tactics, const Pushes& solution, const TacticContext& context)
{
    tactics.push_back(std::make_unique<ReorderingTactic>());
    addVicinities(tactics, VicinityTactic::Around::OneSolution,
                  std::array{Trail{&context.problem.start, solution}}, context.problem);
}

void addSharedTactics(Tactics& tactics, const TacticContext& context)
{
    if (context.known.size() > 1) {
        tactics.push_back(std::make_unique<VicinityTactic>(context.problem, std::vector<int>{},
                                                           VicinityTactic::Around::AllKnown, 0));
        addVicinities(tactics, VicinityTactic::Around::AllKnown, context.known, context.problem);
    }
    tactics.push_back(std::make_unique<ProofTactic>(context.problem));
}

} // namespace tercet::sokoban
