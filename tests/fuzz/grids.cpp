#include "core/collapse/gridtext.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return tercet::fuzz::exercise(tercet::collapse::readGrids(tercet::fuzz::textOf(data, size), {}));
}
