#include "core/game/level.h"

#include "core/base/sha256.h"
#include "core/game/mode.h"

namespace tercet {

Level::Level(const Mode& mode, int rulesVersion, const Draft& draft)
    : m_mode(&mode),
      m_rulesVersion(rulesVersion),
      m_draft{.about = draft.about,
              .guidance = draft.guidance,
              .rows = mode.plainRows(draft),
              .fields = draft.fields}
{
}

LevelId LevelId::of(std::string_view canonicalText)
{
    return {"1-" + sha256(canonicalText).substr(0, 32)};
}

Result<LevelPtr> checkLevel(const Pack& pack, int index)
{
    Allowance unlimited;
    return checkLevel(pack, index, unlimited);
}

Result<LevelPtr> checkLevel(const Pack& pack, int index, Allowance& effort)
{
    if (index < 0 || index >= pack.size())
        return fail(ErrorCode::NoSuchLevel, std::int64_t{index} + 1, pack.size());
    const Draft& draft = pack.levels[index];
    const Place place{.file = draft.file, .level = index + 1, .line = draft.line};
    for (const std::string& row : draft.rows)
        effort.take(pack.mode->effortToRead(row));
    if (draft.problem)
        return fail(*draft.problem, place);
    return pack.mode->checkCounted(draft, pack.rulesVersion, effort).map_error([&](const Error& error) {
        return error.at(place);
    });
}

} // namespace tercet
