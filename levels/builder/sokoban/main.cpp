// Builds levels/sokoban.tercet from the files in chapters/, and measures packs. See docs/journeys/sokoban.md.

#include "core/base/errortext.h"
#include "core/base/text.h"
#include "core/catalog/document.h"
#include "core/sokoban/generator/search/levelsearch.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/solver/solver.h"
#include "levels/builder/journeyfiles.h"
#include "levels/builder/sokoban/report.h"
#include "levels/builder/sokoban/stocking.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>

using namespace tercet;
using namespace tercet::journey;

namespace {

constexpr const char* usage = "usage: make-sokoban-journey build [LEVEL | FIRST-LAST]...\n"
                              "       make-sokoban-journey words\n"
                              "       make-sokoban-journey compare FILE...\n"
                              "       make-sokoban-journey measure FILE\n";
constexpr const char* packPath = "sokoban.tercet";

/// In positions, for the solver and for each run of the optimiser. More finds a lower par for a warehouse.
constexpr std::int64_t provingWork = 1'500'000;

template <typename T>
T valueOf(Result<T> result, const std::string& place)
{
    if (!result)
        throw std::runtime_error(place + ": " + describe(result.error()));
    return std::move(*result);
}

/// Solves a level that no table has measured. Its par and stored win are the best that the optimiser makes of
/// the solver's win and of any that the draft has.
Draft proved(Draft draft)
{
    const LevelPtr level = valueOf(sokoban::mode().check(draft, 1), "the board");
    const Budget budget{.work = provingWork};
    const Answer answer = sokoban::solver().solve(level, defaultSeed, budget);
    if (answer.verdict != Answer::Verdict::Solved)
        throw std::runtime_error("the solver finds no win");
    std::vector<Moves> wins{answer.moves};
    for (const StoredGame& game : draft.games)
        wins.push_back(importGame(level, game).replayed.record.moves);
    std::optional<int> par;
    bool isOptimal = false;
    for (const Moves& win : wins) {
        const Optimised best = sokoban::optimiser().optimise(level, win, Metric::Measure, budget);
        const Replayed replayed = replay({level, Variant::plain, defaultSeed, best.moves});
        if (const auto pushes = static_cast<int>(replayed.game->counters().measured); !par || pushes < *par) {
            par = pushes;
            draft.games = {proofOf(replayed.record)};
        }
        isOptimal = best.isOptimal;
        if (isOptimal)
            break;
    }
    if (!isOptimal)
        std::cout << "the next par is only the best known\n";
    assign(draft.fields, "par", *par);
    return draft;
}

Draft boardOf(const LevelRecipe& recipe)
{
    if (const auto* const given = std::get_if<GivenBoard>(&recipe.board))
        return proved({.rows = given->rows});
    if (const auto* const warehouse = std::get_if<Warehouse>(&recipe.board)) {
        if (const std::optional<Draft> draft = stocked(*warehouse, recipe.seed))
            return proved(*draft);
        throw std::runtime_error("the boxes cannot be pulled off the goals");
    }
    if (const std::optional<Draft> draft =
            searchLevel(std::get<sokoban::design::Brief>(recipe.board), recipe.seed, {}))
        return *draft;
    throw std::runtime_error("no room has the idea");
}

/// The indices of the levels that the arguments name; all of them if there is no argument.
std::vector<int> chosenLevels(std::vector<std::string> ranges, int count)
{
    if (ranges.empty())
        ranges = {"1-" + std::to_string(count)};
    std::vector<int> indices;
    for (const std::string& range : ranges) {
        const std::size_t dash = range.find('-');
        const std::optional<std::int64_t> first = toInteger(range.substr(0, dash));
        const std::optional<std::int64_t> last =
            dash == std::string::npos ? first : toInteger(range.substr(dash + 1));
        if (!first || !last || *first < 1 || *last < *first || *last > count)
            throw std::runtime_error(range + " is not a level or a range from 1 to " + std::to_string(count));
        for (auto number = static_cast<int>(*first); number <= *last; ++number)
            indices.push_back(number - 1);
    }
    return indices;
}

/// Makes the boards of the given levels anew, and gives all levels the words of their recipes. A level that
/// cannot be made keeps its board. Returns whether all were made.
bool build(const std::vector<LevelRecipe>& recipes, const std::vector<int>& indices)
{
    Pack pack = readPack(packPath);
    pack.levels.resize(recipes.size());
    bool madeAll = true;
    for (const int index : indices) {
        try {
            pack.levels[index] = boardOf(recipes[index]);
            std::cout << "level " << index + 1 << ": par "
                      << writeJson(*find(pack.levels[index].fields, "par")) << std::endl;
        } catch (const std::runtime_error& error) {
            std::cerr << "level " << index + 1 << ": " << error.what() << '\n';
            madeAll = false;
        }
    }
    for (int index = 0; index < pack.size(); ++index) {
        Draft& draft = pack.levels[index];
        draft.about.title = recipes[index].title;
        draft.chapter = recipes[index].chapter;
        draft.guidance = recipes[index].guidance;
        draft.isHard = recipes[index].isHard;
    }
    writePack(packPath, pack);
    return madeAll;
}

Pack readSokobanPack(const std::string& path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path))
        throw std::runtime_error(path + " cannot be read");
    Pack pack = valueOf(readDocument(std::string(std::istreambuf_iterator<char>(file), {})), path).pack;
    if (pack.mode != &sokoban::mode())
        throw std::runtime_error(path + " is not a Sokoban pack");
    return pack;
}

int run(const std::string& command, const std::vector<std::string>& arguments)
{
    if (command == "build" || (command == "words" && arguments.empty())) {
        const std::vector<LevelRecipe> recipes = readRecipes();
        const auto count = static_cast<int>(recipes.size());
        return build(recipes, command == "build" ? chosenLevels(arguments, count) : std::vector<int>{}) ? 0
                                                                                                        : 1;
    }
    if (command == "measure" && arguments.size() == 1) {
        printLevels(readSokobanPack(arguments.front()));
        return 0;
    }
    if (command == "compare" && !arguments.empty()) {
        std::vector<std::string> names;
        std::vector<Pack> packs;
        for (const std::string& path : arguments) {
            names.push_back(std::filesystem::path(path).stem().string());
            packs.push_back(readSokobanPack(path));
        }
        printComparison(names, packs);
        return 0;
    }
    std::cerr << usage;
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return run(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc});
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
