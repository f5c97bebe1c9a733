#pragma once

#include "core/game/phrase.h"

#include <string>
#include <string_view>
#include <vector>

// A legend says what the characters of a file in another program's symbols stand for.
namespace tercet {

/// Something that a character can stand for.
struct SymbolRole {
    /// What a legend calls it.
    char symbol = 0;
    Phrase name;
};

/// A character of the boards in a text.
struct FoundSymbol {
    std::string character;
    int count = 0;
    /// The `symbol` of its likeliest role.
    char role = 0;
};

/// What a PackReader that takes legends offers to whoever has to write one.
struct LegendSupport {
    std::vector<SymbolRole> roles;
    /// The characters of the first boards of a text with LF line ends, the commonest first.
    std::vector<FoundSymbol> (*survey)(std::string_view text) = nullptr;
};

/// As ReadHints takes it.
[[nodiscard]] inline std::string legendOf(const std::vector<FoundSymbol>& symbols)
{
    std::string legend;
    for (const FoundSymbol& symbol : symbols)
        legend.append(symbol.character).push_back(symbol.role);
    return legend;
}

} // namespace tercet
