#include "core/base/byteset.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/record.h"
#include "core/sokoban/formats/sok.h"
#include "core/sokoban/formats/sokboards.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/mode.h"
#include "core/sokoban/xsb.h"

#include <algorithm>

// The last step in reading SOK and XSB text: deciding to which level, or to the pack, the text and the moves
// between the boards belong.
namespace tercet::sokoban {
namespace {

using Kind = SokLine::Kind;
using LineRange = std::span<const SokLine>;

/// A line that ends in a digit and is no longer than this, such as "Level 12", is a title even right under
/// other text.
constexpr std::size_t maxNumberedTitleLength = 12;
/// A line of l, u, r and d that is no longer than this may be a word. Longer ones are always moves.
constexpr std::size_t maxLurdWordLength = 8;

bool isBlank(const SokLine& line)
{
    return line.kind == Kind::Blank;
}

LineRange withoutTrailingBlanks(LineRange lines)
{
    while (!lines.empty() && isBlank(lines.back()))
        lines = lines.first(lines.size() - 1);
    return lines;
}

std::string_view withoutSemicolon(std::string_view line)
{
    line = trimmed(line);
    return line.starts_with(';') ? trimmed(line.substr(1)) : line;
}

std::optional<KeyLine> keyIn(const SokLine& line)
{
    return line.kind == Kind::Text ? keyOf(line.text()) : std::nullopt;
}

/// A colon alone does not rule out a title: "Level 3: The Cellar" is one.
bool mayBeTitle(const SokLine& line)
{
    static constexpr std::array<std::string_view, 27> properties{"title",        "author",
                                                                 "comment",      "collection",
                                                                 "name",         "info",
                                                                 "description",  "copyright",
                                                                 "date",         "id",
                                                                 "email",        "e-mail",
                                                                 "url",          "web site",
                                                                 "website",      "homepage",
                                                                 "difficulty",   "time",
                                                                 "solver",       "optimizer",
                                                                 "note",         "notes",
                                                                 "boxorder",     "goalorder",
                                                                 "date created", "date of last change",
                                                                 "http"};
    const std::optional<KeyLine> key = keyIn(line);
    return line.kind == Kind::Text && !(key && std::ranges::count(properties, key->key) > 0) &&
           !hasOnly(line.text(), "-=_*;# \t");
}

/// Takes the title line off the end of the words before a board or moves. It is their last
/// line, if that stands alone, follows an empty line, or is marked with a semicolon.
std::string takeTitle(LineRange& words)
{
    LineRange rest = withoutTrailingBlanks(words);
    if (rest.empty() || !mayBeTitle(rest.back()))
        return {};
    const bool touches = rest.size() == words.size();
    const std::string_view last = trimmed(rest.back().text());
    std::string title(withoutSemicolon(last));
    rest = rest.first(rest.size() - 1);

    const auto afterBreak = [](LineRange before) {
        return before.empty() || isBlank(before.back()) || withoutSemicolon(before.back().text()).empty();
    };
    const bool quoted =
        title.size() > 2 && hasAny("'\"", title.substr(0, 1)) && title.back() == title.front();
    if (const LineRange above = withoutTrailingBlanks(rest);
        quoted && !above.empty() && mayBeTitle(above.back()) && isDigit(above.back().text().back())) {
        title = std::string(withoutSemicolon(above.back().text())) + ' ' + title;
        rest = above.first(above.size() - 1);
    } else if (!afterBreak(rest) && !last.starts_with(';') && !(touches && !mayBeTitle(rest.back())) &&
               !(isDigit(title.back()) && title.size() <= maxNumberedTitleLength)) {
        return {};
    }
    words = rest;
    return title;
}

void addNote(std::string& notes, const SokLine& line)
{
    std::string_view text = line.text();
    if (line.kind == Kind::Text) {
        const std::optional<KeyLine> key = keyOf(text);
        text = key && key->key == "comment" ? key->value : withoutSemicolon(text);
    }
    if (!notes.empty() || !text.empty())
        notes.append(text).append("\n");
}

void finishNotes(std::string& notes)
{
    notes.resize(trimmedRight(notes).size());
}

void readHeader(LineRange lines, About& about)
{
    for (const SokLine& line : lines) {
        const std::optional<KeyLine> key = keyIn(line);
        if (key && about.title.empty() &&
            (key->key == "collection" || key->key == "title" || key->key == "name"))
            about.title = key->value;
        else if (key && about.author.empty() && key->key == "author")
            about.author = key->value;
        else
            addNote(about.notes, line);
    }
    // Many collections open with their name, alone and marked with a semicolon.
    if (about.title.empty() && !lines.empty() && lines[0].text().starts_with(';') && !keyIn(lines[0]) &&
        mayBeTitle(lines[0]) && (lines.size() == 1 || isBlank(lines[1]))) {
        about.title = withoutSemicolon(lines[0].text());
        about.notes.erase(
            0, std::min(about.notes.find_first_not_of('\n', about.title.size()), about.notes.size()));
    }
    finishNotes(about.notes);
}

/// Reads what stands between one board and the next.
class SectionReader {
public:
    SectionReader(Draft& draft, Allowance& memory, Allowance& effort)
        : m_draft(&draft),
          m_memory(&memory),
          m_effort(&effort)
    {
    }

    /// Returns the next board's title, if a board follows.
    std::string read(LineRange lines, bool boardFollows)
    {
        std::size_t wordsStart = 0;
        for (std::size_t i = 0; i < lines.size() && !m_memory->isSpent();) {
            const std::size_t count = movesAt(lines, i, boardFollows);
            if (count == 0) {
                ++i;
                continue;
            }
            addGame(lines.subspan(wordsStart, i - wordsStart), lines.subspan(i, count));
            wordsStart = i += count;
        }
        if (m_memory->isSpent())
            return {};
        LineRange words = lines.subspan(wordsStart);
        std::string nextTitle = boardFollows ? takeTitle(words) : std::string();
        addWords(words);
        finishNotes(m_draft->about.notes);
        for (StoredGame& game : m_draft->games)
            finishNotes(game.notes);
        return nextTitle;
    }

private:
    static bool isMoves(const SokLine& line)
    {
        return line.kind == Kind::Text && (looksLikeLurd(line.text()) || trimmed(line.text()) == "[]");
    }

    /// Whether the line goes on with moves that have begun. A line of at least six steps counts even if a
    /// fifth of it is something else, so that a typing error is reported as a bad move.
    static bool continuesMoves(const SokLine& line)
    {
        const auto steps =
            std::ranges::count_if(line.text(), [](char c) { return directionOf(c).has_value(); });
        return line.kind == Kind::Text && !keyIn(line) &&
               (isMoves(line) || (hasOnly(line.text(), "0123456789()[]* ") && hasAny(line.text(), "()[]*")) ||
                (steps >= 6 && steps * 5 >= std::ssize(trimmed(line.text())) * 4));
    }

    /// "Solution: lurd", on one line.
    static std::optional<std::string_view> inlineMoves(const SokLine& line)
    {
        const std::optional<KeyLine> key = keyIn(line);
        return key && promisesWin(key->key) && looksLikeLurd(key->value) ? std::optional(key->value)
                                                                         : std::nullopt;
    }

    /// How many lines of moves start at line `i`.
    [[nodiscard]] std::size_t movesAt(LineRange lines, std::size_t i, bool boardFollows) const
    {
        const bool headed = i > 0 && lines[i - 1].kind == Kind::Text && promisesWin(lines[i - 1].text());
        if (!isMoves(lines[i]) && !inlineMoves(lines[i]) && !(headed && continuesMoves(lines[i])))
            return 0;
        std::size_t end = i + 1;
        while (end < lines.size() && continuesMoves(lines[end]))
            ++end;

        // "Dull" and "Lulu" are fine titles. A short line where a title belongs is one, unless it wins.
        const bool whereTitleBelongs = boardFollows && end == i + 1 && (i == 0 || isBlank(lines[i - 1])) &&
                                       withoutTrailingBlanks(lines.subspan(end)).empty();
        if (whereTitleBelongs && !inlineMoves(lines[i]) &&
            trimmed(lines[i].text()).size() <= maxLurdWordLength && !wins(lines[i].text()))
            return 0;
        return end - i;
    }

    [[nodiscard]] bool wins(std::string_view moves) const
    {
        for (const std::string& row : m_draft->rows)
            m_effort->take(effortToExpand(row));
        if (!m_effort->take(effortToExpand(moves)))
            return false;
        const Result<LevelPtr> level = mode().checkCounted(*m_draft, 1, *m_effort);
        if (!level)
            return false;
        const Replayed replayed =
            importGame(*level, {.moves = std::string(moves), .variant = variantOfLurd(moves)}, AfterWin::Cut,
                       m_effort->left())
                .replayed;
        m_effort->take(replayed.game->effort());
        return replayed.wins();
    }

    void addGame(LineRange words, LineRange moves)
    {
        StoredGame game{.line = moves.front().number};
        const LineRange heading = withoutTrailingBlanks(words);
        if (const std::optional<std::string_view> first = inlineMoves(moves.front())) {
            const std::string_view text = withoutSemicolon(moves.front().text());
            game.title = trimmed(text.substr(0, text.find(':')));
            game.moves = *first;
            moves = moves.subspan(1);
        } else if (!heading.empty() && mayBeTitle(heading.back()) && promisesWin(heading.back().text())) {
            game.title = withoutSemicolon(heading.back().text());
            words = heading.first(heading.size() - 1);
        } else {
            game.title = takeTitle(words);
        }
        if (game.title.ends_with(':'))
            game.title.pop_back();
        for (const SokLine& line : moves)
            game.moves += trimmed(line.text());
        game.claim = promisesWin(game.title) ? StoredGame::Claim::Solution : StoredGame::Claim::SavedGame;
        game.variant = variantOfLurd(game.moves);
        addWords(words);
        // A list that grows holds its items twice for a moment.
        if (m_memory->take(2 * sizeof(StoredGame)))
            m_draft->games.push_back(std::move(game));
    }

    void addWords(LineRange words)
    {
        About& about = m_draft->about;
        for (const SokLine& line : words) {
            const std::optional<KeyLine> key = keyIn(line);
            if (key && key->key == "title" && !m_titled) {
                m_titled = true;
                if (!key->value.empty())
                    about.title = key->value;
            } else if (key && key->key == "author" && about.author.empty() && m_draft->games.empty()) {
                about.author = key->value;
            } else {
                addNote(m_draft->games.empty() ? about.notes : m_draft->games.back().notes, line);
            }
        }
    }

    Draft* m_draft;
    Allowance* m_memory;
    Allowance* m_effort;
    bool m_titled = false;
};

/// The lines before board number `index`, and after the board before it.
LineRange sectionBefore(const std::vector<SokLine>& lines, const std::vector<LineSpan>& boards,
                        std::size_t index)
{
    const std::size_t first = index == 0 ? 0 : boards[index - 1].last;
    return LineRange(lines).subspan(first,
                                    (index == boards.size() ? lines.size() : boards[index].first) - first);
}

/// Some files put a bare title right under each board, and an empty line before the next.
bool titlesStandBelow(const std::vector<SokLine>& lines, const std::vector<LineSpan>& boards)
{
    for (std::size_t i = 1; i <= boards.size(); ++i) {
        const LineRange section = sectionBefore(lines, boards, i);
        const LineRange words = withoutTrailingBlanks(section);
        if (words.size() != 1 || !mayBeTitle(words[0]) || keyIn(words[0]) || looksLikeLurd(words[0].text()) ||
            (i < boards.size() && section.size() == 1))
            return false;
    }
    return true;
}

/// Why a text is refused whose lines are too many to look at: it has too many levels or too tall a board, or
/// else `otherwise`.
Error reasonToRefuse(std::string_view text, const Error& otherwise)
{
    static constexpr ByteSet keepers("@+");
    int levels = 0;
    int rows = 0;
    bool hasKeeper = false;
    for (LineReader reader(text); const std::optional<std::string_view> line = reader.next();) {
        const bool isRow = !line->empty() && looksLikeRow(*line);
        levels += isRow && !hasKeeper && keepers.anyIn(*line) ? 1 : 0;
        hasKeeper = isRow && (hasKeeper || keepers.anyIn(*line));
        rows = isRow ? rows + 1 : 0;
        if (levels > limits::levels)
            return makeError(ErrorCode::TooManyLevels, limits::levels);
        if (rows > limits::items)
            return makeError(ErrorCode::BoardTooLarge, limits::sokobanSide)
                .at({.line = reader.number() - limits::items});
    }
    return otherwise;
}

void warnOfGuesses(LineRange board, int level, Warnings& warnings)
{
    if (const auto blank = std::ranges::find_if(board, isBlank); blank != board.end())
        warnings.push_back(
            makeError(ErrorCode::BlankLineInBoard).at({.level = level, .line = blank->number}));
    // Tabs that indent all rows alike leave no doubt.
    const std::string_view indent = board[0].text().substr(0, board[0].text().rfind('\t') + 1);
    const auto tabbed = std::ranges::find_if(board, [&](const SokLine& row) {
        return !row.text().starts_with(indent) || hasAny(row.text().substr(indent.size()), "\t") ||
               !trimmed(indent).empty();
    });
    if (tabbed != board.end())
        warnings.push_back(makeError(ErrorCode::TabInBoard).at({.level = level, .line = tabbed->number}));
}

} // namespace

bool promisesWin(std::string_view heading)
{
    // The word comes early, as in "Best Solution", and not somewhere in a sentence.
    return heading.size() >= std::string_view("solution").size() &&
           lowered(heading.substr(0, 20)).find("solution") != std::string::npos;
}

Result<Pack> readSok(std::string_view text, Warnings& warnings)
{
    if (!hasAny(text, "#@+"))
        return fail(ErrorCode::NoLevels);
    const Error tooMuchMemory = makeError(ErrorCode::TooMuchMemory, limits::readingMegabytes);
    Allowance memory = memoryToRead(text);
    Allowance effort(limits::boardFindingEffort * millionSteps);
    const std::vector<SokLine> lines = classifyLines(text, memory);
    if (memory.isSpent())
        return fail(reasonToRefuse(text, tooMuchMemory));
    const Result<std::vector<LineSpan>> boards = findBoards(lines, effort);
    if (!boards)
        return fail(reasonToRefuse(text, boards.error()));
    if (boards->empty())
        return fail(ErrorCode::NoLevels);

    if (!memory.take(std::ssize(*boards) * std::int64_t{sizeof(Draft)}))
        return fail(tooMuchMemory);

    Pack pack{.mode = &mode()};
    LineRange header = sectionBefore(lines, *boards, 0);
    const bool titlesBelow = titlesStandBelow(lines, *boards) && (boards->size() > 1 || header.empty());
    std::string title = titlesBelow ? std::string() : takeTitle(header);
    readHeader(header, pack.about);

    pack.levels.reserve(boards->size());
    for (std::size_t i = 0; i < boards->size(); ++i) {
        const LineSpan board = (*boards)[i];
        if (board.last - board.first > limits::items)
            return fail(makeError(ErrorCode::BoardTooLarge, limits::sokobanSide),
                        {.line = lines[board.first].number});
        Draft& draft = pack.levels.emplace_back(Draft{.about = {std::exchange(title, {})},
                                                      .rows = rowsIn(lines, board),
                                                      .line = lines[board.first].number});
        warnOfGuesses(LineRange(lines).subspan(board.first, board.last - board.first), pack.size(), warnings);
        const LineRange section = sectionBefore(lines, *boards, i + 1);
        if (titlesBelow)
            draft.about.title = withoutSemicolon(section[0].text());
        else
            title = SectionReader(draft, memory, effort).read(section, i + 1 < boards->size());
        if (memory.isSpent())
            return fail(tooMuchMemory);
        if (effort.isSpent())
            return fail(ErrorCode::BoardsTangled, limits::boardFindingEffort);
    }
    return pack;
}

int countSokBoards(std::string_view text)
{
    Allowance memory = memoryToRead(text);
    Allowance effort(limits::boardFindingEffort * millionSteps);
    const Result<std::vector<LineSpan>> boards = findBoards(classifyLines(text, memory), effort);
    return boards ? static_cast<int>(boards->size()) : 0;
}

} // namespace tercet::sokoban
