#include "core/catalog/modes.h"

#include "core/base/text.h"
#include "core/collapse/generator/generator.h"
#include "core/collapse/mode.h"
#include "core/collapse/rating.h"
#include "core/collapse/solver/solver.h"
#include "core/match3/generator/generator.h"
#include "core/match3/mode.h"
#include "core/match3/rating.h"
#include "core/match3/solver/solver.h"
#include "core/sokoban/generator/generator.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/optimiser/optimiser.h"
#include "core/sokoban/rating.h"
#include "core/sokoban/solver/solver.h"

namespace tercet {

std::vector<const Mode*> allModes()
{
    return {&match3::mode(), &sokoban::mode(), &collapse::mode()};
}

Result<const Mode*> modeNamed(std::string_view name)
{
    std::vector<std::string> names;
    for (const Mode* const mode : allModes()) {
        if (mode->name() == name)
            return mode;
        names.emplace_back(mode->name());
    }
    return fail(ErrorCode::UnknownMode, excerpt(name), join(names, ", "));
}

Experts expertsFor(const Mode& mode)
{
    if (&mode == &match3::mode())
        return {match3::solver(), match3::rater(), match3::generator()};
    if (&mode == &collapse::mode())
        return {collapse::solver(), collapse::rater(), collapse::generator()};
    return {sokoban::solver(), sokoban::rater(), sokoban::generator(), &sokoban::optimiser()};
}

Pack generatePack(const Mode& mode, const Order& order, const Budget& budget)
{
    return {&mode, mode.rulesVersion(), {}, generateBatch(mode, expertsFor(mode).generator, order, budget)};
}

Result<int> knownRulesVersion(const Mode& mode, std::int64_t version)
{
    if (version > mode.rulesVersion())
        return fail(ErrorCode::NewerRules, version, mode.rulesVersion());
    return static_cast<int>(version);
}

} // namespace tercet
