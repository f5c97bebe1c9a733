#include "core/catalog/packjson.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return tercet::fuzz::exercise(tercet::readPackJson(tercet::fuzz::textOf(data, size)));
}
