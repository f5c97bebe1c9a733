#include "core/base/text.h"
#include "core/catalog/document.h"
#include "core/catalog/markup.h"
#include "core/catalog/modes.h"

// The part of document.h that reads moves without a level.
namespace tercet {

std::optional<StoredGame> readBareMoves(std::string_view text, const Mode& mode)
{
    const std::string clean = normalized(text);
    const std::string moves = unquotedLines(hasMarkup(clean) ? withoutMarkup(clean) : clean);
    const std::optional<Variant> variant = mode.recogniseMoves(moves);
    if (!variant)
        return std::nullopt;
    return StoredGame{.moves = moves, .claim = StoredGame::Claim::SavedGame, .variant = *variant};
}

std::vector<StoredGame> findMoves(std::string_view text, const Mode& mode)
{
    const std::string plain = unquotedLines(withoutMarkup(normalized(text)));
    if (const auto find = descriptorOf(mode).findMoves)
        return find(plain);
    std::vector<StoredGame> runs;
    bool inRun = false;
    LineReader lines(plain);
    for (auto line = lines.next(); line && std::ssize(runs) < limits::levels; line = lines.next()) {
        // Words may stand before a colon. The moves of these modes have none.
        const std::size_t start = line->rfind(':') + 1;
        const std::string_view moves = trimmed(line->substr(start));
        const std::optional<Variant> variant = moves.empty() ? std::nullopt : mode.recogniseMoves(moves);
        if (variant && (!inRun || start > 0))
            runs.push_back(
                {.claim = StoredGame::Claim::SavedGame, .variant = *variant, .line = lines.number()});
        if (variant)
            runs.back().moves.append(moves).append("\n");
        inRun = variant.has_value();
    }
    return runs;
}

} // namespace tercet
