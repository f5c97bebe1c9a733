#include "core/base/byteset.h"
#include "core/base/text.h"
#include "core/game/packsize.h"
#include "core/game/record.h"
#include "core/sokoban/formats/movelines.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/formats/soklines.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"

#include <algorithm>
#include <functional>

namespace tercet::sokoban {
namespace {

constexpr std::size_t lineWidth = 70;
/// Enough for thousands of usual levels. More would slow the writing of a larger pack.
constexpr Effort maxEffortToFindBroken = 200 * millionSteps;
/// Enough for 30,000 solutions of 500 moves. Later ones are written as they are, without their counts.
constexpr Effort maxEffortToReplay = 600 * millionSteps;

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

/// JSoko knows a game only by the word "solution" or "snapshot" in the line above it, and for YASC a line
/// with a colon is no title.
std::string headingOf(const StoredGame& game, bool isSolution,
                      const std::function<std::optional<Counters>()>& counters)
{
    // This is the title as a reader will see it, which drops some invisible characters.
    std::string title(trimmed(normalized(printable(game.title))));
    for (const std::string_view colon : {":", "："}) {
        for (std::size_t at = title.find(colon); at != std::string::npos; at = title.find(colon, at))
            title.replace(at, colon.size(), " -");
    }

    constexpr std::string_view savedGame = "Saved game";
    if (!isSolution && title.starts_with(savedGame))
        title.replace(0, savedGame.size(), "Snapshot");
    if (!title.empty() && isLetter(title.front()) && promisesWin(title) == isSolution &&
        lowered(title).find(isSolution ? "solution" : "snapshot") != std::string::npos)
        return title;
    std::string heading = isSolution ? "Solution" : "Snapshot";
    if (const std::optional<Counters> cost = isSolution && !title.empty() ? counters() : std::nullopt)
        heading += ' ' + std::to_string(cost->moves) + '/' + std::to_string(cost->measured);
    return title.empty() ? heading : heading + " (" + title + ')';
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

/// Lines break after a letter, so that none is taken for a number, ends within a count or holds no step.
void writeMoveLines(std::string& text, std::string moves)
{
    // Escapes can make a text four times as long, so it is written piece by piece.
    constexpr std::size_t pieceBytes = 1U << 20U;
    std::erase_if(moves, [](char c) { return isSpace(c); });
    std::size_t column = 0;
    for (std::string_view rest = moves; !rest.empty() && makeRoomToWrite(text);) {
        const std::string_view piece = leftOf(rest, pieceBytes);
        for (const char c : printable(piece)) {
            if (column >= lineWidth && isLetter(text.back()) && c != ')') {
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

/// Replays the games of one level when the writer has to know more than their text says.
class GameReplayer {
public:
    GameReplayer(const Draft& draft, int rulesVersion, Allowance& effort)
        : m_draft(&draft),
          m_rulesVersion(rulesVersion),
          m_effort(&effort)
    {
    }

    /// Empty unless it wins with its last move, and once the effort is spent.
    std::optional<Replayed> win(const StoredGame& game)
    {
        if (!m_effort->take(mode().effortToRead(game.moves)))
            return std::nullopt;
        if (!m_level)
            m_level = mode().checkCounted(*m_draft, m_rulesVersion, *m_effort).value_or(nullptr);
        if (*m_level == nullptr)
            return std::nullopt;
        Replayed replayed =
            importGame(*m_level, game, AfterWin::Refuse, std::max<Effort>(0, m_effort->left())).replayed;
        m_effort->take(replayed.game->effort());
        return replayed.wins() && !replayed.error ? std::optional(std::move(replayed)) : std::nullopt;
    }

private:
    const Draft* m_draft;
    int m_rulesVersion;
    Allowance* m_effort;
    std::optional<LevelPtr> m_level;
};

void writeGame(std::string& text, const StoredGame& game, GameReplayer& replayer)
{
    if (trimmed(game.moves).empty() || !makeRoomToWrite(text))
        return;
    // These would be read as a board or a key, and are no moves anyway.
    if (hasAny(game.moves, "#@$:")) {
        writeNotes(text, join({game.title, game.moves, game.notes}, "\n"));
        return;
    }
    // Many files give a solution no heading that says so.
    const bool isSolution = game.claim == StoredGame::Claim::Solution ||
                            (!announcesMoves(game.title) && !hasAny(game.moves, "*[") && replayer.win(game));
    const auto counters = [&] {
        const std::optional<Replayed> won = replayer.win(game);
        return won ? std::optional(won->game->counters()) : std::nullopt;
    };
    const std::string heading = headingOf(game, isSolution, counters);
    text += '\n' + heading + '\n';
    // Other programs want a solution played forward, with its pushes in capitals and without a present
    // position.
    const bool isUnusual =
        isSolution && (game.variant == reversePlay || hasAny(game.moves, "*") || !hasAny(game.moves, "LURD"));
    const std::optional<Replayed> won = isUnusual ? replayer.win(game) : std::nullopt;
    const bool unmarked = game.variant == reversePlay && variantOfLurd(game.moves) != reversePlay;
    writeMoveLines(text, won ? asScored(won->record).moveText() : (unmarked ? "[]" : "") + game.moves);
    // This is how JSoko names a solution. It keeps the name as it was.
    if (isSolution && heading != game.title)
        writeKey(text, "Solution name", std::string(trimmed(game.title)));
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
    Allowance replayEffort(maxEffortToReplay);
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
        GameReplayer replayer(draft, pack.rulesVersion, replayEffort);
        for (const StoredGame& game : draft.games)
            writeGame(text, game, replayer);
    }
    return text;
}

} // namespace tercet::sokoban
