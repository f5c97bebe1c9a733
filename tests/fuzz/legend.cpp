#include "core/catalog/document.h"
#include "tests/fuzz/exercise.h"

// Reads the text by the legend that is guessed for it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace tercet;
    const std::string text = fuzz::textOf(data, size);
    const std::optional<SymbolSurvey> survey = surveySymbols(text);
    return survey ? fuzz::exercise(
                        readDocument(text, {.legend = legendOf(survey->symbols)}).map(&Document::pack))
                  : 0;
}
