#include "core/sokoban/solver/portfolio.h"

#include "core/sokoban/solver/featurespacesearch.h"
#include "core/sokoban/solver/greedystrategy.h"
#include "core/sokoban/solver/searchconfig.h"

namespace tercet::sokoban {
namespace {

/// The positions that the first search of a restarting entry may look at. Each later one gets a quarter of
/// this more. Longer searches get deeper; shorter ones try more plans.
constexpr std::int64_t firstRestartWork = 35'000;
/// On top of that, a search may take so many times the work of its set-up, so that planning stays the smaller
/// part.
constexpr int workPerSetUpWork = 3;
/// The steps of one turn. More spend less time on choosing the next search, and follow the shares less
/// closely.
constexpr int stepsPerTurn = 16;
/// A backward search has a root for each region in which the keeper could end. With more it is not worth
/// having.
constexpr std::size_t maxBackwardRoots = 256;
/// Macro moves and plans take time by squares times boxes, where a level counts as having at least a few
/// boxes. Past this product they would look at too few positions, and the greedy searches get all the work.
constexpr std::size_t maxMacroMoveCost = 64'000;
constexpr std::size_t minCountedBoxes = 8;
/// The searches may fill so many tenths of the memory. The rest is for growth within a turn, and for scratch
/// space.
constexpr int usableMemoryTenths = 9;
/// The least memory for searching in both directions, in units of one detector's scratch space.
constexpr int memoryPerScratch = 4;
/// Keeps the noise seeds of the threads apart.
constexpr int noiseSeedsPerThread = 1000;

/// What all searches in one direction share.
struct DirectionAnalysis {
    DirectionAnalysis(const BoardGraph& graph, SearchDirection direction, const Squares& squares,
                      Meter& meter)
        : targets(graph, direction, squares),
          deadlocks(targets, meter)
    {
    }

    Targets targets;
    DeadlockDetector deadlocks;
    /// Made when a search first needs it.
    std::optional<Hotspots> hotspots;
};

/// An entry of the portfolio, and the search that it is running.
struct RunningEntry {
    PortfolioEntry entry;
    std::unique_ptr<FeatureSpaceSearch> search;
    /// Of all its searches so far.
    std::int64_t work = 0;
    int searchesBegun = 0;
    /// The `work` at which the present search is dropped for the next.
    std::int64_t restartAt = Budget::anyWork;

    /// The entry with the lowest has the next turn.
    [[nodiscard]] std::int64_t scaledWork() const
    {
        return entry.delay + (work * PortfolioEntry::fullShare / entry.share);
    }
    [[nodiscard]] std::int64_t bytes() const { return search ? search->bytes() : 0; }
};

class Portfolio {
public:
    Portfolio(const BoardGraph& graph, const GraphPosition& start, const Squares& goals, const Budget& budget,
              int thread)
        : m_graph(&graph),
          m_start(&start),
          m_goals(&goals),
          m_meter(budget),
          m_memory(budget.memoryBytes),
          m_thread(thread),
          m_forward(graph, SearchDirection::Forward, goals, m_meter)
    {
        SearchState state(graph);
        SquareSet scratch(graph);
        state.load(start.boxes);
        state.placeKeeper(start.keeper);
        m_startHash = state.hash();
        state.load(goals);
        state.forEachRegion(scratch, [&](SquareId first) { m_finalKeepers.push_back(first); });

        // A backward search needs a second detector, which on the largest boards may not be worth its memory.
        // On a level that starts solved, it would meet the forward search without a push.
        const std::int64_t detectorBytes = DeadlockDetector::scratchBytes(graph);
        const bool allowsBackward = memoryPerScratch * detectorBytes <= m_memory &&
                                    !m_forward.targets.containsAll(start.boxes) &&
                                    m_finalKeepers.size() <= maxBackwardRoots;
        m_memory -= std::min(m_memory / 2, allowsBackward ? 2 * detectorBytes : detectorBytes);
        const bool allowsMacroMoves =
            m_forward.targets.hasDistanceTable() &&
            graph.size() * std::max(goals.size(), minCountedBoxes) <= maxMacroMoveCost;
        for (PortfolioEntry& entry : portfolioFor(m_forward.targets, thread)) {
            std::erase_if(entry.configs, [&](const SearchConfig& config) {
                return (config.direction == SearchDirection::Backward && !allowsBackward) ||
                       (config.kind != SearchConfig::Kind::Greedy && !allowsMacroMoves);
            });
            if (!entry.configs.empty())
                m_running.push_back({std::move(entry)});
        }
    }

    PortfolioResult run()
    {
        PortfolioResult result;
        const auto goesOn = [&] { return result.verdict == Answer::Verdict::GaveUp && !m_meter.isSpent(); };
        // Step 1. Drop the largest searches while memory is short. Each search is complete by itself, so the
        // others lose nothing. When none is left, the portfolio gives up.
        while (goesOn() && makeRoom()) {
            // Step 2. Give the turn to the entry that is farthest behind its share.
            RunningEntry& running = *std::ranges::min_element(m_running, {}, &RunningEntry::scaledWork);
            const std::int64_t before = m_meter.work();

            // Step 3. Begin its next search if it has none, or if the present one has had its work. The
            // deadlocks that were learned stay.
            if (!running.search || running.work >= running.restartAt)
                beginSearch(running);

            // Step 4. Try a few moves, and see after each whether it has decided the level.
            for (int i = 0; i < stepsPerTurn && goesOn(); ++i)
                result = step(*running.search);
            running.work += m_meter.work() - before;
        }
        result.work = m_meter.work();
        return result;
    }

private:
    DirectionAnalysis& analysisOf(SearchDirection direction)
    {
        if (direction == SearchDirection::Forward)
            return m_forward;
        if (!m_backward)
            m_backward.emplace(*m_graph, SearchDirection::Backward, m_start->boxes, m_meter);
        return *m_backward;
    }

    std::unique_ptr<Strategy> makeStrategy(const SearchConfig& config, std::uint32_t noise)
    {
        DirectionAnalysis& analysis = analysisOf(config.direction);
        if (config.kind == SearchConfig::Kind::Greedy)
            return std::make_unique<GreedyStrategy>(analysis.deadlocks, m_meter);
        if (!analysis.hotspots)
            analysis.hotspots.emplace(analysis.targets, m_meter);
        std::optional<PackingPlan> plan;
        if (config.kind == SearchConfig::Kind::Planned)
            plan = makePlan(analysis.targets, analysisOf(opposite(config.direction)).targets,
                            {config.sinks, noise}, m_meter);
        WeightConfig weights = config.weights;
        weights.noise = noise;
        return std::make_unique<AdvisorStrategy>(analysis.deadlocks, *analysis.hotspots, std::move(plan),
                                                 weights, m_meter);
    }

    void beginSearch(RunningEntry& running)
    {
        running.search.reset();
        const std::vector<SearchConfig>& configs = running.entry.configs;
        const SearchConfig& config = configs[running.searchesBegun % configs.size()];
        const bool restarts = configs.size() > 1;
        const auto noise = static_cast<std::uint32_t>((m_thread * noiseSeedsPerThread) +
                                                      running.searchesBegun + (restarts ? 1 : 0));
        const bool isForward = config.direction == SearchDirection::Forward;
        const std::int64_t before = m_meter.work();
        running.search = std::make_unique<FeatureSpaceSearch>(
            analysisOf(config.direction).deadlocks, makeStrategy(config, noise),
            isForward ? m_start->boxes : *m_goals, isForward ? Squares{m_start->keeper} : m_finalKeepers,
            m_meter);
        ++running.searchesBegun;
        if (restarts)
            running.restartAt = running.work + (workPerSetUpWork * (m_meter.work() - before)) +
                                (firstRestartWork * (3 + running.searchesBegun) / 4);
    }

    PortfolioResult step(FeatureSpaceSearch& search)
    {
        using Kind = FeatureSpaceSearch::StepResult::Kind;
        const auto [kind, node, hash] = search.step();
        // A search prunes only what cannot win, so one that runs out of moves has proved the level
        // unsolvable.
        if (kind == Kind::Exhausted && !m_meter.isSpent())
            return {Answer::Verdict::Unsolvable};
        // Only a backward search can reach the start as a new position.
        if (kind == Kind::Solved || (kind == Kind::NewPosition && hash == m_startHash))
            return {Answer::Verdict::Solved, search.tree().pushesOf(node)};
        return kind == Kind::NewPosition ? meet(search.tree(), node, hash) : PortfolioResult{};
    }

    /// The level is solved if a search in the opposite direction has the node's position too.
    [[nodiscard]] PortfolioResult meet(const SearchTree& tree, int node, std::uint64_t hash) const
    {
        for (const RunningEntry& other : m_running) {
            if (!other.search || other.search->tree().direction() == tree.direction())
                continue;
            if (const int otherNode = other.search->tree().find(hash); otherNode != SearchTree::none) {
                Pushes first = tree.pushesOf(node);
                Pushes second = other.search->tree().pushesOf(otherNode);
                if (tree.direction() == SearchDirection::Backward)
                    first.swap(second);
                first.insert(first.end(), second.begin(), second.end());
                return {Answer::Verdict::Solved, first};
            }
        }
        return {};
    }

    /// Drops the entries with the largest searches until the rest fit. Returns whether any is left.
    bool makeRoom()
    {
        while (!m_running.empty()) {
            std::int64_t bytes =
                m_forward.deadlocks.bytes() + (m_backward ? m_backward->deadlocks.bytes() : 0);
            for (const RunningEntry& running : m_running)
                bytes += running.bytes();
            if (bytes <= m_memory / 10 * usableMemoryTenths)
                return true;
            m_running.erase(std::ranges::max_element(m_running, {}, &RunningEntry::bytes));
        }
        return false;
    }

    const BoardGraph* m_graph;
    const GraphPosition* m_start;
    const Squares* m_goals;
    Meter m_meter;
    std::int64_t m_memory;
    int m_thread;
    DirectionAnalysis m_forward;
    /// Made when a search first needs it.
    std::optional<DirectionAnalysis> m_backward;
    std::uint64_t m_startHash = 0;
    /// A square of each region in which the keeper could end.
    Squares m_finalKeepers;
    std::vector<RunningEntry> m_running;
};

} // namespace

PortfolioResult runPortfolio(const BoardGraph& graph, const GraphPosition& start, const Squares& goals,
                             const Budget& budget, int thread)
{
    return Portfolio(graph, start, goals, budget, thread).run();
}

} // namespace tercet::sokoban
