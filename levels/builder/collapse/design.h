#pragma once

#include "core/collapse/generator/composer.h"

namespace tercet::journey {

/// A level of a chapter file: the words, and either a sketch and a brief or a released level.
struct Design {
    Draft words;
    /// Its number in released.json, from 1.
    std::optional<int> released;
    collapse::Sketch sketch;
    collapse::Brief brief;
    /// Of a trap: the colour of the one largest group, which its guidance may name.
    std::optional<Color> bait;
    /// Another gives another filling of the open cells.
    Seed seed = defaultSeed;
};

/// Throws a std::runtime_error that names the level and the cause.
[[nodiscard]] Design readDesign(const Draft& draft);

} // namespace tercet::journey
