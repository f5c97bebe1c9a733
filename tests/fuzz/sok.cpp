#include "core/sokoban/formats/sok.h"
#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    tercet::Warnings warnings;
    return tercet::fuzz::exercise(tercet::sokoban::readSok(tercet::fuzz::textOf(data, size), warnings));
}
