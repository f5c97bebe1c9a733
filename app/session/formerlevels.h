#pragma once

#include "app/storage/openpack.h"

#include <algorithm>
#include <span>

namespace tercet {

/// The ids of a journey's levels, in the order that it had before AwardRules::NewJourneys. Each is still
/// bundled: somewhere in the journey, or among its mode's further levels.
struct FormerLevels {
    static constexpr int chapterSize = 10;

    std::span<const std::string_view> ids;
    /// What the first release had in the first places.
    std::span<const std::string_view> firstIds;

    [[nodiscard]] int size() const { return static_cast<int>(ids.size()); }
    [[nodiscard]] int chapterCount() const { return size() / chapterSize; }
    [[nodiscard]] LevelId idAt(int index) const { return {std::string(ids[index])}; }
    [[nodiscard]] bool contains(const LevelId& id) const { return std::ranges::count(ids, id.text) > 0; }
};

/// None for a pack that is no journey, or was none then.
[[nodiscard]] FormerLevels formerLevelsOf(const OpenPack& journey);

} // namespace tercet
