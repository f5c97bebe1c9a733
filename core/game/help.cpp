#include "core/game/help.h"

#include "core/base/text.h"

namespace tercet {
namespace {

constexpr std::array<std::pair<Help, std::string_view>, 4> helpNames{
    {{Help::Undo, "undo"}, {Help::Hint, "hint"}, {Help::Booster, "booster"}, {Help::Replay, "replay"}}};

} // namespace

std::vector<std::string> HelpSet::names() const
{
    std::vector<std::string> found;
    for (const auto& [help, name] : helpNames) {
        if (has(help))
            found.emplace_back(name);
    }
    return found;
}

std::string HelpSet::text() const
{
    return empty() ? "none" : join(names(), ", ");
}

HelpSet HelpSet::fromText(std::string_view text)
{
    const std::string lower = lowered(text);
    HelpSet set;
    for (const auto& [help, name] : helpNames) {
        if (lower.find(name) != std::string::npos)
            set.add(help);
    }
    return set;
}

Credit creditFor(HelpSet help)
{
    if (help.has(Help::Replay))
        return Credit::None;
    return help.has(Help::Hint) ? Credit::Hinted : Credit::Full;
}

} // namespace tercet
