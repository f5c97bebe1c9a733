#include "core/game/twins.h"

#include "core/game/mode.h"

#include <algorithm>

namespace tercet {

std::vector<Twin> twinsOf(const Level& level)
{
    std::vector<Twin> twins{{level.id(), {}}};
    for (const Symmetry symmetry : std::span(allSymmetries).subspan(1)) {
        const std::optional<std::string> text = level.turnedText(symmetry);
        if (!text)
            break;
        if (LevelId id = LevelId::of(*text); std::ranges::count(twins, id, &Twin::id) == 0)
            twins.push_back({std::move(id), symmetry});
    }
    return twins;
}

std::optional<Record> turnedOnto(Record record, const LevelPtr& level)
{
    const LevelId id = level->id();
    if (record.level->id() == id)
        return record;
    const std::vector<Twin> twins = twinsOf(*record.level);
    const auto twin = std::ranges::find(twins, id, &Twin::id);
    if (twin == twins.end())
        return std::nullopt;
    for (Move& move : record.moves)
        move = level->mode().turnedMove(move, twin->symmetry);
    record.level = level;
    return record;
}

} // namespace tercet
