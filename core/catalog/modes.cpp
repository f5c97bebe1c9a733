#include "core/catalog/modes.h"

#include "core/base/text.h"
#include "core/collapse/mode.h"
#include "core/match3/bot/rating.h"
#include "core/match3/bot/solver.h"
#include "core/match3/mode.h"
#include "core/sokoban/mode.h"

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

const Solver* solverFor(const Mode& mode)
{
    return &mode == &match3::mode() ? &match3::solver() : nullptr;
}

const Rater* raterFor(const Mode& mode)
{
    return &mode == &match3::mode() ? &match3::rater() : nullptr;
}

Result<int> knownRulesVersion(const Mode& mode, std::int64_t version)
{
    if (version > mode.rulesVersion())
        return fail(ErrorCode::NewerRules, version, mode.rulesVersion());
    return static_cast<int>(version);
}

} // namespace tercet
