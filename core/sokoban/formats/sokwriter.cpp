#include "core/base/byteset.h"
#include "core/base/text.h"
#include "core/game/packsize.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/formats/soklines.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"

#include <algorithm>

namespace tercet::sokoban {
namespace {

constexpr std::size_t lineWidth = 70;
/// Enough for thousands of usual levels. More would slow the writing of a larger pack.
constexpr Effort maxEffortToFindBroken = 200 * millionSteps;

void writeKey(std::string& text, std::string_view key, const std::string& value)
{
    if (!value.empty())
        text.append(key).append(": ").append(printable(value)).append("\n");
}

/// Only a comment block keeps free text from being read as a title, a board or moves.
void writeNotes(std::string& text, const std::string& notes)
{
    if (notes.empty())
        return;
    text += "Comment:\n";
    const std::string clean = printableLines(normalized(notes));
    LineReader lines(clean);
    while (const std::optional<std::string_view> line = lines.next())
        text.append(needsBackslash(*line) ? "\\" : "").append(*line).append("\n");
    text += "Comment-End:\n";
}

/// A bare title line where it cannot be mistaken, and else one behind a semicolon.
std::string titleLine(std::string line)
{
    // Before a colon it could be taken for a key, such as "Title".
    while (keyOf(line))
        line.replace(line.find(':'), 1, " -");
    const bool plain = isLetter(line.front()) && !looksLikeLurd(line) && !looksLikeRow(line) &&
                       std::ranges::count_if(line, isLetter) > 3 && hasAny(line, "aeiouAEIOU");
    return (plain ? line : "; " + line) + '\n';
}

void writeBoard(std::string& text, const Draft& draft)
{
    // Runs stay as they are in a board that is too large to expand.
    for (const std::string& row : mode().plainRows(draft))
        text.append(trimmed(row).empty() ? "-" : printable(row)).append("\n");
}

/// Once the effort is spent, only the keepers are counted, which is all that a reader goes by.
bool mayBeBroken(const Draft& draft, int rulesVersion, Allowance& effort)
{
    if (!effort.isSpent())
        return !mode().checkCounted(draft, rulesVersion, effort);
    static constexpr ByteSet keepers("@+");
    return keepers.countIn(join(mode().plainRows(draft), "")) != 1;
}

/// Lines break after a letter, so that none is taken for a number or ends within a count.
void writeMoveLines(std::string& text, std::string moves)
{
    // Escapes can make a text four times as long, so it is written piece by piece.
    constexpr std::size_t pieceBytes = 1U << 20U;
    std::erase_if(moves, [](char c) { return isSpace(c); });
    std::size_t column = 0;
    for (std::string_view rest = moves; !rest.empty() && makeRoomToWrite(text);) {
        const std::string_view piece = leftOf(rest, pieceBytes);
        for (const char c : printable(piece)) {
            if (column >= lineWidth && isLetter(text.back())) {
                text += '\n';
                column = 0;
            }
            text += c;
            ++column;
        }
        rest.remove_prefix(piece.size());
    }
    text += '\n';
}

void writeGame(std::string& text, const StoredGame& game)
{
    if (trimmed(game.moves).empty() || !makeRoomToWrite(text))
        return;
    // These would be read as a board or a key, and are no moves anyway.
    if (hasAny(game.moves, "#@$:")) {
        writeNotes(text, join({game.title, game.moves, game.notes}, "\n"));
        return;
    }
    const char* const usual = game.claim == StoredGame::Claim::Solution ? "Solution" : "Saved game";
    // This is the title as a reader will see it, which drops some invisible characters.
    const std::string title(trimmed(normalized(printable(game.title))));
    text += '\n' + titleLine(title.empty() ? usual : title);
    const bool unmarked = game.variant == reversePlay && variantOfLurd(game.moves) != reversePlay;
    writeMoveLines(text, unmarked ? "[]" + game.moves : game.moves);
    writeNotes(text, game.notes);
}

} // namespace

std::string writeSok(const Pack& pack)
{
    std::string text;
    writeKey(text, "Collection", pack.about.title);
    writeKey(text, "Author", pack.about.author);
    writeNotes(text, pack.about.notes);
    Allowance effort(maxEffortToFindBroken);
    for (const Draft& draft : pack.levels) {
        if (!makeRoomToWrite(text))
            break;
        // Two empty lines, because one may be a row of a board.
        if (!text.empty())
            text += "\n\n";
        writeBoard(text, draft);
        // Even an empty title tells a reader that a broken board is one level, and not several that touch.
        if (draft.about.title.empty() && mayBeBroken(draft, pack.rulesVersion, effort))
            text += "Title:\n";
        writeKey(text, "Title", draft.about.title);
        writeKey(text, "Author", draft.about.author);
        writeNotes(text, draft.about.notes);
        for (const StoredGame& game : draft.games)
            writeGame(text, game);
    }
    return text;
}

} // namespace tercet::sokoban
