#pragma once

#include "app/session/packlevel.h"
#include "core/catalog/way.h"

namespace tercet {

/// A game to review, and where it comes from.
struct ReviewSubject {
    enum class Whose : std::uint8_t { Own, Other };

    Way way;
    Whose whose = Whose::Other;
    /// The pack is null if it is not known.
    PackLevel packLevel;
};

} // namespace tercet
