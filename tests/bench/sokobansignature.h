#pragma once

#include "core/base/sha256.h"
#include "core/game/mode.h"
#include "core/sokoban/analysis/solution.h"
#include "core/sokoban/level.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/rating.h"
#include "core/sokoban/solver/portfolio.h"
#include "tests/support/samples.h"

// The bench signature of the Sokoban solver, optimiser and rater: the work that they do and the answers that
// they find on fixed levels, on one thread and under fixed budgets of work. It is the same on every machine.
namespace tercet::test {

/// Adds up runs of one search. Its digest covers each answer, and also the size of each progress report, so
/// that a change shows even in a search that finds nothing.
class SokobanSignature {
public:
    /// Runs the mix of searches that the solver has alone, or in the second of two threads. Returns the win,
    /// if any.
    Moves solve(const LevelPtr& level, std::int64_t work, int thread)
    {
        const sokoban::Layout& layout = dynamic_cast<const sokoban::Level&>(*level).layout();
        const sokoban::BoardGraph graph(layout.floor);
        const sokoban::GraphPosition start = graph.positionOf(layout.start);
        const sokoban::Squares goals = graph.squaresOf(layout.goals);
        Budget budget = budgetOf(work);
        budget.threads = thread + 1;
        const sokoban::PortfolioResult result = runPortfolio(graph, start, goals, budget, thread);
        Moves moves = movesOf(graph, start, goals, result.pushes).value();
        add(result.verdict != Answer::Verdict::GaveUp, result.work, level, moves);
        return moves;
    }

    void optimise(const LevelPtr& level, const Moves& win, Metric metric, std::int64_t work)
    {
        const std::int64_t before = m_reported;
        const sokoban::Layout& layout = dynamic_cast<const sokoban::Level&>(*level).layout();
        const Optimised best = sokoban::optimiseFrom(layout, layout.start, win, metric, budgetOf(work));
        add(best.isOptimal, m_reported - before, level, best.moves);
    }

    void rate(const LevelPtr& level)
    {
        const Rating rating = sokoban::rater().rate(level, 1, {});
        m_trace += std::to_string(rating.difficulty) + writeJson(rating.details);
        add(rating.difficulty < 100, *find(rating.details, "positions")->as<std::int64_t>(), level, {});
    }

    /// A run is decided if it solved the level or proved it unsolvable, or proved its solution the shortest.
    [[nodiscard]] std::string line(const std::string& name) const
    {
        return name + ": " + std::to_string(m_decided) + " of " + std::to_string(m_runs) + " decided, work " +
               std::to_string(m_work) + ", digest " + sha256(m_trace).substr(0, 12) + '\n';
    }

private:
    [[nodiscard]] Budget budgetOf(std::int64_t work)
    {
        return {.work = work, .onProgress = [this](std::int64_t more) {
                    m_reported += more;
                    m_trace += std::to_string(more) + ' ';
                }};
    }

    void add(bool decided, std::int64_t work, const LevelPtr& level, const Moves& moves)
    {
        ++m_runs;
        m_decided += decided ? 1 : 0;
        m_work += work;
        m_trace += level->mode().writeMoves(moves, Variant::plain) + '\n';
    }

    int m_runs = 0;
    int m_decided = 0;
    std::int64_t m_work = 0;
    std::int64_t m_reported = 0;
    std::string m_trace;
};

/// Small levels, where the optimiser can prove its answers.
[[nodiscard]] inline std::string sokobanSignatureOnBundledLevels()
{
    // The first nine levels of the journey and those of More levels, which never change.
    Pack pack = packOf(readFile(sourcePath("levels/more-boxes.tercet")).toStdString());
    const Pack journey = packOf(readFile(sourcePath("levels/sokoban.tercet")).toStdString());
    pack.levels.insert(pack.levels.begin(), journey.levels.begin(), journey.levels.begin() + 9);
    SokobanSignature first;
    SokobanSignature second;
    SokobanSignature optimiser;
    SokobanSignature rater;
    for (int index = 5; index < pack.size(); index += 6) {
        const LevelPtr level = must(checkLevel(pack, index));
        first.solve(level, 50'000, 0);
        if (const Moves win = second.solve(level, 50'000, 1); !win.empty())
            optimiser.optimise(level, win, index % 12 == 5 ? Metric::Measure : Metric::Moves, 40'000);
        if (index < 80)
            rater.rate(level);
    }
    return first.line("solver, first thread") + second.line("solver, second thread") +
           optimiser.line("optimiser") + rater.line("rater");
}

/// Larger levels, which need macro moves and packing plans. It needs the public test data.
[[nodiscard]] inline std::string sokobanSignatureOnPublicLevels()
{
    const Pack xsokoban = dataPack("sokoban/sets/xsokoban.txt");
    const auto numbered = [](const Pack& pack, int number) { return must(checkLevel(pack, number - 1)); };
    SokobanSignature first;
    SokobanSignature optimiser;
    for (const int number : {1, 2, 3, 7, 17, 38, 49, 78}) {
        const LevelPtr level = numbered(xsokoban, number);
        if (const Moves win = first.solve(level, 60'000, 0); !win.empty())
            optimiser.optimise(level, win, number % 2 == 0 ? Metric::Measure : Metric::Moves, 30'000);
    }
    // Long enough for the restarting searches to go through all of their configurations.
    SokobanSignature restarts;
    restarts.solve(numbered(xsokoban, 29), 1'400'000, 1);
    // A level too large for tables of distances.
    SokobanSignature large;
    const Pack chrysalis = dataPack("sokoban/forms/Chrysalis07.sok");
    const auto largest = std::ranges::max_element(
        chrysalis.levels, {}, [](const Draft& draft) { return sizeOf(draft.rows).area(); });
    large.solve(must(checkLevel(chrysalis, static_cast<int>(largest - chrysalis.levels.begin()))), 2000, 0);
    return first.line("solver, XSokoban") + restarts.line("solver, restarts") +
           large.line("solver, large level") + optimiser.line("optimiser, XSokoban");
}

} // namespace tercet::test
