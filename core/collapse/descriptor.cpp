#include "core/collapse/descriptor.h"

#include "core/collapse/feats.h"
#include "core/collapse/generator/patterngenerator.h"
#include "core/collapse/gridtext.h"
#include "core/collapse/mode.h"
#include "core/collapse/rating.h"
#include "core/collapse/review/reviewer.h"
#include "core/collapse/rules.h"
#include "core/collapse/solver/solver.h"

namespace tercet::collapse {
namespace {

PackReading readGridText(std::string_view text, const ReadHints& hints)
{
    Result<Pack> pack = readGrids(text, hints);
    // Stray digits in a text of another format are no reason to refuse it.
    const bool isSure = pack.has_value();
    return {std::move(pack), isSure};
}

} // namespace

ModeDescriptor descriptor()
{
    return {.rules = mode(),
            .solvers = {&solver(), &rater(), &patternGenerator(), nullptr, &reviewer()},
            .readers = {{.read = readGridText, .ruleNames = ruleSetNames()}},
            .feats = &feats()};
}

} // namespace tercet::collapse
