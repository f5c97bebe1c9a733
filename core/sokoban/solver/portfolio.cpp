#include "core/sokoban/solver/portfolio.h"

#include "core/base/random.h"
#include "core/sokoban/solver/bridgehead.h"
#include "core/sokoban/solver/greedysearch.h"
#include "core/sokoban/solver/guidedsearch.h"

namespace tercet::sokoban {
namespace {

/// The positions that the first search of a restarting entry may look at. Each later one gets a quarter of
/// this more. Longer searches get deeper; shorter ones try more plans.
constexpr std::int64_t firstRestartWork = 100'000;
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
/// What has been learned about deadlocks may take one part in so many of that.
constexpr int deadlockMemoryDivisor = 3;
/// A search that has to make room begins again if it had at least so many nodes. If not, the memory is too
/// small for it.
constexpr int minNodesToRestart = 50'000;
/// The least memory for searching in both directions, in units of one detector's scratch space.
constexpr int memoryPerScratch = 4;

/// An entry of the portfolio, and the search that it is running.
struct RunningEntry {
    PortfolioEntry entry;
    /// Only a bridge has one.
    std::unique_ptr<Bridgehead> bridgehead;
    std::unique_ptr<Search> search;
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
    [[nodiscard]] std::int64_t bytes() const
    {
        return (search ? search->bytes() : 0) + (bridgehead ? bridgehead->course().bytes() : 0);
    }

    void endSearch()
    {
        search.reset();
        bridgehead.reset();
    }
};

class Portfolio {
public:
    Portfolio(const BoardGraph& graph, const GraphPosition& start, const Squares& goals, const Budget& budget,
              int thread)
        : m_start(&start),
          m_goals(&goals),
          m_meter(budget),
          m_memory(budget.memoryBytes),
          m_thread(thread),
          m_random(Seed{static_cast<std::uint32_t>(thread)}),
          m_grid(graph),
          m_toGoals(graph, SearchDirection::Forward, goals),
          m_finalKeepers(regionsAround(graph, goals)),
          m_isGuided(m_grid.words() > 0 && m_toGoals.hasDistanceTable() &&
                     graph.size() * std::max(goals.size(), minCountedBoxes) <= maxMacroMoveCost)
    {
        SearchState state(graph);
        state.load(start.boxes);
        state.placeKeeper(start.keeper);
        m_startHash = state.hash();

        // A backward search needs a second detector, which on the largest boards may not be worth its memory.
        // On a level that starts solved, it would meet the forward search without a push.
        const std::int64_t detectorBytes = DeadlockDetector::scratchBytes(graph);
        const bool allowsBackward = memoryPerScratch * detectorBytes <= m_memory &&
                                    !m_toGoals.containsAll(start.boxes) &&
                                    m_finalKeepers.size() <= maxBackwardRoots;
        m_memory -= std::min(m_memory / 2, allowsBackward ? 2 * detectorBytes : detectorBytes);
        if (allowsBackward || m_isGuided)
            m_toStarts.emplace(graph, SearchDirection::Backward, start.boxes);
        if (m_isGuided) {
            m_forward.emplace(m_grid, m_toGoals, *m_toStarts, m_meter);
            m_backward.emplace(m_grid, *m_toStarts, m_toGoals, m_meter);
        }
        const std::vector<PortfolioEntry> greedy{{.configs = {{SearchDirection::Forward}}},
                                                 {.configs = {{SearchDirection::Backward}}}};
        for (PortfolioEntry& entry :
             m_isGuided ? portfolioFor(thread, budget.threads) : std::vector(greedy)) {
            std::erase_if(entry.configs, [&](const SearchConfig& config) {
                return config.direction == SearchDirection::Backward && !allowsBackward;
            });
            if (!entry.configs.empty())
                m_running.push_back({std::move(entry)});
        }
    }

    PortfolioResult run()
    {
        PortfolioResult result;
        const auto goesOn = [&] { return result.verdict == Answer::Verdict::GaveUp && !m_meter.isSpent(); };
        // Step 1. End the largest searches while memory is short. Each search is complete by itself, so the
        // others lose nothing. When no entry is left, the portfolio gives up.
        while (goesOn() && makeRoom()) {
            // Step 2. Give the turn to the entry that is farthest behind its share.
            RunningEntry& running = *std::ranges::min_element(m_running, {}, &RunningEntry::scaledWork);
            const std::int64_t before = m_meter.work();

            // Step 3. Begin its next search if it has none, or if the present one has had its work. The
            // deadlocks that were learned stay.
            if (!running.search || running.work >= running.restartAt)
                beginSearch(running);

            // Step 4. Try a few moves, and see after each whether it has decided the level.
            for (int i = 0; i < stepsPerTurn && running.search && goesOn(); ++i)
                result = step(running);
            running.work += m_meter.work() - before;
        }
        result.work = m_meter.work();
        return result;
    }

private:
    Course& courseOf(SearchDirection direction)
    {
        return direction == SearchDirection::Forward ? *m_forward : *m_backward;
    }

    /// At the best position of any search in the opposite direction. Null if none is running.
    std::unique_ptr<Bridgehead> makeBridgehead(SearchDirection direction)
    {
        std::vector<const Search*> others;
        for (const RunningEntry& other : m_running) {
            if (other.search && other.search->tree().direction() != direction)
                others.push_back(other.search.get());
        }
        if (others.empty())
            return nullptr;
        const Search& other = *others[m_random.below(static_cast<int>(others.size()))];
        return std::make_unique<Bridgehead>(other.tree(), other.bestNode(), courseOf(direction), m_meter);
    }

    void beginSearch(RunningEntry& running)
    {
        running.endSearch();
        const std::vector<SearchConfig>& configs = running.entry.configs;
        SearchConfig config = configs[running.searchesBegun % configs.size()];
        const bool isForward = config.direction == SearchDirection::Forward;
        const Squares keepers = isForward ? Squares{m_start->keeper} : m_finalKeepers;
        // The first two threads try each configuration without noise first.
        const bool isFirstTry = running.searchesBegun < std::ssize(configs) && m_thread < 2;
        const auto seed = isFirstTry ? 0 : static_cast<std::uint32_t>(m_random.next());
        const std::int64_t before = m_meter.work();
        if (config.isBridge)
            running.bridgehead = makeBridgehead(config.direction);
        config.isBridge = running.bridgehead != nullptr;
        if (m_isGuided) {
            running.search = std::make_unique<GuidedSearch>(
                config.isBridge ? running.bridgehead->course() : courseOf(config.direction),
                courseOf(opposite(config.direction)), config, seed, keepers, m_meter);
        } else {
            running.search = std::make_unique<GreedySearch>(
                isForward ? m_toGoals : *m_toStarts, isForward ? m_start->boxes : *m_goals, keepers, m_meter);
        }
        ++running.searchesBegun;
        if (configs.size() > 1)
            running.restartAt = running.work + (workPerSetUpWork * (m_meter.work() - before)) +
                                (firstRestartWork * (3 + running.searchesBegun) / 4);
    }

    PortfolioResult step(RunningEntry& running)
    {
        Search& search = *running.search;
        using Kind = Search::StepResult::Kind;
        const auto [kind, node, hash] = search.step();
        if (running.bridgehead && kind == Kind::NewPosition && hash == running.bridgehead->hash())
            return joined(search.tree(), node, running.bridgehead->pushes());
        // A bridgehead may be out of reach in a level that can be won.
        if (running.bridgehead && kind == Kind::Exhausted) {
            running.endSearch();
            return {};
        }
        // A search prunes only what cannot win, so one that runs out of moves has proved the level
        // unsolvable.
        if (kind == Kind::Exhausted && !m_meter.isSpent())
            return {Answer::Verdict::Unsolvable};
        // Only a backward search can reach the start as a new position.
        if (kind == Kind::Solved || (kind == Kind::NewPosition && hash == m_startHash))
            return {Answer::Verdict::Solved, search.tree().pushesOf(node)};
        return kind == Kind::NewPosition ? meet(search.tree(), node, hash) : PortfolioResult{};
    }

    static PortfolioResult joined(const SearchTree& tree, int node, Pushes otherHalf)
    {
        Pushes first = tree.pushesOf(node);
        if (tree.direction() == SearchDirection::Backward)
            first.swap(otherHalf);
        first.insert(first.end(), otherHalf.begin(), otherHalf.end());
        return {Answer::Verdict::Solved, first};
    }

    /// The level is solved if a search in the opposite direction has the node's position too.
    [[nodiscard]] PortfolioResult meet(const SearchTree& tree, int node, std::uint64_t hash) const
    {
        for (const RunningEntry& other : m_running) {
            if (!other.search || other.search->tree().direction() == tree.direction())
                continue;
            if (const int otherNode = other.search->tree().find(hash); otherNode != SearchTree::none)
                return joined(tree, node, other.search->tree().pushesOf(otherNode));
        }
        return {};
    }

    /// Ends the largest searches until the rest fit. Returns whether any entry is left.
    bool makeRoom()
    {
        const std::int64_t usable = m_memory / 10 * usableMemoryTenths;
        const auto learned = [&] { return m_isGuided ? m_forward->bytes() + m_backward->bytes() : 0; };
        if (m_isGuided && learned() > usable / deadlockMemoryDivisor) {
            m_forward->planes().forget();
            m_backward->planes().forget();
        }
        while (!m_running.empty()) {
            std::int64_t bytes = learned();
            for (const RunningEntry& running : m_running)
                bytes += running.bytes();
            if (bytes <= usable)
                return true;
            const auto largest = std::ranges::max_element(m_running, {}, &RunningEntry::bytes);
            if (m_isGuided && largest->search && largest->search->tree().size() >= minNodesToRestart)
                largest->endSearch();
            else
                m_running.erase(largest);
        }
        return false;
    }

    const GraphPosition* m_start;
    const Squares* m_goals;
    Meter m_meter;
    std::int64_t m_memory;
    int m_thread;
    Random m_random;
    BitGrid m_grid;
    Targets m_toGoals;
    std::optional<Targets> m_toStarts;
    /// A square of each region in which the keeper could end.
    Squares m_finalKeepers;
    /// Whether the level is small enough for guided searches. Only those have courses.
    bool m_isGuided;
    std::optional<Course> m_forward;
    std::optional<Course> m_backward;
    std::uint64_t m_startHash = 0;
    std::vector<RunningEntry> m_running;
};

} // namespace

PortfolioResult runPortfolio(const BoardGraph& graph, const GraphPosition& start, const Squares& goals,
                             const Budget& budget, int thread)
{
    return Portfolio(graph, start, goals, budget, thread).run();
}

} // namespace tercet::sokoban
