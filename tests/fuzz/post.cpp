#include "core/catalog/document.h"
#include "core/catalog/modes.h"
#include "tests/fuzz/exercise.h"

// Any text, as the clipboard may hold it: markup, MF8, unknown symbols and moves among words.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace tercet;
    const std::string text = fuzz::textOf(data, size);
    for (const Mode* const mode : allModes()) {
        for (const StoredGame& game : findMoves(text, *mode))
            fuzz::require(!game.moves.empty());
    }
    return fuzz::exercise(readDocument(text).map(&Document::pack));
}
