// Fits the Sokoban solver's two guides to short solutions of the levels in some files.
#include "core/base/errortext.h"
#include "core/catalog/document.h"
#include "core/sokoban/fitter/guidetrainer.h"
#include "core/sokoban/level.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"

#include <fstream>
#include <iostream>
#include <iterator>
#include <memory>

namespace tercet::sokoban {
namespace {

/// Every fourth level of a file is kept aside, so that the benchmark can report on levels that the guides
/// have not seen.
constexpr int keptAsideEvery = 4;
/// The work for solving a level, and for shortening its solution.
constexpr std::int64_t solverWork = 5'000'000;
constexpr std::int64_t optimiserWork = 500'000;
/// A long solution gives only some of its decisions, so that no level counts for too much.
constexpr std::size_t maxDecisionsPerLevel = 400;
constexpr int epochs = 10;
constexpr std::size_t batchSize = 64;
/// The learning rate falls from this to nothing.
constexpr float firstRate = 0.006F;

struct Solved {
    LevelPtr level;
    Moves moves;
};

void addSolutions(const Pack& pack, std::vector<Solved>& solutions)
{
    for (int index = 0; index < pack.size(); ++index) {
        const Result<LevelPtr> level = checkLevel(pack, index);
        if ((index + 1) % keptAsideEvery == 0 || !level ||
            dynamic_cast<const Level*>(level->get()) == nullptr)
            continue;
        if (const Answer answer = solver().solve(*level, defaultSeed, {.work = solverWork});
            answer.verdict == Answer::Verdict::Solved)
            solutions.push_back(
                {*level,
                 optimiser().optimise(*level, answer.moves, Metric::Measure, {.work = optimiserWork}).moves});
    }
}

Guide fit(const std::vector<Solved>& solutions, SearchDirection direction)
{
    Random random(defaultSeed);
    std::vector<Decision> all;
    for (const auto& [level, moves] : solutions) {
        std::vector<Decision> decisions =
            decisionsOf(dynamic_cast<const Level&>(*level).layout(), moves, direction);
        random.shuffle(decisions);
        decisions.resize(std::min(decisions.size(), maxDecisionsPerLevel));
        std::ranges::move(decisions, std::back_inserter(all));
    }
    const auto trainer = std::make_unique<GuideTrainer>(random);
    const std::size_t steps = epochs * all.size();
    float loss = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        if (step % all.size() == 0) {
            random.shuffle(all);
            loss = 0;
        }
        loss += trainer->learnFrom(all[step % all.size()]) / static_cast<float>(all.size());
        if ((step + 1) % batchSize == 0)
            trainer->step(firstRate * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
    std::cout << all.size() << " decisions, mean loss " << loss << '\n';
    return trainer->quantized();
}

bool write(const std::array<Guide, 2>& guides, const std::string& path)
{
    std::ofstream out(path);
    out << "// Written by fit-sokoban. See docs/solvers/sokoban.md.\n";
    for (const Guide& guide : guides) {
        out << "{{{";
        for (const Guide::Vector& row : guide.rows)
            writeNumbers(out, row);
        out << "}},";
        writeNumbers(out, guide.weights);
        out << "},\n";
    }
    return static_cast<bool>(out << std::flush);
}

} // namespace
} // namespace tercet::sokoban

int main(int count, char** arguments)
{
    using namespace tercet;
    using namespace tercet::sokoban;
    if (count < 3) {
        std::cerr << "usage: fit-sokoban OUT.inc LEVELFILE...\n";
        return 2;
    }
    std::vector<Solved> solutions;
    for (const char* const path : std::span(arguments + 2, count - 2)) {
        std::ifstream in(path, std::ios::binary);
        const Result<Document> document = consumeDocument({std::istreambuf_iterator(in), {}});
        if (!document) {
            std::cerr << path << ": " << describe(document.error()) << '\n';
            return 2;
        }
        addSolutions(document->pack, solutions);
        std::cout << path << ": " << solutions.size() << " solutions so far\n" << std::flush;
    }
    return write({fit(solutions, SearchDirection::Forward), fit(solutions, SearchDirection::Backward)},
                 arguments[1])
               ? 0
               : 1;
}
