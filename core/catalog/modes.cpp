#include "core/catalog/modes.h"

#include "core/base/text.h"
#include "core/collapse/descriptor.h"
#include "core/match3/descriptor.h"
#include "core/sokoban/descriptor.h"

#include <algorithm>

namespace tercet {
namespace {

std::deque<ModeDescriptor>& modeList()
{
    static std::deque<ModeDescriptor> list{match3::descriptor(), sokoban::descriptor(),
                                           collapse::descriptor()};
    return list;
}

} // namespace

const std::deque<ModeDescriptor>& modeDescriptors()
{
    return modeList();
}

void addMode(ModeDescriptor descriptor)
{
    modeList().push_back(std::move(descriptor));
}

const ModeDescriptor& descriptorOf(const Mode& mode)
{
    return *std::ranges::find_if(modeList(),
                                 [&](const ModeDescriptor& known) { return &known.rules == &mode; });
}

const Solvers& solversFor(const Mode& mode)
{
    return descriptorOf(mode).solvers;
}

std::vector<const Mode*> allModes()
{
    std::vector<const Mode*> modes;
    for (const ModeDescriptor& descriptor : modeList())
        modes.push_back(&descriptor.rules);
    return modes;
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

std::vector<const Measure*> allMeasures()
{
    std::vector<const Measure*> measures;
    for (const Mode* const mode : allModes()) {
        if (std::ranges::count(measures, &mode->measure()) == 0)
            measures.push_back(&mode->measure());
    }
    return measures;
}

Variant anyVariantNamed(std::string_view name)
{
    for (const ModeDescriptor& descriptor : modeList()) {
        for (const Variant variant : descriptor.rules.variants()) {
            if (nameOf(variant) == name)
                return variant;
        }
    }
    return Variant::plain;
}

Pack generatePack(const Mode& mode, const BatchRequest& request, const Budget& budget)
{
    const Generator& generator = generatorOfVersion(*solversFor(mode).generator, request.version);
    return {&mode, generator.rulesVersion(), {}, generateBatch(mode, generator, request, budget)};
}

Result<int> knownRulesVersion(const Mode& mode, std::int64_t version)
{
    if (version > mode.rulesVersion())
        return fail(ErrorCode::NewerRules, version, mode.rulesVersion());
    return static_cast<int>(version);
}

} // namespace tercet
