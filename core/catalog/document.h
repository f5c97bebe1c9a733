#pragma once

#include "core/game/record.h"

// Tells a text's format from its content, and writes packs in the format that a name asks for.
namespace tercet {

enum class Format : std::uint8_t { Tercet, Way, Sok, Slc, Grids };

/// What a text holds. A .way is a pack of one level with one stored game.
struct Document {
    Format format = Format::Tercet;
    Pack pack;
    /// Of a .way.
    Claims claims;
    Warnings warnings;
};

/// `gridRules` names the rule set of bare collapse grids. A text of nothing but LURD fails with
/// MovesWithoutLevel.
[[nodiscard]] Result<Document> readDocument(std::string_view text, std::string_view gridRules = {});

/// What `gridRules` may be, the default first.
[[nodiscard]] std::vector<std::string> gridRuleNames();

/// A text of nothing but moves, as a game that has yet to be given a level of `mode`.
[[nodiscard]] std::optional<StoredGame> readBareMoves(std::string_view text, const Mode& mode);

/// The endings, such as ".sok", that packs of a mode can be written with, the most usual first.
[[nodiscard]] std::vector<std::string> packEndings(const Mode& mode);

/// Adds a warning for whatever the format has no place for.
[[nodiscard]] Result<std::string> writePack(const Pack& pack, std::string_view ending, Warnings& warnings);

} // namespace tercet
