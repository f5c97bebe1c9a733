#include "core/catalog/way.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return tercet::fuzz::exercise(
        tercet::readWayText(tercet::fuzz::textOf(data, size)).map(&tercet::WayText::pack));
}
