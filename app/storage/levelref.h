#pragma once

#include <QString>

namespace tercet {

/// Where a level stood in level select. It is only a hint: packs change, and the id decides.
struct LevelRef {
    /// Empty for a level that came without a pack.
    QString pack;
    /// From 0.
    int index = 0;

    friend bool operator==(const LevelRef&, const LevelRef&) = default;
};

} // namespace tercet
