// replay-golden FILE.way...: prints the lines of tests/golden/results.tsv, and then those of generated.tsv.
// It needs only the core.

#include "core/base/text.h"
#include "core/catalog/modes.h"
#include "core/catalog/way.h"
#include "core/game/generator.h"
#include "core/game/record.h"

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace tercet;

int main(int argc, char** argv)
{
    for (const std::filesystem::path path : std::span(argv + 1, argc - 1)) {
        std::ifstream file(path, std::ios::binary);
        const Replayed game =
            replay(readWay(std::string(std::istreambuf_iterator<char>(file), {})).value().record);
        const Counters counters = game.game->counters();
        std::cout << path.filename().string() << '\t' << game.record.level->id().text << '\t'
                  << nameOf(game.game->status()) << '\t' << counters.moves << '\t' << counters.measured
                  << '\t' << join(game.game->board(), "|") << '\n';
    }
    for (const Mode* const mode : allModes()) {
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium}) {
            const Pack pack = generatePack(*mode, {difficulty, Seed{7}, 1}, {});
            std::cout << mode->name() << '\t' << difficultyNames[static_cast<int>(difficulty)] << '\t'
                      << checkLevel(pack, 0).value()->id().text << '\n';
        }
    }
}
