#pragma once

#include "core/game/descriptor.h"
#include "core/game/legend.h"

// Tells a text's format from its content, and writes packs in the format that a name asks for.
namespace tercet {

/// Every mode has the first two. The third is any that a PackReader of one mode reads.
enum class Format : std::uint8_t { Tercet, Way, OfMode };

/// What a text holds. A .way is a pack of one level with one stored game.
struct Document {
    Format format = Format::Tercet;
    Pack pack;
    /// Of a .way.
    Claims claims;
    Warnings warnings;
    /// What read it, if the format is a mode's own.
    const PackReader* reader = nullptr;

    [[nodiscard]] bool holdsPlayersGames() const { return reader != nullptr && reader->holdsPlayersGames; }
};

/// Fails with NeedsLegend for boards in symbols that are not known, unless the hints settle what they are.
[[nodiscard]] Result<Document> readDocument(std::string_view text, const ReadHints& hints = {});
/// The same for a text that is not needed afterwards, which saves a copy of it.
[[nodiscard]] Result<Document> consumeDocument(std::string text, const ReadHints& hints = {});

/// What is needed to write a legend for a text.
struct SymbolSurvey {
    std::vector<SymbolRole> roles;
    std::vector<FoundSymbol> symbols;
};

/// Empty if nothing in the text has the form of a board.
[[nodiscard]] std::optional<SymbolSurvey> surveySymbols(std::string_view text);

/// What `ReadHints::rules` may be, the default first.
[[nodiscard]] std::vector<std::string> gridRuleNames();

/// A text of nothing but moves, as a game that has yet to be given a level of `mode`.
[[nodiscard]] std::optional<StoredGame> readBareMoves(std::string_view text, const Mode& mode);

/// Every run of moves in a message, in order, among headings, prose, markup and boards. Each has its heading
/// for a title. Nothing is known yet about the level that they belong to.
[[nodiscard]] std::vector<StoredGame> findMoves(std::string_view text, const Mode& mode);

/// The endings, such as ".sok", that packs of a mode can be written with, the most usual first.
[[nodiscard]] std::vector<std::string> packEndings(const Mode& mode);

/// Adds a warning for whatever the format has no place for. Refuses a text that would be too large to read
/// again.
[[nodiscard]] Result<std::string> writePack(const Pack& pack, std::string_view ending, Warnings& warnings);

} // namespace tercet
