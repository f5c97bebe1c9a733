#include "core/catalog/modes.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace tercet;
    for (const Mode* const mode : allModes()) {
        for (const Variant variant : mode->variants()) {
            const Result<MoveText> read = mode->readMoves(fuzz::textOf(data, size), variant);
            if (!read || read->moves.size() > 10'000)
                continue;
            const Result<MoveText> again = mode->readMoves(mode->writeMoves(read->moves, variant), variant);
            fuzz::require(again && again->moves == read->moves);
        }
    }
    return 0;
}
