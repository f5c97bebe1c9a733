#include "core/match3/descriptor.h"

#include "core/match3/feats.h"
#include "core/match3/generator/themedgenerator.h"
#include "core/match3/mode.h"
#include "core/match3/rating.h"
#include "core/match3/review/reviewer.h"
#include "core/match3/solver/solver.h"

namespace tercet::match3 {

ModeDescriptor descriptor()
{
    return {.rules = mode(),
            .solvers = {&solver(), &rater(), &themedGenerator(), nullptr, &reviewer()},
            .feats = &feats()};
}

} // namespace tercet::match3
